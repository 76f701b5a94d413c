"""sightings annotations LIB --import FILE | --export-tags FILE | --export-judgements FILE"""

import argparse
from pathlib import Path

from engine.api.library import open_library
from engine.cli.output import print_message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `annotations` to `parser`."""
    operation_group = parser.add_mutually_exclusive_group(required=True)
    operation_group.add_argument("--import", dest="source", type=Path, metavar="FILE", help="CSV, XLSX or TREC qrels")
    operation_group.add_argument("--export-tags", type=Path, metavar="FILE", help="as .csv")
    operation_group.add_argument("--export-judgements", type=Path, metavar="FILE", help="as .csv or .qrels")
    parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")


def run_verb(options: argparse.Namespace) -> None:
    """Import or export tags and relevance judgements."""
    with open_library(options.library) as library, library.read_transaction():
        if options.source:
            print_message(library.concepts.import_annotations(options.source))
        elif options.export_tags:
            print_message(library.exports.export_tags(options.export_tags, overwrite=options.overwrite))
        else:
            print_message(library.exports.export_judgements(options.export_judgements, overwrite=options.overwrite))
