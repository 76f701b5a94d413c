# /// script
# requires-python = ">=3.14"
# dependencies = ["anyascii==0.3.3", "faker==40.83.0"]
# ///
"""Regenerate resources/names from Faker's locale providers: `uv run scripts/make_name_lists.py`.

The lists affect which people are identified, so measure accuracy again after changing Faker's version.
"""

import importlib
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path

from faker.providers import person

sys.path.insert(0, str(Path(__file__).parents[1]))  # The script's environment does not have the project installed.

from engine.common.text import extract_terms

OUTPUT_DIRECTORY = Path(__file__).parents[1] / "resources" / "names"
ENGLISH_LOCALES = ("en_US", "en_GB", "en_IE")
PLACE_LOCALES = ("en_US", "en_GB", "fr_FR", "de_DE", "es_ES", "it_IT")
LATIN_SCRIPT_END = "\u0250"  # The first code point after Latin Extended-B.


def collect_entries(provider: str, locales: Sequence[str], attribute_prefixes: tuple[str, ...]) -> set[str]:
    """Return the normalised Latin-script entries of the tables whose names start with one of `attribute_prefixes`."""
    classes = [importlib.import_module(f"faker.providers.{provider}.{locale}").Provider for locale in locales]
    tables = [getattr(cls, name) for cls in classes for name in dir(cls) if name.startswith(attribute_prefixes)]
    entries = {entry for table in tables if isinstance(table, tuple | list | dict) for entry in table}
    return {
        "".join(extract_terms(entry)) for entry in entries if isinstance(entry, str) and entry[:1] < LATIN_SCRIPT_END
    }


def write_name_lists(output_directory: Path) -> None:
    """Write each list to `output_directory`, sorted, with one entry on each line."""
    all_locales = [module.name for module in pkgutil.iter_modules(person.__path__)]
    name_lists = {
        "given_names": collect_entries("person", all_locales, ("first_",)),
        "english_given_names": collect_entries("person", ENGLISH_LOCALES, ("first_",)),
        "surnames": collect_entries("person", all_locales, ("last_",)),
        "places": collect_entries("address", PLACE_LOCALES, ("countries", "states", "counties", "regions")),
    }
    for list_name, entries in name_lists.items():
        text = "".join(f"{entry}\n" for entry in sorted(entries))
        (output_directory / f"{list_name}.txt").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    write_name_lists(OUTPUT_DIRECTORY)
