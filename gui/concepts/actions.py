"""The actions that tag the selected shots, search for similar ones, and import and export annotations."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.api.concepts import validate_tag
from engine.api.library import Library
from engine.domain.query import Field, Term
from engine.domain.video import Shot
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.widgets.dialogs import format_file_filter, show_form_dialog, show_open_files_dialog, show_save_file_dialog
from gui.widgets.factories import create_action

TAG_SEPARATOR = ";"
ANNOTATION_SUFFIXES = (".csv", ".tsv", ".xlsx", ".qrels", ".txt")
TAG_FILE_TYPES = {"csv": "CSV for spreadsheets"}
JUDGEMENT_FILE_TYPES = TAG_FILE_TYPES | {"qrels": "TREC qrels"}


class TagActions:
    """Adds the tag actions to `owner`. `shot_actions` apply to the shots that `get_selected_shots` returns."""

    def __init__(
        self, library_model: LibraryModel, owner: QWidget, get_selected_shots: Callable[[], Sequence[Shot]]
    ) -> None:
        self._library_model = library_model
        self._owner = owner
        self._get_selected_shots = get_selected_shots
        self.shot_actions = [
            create_action(owner, "Add a tag…", partial(self._prompt_tags, is_present=True), "Ctrl+T"),
            create_action(owner, "Remove a tag…", partial(self._prompt_tags, is_present=False), "Ctrl+Shift+T"),
            create_action(owner, "More like this shot", self._search_similar_shots, "Ctrl+M"),
        ]
        self.file_actions = [
            create_action(owner, "Import tags or judgements…", self._prompt_import),
            create_action(owner, "Export the tags…", self._prompt_export_tags),
            create_action(owner, "Export the judgements…", self._prompt_export_judgements),
        ]

    def import_annotation_files(self, paths: Sequence[Path]) -> None:
        """Import the tags or judgements in each of `paths` in the background."""
        for path in paths:
            task = partial(_import_annotation_file, path=path)
            self._library_model.submit_task(TaskQueue.EDIT, task, self._library_model.notify_saved)

    def _require_selected_shots(self) -> Sequence[Shot]:
        """Return the selected shots, and post a status message if there are none."""
        shots = self._get_selected_shots()
        if not shots:
            self._library_model.status_message_posted.emit("Select some shots first.")
        return shots

    def _prompt_tags(self, *, is_present: bool) -> None:
        if shots := self._require_selected_shots():
            self._library_model.submit_task(
                TaskQueue.SEARCH,
                lambda library: library.concepts.list_names(only_present=False),
                partial(self._show_tag_dialog, shots, is_present=is_present),
            )

    def _show_tag_dialog(self, shots: Sequence[Shot], concept_names: list[str], *, is_present: bool) -> None:
        def submit_tags(text: str) -> None:
            self._library_model.submit_edit(
                lambda library: library.concepts.tag_shots(text.split(TAG_SEPARATOR), shots, is_present=is_present)
            )

        explanation = "Separate tags with semicolons."
        if is_present:
            explanation += " A new one learns from the shots that you give it."
        show_form_dialog(
            self._owner,
            title="Add a tag" if is_present else "Remove a tag",
            explanation=explanation,
            fields={"Tag": ""},
            on_accept=submit_tags,
            suggestions=concept_names,
            validator=_validate_tags,
        )

    def _search_similar_shots(self) -> None:
        if shots := self._require_selected_shots():
            task = partial(_build_similarity_query, shot=shots[0])
            self._library_model.submit_task(TaskQueue.SEARCH, task, self._library_model.navigator.search_requested.emit)

    def _prompt_import(self) -> None:
        file_filter = format_file_filter("Annotations", ANNOTATION_SUFFIXES)
        show_open_files_dialog(self._owner, "Import tags or judgements", file_filter, self.import_annotation_files)

    def _prompt_export_tags(self) -> None:
        self._prompt_export(
            "Tags", TAG_FILE_TYPES, lambda library, path: library.exports.export_tags(path, overwrite=True)
        )

    def _prompt_export_judgements(self) -> None:
        self._prompt_export(
            "Judgements",
            JUDGEMENT_FILE_TYPES,
            lambda library, path: library.exports.export_judgements(path, overwrite=True),
        )

    def _prompt_export(
        self, default_name: str, file_types: Mapping[str, str], write_file: Callable[[Library, Path], str]
    ) -> None:
        """Prompt for a path, call `write_file` with it on a worker thread, and post the message that it returns."""

        def start_export(path: Path) -> None:
            self._library_model.submit_task(
                TaskQueue.BROWSE,
                lambda library: write_file(library, path),
                self._library_model.status_message_posted.emit,
            )

        show_save_file_dialog(self._owner, "Export", default_name, file_types, start_export)


def _validate_tags(text: str) -> None:
    for name in text.split(TAG_SEPARATOR):
        validate_tag(name)


def _build_similarity_query(library: Library, shot: Shot) -> str:
    (shot_reference,) = library.videos.format_shot_references([shot])
    return str(Term(Field.LIKE, shot_reference))


def _import_annotation_file(library: Library, path: Path) -> str:
    return library.concepts.import_annotations(path)
