"""The player pane: the video view, the transport controls and the timeline."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFontDatabase

from engine.api.library import Library
from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.video import Video
from gui.library_model import LibraryModel
from gui.navigation import PlaybackRequest
from gui.player.controller import PlaybackController
from gui.player.timeline import TimelineSegment, TimelineTrack, TimelineWidget
from gui.player.video_view import FaceOverlay, VideoView
from gui.search_controller import SearchController
from gui.task_runner import TaskQueue
from gui.widgets.factories import (
    ElidedLabel,
    Pane,
    create_action,
    create_hbox_layout,
    create_label,
    create_tool_button,
    create_vbox_layout,
)
from gui.widgets.theme import load_icon

MENTION_SEGMENT_DURATION_SECONDS = 1


class PlayerPane(Pane):
    """Displays the state of a PlaybackController, and opens the videos that other panes request."""

    def __init__(
        self, library_model: LibraryModel, search_controller: SearchController, playback_controller: PlaybackController
    ) -> None:
        super().__init__()
        self._library_model = library_model
        self._search_controller = search_controller
        self._playback_controller = playback_controller
        self._video: Video | None = None
        self._names_by_face: dict[Face, str] = {}
        self._highlighted_face: Face | None = None

        toolbar_actions = self._create_actions()
        self._create_widgets(toolbar_actions)
        self._connect_signals()

    def _create_actions(self) -> list[QAction]:
        """Create the actions in the order of the Player menu, and return those that have a button."""
        playback = self._playback_controller
        self.play_action = create_action(self, "Play or pause", playback.toggle_playback, "Space", icon_name="play")
        previous_frame_action = create_action(
            self, "Previous frame", partial(playback.step_frames, -1), ",", icon_name="previous"
        )
        next_frame_action = create_action(self, "Next frame", partial(playback.step_frames, 1), ".", icon_name="next")
        create_action(self, "Backwards", partial(playback.shuttle_playback, -1), "J")
        create_action(self, "Stop", partial(playback.shuttle_playback, 0), "K")
        create_action(self, "Forwards", partial(playback.shuttle_playback, 1), "L")
        in_point_action = create_action(self, "Set the in point", playback.set_in_point, "I", icon_name="in")
        out_point_action = create_action(self, "Set the out point", playback.set_out_point, "O", icon_name="out")
        create_action(self, "Clear the in and out points", partial(playback.set_in_out_points, None, None), "Alt+X")
        return [previous_frame_action, self.play_action, next_frame_action, in_point_action, out_point_action]

    def _create_widgets(self, toolbar_actions: list[QAction]) -> None:
        self.video_view = VideoView()
        self.timeline = TimelineWidget()
        self.title_label = ElidedLabel("muted", Qt.AlignmentFlag.AlignRight)
        self.timecode_label = create_label()
        self.timecode_label.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.timecode_label.setAccessibleName("Timecode")
        buttons = map(create_tool_button, toolbar_actions)
        control_row = create_hbox_layout(*buttons, self.timecode_label, self.title_label, spacing=1)
        control_row.setStretchFactor(self.title_label, 1)
        self.setLayout(create_vbox_layout(self.video_view, control_row, self.timeline, margin=8, spacing=4))

    def _connect_signals(self) -> None:
        playback = self._playback_controller
        self._library_model.navigator.playback_requested.connect(self._on_playback_requested)
        self._library_model.subscribe_to_changes(self._request_face_names)
        self._search_controller.results_changed.connect(self._update_search_tracks)
        playback.position_changed.connect(self._sync_with_playhead)
        playback.frame_changed.connect(self.video_view.set_image)
        playback.error_occurred.connect(self.video_view.show_message)
        playback.playing_changed.connect(self._update_play_icon)
        self.timeline.seek_requested.connect(playback.seek)
        self.video_view.face_double_clicked.connect(self._search_controller.submit_face_search)
        self.video_view.point_double_clicked.connect(self._search_face_at_point)

    def _on_playback_requested(self, request: PlaybackRequest) -> None:
        video = self._library_model.get_video(request.video_id)
        if video is None:
            return
        self._highlighted_face = request.highlighted_face
        # The keyframe is a placeholder until the frame is decoded. It remains if the file is offline.
        shot = self._library_model.library.videos.get_shot_at(video.id, request.time)
        self.video_view.set_image(self._library_model.pixmap_cache.get_keyframe(shot.id).toImage())
        self._playback_controller.open_video(video, request.time, request.stop_time)

    def _update_play_icon(self, is_playing: bool) -> None:
        self.play_action.setIcon(load_icon("pause" if is_playing else "play"))

    def _sync_with_playhead(self) -> None:
        playback = self._playback_controller
        video = playback.video
        if video is None or self._library_model.get_video(video.id) is None:
            return
        if self._video is None or video.id != self._video.id:
            self._load_video(video)

        timecode_text = video.format.seconds_to_timecode(playback.time)
        if playback.speed not in (0, 1):
            timecode_text += f" {playback.speed:g}×"
        self.timecode_label.setText(timecode_text)
        self.timeline.set_playhead(playback.time, playback.in_out_span)

        boxes_by_face = self._library_model.library.videos.get_face_boxes(video.id, playback.time)
        overlays = [
            FaceOverlay(face, box, self._names_by_face.get(face, ""), is_highlighted=face == self._highlighted_face)
            for face, box in boxes_by_face.items()
        ]
        self.video_view.set_face_overlays(overlays, video.format.width / video.format.height)

    def _load_video(self, video: Video) -> None:
        self._video = video
        self._names_by_face = {}
        self.title_label.setText(video.path.name)
        self.timeline.reset_tracks(video.duration)
        shots = self._library_model.library.videos.list_shots(video.id)
        self.timeline.set_track_segments(TimelineTrack.SHOTS, [(shot.start, shot.end, "") for shot in shots])
        self._update_search_tracks()
        self._request_face_names()

    def _request_face_names(self) -> None:
        if video := self._video:
            self._library_model.submit_task(
                TaskQueue.BROWSE,
                lambda library: library.people.name_faces_in_video(video.id),
                self._set_face_names,
                key="names",
            )

    def _set_face_names(self, names_by_face: dict[Face, str]) -> None:
        self._names_by_face = names_by_face
        person_segments: list[TimelineSegment] = []
        anchor_segments: list[TimelineSegment] = []
        for face, name in names_by_face.items():
            if face.is_anchor:
                anchor_segments.append((face.shot.start, face.shot.end, name))
            elif name:
                person_segments.append((face.shot.start, face.shot.end, name))
        self.timeline.set_track_segments(TimelineTrack.PEOPLE, person_segments)
        self.timeline.set_track_segments(TimelineTrack.ANCHORS, anchor_segments)
        self._sync_with_playhead()

    def _update_search_tracks(self) -> None:
        if self._video is None:
            return
        video_id = self._video.id
        results = self._search_controller.results
        hits = [hit for hit in results.hits if hit.shot.video_id == video_id and not hit.is_uncertain]
        self.timeline.set_track_segments(TimelineTrack.RESULTS, [(*hit.span, "") for hit in hits])
        self._library_model.submit_task(
            TaskQueue.SEARCH,
            partial(_load_mention_segments, people=results.people, video_id=video_id),
            partial(self.timeline.set_track_segments, TimelineTrack.MENTIONS),
            key="mentions",
        )

    def _search_face_at_point(self, x: float, y: float) -> None:
        if video := self._video:
            time = self._playback_controller.time
            self._search_controller.submit_search(
                "This face", lambda library, _: library.searches.search_by_frame(video, time, (x, y))
            )


def _load_mention_segments(library: Library, people: Sequence[Person], video_id: int) -> list[TimelineSegment]:
    """Return a segment for each mention of `people` in a video. Runs on a worker thread."""
    return [
        (mention.time, mention.time + MENTION_SEGMENT_DURATION_SECONDS, mention.sentence)
        for person in people
        for mention in library.people.find_mentions(person, video_id)
    ]
