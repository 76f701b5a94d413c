"""The video list, grouped by directory, channel or date, with each video's indexing status."""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem

from engine.api.library import Library
from engine.api.text import format_count
from engine.domain.face import CLASSIC_MODEL_NAME
from engine.domain.video import Video, VideoMetadata
from engine.domain.video_format import format_clock_time
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.widgets.factories import STRETCH, Pane, create_hbox_layout, create_label, create_vbox_layout, format_tooltip
from gui.widgets.theme import get_theme_colors, load_icon

VIDEO_ID_ROLE = Qt.ItemDataRole.UserRole
MAX_EXPANDED_VIDEO_COUNT = 200


class Grouping(IntEnum):
    """The rows of the grouping combo box."""

    DIRECTORY = 0
    CHANNEL = 1
    DATE = 2


@dataclass(frozen=True)
class VideoListEntry:
    """One video of the list."""

    video: Video
    metadata: VideoMetadata
    pending_status: str  # Names the stages that have not run. Empty if the video is fully indexed.


@dataclass(frozen=True)
class _VideoList:
    entries_by_id: dict[int, VideoListEntry]
    queued_paths: list[Path]


class _Group(NamedTuple):
    """A top-level row. The order of the fields is the sort order."""

    is_fallback: bool
    tooltip: str
    title: str


class VideosPane(Pane):
    """A tree of the indexed videos and the queued files."""

    selection_changed = Signal()
    entries_changed = Signal()

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self._video_list = _VideoList(entries_by_id={}, queued_paths=[])
        self._channel_titles: dict[str, str] = {}  # The first spelling of each case-folded channel name.
        self.offline_video_ids: set[int] = set()

        self.grouping_combo = QComboBox()
        self.grouping_combo.setAccessibleName("Group the videos")
        self.grouping_combo.setObjectName("grouping")
        self.grouping_combo.addItems(["by folder", "by channel", "by date"])
        self.video_tree = self._create_tree()
        self.summary_label = create_label(style_name="muted", word_wrap=True)
        self.relink_button = QPushButton("Relink…")
        self.relink_button.hide()
        self.relink_button.setToolTip("Find the offline videos in another folder")
        header_row = create_hbox_layout(create_label("Videos", "heading"), STRETCH, self.grouping_combo)
        self.setLayout(
            create_vbox_layout(header_row, self.video_tree, self.summary_label, self.relink_button, margin=8)
        )

        self.video_tree.itemSelectionChanged.connect(self.selection_changed)
        self.video_tree.itemClicked.connect(self.selection_changed)
        self.grouping_combo.currentIndexChanged.connect(self._populate_tree)
        library_model.subscribe_to_changes(self._request_video_list)
        self._request_video_list()

    def get_selected_entries(self) -> list[VideoListEntry]:
        """Return the selected videos, including every video of a selected group."""
        items = [
            item
            for selected_item in self.video_tree.selectedItems()
            for item in (selected_item, *map(selected_item.child, range(selected_item.childCount())))
        ]
        video_ids = dict.fromkeys(item.data(0, VIDEO_ID_ROLE) for item in items if item)
        entries_by_id = self._video_list.entries_by_id
        return [entries_by_id[video_id] for video_id in video_ids if video_id in entries_by_id]

    def refresh_offline_status(self) -> None:
        """Check in the background which source files are unavailable."""
        videos = self._list_videos()
        self._library_model.submit_task(
            TaskQueue.FILE_SYSTEM,
            lambda library: {video.id for video in videos if not library.footage.is_video_available(video)},
            self._set_offline_videos,
            key="offline",
        )

    def _create_tree(self) -> QTreeWidget:
        tree = QTreeWidget(columnCount=2)
        tree.setAccessibleName("Videos")
        tree.setHeaderHidden(True)
        tree.setIndentation(10)
        tree.setUniformRowHeights(True)
        tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        tree.setColumnWidth(1, self.fontMetrics().horizontalAdvance("0:00:00") + 6)
        return tree

    def _list_videos(self) -> list[Video]:
        return [entry.video for entry in self._video_list.entries_by_id.values()]

    def _request_video_list(self) -> None:
        self._library_model.submit_task(TaskQueue.BROWSE, _load_video_list, self._set_video_list, key="videos")

    def _set_video_list(self, video_list: _VideoList) -> None:
        # An empty list equals the initial one, but its hint has yet to be shown.
        if video_list != self._video_list or not video_list.entries_by_id:
            self._video_list = video_list
            self._populate_tree()
            self.entries_changed.emit()
            self.refresh_offline_status()

    def _set_offline_videos(self, video_ids: set[int]) -> None:
        if video_ids != self.offline_video_ids:
            self.offline_video_ids = video_ids
            self.relink_button.setVisible(bool(video_ids))
            self._populate_tree()
            self.entries_changed.emit()

    def _populate_tree(self) -> None:
        """Rebuild the tree, and restore its selection, expanded groups and scroll position."""
        tree = self.video_tree
        selected_keys = set(map(_get_item_key, tree.selectedItems()))
        group_items = filter(None, map(tree.topLevelItem, range(tree.topLevelItemCount())))
        expansion_by_key = {_get_item_key(item): item.isExpanded() for item in group_items}
        scroll_position = tree.verticalScrollBar().value()

        tree.blockSignals(True)
        tree.clear()
        for group, entries in self._group_entries():
            items = [
                _create_video_item(entry, is_offline=entry.video.id in self.offline_video_ids) for entry in entries
            ]
            group_item = self._add_group(group.title, group.tooltip, items, expansion_by_key)
            if selected_keys:
                for item in (group_item, *items):
                    item.setSelected(_get_item_key(item) in selected_keys)
        if queued_paths := self._video_list.queued_paths:
            items = [_create_queued_item(path) for path in queued_paths[:MAX_EXPANDED_VIDEO_COUNT]]
            self._add_group(f"Waiting ({len(queued_paths):,})", "Not indexed yet", items, expansion_by_key)
        tree.blockSignals(False)

        tree.verticalScrollBar().setValue(scroll_position)
        self.summary_label.setText(self._format_totals())

    def _group_entries(self) -> list[tuple[_Group, list[VideoListEntry]]]:
        grouping = Grouping(self.grouping_combo.currentIndex())
        entries_by_group = defaultdict[_Group, list[VideoListEntry]](list)
        for entry in self._video_list.entries_by_id.values():
            entries_by_group[self._get_group(entry, grouping)].append(entry)
        if grouping is not Grouping.DIRECTORY:
            for entries in entries_by_group.values():
                entries.sort(key=lambda entry: str(entry.metadata.date))
        return sorted(entries_by_group.items())

    def _get_group(self, entry: VideoListEntry, grouping: Grouping) -> _Group:
        match grouping:
            case Grouping.DIRECTORY:
                directory = entry.video.path.parent
                return _Group(is_fallback=False, tooltip=str(directory), title=directory.name or str(directory))
            case Grouping.CHANNEL:
                channel = entry.metadata.channel
                title = self._channel_titles.setdefault(channel.casefold(), channel or "No channel")
                return _Group(is_fallback=not channel, tooltip=title.casefold(), title=title)
            case Grouping.DATE:
                if day := entry.metadata.date:
                    return _Group(is_fallback=False, tooltip=f"{day:%Y-%m}", title=f"{day:%B %Y}")
                return _Group(is_fallback=True, tooltip="No date", title="No date")

    def _add_group(
        self, title: str, tooltip: str, items: list[QTreeWidgetItem], expansion_by_key: dict[int | str, bool]
    ) -> QTreeWidgetItem:
        group_item = QTreeWidgetItem(self.video_tree, [title])
        group_item.setToolTip(0, format_tooltip(tooltip))
        group_item.setForeground(0, QColor(get_theme_colors().muted))
        group_item.addChildren(items)
        group_item.setFirstColumnSpanned(True)
        is_expanded_by_default = len(self._video_list.entries_by_id) <= MAX_EXPANDED_VIDEO_COUNT
        group_item.setExpanded(expansion_by_key.get(_get_item_key(group_item), is_expanded_by_default))
        return group_item

    def _format_totals(self) -> str:
        videos = self._list_videos()
        if not videos:
            return "Drop videos or folders anywhere on this window."
        total_duration = sum(video.duration for video in videos)
        lines = [f"{format_count(len(videos), 'video')}, {format_clock_time(total_duration)}"]
        if self.offline_video_ids:
            lines.append(f"{len(self.offline_video_ids):,} offline")
        if classic_count := sum(video.embedding_model == CLASSIC_MODEL_NAME for video in videos):
            lines.append(f"{classic_count:,} indexed without the face models")
        return "\n".join(lines)


def _load_video_list(library: Library) -> _VideoList:
    with library.read_transaction():
        pending_statuses = library.footage.describe_pending_stages()
        metadata_by_id = library.videos.get_metadata()
        entries_by_id = {
            video_id: VideoListEntry(video, metadata_by_id[video_id], pending_statuses.get(video_id, ""))
            for video_id, video in library.videos.get_all().items()
        }
        return _VideoList(entries_by_id, library.footage.list_queued_files())


def _get_item_key(item: QTreeWidgetItem) -> int | str:
    """Return a key that survives a rebuild of the tree: a video's id, or a group's tooltip."""
    video_id: int | None = item.data(0, VIDEO_ID_ROLE)
    return video_id or item.toolTip(0)


def _create_video_item(entry: VideoListEntry, *, is_offline: bool) -> QTreeWidgetItem:
    colors = get_theme_colors()
    item = QTreeWidgetItem([entry.video.path.stem, format_clock_time(entry.video.duration)])
    item.setData(0, VIDEO_ID_ROLE, entry.video.id)
    item.setForeground(1, QColor(colors.muted))
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    status = "Offline" if is_offline else entry.pending_status.capitalize() or "Indexed"
    item.setToolTip(0, format_tooltip(f"{entry.video.path}\n{status}"))
    if is_offline:
        item.setText(1, "offline")
        item.setIcon(0, load_icon("wrong", colors.wrong))
    elif entry.pending_status:
        item.setIcon(0, load_icon("history", colors.uncertain))
    return item


def _create_queued_item(path: Path) -> QTreeWidgetItem:
    item = QTreeWidgetItem([path.stem])
    item.setFlags(Qt.ItemFlag.NoItemFlags)
    return item
