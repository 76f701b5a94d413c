"""The actions that mark the selected search results and name their faces."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.api.text import format_count
from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.results import Hit
from engine.domain.sighting import Verdict
from gui.library_model import LibraryModel
from gui.search.results_pane import ResultsPane
from gui.search_controller import SearchController
from gui.widgets.dialogs import show_form_dialog
from gui.widgets.factories import create_action, create_tool_button
from gui.widgets.theme import get_theme_colors, load_icon


class ReviewActions:
    """Creates the review actions of the results grid, and submits their edits.

    In a face search, a mark identifies the person. In any other search, it judges the shot's relevance to the query.
    """

    def __init__(self, library_model: LibraryModel, search_controller: SearchController, pane: ResultsPane) -> None:
        self._library_model = library_model
        self._search_controller = search_controller
        self._pane = pane
        self._grid = pane.grid

        create_grid_action = partial(create_action, pane.grid, requires_focus=True)
        self._correct_action = create_grid_action("Correct", partial(self._mark_selection, Verdict.CORRECT), "C")
        self._wrong_action = create_grid_action("Wrong", partial(self._mark_selection, Verdict.WRONG), "X")
        skip_action = create_grid_action("Skip", self._select_next_hit, "S")
        clear_action = create_grid_action("Clear the mark", partial(self._mark_selection, None), "U")
        accept_action = create_grid_action("Accept everything above here", self._confirm_up_to_selection, "A")
        name_action = create_grid_action("Name…", self._prompt_name, "N", icon_name="person")
        search_action = create_grid_action("Search for this face", self._search_for_face, "F")
        self._mark_actions = [self._correct_action, self._wrong_action, clear_action, accept_action]
        self._face_actions = [name_action, search_action]
        self.menu_actions = [*self._mark_actions, skip_action, *self._face_actions]

        colors = get_theme_colors()
        self._correct_action.setIcon(load_icon("correct", colors.correct))
        self._wrong_action.setIcon(load_icon("wrong", colors.wrong))
        for action in (self._correct_action, self._wrong_action, name_action):
            pane.toolbar_layout.addWidget(create_tool_button(action, show_text=True))

        pane.selection_changed.connect(self._update_actions)
        self._update_actions()

    def _update_actions(self) -> None:
        hits = self._grid.get_selected_items()
        results = self._search_controller.results
        is_topic_search = bool(results.query) and not results.is_face_search
        self._correct_action.setText("Relevant" if is_topic_search else "Correct")
        self._wrong_action.setText("Not relevant" if is_topic_search else "Wrong")

        if is_topic_search:
            can_mark = bool(hits) and not hits[0].clip
        else:
            can_mark = any(sighting.person for hit in hits for sighting in hit.sightings)
        for action in self._mark_actions:
            action.setEnabled(can_mark)
        for action in self._face_actions:
            action.setEnabled(any(hit.face for hit in hits))

    def _select_next_hit(self) -> None:
        selected_rows = self._grid.get_selected_rows()
        if selected_rows and selected_rows[-1] + 1 < len(self._grid.items):
            self._grid.select_rows([selected_rows[-1] + 1])

    def _mark_selection(self, verdict: Verdict | None) -> None:
        self._submit_marks(verdict, self._grid.get_selected_items())
        if verdict:
            # Advance now, so that the next key press applies to the next hit even if the new ranking is still pending.
            self._select_next_hit()

    def _confirm_up_to_selection(self) -> None:
        last_selected_row = self._grid.get_selected_rows()[-1]
        unconfirmed_hits = [hit for hit in self._grid.items[: last_selected_row + 1] if not hit.is_confirmed]
        self._submit_marks(Verdict.CORRECT, unconfirmed_hits)
        self._select_next_hit()

    def _submit_marks(self, verdict: Verdict | None, hits: Sequence[Hit]) -> None:
        self._pane.has_pending_mark = verdict is not None
        results = self._search_controller.results
        query = results.query
        if query and not results.is_face_search:
            shots = [hit.shot for hit in hits]
            is_relevant = None if verdict is None else verdict is Verdict.CORRECT
            self._library_model.submit_edit(
                lambda library: library.concepts.judge_shots(query, shots, is_relevant=is_relevant)
            )
        elif sightings := [sighting for hit in hits for sighting in hit.sightings if sighting.person]:
            self._library_model.submit_edit(lambda library: library.people.mark_sightings(verdict, sightings))
            self._pane.expected_found_count = _predict_found_count(results.hits, hits, verdict) if verdict else None

    def _prompt_name(self) -> None:
        faces = [
            sighting.face
            for hit in self._grid.get_selected_items()
            for sighting in hit.sightings
            if sighting.face and sighting.person == hit.sightings[0].person
        ]
        prompt_name_faces(self._pane, self._library_model, faces, self._search_controller.results.people)

    def _search_for_face(self) -> None:
        hit = self._grid.get_current_item()
        if hit and hit.face:
            self._search_controller.submit_face_search(hit.face)


def prompt_name_faces(
    parent: QWidget, library_model: LibraryModel, faces: Sequence[Face], query_people: Sequence[Person]
) -> None:
    """Prompt for a name for `faces`. If `query_people` is one person, a different name splits the faces from them."""
    query_person = query_people[0] if len(query_people) == 1 else None

    def submit_name(name: str) -> None:
        library_model.submit_edit(lambda library: library.people.name_faces(faces, name, query_person))

    explanation = f"Who is in the {format_count(len(faces), 'selected face')}? Faces like them will follow."
    show_form_dialog(parent, "Name", explanation, {"Name": ""}, submit_name, suggestions=library_model.person_names)


def _predict_found_count(all_hits: Sequence[Hit], marked_hits: Sequence[Hit], verdict: Verdict) -> int:
    """Return the number of found hits after `verdict` is applied to `marked_hits`, if it affects no other hit."""
    found_count = sum(not hit.is_uncertain for hit in all_hits) - sum(not hit.is_uncertain for hit in marked_hits)
    return found_count + len(marked_hits) if verdict is Verdict.CORRECT else found_count
