"""Parsing the command line, running its verb, and converting errors to a message and an exit status."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Collection, Sequence
from importlib.metadata import version
from pathlib import Path

EXIT_ERROR = 1
EXIT_INTERRUPTED = 130

# Each verb is a module of this package. Only the requested one is imported, to keep start-up short.
VERB_SUMMARIES = {
    "index": "find the shots, faces, words, captions and concepts in some footage",
    "person": "list the shots of one or more people",
    "people": "list the people whom the library has named",
    "search": "list the shots that match a query",
    "review": "list a person's unmarked faces, the most informative first",
    "mark": "mark faces as correct or wrong for a person",
    "edit": "rename, merge, split, identify or hide a person",
    "judge": "mark shots as relevant or not to a search, which makes it a topic",
    "tag": "add a concept to some shots, or remove it",
    "concepts": "list the concepts in the archive, or those that help a topic",
    "annotations": "import or export tags and relevance judgements",
    "catalogue": "import dates, channels and other fields from a CSV or XLSX file",
    "undo": "undo the last edit, or redo it",
    "export": "write the results of a query to a file",
    "videos": "list the videos",
    "shots": "list every shot",
    "anchors": "list the shots of anchors",
    "transcript": "list, attach, correct or export what is said",
    "watch": "index new recordings in some folders as they arrive",
    "relink": "find moved footage again, by its content",
    "remove": "remove videos from the library permanently",
    "forget": "erase a person from the library permanently",
    "share": "export your marks, or merge in a colleague's",
    "check": "look for damage in the library, and repair it",
    "backups": "list the backups of your edits, or restore one",
    "models": "list the models and the device that runs them, or download them",
    "desktop": "add Sightings to the applications menu, on Linux",
    "completion": "print a script that completes these commands in a shell",
    "sample": "index a small built-in sample, and search it",
}
VERBS_WITHOUT_LIBRARY = ("sample", "models", "desktop", "completion")


def run_command(arguments: Sequence[str]) -> int:
    """Run the verb in `arguments`, and return the exit status."""
    parser, verb_parsers = build_parsers(arguments[:1])
    if not verb_parsers:
        parser.parse_args(arguments)  # Exits after printing the help, the version or a usage error.
        return EXIT_ERROR
    return _run_with_error_handling(
        verb_parsers[0].parse_intermixed_args([_escape_negation(argument) for argument in arguments[1:]])
    )


def build_parsers(verbs: Collection[str]) -> tuple[argparse.ArgumentParser, list[argparse.ArgumentParser]]:
    """Return the top-level parser, and the parsers of `verbs`. The parsers of other verbs have no arguments."""
    parser = argparse.ArgumentParser(
        prog="sightings", description="Find people in news footage. With no verb, open the window."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('sightings')}")
    subparsers = parser.add_subparsers(metavar="VERB", required=True)
    subparsers.add_parser("open", help="open the window on a library").add_argument("library", type=Path, nargs="?")
    verb_parsers = []
    for verb, summary in VERB_SUMMARIES.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        verb_parser = subparsers.add_parser(verb, help=summary, description=description, allow_abbrev=False)
        if verb in verbs:
            module = importlib.import_module(f"engine.cli.{verb}")
            if verb not in VERBS_WITHOUT_LIBRARY:
                verb_parser.add_argument("library", type=Path, metavar="LIB", help="the library's folder")
            module.add_arguments(verb_parser)
            verb_parser.set_defaults(run_verb=module.run_verb)
            verb_parsers.append(verb_parser)
    return parser, verb_parsers


def _escape_negation(argument: str) -> str:
    """Prefix a space to a query such as `-said:storm`, which argparse would otherwise parse as an option."""
    is_negation = argument.startswith("-") and not argument.startswith("--") and argument not in ("-", "-h")
    return f" {argument}" if is_negation else argument


def _run_with_error_handling(options: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # Files and pipes get UTF-8 in any locale.
    # SIGTERM raises KeyboardInterrupt, so that temporary files are deleted.
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        exit_status = options.run_verb(options) or 0
        sys.stdout.flush()
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has closed the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:  # noqa: BLE001  (every error becomes a message)
        from engine.api.errors import describe_error
        from engine.cli.output import print_message

        print_message(f"sightings: {describe_error(error)}")
        return EXIT_ERROR
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
    return exit_status
