"""The people grid: the named people, followed by the recurring unnamed faces."""

from functools import partial
from typing import override

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit

from engine.api.library import Library
from engine.api.text import extract_terms, format_count
from engine.domain.person import PersonListing
from engine.domain.video_format import format_clock_time
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.text import join_details
from gui.widgets.factories import STRETCH, Pane, create_hbox_layout, create_label, create_vbox_layout
from gui.widgets.thumbnail_grid import GridTile, ThumbnailGrid

PEOPLE_PLACEHOLDER_TEXT = "Nobody has been named yet.\nNames come from captions and transcripts as footage is indexed."
UNNAMED_FACE_TITLE = "Who is this?"
PORTRAIT_TILE_WIDTH_PX = 124


class PeoplePane(Pane):
    """A grid of portraits, with a text filter."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self._listings: list[PersonListing] = []

        self.grid = ThumbnailGrid[PersonListing]("People", self._build_tile, PORTRAIT_TILE_WIDTH_PX, 1.0)
        self.filter_input = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter_input.setAccessibleName("Filter people")
        self.show_hidden_checkbox = QCheckBox("Show hidden")
        self.summary_label = create_label(style_name="muted")
        header_row = create_hbox_layout(self.summary_label, STRETCH, self.show_hidden_checkbox, self.filter_input)
        self.setLayout(create_vbox_layout(header_row, self.grid, margin=8))

        self.filter_input.textChanged.connect(self._populate_grid)
        self.show_hidden_checkbox.toggled.connect(self._populate_grid)
        library_model.subscribe_to_changes(self._request_listings)
        self._request_listings()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._request_listings()

    def _request_listings(self) -> None:
        # The names are needed for completion even while the pane is hidden. The unnamed faces are not.
        task = partial(_load_listings, include_unnamed=self.isVisible())
        self._library_model.submit_task(TaskQueue.BROWSE, task, self._set_listings, key="people")

    def _set_listings(self, listings: list[PersonListing]) -> None:
        have_keys_changed = set(map(_get_listing_key, listings)) != set(map(_get_listing_key, self._listings))
        self._listings = listings
        self._library_model.person_names = [
            listing.summary.name for listing in listings if listing.person_key and not listing.is_hidden
        ]
        # Most marks change only the counts, which a hidden pane need not show.
        if have_keys_changed or self.isVisible():
            self._populate_grid()

    def _populate_grid(self) -> None:
        include_hidden = self.show_hidden_checkbox.isChecked()
        listings = [listing for listing in self._listings if include_hidden or not listing.is_hidden]
        named_count = sum(bool(listing.person_key) for listing in listings)
        unnamed_count = len(listings) - named_count
        self.summary_label.setText(
            f"{format_count(named_count, 'person', 'people')}, {format_count(unnamed_count, 'unnamed face')}"
        )

        placeholder_text = PEOPLE_PLACEHOLDER_TEXT
        if filter_terms := extract_terms(self.filter_input.text()):
            listings = [listing for listing in listings if _matches_terms(listing, filter_terms)]
            placeholder_text = "Nobody matches the filter."
        self.grid.set_items(listings, placeholder_text, _get_listing_key)
        if not self.grid.get_selected_rows():
            self.grid.select_rows([0])
        self.grid.selection_changed.emit()

    def _build_tile(self, listing: PersonListing) -> GridTile:
        summary = listing.summary
        return GridTile(
            load_pixmap=partial(self._library_model.pixmap_cache.get_portrait, summary.portrait_face_id),
            title=summary.name or UNNAMED_FACE_TITLE,
            subtitle=join_details(format_clock_time(summary.duration), summary.role),
            tooltip=format_count(len(summary.shot_ids), "shot"),
            overlay_text="hidden" if listing.is_hidden else "",
        )


def _load_listings(library: Library, *, include_unnamed: bool) -> list[PersonListing]:
    named_listings = library.people.list_named()
    return named_listings + library.people.list_unnamed() if include_unnamed else named_listings


def _matches_terms(listing: PersonListing, terms: list[str]) -> bool:
    searchable_text = " ".join(extract_terms(f"{listing.summary.name} {listing.summary.role}"))
    return all(term in searchable_text for term in terms)


def _get_listing_key(listing: PersonListing) -> str | int:
    return listing.person_key or listing.summary.portrait_face_id
