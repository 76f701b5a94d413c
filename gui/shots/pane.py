"""The shots of the selected videos, as a grid of keyframes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from engine.api.text import format_count
from engine.domain.face import Face
from engine.domain.video import Shot, Video
from engine.domain.video_format import format_clock_time
from gui.library_model import LibraryModel
from gui.navigation import PlaybackRequest
from gui.task_runner import TaskQueue
from gui.text import join_details
from gui.videos.metadata import MetadataController
from gui.widgets.factories import (
    ElidedLabel,
    Pane,
    create_action,
    create_hbox_layout,
    create_label,
    create_tool_button,
    create_vbox_layout,
)
from gui.widgets.thumbnail_grid import GridTile, ThumbnailGrid

KEYFRAME_TILE_ASPECT_RATIO = 16 / 9
MIN_TILE_WIDTH_PX = 90
MAX_TILE_WIDTH_PX = 400
DEFAULT_TILE_WIDTH_PX = 150


class ShotsPane(Pane):
    """A grid of keyframes, with the videos' metadata and a slider for the tile size."""

    def __init__(self, library_model: LibraryModel, metadata_controller: MetadataController) -> None:
        super().__init__()
        self._library_model = library_model
        self._videos: Sequence[Video] = ()

        self.grid = ThumbnailGrid[Shot](
            "Keyframes", self._build_tile, DEFAULT_TILE_WIDTH_PX, KEYFRAME_TILE_ASPECT_RATIO
        )
        self.grid.set_items([], "Choose a video or a group on the left to see its shots.")
        self.title_label = ElidedLabel("heading")
        edit_button = create_tool_button(metadata_controller.edit_action)
        size_slider = _create_size_slider()
        header_row = create_hbox_layout(self.title_label, edit_button, create_label("Size", "muted"), size_slider)
        header_row.setStretch(0, 1)
        self.setLayout(
            create_vbox_layout(header_row, metadata_controller.summary_label, self.grid, margin=8, spacing=4)
        )

        size_slider.valueChanged.connect(lambda width: self.grid.set_tile_size(width, KEYFRAME_TILE_ASPECT_RATIO))
        self.grid.selection_changed.connect(self._preview_current_shot)
        self.grid.doubleClicked.connect(self._play_current_shot)
        create_action(self.grid, "Play", self._play_current_shot, "Return", "Enter", requires_focus=True)

    def show_videos(self, videos: Sequence[Video]) -> None:
        """Load the shots of `videos` in the background, unless those videos are already shown."""
        if videos == self._videos:
            return
        self._videos = videos
        video_ids = [video.id for video in videos]
        self._library_model.submit_task(
            TaskQueue.BROWSE, lambda library: library.videos.list_shots_lazily(video_ids), self._set_shots, key="shots"
        )

    def _set_shots(self, shots: Sequence[Shot]) -> None:
        videos = self._videos
        videos_text = videos[0].path.name if len(videos) == 1 else format_count(len(videos), "video")
        self.title_label.setText(f"{videos_text}: {format_count(len(shots), 'shot')}")
        self.grid.set_items(shots, placeholder_text="")
        self.grid.select_rows([0])

    def _build_tile(self, shot: Shot) -> GridTile:
        faces = self._library_model.library.videos.list_faces(shot.id)
        video = self._library_model.videos_by_id.get(shot.video_id) if len(self._videos) > 1 else None
        return GridTile(
            load_pixmap=partial(self._library_model.pixmap_cache.get_keyframe, shot.id),
            title=join_details(format_clock_time(shot.start), _describe_faces(faces)),
            subtitle=video.path.stem if video else f"{shot.end - shot.start:.1f} s",
            elide_subtitle_middle=True,
        )

    def _preview_current_shot(self) -> None:
        if shot := self.grid.get_current_item():
            keyframe_time = self._library_model.library.videos.get_keyframe_time(shot.id)
            self._library_model.navigator.playback_requested.emit(PlaybackRequest(shot.video_id, keyframe_time))

    def _play_current_shot(self) -> None:
        if shot := self.grid.get_current_item():
            request = PlaybackRequest(shot.video_id, shot.start, stop_time=shot.end)
            self._library_model.navigator.playback_requested.emit(request)


def _create_size_slider() -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(MIN_TILE_WIDTH_PX, MAX_TILE_WIDTH_PX)
    slider.setValue(DEFAULT_TILE_WIDTH_PX)
    slider.setFixedWidth(110)
    slider.setAccessibleName("Keyframe size")
    return slider


def _describe_faces(faces: Sequence[Face]) -> str:
    if any(face.is_anchor for face in faces):
        return "anchor"
    return format_count(len(faces), "face") if faces else ""
