"""The legends that the PDF and HTML contact sheets share."""

from engine.export.rows import CORRECT_MARK, UNCERTAIN_MARK, ExportRow


def format_legend_lines(row: ExportRow) -> list[str]:
    """Return the non-empty lines to print under the keyframe of `row`. The first is the heading."""
    status_by_mark = {CORRECT_MARK: "confirmed", UNCERTAIN_MARK: f"uncertain, {row.confidence:.0%}"}
    status = status_by_mark.get(row.mark, "not reviewed")
    details = " · ".join(filter(None, (str(row.metadata.date or ""), row.metadata.channel, status)))
    description = row.note or (f"“{row.words}”" if row.words else row.evidence)
    lines = (row.person, row.file_name, f"{row.timecode_in} – {row.timecode_out}", details, description)
    return [line for line in lines if line]
