"""The theme, and the widgets and dialogs that several panes use."""
