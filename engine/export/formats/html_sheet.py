"""A contact sheet as a self-contained HTML page, which makes no network requests."""

from base64 import b64encode
from html import escape
from pathlib import Path

from engine.common.text import format_count
from engine.export.contact_sheet import format_legend_lines
from engine.export.rows import ExportBatch

HTML_HEAD = """<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; font: 14px/1.35 system-ui, sans-serif; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); gap: 20px 14px; }
figure { margin: 0; break-inside: avoid; overflow-wrap: anywhere; }
img { width: 100%; aspect-ratio: 16 / 9; object-fit: contain; background: black; border-radius: 4px; }
figcaption div { opacity: 0.75; max-height: 4.05em; overflow: hidden; }
</style>
"""


def write_html(path: Path, batch: ExportBatch) -> None:
    """Write a figure for each row of `batch`, with its keyframe embedded as a data URL."""
    title = escape(batch.title)
    summary = format_count(len(batch.rows), "result")
    with path.open("w", encoding="utf-8") as file:
        file.write(f"{HTML_HEAD}<title>{title}</title>\n<h1>{title}</h1>\n<p>{summary}\n<main>\n")
        for row in batch:
            heading, *lines = map(escape, format_legend_lines(row))
            encoded_image = b64encode(batch.storage.shots.get_keyframe(row.shot_id)).decode()
            file.write(f'<figure><img alt="{heading}" loading="lazy" src="data:image/jpeg;base64,{encoded_image}">')
            file.write(f"<figcaption><b>{heading}</b><div>{'</div><div>'.join(lines)}</div></figcaption></figure>\n")
        file.write("</main>\n")
