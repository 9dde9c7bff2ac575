"""Options that several commands share."""

import argparse
from pathlib import Path
from typing import Any


def add_content_option(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--content",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="add a homebrew pack; may be repeated",
    )


def add_json_option(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def add_verb(verbs: Any, name: str, summary: str, example: str) -> argparse.ArgumentParser:
    """A verb of `character` or `table`, whose help ends with examples."""
    verb: argparse.ArgumentParser = verbs.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="examples:\n" + "\n".join(f"  rollbook {line}" for line in example.splitlines()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add_content_option(verb)
    add_json_option(verb)
    return verb


def add_save_argument(verb: argparse.ArgumentParser, kind: str, *, is_changed: bool = False) -> None:
    verb.add_argument(
        "file", metavar="FILE", help=f"the {kind}'s file, a share link in quotes, or - for standard input"
    )
    if is_changed:
        verb.add_argument(
            "--out",
            metavar="NEW_FILE",
            help=f"write the changed {kind} here, and leave FILE as it is. Without this, a {kind} from a "
            "link or from standard input goes to standard output, and what happened goes to standard error",
        )


def add_action_options(verb: argparse.ArgumentParser) -> None:
    verb.add_argument("--dc", type=int, metavar="N", help="the same as dc=N")
    verb.add_argument("--faces", metavar="6,4,3", help="use the faces of real dice")
    verb.add_argument(
        "--dice",
        type=_throw,
        action="append",
        default=[],
        metavar="attack=6,4,3",
        help="the faces of real dice for one throw, which --plan lists; may be repeated",
    )
    verb.add_argument("--allow", action="store_true", help="the GM allows it, though the rules do not")
    verb.add_argument(
        "--plan", action="store_true", help="show the odds and what can be set, and change nothing"
    )
    verb.add_argument(
        "--reroll", type=int, action="append", default=[], metavar="N", help="re-roll the Nth die"
    )
    verb.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")


def _throw(text: str) -> tuple[str, str]:
    name, equals, faces = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("name the throw before its faces, as in attack=6,4,3")
    return name.strip(), faces
