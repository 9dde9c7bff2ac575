"""The files that `rollbook table export` writes and `rollbook table import` reads."""

from pathlib import Path

from rollbook import RollbookError
from rollbook.rules.request import Json
from rollbook.rules.views.prepared_files import LONGEST_FILE
from rollbook_site.cli.playing import Player
from rollbook_site.content.yaml_file import read_text

# UTF-8 takes up to four bytes for a character.
_MOST_BYTES = 4 * LONGEST_FILE


def import_file(player: Player, save: Json, name: str) -> Json:
    document = read_text(Path(name), name, _MOST_BYTES)
    try:
        return player.do(save, {"action": "import", "args": {"document": document}})
    except RollbookError as error:
        raise RollbookError(f"{name}: {error.message}") from None


def write_export(name: str, text: str) -> None:
    try:
        with Path(name).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise RollbookError(f"{name} already exists, so nothing was done; give --out a new name") from None
    except OSError as error:
        raise RollbookError(f"{name}: cannot write it: {error.strerror}") from None
