"""`rollbook new-game` and `rollbook schemas`."""

import argparse
import json
import shlex
from pathlib import Path
from typing import Any

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from rollbook_site.cli.output import print_text


def register(commands: Any) -> None:
    new_game = commands.add_parser("new-game", help="write a small playable game of your own to start from")
    new_game.add_argument(
        "folder", type=Path, metavar="DIR", help="a new or empty folder, named after the game"
    )
    new_game.set_defaults(run=_new_game)
    schemas = commands.add_parser("schemas", help="renew a game's editor schemas, after it gains fields")
    schemas.add_argument("game", nargs="?", metavar="GAME", help="needed only if the project has several")
    schemas.set_defaults(run=_schemas)
    for command in (new_game, schemas):
        command.add_argument("--json", action="store_true", help="print the result as JSON")


def _new_game(arguments: argparse.Namespace) -> None:
    from rollbook_site.new_game import write_game

    game_id, files = write_game(arguments.folder)
    if arguments.json:
        print_text(json.dumps({"project": str(arguments.folder), "game": game_id, "files": files}))
        return
    print_text(
        f"Wrote a small playable game in {arguments.folder}. To play it:",
        f"  cd {shlex.quote(str(arguments.folder))}",
        "  rollbook serve",
        f"Then make it yours, starting with content/{game_id}/game.yaml. `rollbook check` finds any mistake.",
    )


def _schemas(arguments: argparse.Namespace) -> None:
    from rollbook_site.new_game import renew_schemas
    from rollbook_site.project_file import find_project

    own = find_project()
    ids = [key for key in (own.games if own else ()) if key not in GAME_IDS]
    if own is None or not ids:
        raise RollbookError("there is no game of your own here; `rollbook new-game DIR` starts one")
    if (arguments.game or ids[0]) not in ids or (ids[1:] and not arguments.game):
        raise RollbookError(f"name one of this project's own games: {', '.join(ids)}")
    files = renew_schemas(own.folder, arguments.game or ids[0])
    print_text(
        json.dumps({"files": files})
        if arguments.json
        else f"Wrote {len(files)} schemas in {own.folder / '.schemas'}"
    )
