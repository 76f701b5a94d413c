"""The bar above the panes, for messages that must stay visible until the user dismisses them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QFrame

from gui.widgets.factories import (
    clear_layout,
    create_action,
    create_button,
    create_hbox_layout,
    create_label,
    create_tool_button,
)

MAX_VISIBLE_NOTIFICATION_COUNT = 3


@dataclass(frozen=True)
class NotificationAction:
    """A notification's button. Notifications whose actions have the same `label` share one button."""

    label: str
    callback: Callable[[], object]


class NotificationBar(QFrame):
    """Lists notifications, beginning with those that have an action. It is hidden while there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._actions_by_message: dict[str, NotificationAction | None] = {}
        self.message_label = create_label(word_wrap=True)
        self.button_layout = create_hbox_layout()
        dismiss_action = create_action(self, "Dismiss", self.dismiss_notifications, icon_name="wrong")
        layout = create_hbox_layout(
            self.message_label, self.button_layout, create_tool_button(dismiss_action), margin=6
        )
        layout.setStretchFactor(self.message_label, 1)
        self.setLayout(layout)
        self.hide()

    def add_notification(self, message: str, action: NotificationAction | None = None) -> None:
        """Show `message`, with a button for `action`. It replaces any notification with the same message."""
        self._actions_by_message[message] = action
        self._update_widgets()

    def dismiss_notifications(self) -> None:
        """Remove every notification."""
        self._actions_by_message.clear()
        self._update_widgets()

    def _trigger_action(self, triggered_action: NotificationAction) -> None:
        self._actions_by_message = {
            message: action
            for message, action in self._actions_by_message.items()
            if action is None or action.label != triggered_action.label
        }
        self._update_widgets()
        triggered_action.callback()

    def _update_widgets(self) -> None:
        messages = sorted(self._actions_by_message, key=lambda message: self._actions_by_message[message] is None)
        lines = messages[:MAX_VISIBLE_NOTIFICATION_COUNT]
        hidden_count = len(messages) - len(lines)
        if hidden_count:
            lines.append(f"…and {hidden_count:,} more.")
        self.message_label.setText("\n".join(lines))

        clear_layout(self.button_layout)
        actions_by_label = {action.label: action for action in self._actions_by_message.values() if action}
        for label, action in actions_by_label.items():
            button = create_button(label, partial(self._trigger_action, action), style_name="primary")
            self.button_layout.addWidget(button)
        self.setVisible(bool(messages))
