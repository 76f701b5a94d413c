"""The parts of the main window: its two pages, menus, notifications, settings and saved state."""
