"""Reads an edition, wherever it is kept, as the JSON that its site would publish."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rollbook import RollbookError
from rollbook.games import GAME_IDS, meant_game
from rollbook.rules.codec import FORMAT
from rollbook.rules.request import Json
from rollbook_site import project, project_games
from rollbook_site.content import loader
from rollbook_site.content.problems import ContentError
from rollbook_site.content.sources import SUFFIXES
from rollbook_site.content.yaml_file import read_text
from rollbook_site.project_file import FILE_NAMES
from rollbook_site.site.published_data import published_data

BUILT_IN = "built-in"
MOST_BYTES = 20_000_000
DEEPEST = 60

_KINDS = "a project's folder, a built site, a published JSON file or a homebrew pack"


@dataclass(frozen=True)
class Edition:
    """`name` is how a message refers to it. If it `is_partial`, only games in both editions count."""

    name: str
    games: Mapping[str, Json]
    is_partial: bool = False


def read_edition(given: str | Path | None, packs: Sequence[Path] = (), only: str | None = None) -> Edition:
    """None is the project that we are working in. `only` spares loading games that will not be compared."""
    name = "the current edition" if given is None else str(given)
    try:
        return _loaded(name, None, packs, only) if given is None else _read(name, Path(given), packs, only)
    except ContentError as error:
        if given and Path(given).is_file() and Path(given).name not in FILE_NAMES:
            raise
        # Both editions have files of the same names.
        raise RollbookError(f"{name} has mistakes, so nothing was compared:\n{error}") from None


def _read(name: str, path: Path, packs: Sequence[Path], only: str | None) -> Edition:
    if name.lower().startswith(("http://", "https://")):
        raise RollbookError(
            f"{name[:200]}: Rollbook fetches nothing; download the site's api/v1/<game>.json first"
        )
    if not os.path.exists(path):  # noqa: PTH110 (`Path.exists` raises for a name that is too long)
        if name == BUILT_IN or meant_game(name):
            games = loader.load_games(project.CONTENT, meant_game(name) or only, packs)
            return Edition(name, _published(games), is_partial=True)
        raise RollbookError(f"{name}: there is no such file or folder; an edition is {_KINDS}")
    folder = path.parent if path.name in FILE_NAMES else path
    if any((folder / each).is_file() for each in FILE_NAMES if folder.is_dir()):
        return _loaded(name, folder, packs, only)
    if files := _published_files(path):
        if packs:
            raise RollbookError(f"{name} is already built, so --content cannot add a pack to it")
        games_read = [_read_published(file) for file in files]
        return Edition(name, {each["game"]["id"]: each for each in games_read}, is_partial=not path.is_dir())
    for root in (path / "content", path):
        if any((root / key / "game").is_dir() for key in GAME_IDS):
            return Edition(name, _published(loader.load_games(root, only, packs)))
    if any(each.suffix.lower() in SUFFIXES for pattern in ("*", "*/*") for each in path.glob(pattern)):
        if (path / "game.yaml").exists() and path.parent.name == "content":
            raise RollbookError(
                f"{name} is one game's folder; give its project, {path.parent.parent}, instead"
            )
        return _loaded(name, None, [path, *packs], only)
    raise RollbookError(f"{name}: this folder holds no edition, which is {_KINDS}")


def _loaded(name: str, folder: Path | None, packs: Sequence[Path], only: str | None) -> Edition:
    if only not in (None, *project_games.project_game_ids(folder)):
        only = None
    return Edition(name, _published(project_games.load_project_games(folder, only, packs)))


def _published(games: Mapping[str, loader.LoadedGame]) -> dict[str, Json]:
    return {key: published_data(game.book) for key, game in games.items()}


def _published_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    in_a_site = sorted(path.glob("api/v1/*.json"))
    has_yaml = any(each.suffix.lower() in SUFFIXES for each in path.iterdir())
    return in_a_site or ([] if has_yaml else sorted(path.glob("*.json")))


def _read_published(path: Path) -> Json:
    not_published = f"{path}: this is not a game's published JSON, which a built site has in api/v1/"
    text = read_text(path, str(path), MOST_BYTES)
    try:
        data = json.loads(text, parse_float=lambda each: int(n) if (n := float(each)).is_integer() else n)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise RollbookError(not_published) from None
        raise RollbookError(f"{path}:{error.lineno}: this JSON is cut off or damaged: {error.msg}") from None
    except (ValueError, RecursionError):
        raise RollbookError(not_published) from None
    if not isinstance(data, dict) or not isinstance(data.get("game"), dict) or "entries" not in data:
        raise RollbookError(not_published)
    if data.get("format") != FORMAT:
        raise RollbookError(
            f"{path}: its format is {json.dumps(data.get('format'))[:20]}, and this Rollbook reads {FORMAT}"
        )
    if _depth(data) > DEEPEST:
        raise RollbookError(f"{path}: it nests deeper than the limit of {DEEPEST}")
    if not (isinstance(data["game"].get("id"), str) and isinstance(data["game"].get("collections"), dict)):
        raise RollbookError(f"{path}: its `game` needs an `id` and `collections`")
    for name, keys in {"entries": ("id", "collection"), "rulings": ("id",), "settings": ("id",)}.items():
        records = data.get(name)
        if not isinstance(records, list) or not all(
            isinstance(each, dict) and all(isinstance(each.get(key), str) for key in keys) for each in records
        ):
            raise RollbookError(
                f"{path}: `{name}` must be a list, and each item needs its {' and '.join(keys)}"
            )
        addresses = [tuple(each[key] for key in keys) for each in records]
        if len(set(addresses)) < len(addresses):
            raise RollbookError(f"{path}: two of its `{name}` have the same id")
    return data


def _depth(data: object) -> int:
    level, depth = [data], 0
    while level and depth <= DEEPEST:
        nested = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level, depth = [item for items in nested for item in items], depth + 1
    return depth
