"""The Python API of Sightings: open a library, then index, search, mark and export. See docs/python-api.md."""

from engine.api.errors import SightingsError
from engine.api.library import Library, open_library
from engine.api.sample import get_sample_footage_directory
from engine.domain.edit import Action
from engine.domain.export import HitFilter
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import Progress, ProgressObserver
from engine.domain.reports import ExportReport, IndexingReport
from engine.domain.results import Hit, SearchResults
from engine.domain.search_options import Method
from engine.domain.sighting import Verdict

__all__ = [
    "Action",
    "ExportReport",
    "Hit",
    "HitFilter",
    "IndexingOptions",
    "IndexingReport",
    "Library",
    "Method",
    "Progress",
    "ProgressObserver",
    "SearchResults",
    "SightingsError",
    "Verdict",
    "get_sample_footage_directory",
    "open_library",
]
