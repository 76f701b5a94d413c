"""Parsers for TTML/DFXP, SCC and EBU STL. They import ttconv lazily, because it is slow to import and rarely used."""

import io
import logging
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ElementTree

from defusedxml.ElementTree import fromstring

from engine.domain.cue import Cue
from engine.transcripts.cues import CueFile, NotATranscriptError, UnreadableTranscriptError

if TYPE_CHECKING:
    from ttconv.model import ContentDocument, ContentElement

logging.getLogger("ttconv").setLevel(logging.CRITICAL + 1)  # ttconv logs every unsupported style.

MAX_XML_DEPTH = 64
DEFAULT_CUE_DURATION_SECONDS = 4  # For a final caption that is never cleared.
_DRAFT_NAMESPACE_PATTERN = re.compile(r"http://www\.w3\.org/2006/(?:04|10)/ttaf1")
_SCC_TIMECODE_PATTERN = re.compile(r"^[ \t]*(\d\d:\d\d:\d\d[:;.,]\d\d)[ \t]+", re.MULTILINE)
# Fields of the STL header, as specified in EBU Tech 3264.
_STL_DISK_FORMAT_FIELD = slice(3, 11)  # DFC, such as "STL25.01", where 25 is the frame rate.
_STL_PROGRAM_START_FIELD = slice(256, 264)  # TCP, as HHMMSSFF.


def read_ttml(text: str) -> CueFile:
    """Parse TTML or its draft, DFXP. Raise `NotATranscriptError` for any other XML."""
    from ttconv.imsc.reader import to_model

    root = fromstring(_DRAFT_NAMESPACE_PATTERN.sub("http://www.w3.org/ns/ttml", text.lstrip()))
    if not root.tag.endswith("}tt"):
        raise NotATranscriptError("it is XML, but not TTML")
    _validate_xml_depth(root)
    uses_timecode = root.get("{http://www.w3.org/ns/ttml#parameter}timeBase") == "smpte"
    return CueFile(_extract_cues(to_model(ElementTree(root))), uses_timecode=uses_timecode)


def read_scc(text: str) -> CueFile:
    """Parse Scenarist SCC, which contains CEA-608 byte pairs with timecodes."""
    from ttconv.scc.reader import to_model

    # ttconv requires a tab after each timecode, and text editors convert tabs to spaces.
    normalized_text = _SCC_TIMECODE_PATTERN.sub(r"\1\t", text)
    return CueFile(_extract_cues(to_model(normalized_text)), uses_timecode=True)


def is_stl(data: bytes) -> bool:
    """Return whether `data` starts with an EBU STL header."""
    return data[_STL_DISK_FORMAT_FIELD].startswith(b"STL")


def read_stl(data: bytes) -> CueFile:
    """Parse a binary EBU STL file, including the program start in its header."""
    from ttconv.stl.reader import to_model

    program_start = _parse_stl_program_start(data)
    return CueFile(_extract_cues(to_model(io.BytesIO(data))), program_start=program_start, uses_timecode=True)


def _parse_stl_program_start(data: bytes) -> float | None:
    timecode = data[_STL_PROGRAM_START_FIELD]
    if not timecode.isdigit():
        return None
    hours, minutes, seconds, frames = (int(timecode[offset : offset + 2]) for offset in range(0, 8, 2))
    frame_rate = int(data[_STL_DISK_FORMAT_FIELD][3:5])
    return hours * 3600 + minutes * 60 + seconds + frames / frame_rate


def _validate_xml_depth(root: Element) -> None:
    elements = [root]
    for _ in range(MAX_XML_DEPTH):
        elements = [child for element in elements for child in element]
    if elements:
        raise UnreadableTranscriptError(f"its XML is nested more than {MAX_XML_DEPTH} deep")


def _extract_cues(document: ContentDocument | None) -> list[Cue]:
    body = document and document.get_body()
    return [] if body is None else list(_generate_paragraph_cues(body, Fraction(0), None))


def _generate_paragraph_cues(
    element: ContentElement, parent_start: Fraction, parent_end: Fraction | None
) -> Iterator[Cue]:
    """Yield a cue for each paragraph in `element`, whose times are relative to `parent_start`."""
    from ttconv import model

    start = parent_start + (element.get_begin() or 0)
    end = parent_end if element.get_end() is None else parent_start + element.get_end()
    if not isinstance(element, model.P):
        for child in element:
            yield from _generate_paragraph_cues(child, start, end)
        return
    if element.get_begin() is None:  # The paragraph's spans carry the times.
        start += min((span.get_begin() for span in element if span.get_begin() is not None), default=0)
    text = "".join(
        "\n" if isinstance(node, model.Br) else re.sub(r"\s+", " ", node.get_text())
        for node in element.dfs_iterator()
        if isinstance(node, model.Br | model.Text)
    )
    yield Cue(float(start), float(start + DEFAULT_CUE_DURATION_SECONDS if end is None else end), text)
