"""PBCore 2.1 XML. The schema fixes the order of the elements."""

from pathlib import Path
from xml.etree.ElementTree import Element

from engine.export.rows import ExportBatch, ExportRow
from engine.export.xml_builder import append_element, append_text_elements, write_xml

PBCORE_NAMESPACE = "http://www.pbcore.org/PBCore/PBCoreNamespace.html"
PBCORE_SOURCE = "Sightings"


def write_pbcore(path: Path, batch: ExportBatch) -> None:
    """Write a collection with a description document for each video, and a part for each row of `batch`."""
    root = Element(
        "pbcoreCollection", xmlns=PBCORE_NAMESPACE, collectionTitle=batch.title, collectionSource=PBCORE_SOURCE
    )
    documents_by_video_id: dict[int, Element] = {}
    for row in batch:
        if row.video.id not in documents_by_video_id:
            documents_by_video_id[row.video.id] = _append_document(root, row, batch.title)
        _append_part(documents_by_video_id[row.video.id], row)
    write_xml(path, root)


def _append_document(root: Element, row: ExportRow, title: str) -> Element:
    """Append and return the description document of the row's video."""
    video = row.video
    metadata = row.metadata
    document = append_element(root, "pbcoreDescriptionDocument")
    if metadata.date:
        append_element(document, "pbcoreAssetDate", metadata.date, dateType="Broadcast")
    append_element(document, "pbcoreIdentifier", video.fingerprint, source=f"{PBCORE_SOURCE} fingerprint")
    append_text_elements(document, pbcoreTitle=video.path.stem, pbcoreDescription=f"Holds results for {title}")
    if metadata.channel:
        append_element(append_element(document, "pbcorePublisher"), "publisher", metadata.channel)
    instantiation = append_element(document, "pbcoreInstantiation")
    append_element(instantiation, "instantiationIdentifier", row.file_name, source="File Name")
    append_text_elements(
        instantiation,
        instantiationLocation=row.path,
        instantiationMediaType="Moving Image",
        instantiationTimeStart=row.format.seconds_to_timecode(0),
        instantiationDuration=f"{video.duration:.3f}",
    )
    for field_name, value in metadata.fields.items():
        append_element(document, "pbcoreAnnotation", value, annotationType=field_name)
    return document


def _append_part(document: Element, row: ExportRow) -> None:
    time_annotation = f"Source timecode at {float(row.format.rate):.5g} fps. The end is the frame after the last."
    part = append_element(
        document, "pbcorePart", startTime=row.timecode_in, endTime=row.timecode_out, timeAnnotation=time_annotation
    )
    append_element(part, "pbcoreIdentifier", f"{row.video.fingerprint}@{row.start:.3f}", source=PBCORE_SOURCE)
    append_element(part, "pbcoreTitle", row.label)
    for person_name in filter(None, row.person.split("; ")):
        append_element(part, "pbcoreSubject", person_name, subjectType="Person")
    append_element(part, "pbcoreDescription", row.evidence or row.label, descriptionType="Evidence")
    annotations = {"Confidence": f"{row.confidence:.3f}", "Mark": row.mark, "Words spoken": row.words, "Note": row.note}
    for annotation_type, text in annotations.items():
        if text:
            append_element(part, "pbcoreAnnotation", text, annotationType=annotation_type)
