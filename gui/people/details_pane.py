"""The details of one person: role, aliases, screen time by date and co-appearances."""

from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem

from engine.api.library import Library
from engine.api.text import format_count
from engine.domain.person import Person, PersonListing
from engine.domain.query import Field, Term
from engine.domain.video_format import format_clock_time
from gui.library_model import LibraryModel
from gui.people.actions import AUTHORITY_LABELS, PeopleActions
from gui.people.pane import UNNAMED_FACE_TITLE
from gui.task_runner import TaskQueue
from gui.text import join_details
from gui.widgets.factories import (
    STRETCH,
    Pane,
    create_hbox_layout,
    create_label,
    create_tool_button,
    create_vbox_layout,
)

if TYPE_CHECKING:
    from gui.people.chart import ScreenTimeChart

DETAILS_PORTRAIT_SIZE_PX = 72
PERSON_NAME_ROLE = Qt.ItemDataRole.UserRole


@dataclass(frozen=True)
class _PersonStatistics:
    durations_by_date: dict[date | None, float] = field(default_factory=dict)  # The key None is for undated videos.
    co_appearance_counts: list[tuple[Person, int]] = field(default_factory=list)


class PersonDetailsPane(Pane):
    """Shows the person or unnamed face that is selected in the people grid."""

    def __init__(self, library_model: LibraryModel, actions: PeopleActions) -> None:
        super().__init__()
        self._library_model = library_model
        self._person: Person | None = None

        self.chart: ScreenTimeChart | None = None  # Created on first use, because pyqtgraph is slow to import.
        self.portrait_label = QLabel(scaledContents=True)
        self.portrait_label.setFixedSize(DETAILS_PORTRAIT_SIZE_PX, DETAILS_PORTRAIT_SIZE_PX)
        self.name_label = create_label(style_name="title")
        self.summary_label = create_label(style_name="muted", word_wrap=True)
        self.undated_label = create_label(style_name="muted", word_wrap=True)
        self.cooccurrence_list = QListWidget()
        self.cooccurrence_list.setMaximumWidth(210)
        self.cooccurrence_list.setAccessibleName("Appears with")
        self.cooccurrence_list.itemClicked.connect(self._search_co_appearances)
        self._chart_column = create_vbox_layout(
            create_label("Screen time by date", "heading"), self.undated_label, spacing=2
        )
        self._create_layout(actions)

    def _create_layout(self, actions: PeopleActions) -> None:
        text_column = create_vbox_layout(self.name_label, self.summary_label, STRETCH, spacing=0)
        header_row = create_hbox_layout(self.portrait_label, text_column, spacing=10)
        erase_button = create_tool_button(actions.erase_action, show_text=True)
        header_row.addWidget(erase_button, alignment=Qt.AlignmentFlag.AlignTop)
        header_row.setStretch(1, 1)

        buttons = [create_tool_button(action, show_text=True) for action in actions.toolbar_actions]
        toolbar_row = create_hbox_layout(*buttons, STRETCH, spacing=2)

        list_column = create_vbox_layout(create_label("Appears with", "heading"), self.cooccurrence_list, spacing=2)
        statistics_row = create_hbox_layout(self._chart_column, list_column, spacing=12)
        statistics_row.setStretch(0, 1)

        layout = create_vbox_layout(header_row, toolbar_row, statistics_row, margin=8, spacing=4)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_person(self, listing: PersonListing | None) -> None:
        """Show `listing` and request its statistics, or hide the pane if `listing` is None."""
        self.setVisible(listing is not None)
        if listing is None:
            return
        self._person = self._library_model.library.people.find_by_key(listing.person_key)
        self.portrait_label.setPixmap(self._library_model.pixmap_cache.get_portrait(listing.summary.portrait_face_id))
        self.name_label.setText(listing.summary.name or UNNAMED_FACE_TITLE)
        self.summary_label.setText(_format_summary(listing, self._person))
        self._library_model.submit_task(
            TaskQueue.BROWSE, partial(_load_statistics, person=self._person), self._show_statistics, key="person"
        )

    def _show_statistics(self, statistics: _PersonStatistics) -> None:
        self._update_chart({day: duration for day, duration in statistics.durations_by_date.items() if day})

        if self._person is None:
            note = "Name this face to see when it is on screen, and with whom."
        elif undated_duration := statistics.durations_by_date.get(None):
            note = f"{format_clock_time(undated_duration)} is in videos that have no date."
        else:
            note = ""
        self.undated_label.setText(note)
        self.undated_label.setVisible(bool(note))

        self.cooccurrence_list.clear()
        for other_person, shot_count in statistics.co_appearance_counts:
            item = QListWidgetItem(f"{other_person.name} ({shot_count})", self.cooccurrence_list)
            item.setData(PERSON_NAME_ROLE, other_person.name)
        if not statistics.co_appearance_counts:
            QListWidgetItem("Nobody who is named", self.cooccurrence_list).setFlags(Qt.ItemFlag.NoItemFlags)

    def _update_chart(self, durations_by_date: dict[date, float]) -> None:
        if durations_by_date and self.chart is None:
            from gui.people.chart import ScreenTimeChart

            self.chart = ScreenTimeChart()
            self._chart_column.insertWidget(1, self.chart, 1)
        if self.chart:
            self.chart.setVisible(bool(durations_by_date))
            self.chart.set_daily_durations(durations_by_date)

    def _search_co_appearances(self, item: QListWidgetItem) -> None:
        other_name = item.data(PERSON_NAME_ROLE)
        if self._person and other_name:
            query = f"{Term(Field.PERSON, self._person.name)} {Term(Field.PERSON, other_name)}"
            self._library_model.navigator.search_requested.emit(query)


def _load_statistics(library: Library, person: Person | None) -> _PersonStatistics:
    """Return the statistics of `person`, which are empty for an unnamed face. Runs on a worker thread."""
    if person is None:
        return _PersonStatistics()
    import gui.people.chart  # noqa: F401  (imports pyqtgraph here, so that the GUI thread does not stall on it)

    with library.read_transaction():
        sightings = library.people.find_sightings(person)
        return _PersonStatistics(
            durations_by_date=library.people.sum_screen_time_by_date(sightings),
            co_appearance_counts=library.people.count_co_appearances(person, sightings),
        )


def _format_summary(listing: PersonListing, person: Person | None) -> str:
    summary = listing.summary
    shots = format_count(len(summary.shot_ids), "shot")
    videos = format_count(len(summary.video_ids), "video")
    screen_time = f"{format_clock_time(summary.duration)} on screen, in {shots} of {videos}"

    details = []
    if listing.first_seen:
        details.append(f"First seen {listing.first_seen}, last seen {listing.last_seen}")
    if person:
        if aliases := sorted({name.text for name in person.names} - {summary.name}):
            details.append(f"Also {', '.join(aliases)}")
        details += [f"{AUTHORITY_LABELS[scheme]} {value}" for scheme, value in person.authorities.items()]
    return "\n".join(filter(None, (join_details(summary.role, screen_time), join_details(*details))))
