"""The actions that change the spans of hits, add hits to result sets, and edit the clips of a result set."""

from collections.abc import Callable
from functools import partial

from engine.api.library import Library
from engine.domain.result_set import Clip
from engine.domain.results import Hit
from engine.domain.video_format import format_clock_time
from gui.library_model import LibraryModel
from gui.player.controller import PlaybackController
from gui.search.results_pane import ResultsPane
from gui.search_controller import HitSpan, SearchController
from gui.widgets.dialogs import show_form_dialog
from gui.widgets.factories import create_action, create_tool_button


class ResultSetActions:
    """Creates the result set actions of the results grid, and submits their edits."""

    def __init__(
        self,
        library_model: LibraryModel,
        search_controller: SearchController,
        pane: ResultsPane,
        playback_controller: PlaybackController,
    ) -> None:
        self._library_model = library_model
        self._search_controller = search_controller
        self._pane = pane
        self._grid = pane.grid
        self._playback_controller = playback_controller
        self._last_set_name = ""

        create_grid_action = partial(create_action, pane.grid, requires_focus=True)
        add_action = create_grid_action("Add to a result set…", self._add_selected_hits, "B", icon_name="set")
        self._hit_actions = [
            add_action,
            create_grid_action("Extend to the whole story", self._extend_selected_hits, "W"),
            # The in and out points are set in the player, so this shortcut must not require the grid's focus.
            create_action(pane.grid, "Trim to the in and out points", self._trim_current_hit, "T"),
        ]
        self._clip_actions = [
            create_grid_action("Write a note…", self._prompt_note, "F2", icon_name="edit"),
            create_grid_action("Move earlier", partial(self._move_selected_clips, offset=-1), "Alt+Left"),
            create_grid_action("Move later", partial(self._move_selected_clips, offset=1), "Alt+Right"),
            create_grid_action("Remove from the result set", self._remove_selected_clips, "Del"),
        ]
        add_span_action = create_action(pane, "Add in-to-out to a result set…", self._add_in_out_span, "Shift+B")
        self.menu_actions = [*self._hit_actions, add_span_action, *self._clip_actions]

        pane.toolbar_layout.addWidget(create_tool_button(add_action))
        pane.selection_changed.connect(self._update_actions)
        self._update_actions()

    def _update_actions(self) -> None:
        has_current_hit = self._grid.get_current_item() is not None
        for action in self._hit_actions:
            action.setEnabled(has_current_hit)
        has_selected_clips = bool(self._get_selected_clips())
        for action in self._clip_actions:
            action.setEnabled(has_selected_clips)

    def _get_selected_clips(self) -> list[Clip]:
        return [hit.clip for hit in self._grid.get_selected_items() if hit.clip and hit.custom_span]

    def _require_in_out_span(self) -> HitSpan | None:
        """Return the player's in and out points. If either is unset, post a status message and return None."""
        span = self._playback_controller.in_out_span
        if span is None:
            self._library_model.status_message_posted.emit("Set an in point with I and an out point with O first.")
        return span

    def _add_selected_hits(self) -> None:
        hits = self._grid.get_selected_items()
        self._prompt_add_clips(lambda library: library.result_sets.create_clips(hits))

    def _add_in_out_span(self) -> None:
        video = self._playback_controller.video
        if video and (span := self._require_in_out_span()):
            start, end = span
            self._prompt_add_clips(lambda _: [Clip(id="", fingerprint=video.fingerprint, start=start, end=end)])

    def _prompt_add_clips(self, create_clips: Callable[[Library], list[Clip]]) -> None:
        """Prompt for a result set, and add to it the result of `create_clips`, which runs on a worker thread."""

        def add_clips(set_name: str) -> None:
            self._last_set_name = set_name
            self._library_model.submit_edit(
                lambda library: library.result_sets.add_clips(set_name, create_clips(library))
            )

        show_form_dialog(
            self._pane,
            title="Add to a result set",
            explanation="A new name makes a new set.",
            fields={"Result set": self._last_set_name},
            on_accept=add_clips,
            suggestions=[result_set.name for result_set in self._library_model.library.result_sets.list_all()],
        )

    def _extend_selected_hits(self) -> None:
        for hit in self._grid.get_selected_items():
            start, end = self._library_model.library.searches.find_story_span(hit.shot)
            self._set_hit_span(hit, (start, end))
            if hit is self._grid.get_current_item():
                self._playback_controller.set_in_out_points(start, end)
                self._library_model.status_message_posted.emit(
                    f"The story runs from {format_clock_time(start)} to {format_clock_time(end)}."
                )

    def _trim_current_hit(self) -> None:
        hit = self._grid.get_current_item()
        video = self._playback_controller.video
        if hit and video and video.id == hit.shot.video_id and (span := self._require_in_out_span()):
            self._set_hit_span(hit, span)

    def _set_hit_span(self, hit: Hit, span: HitSpan) -> None:
        """Save `span` as an edit if `hit` is a clip of a result set. Otherwise apply it to the current search only."""
        clip = hit.clip
        if clip and hit.custom_span:
            self._library_model.submit_edit(lambda library: library.result_sets.trim_clip(clip, *span))
        else:
            self._search_controller.set_hit_span(hit, span)

    def _prompt_note(self) -> None:
        current_note = self._get_selected_clips()[0].note
        explanation = "It is exported with the clip."
        show_form_dialog(self._pane, "Note", explanation, {"Note": current_note}, self._annotate_selected_clips)

    def _annotate_selected_clips(self, note: str) -> None:
        clips = self._get_selected_clips()
        self._library_model.submit_edit(lambda library: library.result_sets.annotate_clips(clips, note))

    def _move_selected_clips(self, offset: int) -> None:
        clips = self._get_selected_clips()
        self._library_model.submit_edit(lambda library: library.result_sets.move_clips(clips, offset))

    def _remove_selected_clips(self) -> None:
        clips = self._get_selected_clips()
        self._library_model.submit_edit(lambda library: library.result_sets.remove_clips(clips))
