"""A grid of thumbnails, each with a title and a subtitle. Only the visible tiles are built."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import override

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QStandardItemModel,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.widgets.factories import format_tooltip
from gui.widgets.theme import ThemeColors, get_theme_colors, load_icon

type AnyModelIndex = QModelIndex | QPersistentModelIndex

TILE_PADDING_PX = 5
BADGE_SIZE_PX = 20
BADGE_MARGIN_PX = 4
PLACEHOLDER_MARGIN_PX = 40


@dataclass(frozen=True)
class GridTile:
    """What a `ThumbnailGrid` draws for one item."""

    load_pixmap: Callable[[], QPixmap]
    title: str
    subtitle: str = ""
    tooltip: str = ""
    badge_name: str = ""  # "correct" or "wrong". See `draw_badge`.
    overlay_text: str = ""  # Drawn over the thumbnail, on a strip of the theme's `uncertain` color.
    elide_subtitle_middle: bool = False  # For a subtitle whose end matters as much as its start, such as a file name.


class ThumbnailGrid[Item](QListView):
    """Shows `items` as the tiles that `build_tile` returns. `aspect_ratio` is a thumbnail's width over its height."""

    selection_changed = Signal()  # Not emitted by `set_items`.

    def __init__(
        self, accessible_name: str, build_tile: Callable[[Item], GridTile], min_tile_width: int, aspect_ratio: float
    ) -> None:
        super().__init__()
        self.items: Sequence[Item] = ()
        self._min_tile_width = min_tile_width
        self._aspect_ratio = aspect_ratio
        self._placeholder_text = ""
        self._is_setting_items = False
        self._model = _TileModel(lambda row: build_tile(self.items[row]))

        self.setAccessibleName(accessible_name)
        self.setModel(self._model)
        self.setItemDelegate(_TileDelegate(self, self._model))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.selectionModel().selectionChanged.connect(self._on_selection_changed)

    def set_items(
        self, items: Sequence[Item], placeholder_text: str, key: Callable[[Item], object] | None = None
    ) -> None:
        """Show `items`, or `placeholder_text` if there are none.

        With a `key` that identifies an item across updates, preserve the selection and the scroll position. If no
        selected item remains, select the one that is now in the current row.
        """
        selected_keys = {key(item) for item in self.get_selected_items()} if key else set()
        current_row = self.currentIndex().row()
        scroll_position = self.verticalScrollBar().value()

        self._is_setting_items = True
        self._model.setRowCount(0)
        self.items = items
        self._placeholder_text = placeholder_text
        self._model.setRowCount(len(items))
        self.viewport().update()
        if key:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scroll_position)
            if selected_keys:
                matching_rows = [row for row, item in enumerate(items) if key(item) in selected_keys]
                self.select_rows(matching_rows or [min(current_row, len(items) - 1)])
        self._is_setting_items = False

    def get_selected_items(self) -> list[Item]:
        """Return the selected items, in row order."""
        return [self.items[row] for row in self.get_selected_rows()]

    def get_selected_rows(self) -> list[int]:
        """Return the selected rows, in ascending order."""
        return sorted(index.row() for index in self.selectedIndexes())

    def get_current_item(self) -> Item | None:
        """Return the current item if it is selected, else the first selected item, or None if there is none."""
        selected_rows = self.get_selected_rows()
        if not selected_rows:
            return None
        current_row = self.currentIndex().row()
        return self.items[current_row if current_row in selected_rows else selected_rows[0]]

    def select_rows(self, rows: Iterable[int]) -> None:
        """Replace the selection with `rows`, and make the first one current. Ignore rows that are out of range."""
        indexes = [self._model.index(row, 0) for row in rows if 0 <= row < len(self.items)]
        selection = QItemSelection()
        for index in indexes:
            selection.select(index, index)
        if indexes:
            self.selectionModel().setCurrentIndex(indexes[0], QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def set_tile_size(self, min_tile_width: int, aspect_ratio: float) -> None:
        """Resize the tiles. They grow beyond `min_tile_width` so that the columns fill the viewport."""
        self._min_tile_width = min_tile_width
        self._aspect_ratio = aspect_ratio
        self._update_grid_size()

    @override
    def keyboardSearch(self, search: str) -> None:
        """Disable type-ahead search: letter keys are shortcuts here, and tiles have no display text."""

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_grid_size()
        super().resizeEvent(event)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.items:
            return
        text_rect = self.viewport().rect().adjusted(PLACEHOLDER_MARGIN_PX, 0, -PLACEHOLDER_MARGIN_PX, 0)
        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(get_theme_colors().muted))
            painter.drawText(text_rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._placeholder_text)

    def _on_selection_changed(self) -> None:
        if not self._is_setting_items:
            self.selection_changed.emit()

    def _update_grid_size(self) -> None:
        available_width = self.viewport().width() - 1
        column_count = max(1, available_width // self._min_tile_width)
        tile_width = max(2 * TILE_PADDING_PX + 1, available_width // column_count)
        thumbnail_height = round((tile_width - 2 * TILE_PADDING_PX) / self._aspect_ratio)
        tile_height = thumbnail_height + 2 * self.fontMetrics().height() + 3 * TILE_PADDING_PX
        tile_size = QSize(tile_width, tile_height)
        if tile_size != self.gridSize():
            self.setGridSize(tile_size)
        self.verticalScrollBar().setSingleStep(tile_height // 4)


class _TileModel(QStandardItemModel):
    """A model whose row count is stored in Qt. A Python `rowCount` call for each of 100,000 rows stalls the window."""

    def __init__(self, build_tile: Callable[[int], GridTile]) -> None:
        super().__init__(0, 1)
        self.build_tile = build_tile

    @override
    def data(self, index: AnyModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        tile = self.build_tile(index.row())
        text = "\n".join(filter(None, (tile.title, tile.subtitle, tile.overlay_text, tile.badge_name, tile.tooltip)))
        return format_tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: _TileModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model

    @override
    def sizeHint(self, option: QStyleOptionViewItem, index: AnyModelIndex) -> QSize:
        return self._view.gridSize()

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyModelIndex) -> None:
        tile = self._model.build_tile(index.row())
        colors = get_theme_colors()
        line_height = option.fontMetrics.height()
        tile_rect = QRectF(option.rect)
        thumbnail_rect = tile_rect.adjusted(
            TILE_PADDING_PX, TILE_PADDING_PX, -TILE_PADDING_PX, -2 * line_height - 2 * TILE_PADDING_PX
        )

        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(colors.accent if self._view.hasFocus() else colors.border), 1.5))
            painter.setBrush(QColor(colors.selected))
            painter.drawRoundedRect(tile_rect.adjusted(1, 1, -1, -1), 6, 6)
        draw_thumbnail(painter, thumbnail_rect, tile.load_pixmap())
        if tile.overlay_text:
            _draw_overlay(painter, thumbnail_rect, tile.overlay_text, line_height, colors)
        if tile.badge_name:
            badge_left = thumbnail_rect.right() - BADGE_SIZE_PX - BADGE_MARGIN_PX
            badge_top = thumbnail_rect.top() + BADGE_MARGIN_PX
            draw_badge(painter, QRectF(badge_left, badge_top, BADGE_SIZE_PX, BADGE_SIZE_PX), tile.badge_name)
        _draw_titles(painter, thumbnail_rect, tile, option.fontMetrics, colors)
        painter.restore()


def draw_thumbnail(painter: QPainter, rect: QRectF, pixmap: QPixmap) -> None:
    """Draw `pixmap` in `rect`, letterboxed on black, with rounded corners."""
    clip_path = QPainterPath()
    clip_path.addRoundedRect(rect, 4, 4)
    scaled_size = pixmap.size().toSizeF().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target_rect = QRectF(rect.topLeft(), scaled_size)
    target_rect.moveCenter(rect.center())

    painter.save()
    painter.setClipPath(clip_path)
    painter.fillRect(rect, Qt.GlobalColor.black)
    painter.drawPixmap(target_rect, pixmap, QRectF(pixmap.rect()))
    painter.restore()


def draw_badge(painter: QPainter, rect: QRectF, badge_name: str) -> None:
    """Draw a round badge in `rect`. `badge_name` is the name of both its icon and its field of `ThemeColors`."""
    colors = get_theme_colors()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(getattr(colors, badge_name)))
    painter.drawEllipse(rect)
    inset = rect.width() / 7
    load_icon(badge_name, colors.pane).paint(painter, rect.adjusted(inset, inset, -inset, -inset).toRect())


def _draw_overlay(painter: QPainter, thumbnail_rect: QRectF, text: str, line_height: int, colors: ThemeColors) -> None:
    height = line_height + 2
    overlay_rect = QRectF(thumbnail_rect.left(), thumbnail_rect.bottom() - height, thumbnail_rect.width(), height)
    painter.fillRect(overlay_rect, QColor(colors.uncertain))
    painter.setPen(QColor(colors.pane))
    painter.drawText(overlay_rect, Qt.AlignmentFlag.AlignCenter, text)


def _draw_titles(
    painter: QPainter, thumbnail_rect: QRectF, tile: GridTile, font_metrics: QFontMetrics, colors: ThemeColors
) -> None:
    subtitle_elide_mode = Qt.TextElideMode.ElideMiddle if tile.elide_subtitle_middle else Qt.TextElideMode.ElideRight
    lines = (
        (tile.title, colors.text, Qt.TextElideMode.ElideRight),
        (tile.subtitle, colors.muted, subtitle_elide_mode),
    )
    line_height = font_metrics.height()
    for line_index, (text, color, elide_mode) in enumerate(lines):
        top = thumbnail_rect.bottom() + TILE_PADDING_PX - 1 + line_index * line_height
        line_rect = QRectF(thumbnail_rect.left(), top, thumbnail_rect.width(), line_height)
        painter.setPen(QColor(color))
        painter.drawText(line_rect, font_metrics.elidedText(text, elide_mode, int(line_rect.width())))
