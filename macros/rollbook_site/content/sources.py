"""Finds the files of the built-in games, of a project and of packs, and says whose each one is."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rollbook.errors import RollbookError
from rollbook.games import FLAGSHIP, GAME_IDS, meant_game
from rollbook.rules.content import LONGEST_NAME, Pack
from rollbook.rules.content.encounters import PREPARED_FILE, PREPARED_FORMAT
from rollbook.rules.names import nearest, slug
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.shape import validate
from rollbook_site.content.spelling import normalized
from rollbook_site.content.yaml_file import read_yaml

SUFFIXES = (".yaml", ".yml")
MOST_PACK_FILES = 500
MOST_PACK_BYTES = 5_000_000
# In a project, a built-in file's name starts with this, since the project has a `content` folder too.
BUILT_IN = "(built in) "

# What a GM screen exports. A browser puts a number such as " (2)" before the last dot of a second copy.
_PREPARED_NAME = re.compile(r".*\.prepared[^.]*\.json", re.IGNORECASE)
# Archives and tools leave these beside a person's own files.
_IGNORED_FOLDERS = ("__MACOSX", "node_modules")


@dataclass(frozen=True)
class Source:
    """One content file. `name` is how errors refer to it, and `collection` comes from its path.

    An exported file holds several collections, and its entries are `within` the field of that name.
    """

    path: Path
    name: str
    game: str
    collection: str
    pack: Pack | None = None
    within: tuple[str, ...] = ()


@dataclass
class Sources:
    files: list[Source] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # The ids of the games on the site, in order.
    games: Sequence[str] = GAME_IDS

    def add_book(self, root: Path, prefix: str = "") -> None:
        for path, parts in _files_under(root):
            name = prefix + path.relative_to(root.parent).as_posix()
            if path.suffix.lower() not in SUFFIXES:
                continue
            if len(parts) > 1 and parts[0] in GAME_IDS:
                self.files.append(Source(path, name, parts[0], slug(parts[1])))
            else:
                cause = f"there is no game '{parts[0]}'{nearest(parts[0], GAME_IDS)}"
                self.problems.append(Problem(name, 1, cause))

    def add_project(self, own: Path, games: Sequence[str] | None) -> None:
        """Each folder of `own` holds changes to the built-in game of that name, or else a game of its own."""
        folders: dict[str, Path] = {}
        for path in sorted(own.iterdir()) if own.is_dir() else ():
            name, key = f"{own.name}/{path.name}", meant_game(path.name) or slug(path.name)
            if path.is_file() and path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                cause = f"this file belongs to no game; move it into a game's folder under {own.name}/"
                self.problems.append(Problem(name, 1, cause))
            elif not path.is_dir() or _is_ignored(path.name) or path.name.startswith("_"):
                continue
            elif not key or len(key) > LONGEST_NAME:
                raise RollbookError(f"{name}: name a game's folder with up to {LONGEST_NAME} plain letters")
            elif folders.setdefault(key, path) != path:
                raise RollbookError(f"{name}: the folder {folders[key].name} already holds the game '{key}'")
        self.games = tuple(folders if games is None else games)
        for key in self.games:
            if key in folders:
                self._add_project_game(key, folders[key], f"{own.name}/{folders[key].name}")
            elif key not in GAME_IDS:
                hint = nearest(key, [*folders, *GAME_IDS])
                raise RollbookError(f"there is no game '{key[:40]}', built in or under {own.name}/{hint}")

    def _add_project_game(self, key: str, root: Path, prefix: str) -> None:
        found, pack, about = self._yaml_files(root), None, None
        names = {path: f"{prefix}/{path.relative_to(root).as_posix()}" for path, _ in found}
        if key in GAME_IDS:
            about = _pack_yaml(found)
            pack = Pack(name="House rules", game=key)
            pack = self._read_pack_yaml(about, names[about], pack, in_project=True) if about else pack
        elif not found:
            raise RollbookError(f"{prefix}: there is no YAML here; `rollbook new-game` writes a game")
        for path, parts in found:
            if is_prepared(path):
                self._add_prepared(path, names[path], pack, key)
            elif path != about:
                self.files.append(Source(path, names[path], key, slug(parts[0]), pack))

    def add_pack(self, root: Path) -> None:
        if not root.is_dir():
            found_instead = "this is a file" if root.exists() else "there is none here"
            raise RollbookError(f"{root}: a pack is a folder, and {found_instead}")
        found = self._yaml_files(root)
        if not found:
            raise RollbookError(
                f"{root}: there is no YAML here; `rollbook new-pack` writes a pack to start from"
            )
        about, folder = _pack_yaml(found), root.resolve().name
        first = FLAGSHIP if FLAGSHIP in self.games or not self.games else self.games[0]
        pack = Pack(name=folder[:LONGEST_NAME] or "Homebrew", game=self._meant_game(folder) or first)
        pack = self._read_pack_yaml(about, str(about), pack) if about else pack
        if any(each.pack and each.pack.name == pack.name for each in self.files):
            raise RollbookError(f"{root}: a pack called '{pack.name}' is already given")
        for path, parts in found:
            game = self._meant_game(parts[0]) if len(parts) > 1 else None
            if path == about:
                continue
            if is_prepared(path):
                self._add_prepared(path, str(path), pack, game)
            elif (key := game or pack.game) in self.games:
                self.files.append(Source(path, str(path), key, slug(parts[bool(game)]), pack))
            else:
                self.warnings.append(Problem(str(path), 1, f"this is left out, since the site has no {key}"))

    def _add_prepared(self, path: Path, name: str, pack: Pack | None, folder_game: str | None) -> None:
        """An exported file says for itself which game and collections it belongs to."""
        try:
            data = read_yaml(path, name).data
        except ContentError as error:
            self.problems.extend(error.problems)
            return
        lists = dict(data) if isinstance(data, dict) else {}
        kind, version, game = (lists.pop(key, None) for key in ("rollbook", "format", "game"))
        if (kind, version) != (PREPARED_FILE, PREPARED_FORMAT):
            self.problems.append(Problem(name, 1, "this is not a file that this Rollbook's Export makes"))
        elif folder_game not in (None, game):
            self.problems.append(Problem(name, 1, f"this is for '{str(game)[:40]}', not for {folder_game}"))
        elif game not in self.games:
            self.warnings.append(
                Problem(name, 1, f"this is left out, since the site has no {str(game)[:40]}")
            )
        else:
            self.files += [Source(path, name, game, key, pack, (key,)) for key in lists]

    def _meant_game(self, typed: str) -> str | None:
        return slug(typed) if slug(typed) in self.games else meant_game(typed)

    def _yaml_files(self, root: Path) -> list[tuple[Path, tuple[str, ...]]]:
        found, size = [], 0
        for path, parts in _files_under(root):
            if parts[:-1][:1] == ("pictures",):
                continue
            if path.suffix.lower() in SUFFIXES or is_prepared(path):
                found.append((path, parts))
                size += path.stat().st_size
            elif path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in SUFFIXES:
                self.problems.append(Problem(str(path), 1, f"rename this file to {path.stem}"))
            if len(found) > MOST_PACK_FILES or size > MOST_PACK_BYTES:
                raise RollbookError(
                    f"{root}: a pack may hold {MOST_PACK_FILES} YAML files and {MOST_PACK_BYTES:,} bytes"
                )
        return found

    def _read_pack_yaml(self, path: Path, name: str, default: Pack, *, in_project: bool = False) -> Pack:
        """Reads `pack.yaml`. A name or game that it leaves out is the default's."""
        try:
            file = read_yaml(path, name)
        except ContentError as error:
            self.problems.extend(error.problems)
            return default
        self.warnings += file.warnings
        data = normalized(Pack, file.data or {})
        if isinstance(data, dict):
            typed = str(data.get("game", default.game))
            data = {"name": default.name, **data, "game": self._meant_game(typed) or default.game}
            if not self._meant_game(typed):
                self.problems.append(
                    file.problem(("game",), f"there is no game '{typed}'{nearest(typed, self.games)}")
                )
            if not in_project and data.pop("by_author", False):
                cause = "a pack is always homebrew; `by_author` is for a project's content/<game>/pack.yaml"
                self.problems.append(file.problem(("by_author",), cause))
        pack, faults = validate(Pack, data)
        self.problems += [*file.problems, *(file.problem(where, cause) for where, cause in faults)]
        return pack or default


def is_prepared(path: Path) -> bool:
    return _PREPARED_NAME.fullmatch(path.name) is not None


def _pack_yaml(found: list[tuple[Path, tuple[str, ...]]]) -> Path | None:
    return next((path for path, parts in found if [*map(slug, parts)] == ["pack"]), None)


def _is_ignored(folder: str) -> bool:
    return folder.startswith(".") or folder in _IGNORED_FOLDERS


def _files_under(root: Path) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Each file in order, with its path from `root` in parts and without its suffix."""
    found = []
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not _is_ignored(name)]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    for path in sorted(filter(Path.is_file, found)):
        yield path, (*path.relative_to(root).parts[:-1], path.stem)
