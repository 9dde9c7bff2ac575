"""Finds the files of the built-in content and of homebrew packs, and says whose each one is."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rollbook.errors import RollbookError
from rollbook.games import FLAGSHIP, GAME_IDS, meant_game
from rollbook.rules.content import LONGEST_NAME, Pack
from rollbook.rules.names import nearest, slug
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.shape import validate
from rollbook_site.content.spelling import normalized
from rollbook_site.content.yaml_file import read_yaml

SUFFIXES = (".yaml", ".yml")
MOST_PACK_FILES = 500
MOST_PACK_BYTES = 5_000_000

# Archives and tools leave these beside a person's own files.
_IGNORED_FOLDERS = ("__MACOSX", "node_modules")


@dataclass(frozen=True)
class Source:
    """One content file. `name` is how errors refer to it, and `collection` comes from its path."""

    path: Path
    name: str
    game: str
    collection: str
    pack: Pack | None = None


@dataclass
class Sources:
    files: list[Source] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def add_book(self, root: Path) -> None:
        for path, parts in _files_under(root):
            name = path.relative_to(root.parent).as_posix()
            if path.suffix.lower() not in SUFFIXES:
                continue
            if len(parts) > 1 and parts[0] in GAME_IDS:
                self.files.append(Source(path, name, parts[0], slug(parts[1])))
            else:
                cause = f"there is no game '{parts[0]}'{nearest(parts[0], GAME_IDS)}"
                self.problems.append(Problem(name, 1, cause))

    def add_pack(self, root: Path) -> None:
        if not root.is_dir():
            found_instead = "this is a file" if root.exists() else "there is none here"
            raise RollbookError(f"{root}: a pack is a folder, and {found_instead}")
        found = self._pack_files(root)
        about = next((path for path, parts in found if [*map(slug, parts)] == ["pack"]), None)
        pack = self._read_pack_yaml(root, about)
        if any(each.pack and each.pack.name == pack.name for each in self.files):
            raise RollbookError(f"{root}: a pack called '{pack.name}' is already given")
        for path, parts in found:
            game = meant_game(parts[0]) if len(parts) > 1 else None
            if path != about:
                self.files.append(Source(path, str(path), game or pack.game, slug(parts[bool(game)]), pack))

    def _pack_files(self, root: Path) -> list[tuple[Path, tuple[str, ...]]]:
        found, size = [], 0
        for path, parts in _files_under(root):
            if path.suffix.lower() in SUFFIXES:
                found.append((path, parts))
                size += path.stat().st_size
            elif path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in SUFFIXES:
                self.problems.append(Problem(str(path), 1, f"rename this file to {path.stem}"))
            if len(found) > MOST_PACK_FILES or size > MOST_PACK_BYTES:
                raise RollbookError(
                    f"{root}: a pack may hold {MOST_PACK_FILES} YAML files and {MOST_PACK_BYTES:,} bytes"
                )
        if not found:
            raise RollbookError(
                f"{root}: there is no YAML here; `rollbook new-pack` writes a pack to start from"
            )
        return found

    def _read_pack_yaml(self, root: Path, path: Path | None) -> Pack:
        """Reads `pack.yaml`. A name or game that it leaves out is taken from the folder's name."""
        folder = root.resolve().name
        default = Pack(name=folder[:LONGEST_NAME] or "Homebrew", game=meant_game(folder) or FLAGSHIP)
        if path is None:
            return default
        try:
            file = read_yaml(path, str(path))
        except ContentError as error:
            self.problems.extend(error.problems)
            return default
        self.warnings += file.warnings
        data = normalized(Pack, file.data or {})
        if isinstance(data, dict):
            typed = str(data.get("game", default.game))
            data = {"name": default.name, **data, "game": meant_game(typed) or default.game}
            if not meant_game(typed):
                self.problems.append(
                    file.problem(("game",), f"there is no game '{typed}'{nearest(typed, GAME_IDS)}")
                )
        pack, faults = validate(Pack, data)
        self.problems += [*file.problems, *(file.problem(where, cause) for where, cause in faults)]
        return pack or default


def _files_under(root: Path) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Each file in order, with its path from `root` in parts and without its suffix."""
    found = []
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _IGNORED_FOLDERS]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    for path in sorted(filter(Path.is_file, found)):
        yield path, (*path.relative_to(root).parts[:-1], path.stem)
