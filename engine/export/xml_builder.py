"""ElementTree helpers that sanitise text, so that the output is always well-formed XML."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from engine.export.rows import sanitize_line


def append_element(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    """Append a child element to `parent`, and return the child."""
    element = SubElement(parent, tag, {name: sanitize_line(value) for name, value in attributes.items()})
    if text is not None:
        element.text = sanitize_line(text) if isinstance(text, str) else str(text)
    return element


def append_text_elements(parent: Element, **texts_by_tag: object) -> None:
    """Append a child element to `parent` for each keyword argument, in order."""
    for tag, text in texts_by_tag.items():
        append_element(parent, tag, text)


def write_xml(path: Path, root: Element, doctype: str = "") -> None:
    """Indent `root` in place, and write it as a UTF-8 document."""
    indent(root, " ")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{doctype}{tostring(root, "unicode")}\n', "utf-8")
