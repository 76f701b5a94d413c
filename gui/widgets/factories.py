"""Factories for labels, buttons, actions and layouts.

A `style_name` becomes the widget's object name, which selects its rules in the theme's style sheet.
"""

import html
from collections.abc import Callable
from typing import override

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gui.widgets.theme import load_icon

type LayoutItem = QWidget | QLayout | None
type Shortcut = str | QKeySequence.StandardKey

STRETCH = None  # The layout item that takes up the remaining space.


class Pane(QFrame):
    """The base class of the workspace's panes, which the style sheet gives a rounded background."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("pane")


class ElidedLabel(QLabel):
    """One line of plain text that fills the remaining width, and is elided in the middle to fit."""

    def __init__(self, style_name: str, alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=alignment | Qt.AlignmentFlag.AlignVCenter)
        self.setObjectName(style_name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        text_rect = self.rect().adjusted(4, 0, 0, 0)
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, text_rect.width())
            painter.drawText(text_rect, self.alignment(), text)


def format_tooltip(text: str) -> str:
    """Return rich text that shows `text` literally. Tooltips have no plain-text mode."""
    escaped_text = html.escape(text).replace("\n", "<br>")
    return f"<qt>{escaped_text}</qt>"


def escape_mnemonics(text: str) -> str:
    """Escape the ampersands in `text`, which a menu or a button would read as mnemonics."""
    return text.replace("&", "&&")


def connect_without_arguments(signal: SignalInstance, slot: Callable[[], object]) -> None:
    """Connect `signal` to `slot`, and discard its arguments so that `checked` cannot fill an optional parameter."""
    signal.connect(lambda: slot())


def create_label(text: str = "", style_name: str = "", *, word_wrap: bool = False) -> QLabel:
    """Return a plain-text label. Names, captions and file names must never be parsed as markup."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=word_wrap)
    label.setObjectName(style_name)
    return label


def create_button(text: str, slot: Callable[[], object], *, icon_name: str = "", style_name: str = "") -> QPushButton:
    """Return a push button that calls `slot` when it is clicked."""
    button = QPushButton(text)
    button.setObjectName(style_name)
    if icon_name:
        button.setIcon(load_icon(icon_name))
    connect_without_arguments(button.clicked, slot)
    return button


def create_action(
    owner: QWidget,
    text: str,
    slot: Callable[[], object],
    *shortcuts: Shortcut,
    icon_name: str = "",
    requires_focus: bool = False,
) -> QAction:
    """Add an action that calls `slot` to `owner`, and return it.

    If `requires_focus` is True, `shortcuts` work only while `owner` or one of its children has the focus.
    """
    action = QAction(text, owner)
    action.setShortcuts([sequence for shortcut in shortcuts for sequence in _get_key_sequences(shortcut)])
    if icon_name:
        action.setIcon(load_icon(icon_name))
    if requires_focus:
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut_text = format_shortcut(action)
    action.setToolTip(f"{action.iconText()} ({shortcut_text})" if shortcut_text else action.iconText())
    connect_without_arguments(action.triggered, slot)
    owner.addAction(action)
    return action


def _get_key_sequences(shortcut: Shortcut) -> list[QKeySequence]:
    return [QKeySequence(shortcut)] if isinstance(shortcut, str) else QKeySequence.keyBindings(shortcut)


def format_shortcut(action: QAction) -> str:
    """Return the primary shortcut of `action` in the platform's notation, or "" if it has none."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def create_tool_button(action: QAction, *, show_text: bool = False) -> QToolButton:
    """Return a button for `action` that takes the focus from the Tab key, but not from a click."""
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if show_text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def create_hbox_layout(*items: LayoutItem, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    """Return a layout of `items` from left to right."""
    return _populate_layout(QHBoxLayout(), items, margin, spacing)


def create_vbox_layout(*items: LayoutItem, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    """Return a layout of `items` from top to bottom."""
    return _populate_layout(QVBoxLayout(), items, margin, spacing)


def _populate_layout[Layout: QBoxLayout](
    layout: Layout, items: tuple[LayoutItem, ...], margin: int, spacing: int
) -> Layout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def clear_layout(layout: QLayout) -> None:
    """Remove every item from `layout`, and delete the widgets among them."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def create_splitter(name: str, orientation: Qt.Orientation, *sections: tuple[QWidget, int]) -> QSplitter:
    """Return a splitter of `sections`, each a widget and its stretch factor. Its sizes are saved under `name`."""
    splitter = QSplitter(orientation, handleWidth=6)
    splitter.setObjectName(name)
    for index, (widget, stretch_factor) in enumerate(sections):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, stretch_factor)
    # Qt treats sizes that exceed the available space as proportions.
    splitter.setSizes([100 * stretch_factor for _, stretch_factor in sections])
    return splitter
