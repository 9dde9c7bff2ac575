"""Writes a pack to start from, with the schemas that its files point at."""

import json
from pathlib import Path
from string import Template

from rollbook import RollbookError
from rollbook.games import FLAGSHIP, GAME_IDS, meant_game
from rollbook.rules.content import LONGEST_NAME, Rulebook
from rollbook_site import project
from rollbook_site.cli.games import load_game
from rollbook_site.content.blame import flow
from rollbook_site.content.change_schemas import allow_changes
from rollbook_site.content.loader import load_content
from rollbook_site.content.schemas import schemas
from rollbook_site.project_file import FILE_NAMES
from rollbook_site.project_games import project_game_ids

_NAME_PLACEHOLDER = "PACK_NAME"


def changed_game(folder: Path) -> str | None:
    """The built-in game that `folder` holds a project's changes to, as `content/qstar` does."""
    # The project is not read, since it may have no game until this folder exists.
    content = folder.resolve().parent
    if content.name != "content" or not any((content.parent / each).is_file() for each in FILE_NAMES):
        return None
    if not (game := meant_game(folder.resolve().name)):
        raise RollbookError(
            f"{folder} would be read as a game of its own; put the pack outside content/, "
            f"or name the folder after the game to change: {', '.join(GAME_IDS)}"
        )
    return game


def write_pack(folder: Path, game: str | None = None) -> list[str]:
    """Writes a starter pack into a new or empty folder, and returns its YAML files' relative paths."""
    name = json.dumps(folder.resolve().name[:LONGEST_NAME], ensure_ascii=False)
    if changed := changed_game(folder):
        if game and meant_game(game) != changed:
            raise RollbookError(f"{folder} is for changes to {changed}, and not to '{game[:40]}'")
        book = load_content(project.CONTENT, changed)[changed]
        files = _examples(book, name, in_project=True)
    else:
        book = _book(game)
        files = _examples(book, name, in_project=False) if game or book.game.id != FLAGSHIP else {}
        if book.game.id == FLAGSHIP and not book.game.revised:
            files |= _sample_entries(name)
        files = files or _examples(book, name, in_project=False)
    described = allow_changes(book, schemas(book))
    schema_files = {f".schemas/{key}.json": json.dumps(each, indent=1) for key, each in described.items()}
    try:
        if folder.exists() and (
            not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir())
        ):
            raise RollbookError(f"{folder} is not an empty folder, so nothing was written; name a new one")
        for relative, text in {**files, **schema_files}.items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_text(text, encoding="utf-8")
    except OSError as error:
        raise RollbookError(f"{error.filename}: cannot write the pack: {error.strerror}") from None
    return list(files)


def _book(typed: str | None) -> Rulebook:
    held = project_game_ids()
    return load_game(typed or (FLAGSHIP if FLAGSHIP in held else held[0]))


def _sample_entries(name: str) -> dict[str, str]:
    """Death:Shatter has a sample of each kind of entry."""
    return {
        path.relative_to(project.STARTER_PACK).as_posix(): path.read_text(encoding="utf-8").replace(
            _NAME_PLACEHOLDER, name
        )
        for path in sorted(project.STARTER_PACK.rglob("*.yaml"))
    }


def _examples(book: Rulebook, name: str, *, in_project: bool) -> dict[str, str]:
    """Files for any game, with its own numbers, settings and ids in their commented examples."""
    game = book.game
    lists = [key for key in game.collections if key not in ("rules", "terms")] or list(game.collections)
    first = lists[0] if lists else "terms"
    entry = next(iter(book.collection(first)), "an-entry")
    ready = [f"#   - replaces: {each.id}\n#     summary: Who they are now." for each in game.ready_made[:1]]
    ready += [f"#   - remove: {each.id}" for each in game.ready_made[1:2]]
    numbers = [f"#   {key}: {flow(value)}" for key, value in game.numbers.items() if key not in book.settings]
    settings = [
        f'# {key}: "{each.default}"    # {" or ".join(each.options)}' for key, each in book.settings.items()
    ]
    words = {
        "pack_name": name,
        "game_id": game.id,
        "game_name": " ".join(game.name.split()),
        "game_name_yaml": json.dumps(game.name, ensure_ascii=False),
        "collections": ", ".join(f"{key}.yaml" for key in game.collections),
        "entry": entry,
        "entry_address": f"{first}/{entry}",
        "numbers": "\n".join(numbers) or "## This game has none.",
        "ready_made": "\n".join(ready) or "## This game has none yet.",
        "settings": "\n".join(settings) or "## This game has none.",
    }

    def file(template: str, schema: str, up: str) -> str:
        text = (project.STARTER_PACK / "any_game" / f"{template}.txt").read_text(encoding="utf-8")
        return (
            f"# yaml-language-server: $schema={up}.schemas/{schema}.json\n{Template(text).substitute(words)}"
        )

    # A project's own game gets no sample entry, since nobody would want it published.
    inside, up = ("", "") if in_project else (f"{game.id}/", "../")
    templates = {"game": "game", first: "entries", **{key: key for key in ("settings", "rulings", "edits")}}
    templates |= {} if in_project else {"terms": "terms"}
    return {
        "pack.yaml": file("project-pack" if in_project else "pack", "pack", ""),
        **{
            f"{inside}{key}.yaml": file(template, "game-changes" if key == "game" else key, up)
            for key, template in templates.items()
        },
    }
