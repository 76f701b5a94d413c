"""sightings edit LIB NAME --rename NEW | --alias OTHER | --merge OTHER | …"""

import argparse

from engine.api.errors import SightingsError
from engine.api.library import Library, open_library
from engine.cli.options import parse_count
from engine.cli.output import print_action
from engine.domain.authority import AUTHORITY_EXAMPLES, AUTHORITY_PATTERNS
from engine.domain.edit import Action
from engine.domain.person import Person


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `edit` to `parser`."""
    parser.add_argument("name", metavar="NAME")
    operation_group = parser.add_mutually_exclusive_group(required=True)
    operation_group.add_argument("--rename", metavar="NEW")
    operation_group.add_argument("--alias", metavar="OTHER", help="another name that the footage uses for them")
    operation_group.add_argument(
        "--merge", metavar="OTHER", help="another person in the library who is really this one"
    )
    operation_group.add_argument(
        "--split", nargs="+", metavar=("OTHER", "FACE"), help="give some of their faces to somebody else"
    )
    for scheme, example in AUTHORITY_EXAMPLES.items():
        operation_group.add_argument(f"--{scheme}", metavar="ID", help=f"such as {example}; empty to remove it")
    operation_group.add_argument("--hide", action="store_true", help="leave them out of the list of people")
    operation_group.add_argument("--show", action="store_true")


def run_verb(options: argparse.Namespace) -> None:
    """Apply the requested edit to the person."""
    with open_library(options.library) as library:
        print_action(_apply_change(options, library, library.people.resolve_known_name(options.name)))


def _apply_change(options: argparse.Namespace, library: Library, person: Person) -> Action:
    people = library.people
    if options.rename is not None:
        return people.rename(person, options.rename)
    if options.alias is not None:
        return people.add_alias(person, options.alias)
    if options.merge is not None:
        return people.merge(person, [people.resolve_known_name(options.merge)])
    if options.split:
        other_name, *face_ids = options.split
        if not face_ids or not all(face_id.isdecimal() for face_id in face_ids):
            raise SightingsError("After --split, give the other person's name and then the numbers of the faces.")
        return people.reassign_faces(person, library.videos.resolve_faces(list(map(parse_count, face_ids))), other_name)
    if options.hide or options.show:
        return people.set_hidden(person, is_hidden=options.hide)
    identifiers = {scheme: value for scheme in AUTHORITY_PATTERNS if (value := getattr(options, scheme)) is not None}
    return people.set_authorities(person, identifiers)
