"""Writes a project with a small playable game in it, and the schemas that its files point at."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from rollbook import RollbookError
from rollbook.rules.content import LONGEST_NAME
from rollbook.rules.names import slug
from rollbook_site.content.game_schemas import game_schemas
from rollbook_site.pages_workflow import pages_workflow
from rollbook_site.project_file import game_id_fault, project_schema
from rollbook_site.project_games import load_project_games

_STARTER = Path(__file__).parent / "starter_game"
_IGNORED = "/site/\n*.pdf\n"


def write_game(folder: Path) -> tuple[str, list[str]]:
    """Writes into a new or empty folder. Returns the game's id, and the files that an author edits."""
    typed = folder.resolve().name
    game_id = slug(typed)
    if fault := game_id_fault(game_id):
        raise RollbookError(f"the folder's name becomes the game's id, and {fault}")
    if folder.exists() and (
        not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir())
    ):
        raise RollbookError(f"{folder} is not an empty folder, so nothing was written; name a new one")
    name = typed if typed != typed.lower() else typed.replace("-", " ").replace("_", " ").title()
    files = {
        path.relative_to(_STARTER).as_posix().replace("content/game/", f"content/{game_id}/"): path.read_text(
            "utf-8"
        )
        .replace("GAME_ID", game_id)
        .replace("GAME_NAME", json.dumps(name[:LONGEST_NAME], ensure_ascii=False))
        for path in sorted(_STARTER.rglob("*.yaml"))
    }
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), files)
        schemas = schema_files(Path(scratch), game_id)
    others = {".github/workflows/pages.yml": pages_workflow(), ".gitignore": _IGNORED, **schemas}
    _write(folder, files | {path: text for path, text in others.items() if not (folder / path).exists()})
    return game_id, list(files)


def schema_files(folder: Path, game_id: str) -> dict[str, str]:
    """The editor schemas of a project's game, by their paths in the project."""
    book = load_project_games(folder, game_id)[game_id].book
    schemas = {"rollbook": project_schema(), **game_schemas(book)}
    return {f".schemas/{key}.json": json.dumps(schema, indent=1) for key, schema in schemas.items()}


def _write(folder: Path, files: Mapping[str, str]) -> None:
    try:
        for relative, text in files.items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_text(text, encoding="utf-8")
    except OSError as error:
        raise RollbookError(f"{error.filename}: cannot write the game: {error.strerror}") from None


def renew_schemas(folder: Path, game_id: str) -> list[str]:
    files = schema_files(folder, game_id)
    _write(folder, files)
    return list(files)
