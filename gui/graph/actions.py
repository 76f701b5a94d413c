"""The face graph's commands: marking and naming faces, opening its dialogs, and saving it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.domain.evaluation import Evaluation
from engine.domain.face import Face
from engine.domain.sighting import Verdict
from gui.library_model import LibraryModel
from gui.search.review_actions import prompt_name_faces
from gui.search_controller import SearchController
from gui.task_runner import TaskQueue
from gui.widgets.factories import create_action


class GraphActions:
    """The graph's actions. They are added to `owner`, which is also the parent of their dialogs."""

    def __init__(
        self,
        library_model: LibraryModel,
        search_controller: SearchController,
        owner: QWidget,
        *,
        get_selected_faces: Callable[[], list[Face]],
        on_save: Callable[[], object],
    ) -> None:
        self._library_model = library_model
        self._search_controller = search_controller
        self._owner = owner
        self._get_selected_faces = get_selected_faces

        create_face_action = partial(create_action, owner, requires_focus=True)
        self.face_actions = [
            create_face_action("Correct", partial(self._mark_selected_faces, Verdict.CORRECT), "C"),
            create_face_action("Wrong", partial(self._mark_selected_faces, Verdict.WRONG), "X"),
            create_face_action("Clear the mark", partial(self._mark_selected_faces, None), "U"),
            create_face_action("Name, or split off…", self._name_selected_faces, "N"),
        ]
        self.evaluation_action = create_action(
            owner, "Figures from your marks…", self._request_evaluations, icon_name="chart"
        )
        self.save_action = create_action(owner, "Save the graph…", on_save, icon_name="export")

    def show_keypoint_matches(self, first_face: Face, second_face: Face) -> None:
        """Open a dialog that shows the matched keypoints of two faces."""
        from gui.graph.keypoint_matches_dialog import KeypointMatchesDialog

        KeypointMatchesDialog(self._owner, self._library_model, first_face, second_face).open()

    def _mark_selected_faces(self, verdict: Verdict | None) -> None:
        if faces := self._get_selected_faces():
            person = self._search_controller.results.people[0]
            self._library_model.submit_edit(lambda library: library.people.mark_faces(person, verdict, faces))

    def _name_selected_faces(self) -> None:
        if faces := self._get_selected_faces():
            prompt_name_faces(self._owner, self._library_model, faces, self._search_controller.results.people)

    def _request_evaluations(self) -> None:
        shot_window = self._search_controller.options.shot_window
        self._library_model.status_message_posted.emit("Running each method on the people whom you have marked…")
        self._library_model.submit_task(
            TaskQueue.GRAPH,
            lambda library: library.graphs.evaluate_methods(shot_window),
            self._show_evaluations,
            key="evaluations",
        )

    def _show_evaluations(self, evaluations: list[Evaluation]) -> None:
        from gui.graph.evaluation_dialog import EvaluationDialog

        self._library_model.status_message_posted.emit("")
        if evaluations:
            EvaluationDialog(self._owner, self._library_model, evaluations).open()
        else:
            self._library_model.error_occurred.emit(
                "The figures are drawn from your marks. Mark some faces correct and wrong first."
            )
