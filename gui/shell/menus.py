"""The menu bar, and the keyboard shortcuts dialog that is generated from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import batched
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QMainWindow, QMenu, QWidget

from engine.domain.export import HitFilter
from gui.shell.maintenance import MaintenanceController
from gui.shell.workspace import CONCEPTS_TAB, PEOPLE_TAB, SEARCH_TAB, SHOTS_TAB, Workspace
from gui.widgets.dialogs import open_modal_dialog
from gui.widgets.factories import (
    STRETCH,
    create_action,
    create_hbox_layout,
    create_label,
    create_vbox_layout,
    escape_mnemonics,
    format_shortcut,
)

type MenuItem = QAction | QMenu | None

SEPARATOR = None
MENUS_PER_SHORTCUT_COLUMN = 2

StandardKey = QKeySequence.StandardKey


@dataclass(frozen=True, kw_only=True)
class MenuCallbacks:
    """The slots of the menu items that the main window handles."""

    on_new_library: Callable[[], object]
    on_open_library: Callable[[], object]
    on_open_recent: Callable[[Path], object]
    on_open_sample: Callable[[], object]
    on_add_directory: Callable[[], object]
    on_add_videos: Callable[[], object]
    on_photo_search: Callable[[], object]
    on_show_settings: Callable[[], object]


def build_menu_bar(
    window: QMainWindow, callbacks: MenuCallbacks, maintenance: MaintenanceController, recent_libraries: Sequence[Path]
) -> None:
    """Replace the menus of `window` with those for its central widget, which owns them and deletes them with itself."""
    page = window.centralWidget()
    assert page is not None
    window.menuBar().clear()

    library_items = _create_library_items(page, maintenance) if isinstance(page, Workspace) else []
    menus = [_create_file_menu(page, callbacks, recent_libraries, library_items, on_quit=window.close)]
    if isinstance(page, Workspace):
        menus += [
            _create_edit_menu(page),
            _create_review_menu(page),
            _create_view_menu(page, callbacks),
            _create_menu(page, "&Player", *page.player_pane.actions()),
        ]
    help_menu = _create_menu(
        page,
        "&Help",
        create_action(page, "&Keyboard shortcuts", partial(_show_shortcuts_dialog, window), "F1"),
        create_action(page, "Open the &sample", callbacks.on_open_sample),
    )
    for menu in (*menus, help_menu):
        window.menuBar().addMenu(menu)


def _create_menu(parent: QWidget, title: str, *items: MenuItem) -> QMenu:
    menu = QMenu(title, parent)
    for item in items:
        if item is SEPARATOR:
            menu.addSeparator()
        elif isinstance(item, QMenu):
            menu.addAction(item.menuAction())
        else:
            menu.addAction(item)
    return menu


def _create_file_menu(
    page: QWidget,
    callbacks: MenuCallbacks,
    recent_libraries: Sequence[Path],
    library_items: Sequence[MenuItem],
    on_quit: Callable[[], object],
) -> QMenu:
    recent_actions = [
        create_action(page, escape_mnemonics(str(directory)), partial(callbacks.on_open_recent, directory))
        for directory in recent_libraries
    ]
    recent_menu = _create_menu(page, "Open &recent", *recent_actions)
    recent_menu.setEnabled(bool(recent_actions))
    return _create_menu(
        page,
        "&File",
        create_action(page, "&New library…", callbacks.on_new_library, StandardKey.New),
        create_action(page, "&Open a library…", callbacks.on_open_library, StandardKey.Open),
        recent_menu,
        SEPARATOR,
        create_action(page, "Add a &folder of footage…", callbacks.on_add_directory, "Ctrl+I"),
        create_action(page, "Add &videos…", callbacks.on_add_videos, "Ctrl+Shift+I"),
        *library_items,
        SEPARATOR,
        create_action(page, "&Settings…", callbacks.on_show_settings, "Ctrl+,"),
        create_action(page, "&Quit", on_quit, "Ctrl+Q"),
    )


def _create_library_items(workspace: Workspace, maintenance: MaintenanceController) -> list[MenuItem]:
    """Return the items of the File menu that require an open library."""
    library_model = workspace.library_model
    import_tags_action, *export_tags_actions = workspace.tag_actions.file_actions
    import_menu = _create_menu(
        workspace,
        "I&mport",
        workspace.metadata_controller.import_catalogue_action,
        workspace.transcript_actions.attach_action,
        import_tags_action,
        create_action(workspace, "Merge a colleague's marks…", partial(maintenance.prompt_merge_marks, library_model)),
    )
    export_marks = partial(maintenance.prompt_export_marks, library_model)
    export_menu = _create_menu(
        workspace,
        "E&xport",
        workspace.transcript_actions.export_action,
        *export_tags_actions,
        workspace.graph_pane.graph_actions.save_action,
        create_action(workspace, "Export your marks for a colleague…", export_marks),
    )

    index_new_footage = partial(library_model.indexing_controller.start_indexing, [])
    export_results = workspace.export_controller.show_export_dialog
    export_confirmed_results = partial(export_results, HitFilter.CONFIRMED)
    check_library = partial(maintenance.start_integrity_check, library_model.library.directory)
    restore_backup = partial(maintenance.prompt_restore_backup, library_model)
    return [
        create_action(workspace, "&Index what is new", index_new_footage, "F5"),
        workspace.footage_actions.watch_action,
        workspace.footage_actions.list_watched_action,
        workspace.footage_actions.relink_action,
        workspace.footage_actions.remove_action,
        SEPARATOR,
        create_action(workspace, "&Export the results…", export_results, "Ctrl+E"),
        create_action(workspace, "Export those marked &correct…", export_confirmed_results, "Ctrl+Shift+E"),
        export_menu,
        import_menu,
        SEPARATOR,
        create_action(workspace, "Chec&k the library", check_library),
        create_action(workspace, "Restore edits from a &backup…", restore_backup),
    ]


def _create_edit_menu(workspace: Workspace) -> QMenu:
    submit_undo = workspace.library_model.submit_undo
    return _create_menu(
        workspace,
        "&Edit",
        create_action(workspace, "&Undo", submit_undo, StandardKey.Undo),
        create_action(workspace, "&Redo", partial(submit_undo, redo=True), StandardKey.Redo),
        SEPARATOR,
        workspace.metadata_controller.edit_action,
        workspace.transcript_actions.correct_action,
        SEPARATOR,
        *workspace.tag_actions.shot_actions,
        SEPARATOR,
        *workspace.result_set_actions.menu_actions,
    )


def _create_review_menu(workspace: Workspace) -> QMenu:
    return _create_menu(
        workspace,
        "&Review",
        *workspace.review_actions.menu_actions,
        SEPARATOR,
        *workspace.results_pane.playback_actions,
        SEPARATOR,
        workspace.graph_pane.graph_actions.evaluation_action,
    )


def _create_view_menu(workspace: Workspace, callbacks: MenuCallbacks) -> QMenu:
    return _create_menu(
        workspace,
        "&View",
        create_action(workspace, "&Find", workspace.search_bar.query_editor.select_all, StandardKey.Find, "/"),
        create_action(workspace, "Search by a p&hoto…", callbacks.on_photo_search),
        *workspace.search_bar.actions(),
        SEPARATOR,
        create_action(workspace, "&Search", partial(workspace.show_tab, SEARCH_TAB), "Ctrl+1"),
        create_action(workspace, "&People", partial(workspace.show_tab, PEOPLE_TAB), "Ctrl+2"),
        create_action(workspace, "Sho&ts", partial(workspace.show_tab, SHOTS_TAB), "Ctrl+3"),
        create_action(workspace, "&Concepts", partial(workspace.show_tab, CONCEPTS_TAB), "Ctrl+4"),
        create_action(workspace, "&Jobs", workspace.jobs_dialog.show, "Ctrl+J"),
        SEPARATOR,
        *workspace.results_pane.view_option_actions,
        workspace.graph_pane.maximize_action,
    )


def _show_shortcuts_dialog(window: QMainWindow) -> None:
    sections = [_create_shortcut_section(menu_action) for menu_action in window.menuBar().actions()]
    columns = [
        create_vbox_layout(*column_sections, STRETCH, spacing=14)
        for column_sections in batched(sections, MENUS_PER_SHORTCUT_COLUMN, strict=False)
    ]
    dialog = QDialog(window)
    dialog.setWindowTitle("Keyboard shortcuts")
    dialog.setLayout(create_hbox_layout(*columns, margin=16, spacing=28))
    open_modal_dialog(dialog)


def _create_shortcut_section(menu_action: QAction) -> QLayout:
    menu = menu_action.menu()
    assert isinstance(menu, QMenu)
    form_layout = QFormLayout()
    for action in menu.actions():
        if shortcut_text := format_shortcut(action):
            form_layout.addRow(create_label(shortcut_text, "heading"), create_label(action.iconText()))
    return create_vbox_layout(create_label(menu_action.iconText(), "muted"), form_layout)
