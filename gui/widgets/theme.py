"""The light and dark themes: colors, the style sheet and icons."""

from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

MIN_LIGHT_THEME_LIGHTNESS = 128  # Of the window's background, on a scale of 0 to 255.
ICON_SIZES_PX = (16, 32, 48, 128)


@dataclass(frozen=True)
class ThemeColors:
    """A theme's colors, as "#rrggbb". The style sheet and the badges look them up by field name."""

    window: str  # The background of the window and of dialogs.
    pane: str  # The background of panes and text inputs.
    alternate_background: str  # The background of buttons, cards and notifications.
    border: str
    text: str
    muted: str  # Secondary text and icons.
    accent: str
    on_accent: str  # Text on an `accent` background.
    selected: str  # The background of a selected item.
    correct: str
    wrong: str
    uncertain: str


DARK_THEME_COLORS = ThemeColors(
    window="#16181c",
    pane="#1e2126",
    alternate_background="#2a2e35",
    border="#3d434d",
    text="#e6e8eb",
    muted="#9aa1ab",
    accent="#58b7f0",
    on_accent="#0b1c28",
    selected="#24435a",
    correct="#4cc38a",
    wrong="#f2777a",
    uncertain="#e8b04b",
)
LIGHT_THEME_COLORS = ThemeColors(
    window="#eceef1",
    pane="#ffffff",
    alternate_background="#f3f4f6",
    border="#c9ced6",
    text="#1b1f24",
    muted="#5d6570",
    accent="#0b6cb0",
    on_accent="#ffffff",
    selected="#d3e7f7",
    correct="#17784a",
    wrong="#c22f35",
    uncertain="#96600a",
)

_STYLE_SHEET_TEMPLATE = Template("""
QMainWindow, QDialog { background: $window; }
QMenuBar, QStatusBar { background: $window; }
QStatusBar::item { border: 0; }
QSplitter::handle { background: $window; }
#pane { background: $pane; border-radius: 6px; }
#pane QAbstractScrollArea { background: $pane; border: 0; }
#heading { font-weight: 600; }
#title { font-size: 17pt; font-weight: 600; }
#muted { color: $muted; }
#notice { background: $alternate_background; border-left: 3px solid $uncertain; border-radius: 3px; }
#card { background: $alternate_background; border-radius: 5px; border: 1px solid transparent; text-align: left; }
#card:hover, #card:focus { border-color: $accent; }
QLineEdit { background: $pane; border: 1px solid $border; border-radius: 5px; padding: 4px 6px; }
QLineEdit:focus { border-color: $accent; }
#query { background: $pane; border: 1px solid $border; border-radius: 6px; padding-left: 4px; }
#query QLineEdit { border: 0; font-size: 11pt; padding: 2px; }
QPushButton { background: $alternate_background; border: 1px solid $border; border-radius: 5px; padding: 5px 12px; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QPushButton:hover, QPushButton:focus, QToolButton:hover, QToolButton:focus { border-color: $accent; }
QPushButton:disabled { color: $muted; }
QPushButton#primary { background: $accent; color: $on_accent; border-color: $accent; font-weight: 600; }
QPushButton#primary:focus { border-color: $text; }
QCheckBox::indicator:unchecked { border: 1px solid $muted; border-radius: 2px; width: 12px; height: 12px; }
QPushButton#chip { background: $selected; border-color: $selected; border-radius: 11px; padding: 3px 10px; }
QPushButton#chip[selected=true], QPushButton#chip:focus { background: $accent; color: $on_accent; }
QToolButton:checked { background: $selected; }
QToolButton::menu-indicator { image: none; }
QTabWidget::pane { border: 0; }
QTabBar::tab { background: transparent; color: $muted; padding: 6px 9px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTreeView::item, QListWidget::item { padding: 3px 0; }
QTreeView::item:selected, QListWidget::item:selected { background: $selected; color: $text; }
QProgressBar { background: $alternate_background; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $border; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 6px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
""")


def get_theme_colors() -> ThemeColors:
    """Return the colors of the current theme."""
    lightness = QApplication.palette().color(QPalette.ColorRole.Window).lightness()
    return LIGHT_THEME_COLORS if lightness >= MIN_LIGHT_THEME_LIGHTNESS else DARK_THEME_COLORS


def apply_theme(theme_name: str) -> None:
    """Apply the theme "light" or "dark". Any other `theme_name` selects the system's, or dark if that is unknown."""
    if theme_name in ("light", "dark"):
        is_light = theme_name == "light"
    else:
        is_light = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    colors = LIGHT_THEME_COLORS if is_light else DARK_THEME_COLORS

    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.setPalette(_create_palette(colors))
    application.setStyleSheet(_STYLE_SHEET_TEMPLATE.substitute(asdict(colors)))


def _create_palette(colors: ThemeColors) -> QPalette:
    roles = QPalette.ColorRole
    colors_by_role = {
        roles.Base: colors.pane,
        roles.ToolTipBase: colors.pane,
        roles.AlternateBase: colors.alternate_background,
        roles.Text: colors.text,
        roles.WindowText: colors.text,
        roles.ButtonText: colors.text,
        roles.ToolTipText: colors.text,
        roles.PlaceholderText: colors.muted,
        roles.Highlight: colors.accent,
        roles.Link: colors.accent,
        roles.Accent: colors.accent,
        roles.HighlightedText: colors.on_accent,
    }
    palette = QPalette(QColor(colors.alternate_background), QColor(colors.window))
    for role, color in colors_by_role.items():
        palette.setColor(role, QColor(color))
    for role in (roles.Text, roles.WindowText, roles.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colors.muted).darker(110))
    return palette


def load_icon(name: str, color: str | None = None) -> QIcon:
    """Return the icon `name` from resources/icons in `color`, which defaults to the theme's text color."""
    return _render_icon(name, color or get_theme_colors().text)


@cache
def _render_icon(name: str, color: str) -> QIcon:
    svg_source = (files("resources") / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    renderer = QSvgRenderer(QByteArray(svg_source.replace("currentColor", color).encode()))
    icon = QIcon()
    for size in ICON_SIZES_PX:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon
