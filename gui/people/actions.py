"""The actions on the person or unnamed face that is selected in the people grid."""

from collections.abc import Callable
from functools import partial

from engine.api.library import Library
from engine.domain.authority import parse_authority_id
from engine.domain.edit import Action
from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.query import Field, Term
from engine.domain.sighting import Verdict
from gui.library_model import LibraryModel
from gui.navigation import PlaybackRequest
from gui.people.pane import PeoplePane
from gui.search_controller import SearchController
from gui.task_runner import TaskQueue
from gui.widgets.dialogs import show_confirmation_dialog, show_form_dialog
from gui.widgets.factories import create_action

AUTHORITY_LABELS = {"wikidata": "Wikidata", "viaf": "VIAF"}


class PeopleActions:
    """Creates the actions of the people grid, and submits their edits."""

    def __init__(self, library_model: LibraryModel, search_controller: SearchController, pane: PeoplePane) -> None:
        self._library_model = library_model
        self._search_controller = search_controller
        self._pane = pane

        create_grid_action = partial(create_action, pane.grid, requires_focus=True)
        self.show_shots_action = create_grid_action(
            "Show shots", self._show_shots, "Return", "Enter", icon_name="search"
        )
        self.rename_action = create_grid_action("Rename…", self._prompt_rename, "F2")
        self.reassign_action = create_grid_action("Misnamed…", self._prompt_reassignment, "X")
        self.add_alias_action = create_grid_action("Add alias…", self._prompt_alias)
        self.edit_identifiers_action = create_grid_action("Identifiers…", self._prompt_identifiers)
        self.merge_action = create_grid_action("Merge…", self._prompt_merge, "M")
        self.split_action = create_grid_action("Split…", self._start_split)
        self.hide_action = create_grid_action("Hide", self._toggle_hidden, "H")
        self.erase_action = create_grid_action("Forget this person…", self._confirm_erasure)
        self.toolbar_actions = [
            self.show_shots_action,
            self.rename_action,
            self.reassign_action,
            self.add_alias_action,
            self.edit_identifiers_action,
            self.merge_action,
            self.split_action,
            self.hide_action,
        ]

        pane.grid.doubleClicked.connect(self.show_shots_action.trigger)
        pane.grid.selection_changed.connect(self._update_actions)
        pane.grid.clicked.connect(self._preview_portrait)

    def _find_selected_person(self) -> Person | None:
        listing = self._pane.grid.get_current_item()
        return self._library_model.library.people.find_by_key(listing.person_key) if listing else None

    def _find_portrait_face(self) -> Face | None:
        listing = self._pane.grid.get_current_item()
        return self._library_model.library.videos.find_face(listing.summary.portrait_face_id) if listing else None

    def _update_actions(self) -> None:
        listing = self._pane.grid.get_current_item()
        is_named = self._find_selected_person() is not None
        for action in (
            self.reassign_action,
            self.add_alias_action,
            self.edit_identifiers_action,
            self.merge_action,
            self.split_action,
            self.erase_action,
        ):
            action.setEnabled(is_named)
        self.rename_action.setText("Rename…" if is_named else "Name…")
        self.hide_action.setText("Unhide" if listing and listing.is_hidden else "Hide")

    def _preview_portrait(self) -> None:
        if face := self._find_portrait_face():
            self._library_model.navigator.playback_requested.emit(PlaybackRequest(face.video_id, face.time, face))

    def _show_shots(self) -> None:
        if person := self._find_selected_person():
            self._library_model.navigator.search_requested.emit(str(Term(Field.PERSON, person.name)))
        elif face := self._find_portrait_face():
            self._search_controller.submit_face_search(face)

    def _prompt_name(
        self, title: str, explanation: str, command: Callable[[Library, str], Action], initial_name: str = ""
    ) -> None:
        """Show a form with one name field, then run the edit `command` with the entered name."""

        def submit_name(name: str) -> None:
            self._library_model.submit_edit(lambda library: command(library, name))

        show_form_dialog(
            self._pane, title, explanation, {"Name": initial_name}, submit_name, self._library_model.person_names
        )

    def _prompt_rename(self) -> None:
        if person := self._find_selected_person():
            self._prompt_name(
                "Rename",
                "For a better spelling of the same person's name. The old one will still find them.",
                lambda library, name: library.people.rename(person, name),
                initial_name=person.name,
            )
        elif face := self._find_portrait_face():
            self._prompt_name(
                "Name",
                "Give a new name, or that of somebody in the library.",
                lambda library, name: library.people.mark_faces(
                    library.people.resolve_name(name), Verdict.CORRECT, [face]
                ),
            )

    def _prompt_reassignment(self) -> None:
        if person := self._find_selected_person():
            self._prompt_name(
                "Misnamed",
                f"None of these shots is of {person.name}. Say who it is, or leave the name empty.",
                lambda library, name: library.people.reassign_person(person, name),
            )

    def _prompt_alias(self) -> None:
        if person := self._find_selected_person():
            self._prompt_name(
                "Add an alias",
                f"Another name that the footage uses for {person.name}.",
                lambda library, alias: library.people.add_alias(person, alias),
            )

    def _prompt_merge(self) -> None:
        person = self._find_selected_person()
        if person is None:
            return
        other_selected_names = [
            listing.summary.name
            for listing in self._pane.grid.get_selected_items()
            if listing.person_key not in ("", person.key)
        ]
        self._prompt_name(
            "Merge",
            f"Who else in the library is really {person.name}? Separate several names with semicolons.",
            lambda library, names: library.people.merge(
                person, [library.people.resolve_known_name(name) for name in names.split(";")]
            ),
            initial_name="; ".join(other_selected_names),
        )

    def _start_split(self) -> None:
        self._show_shots()
        self._library_model.status_message_posted.emit(
            "Select the faces that are somebody else, and press N to give them their own name."
        )

    def _prompt_identifiers(self) -> None:
        person = self._find_selected_person()
        if person is None:
            return

        def submit_identifiers(*values: str) -> None:
            identifiers = dict(zip(AUTHORITY_LABELS, values, strict=True))
            self._library_model.submit_edit(lambda library: library.people.set_authorities(person, identifiers))

        fields = {label: person.authorities.get(scheme, "") for scheme, label in AUTHORITY_LABELS.items()}
        explanation = "An identifier, or the address of its page. Nothing is looked up."
        show_form_dialog(
            self._pane, "Identifiers", explanation, fields, submit_identifiers, validator=_validate_identifiers
        )

    def _confirm_erasure(self) -> None:
        person = self._find_selected_person()
        if person is None:
            return

        def submit_erasure() -> None:
            self._library_model.submit_erasure(lambda library: library.maintenance.erase_person(person=person))

        self._library_model.submit_task(
            TaskQueue.BROWSE,
            lambda library: library.maintenance.describe_person_erasure(person=person),
            lambda warning: show_confirmation_dialog(self._pane, warning, "Forget", submit_erasure),
        )

    def _toggle_hidden(self) -> None:
        listing = self._pane.grid.get_current_item()
        subject = self._find_selected_person() or self._find_portrait_face()
        if listing and subject:
            self._library_model.submit_edit(
                lambda library: library.people.set_hidden(subject, is_hidden=not listing.is_hidden)
            )


def _validate_identifiers(*values: str) -> None:
    for scheme, value in zip(AUTHORITY_LABELS, values, strict=True):
        parse_authority_id(scheme, value)
