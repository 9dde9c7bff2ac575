"""`rollbook new-pack`: writes a homebrew pack, or a project's changes to a built-in game, to start from."""

import argparse
import json
import shlex
from pathlib import Path
from typing import Any

from rollbook_site.cli.output import print_text


def register(commands: Any) -> None:
    new_pack = commands.add_parser("new-pack", help="write a small homebrew pack to start from")
    new_pack.add_argument(
        "folder",
        type=Path,
        metavar="DIR",
        help="a new or empty folder; in a project, content/GAME starts its changes to that built-in game",
    )
    new_pack.add_argument("--game", metavar="GAME", help="the game to change; adds examples of house rules")
    new_pack.add_argument("--json", action="store_true", help="print the result as JSON")
    new_pack.set_defaults(run=_new_pack)


def _new_pack(arguments: argparse.Namespace) -> None:
    from rollbook_site.new_pack import changed_game, write_pack

    files, folder = write_pack(arguments.folder, arguments.game), arguments.folder
    if arguments.json:
        print_text(json.dumps({"pack": str(folder), "files": files}))
    elif changed_game(folder):
        print_text(
            f"Wrote examples in {folder}. If the game is yours, say so in pack.yaml. Edit the YAML, then:",
            "  rollbook check",
            "  rollbook serve",
        )
    else:
        print_text(
            f"Wrote a pack in {folder}. Edit its YAML, then:",
            f"  rollbook check --content {shlex.quote(str(folder))}",
            f"  rollbook serve --content {shlex.quote(str(folder))}",
        )
