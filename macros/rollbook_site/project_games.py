"""Loads the games of the project that a command is run in."""

from collections.abc import Callable, Iterable
from pathlib import Path

from rollbook import RollbookError
from rollbook.games import GAME_IDS, meant_game
from rollbook_site import project
from rollbook_site.content.loader import LoadedGame, load_games
from rollbook_site.content.problems import Problem
from rollbook_site.project_file import Project, find_project


def load_project_games(
    folder: Path | None = None,
    only: str | None = None,
    packs: Iterable[Path] = (),
    warn: Callable[[Problem], object] = lambda _warning: None,
) -> dict[str, LoadedGame]:
    """The games of the project that holds `folder` or the working folder, or else the built-in games."""
    return load_games_of(find_project(folder), only, packs, warn)


def project_game_ids(folder: Path | None = None) -> tuple[str, ...]:
    """The ids that `load_project_games` would give, without loading any game."""
    own = find_project(folder)
    return own.games if own else GAME_IDS


def load_games_of(
    own: Project | None,
    only: str | None = None,
    packs: Iterable[Path] = (),
    warn: Callable[[Problem], object] = lambda _warning: None,
) -> dict[str, LoadedGame]:
    if own is None:
        return load_games(project.CONTENT, only, packs, warn)
    if only not in (None, *own.games):
        held = ", ".join(own.games)
        raise RollbookError(f"the project in {own.folder} has no game '{str(only)[:40]}'; it holds {held}")
    for warning in own.file.warnings:
        warn(warning)
    for name in own.game_folders():
        if (meant_game(name) or name) not in own.games:
            fix = f"add it to `games`, or rename it content/_{name} to keep it as a draft"
            warn(own.problem("games", f"content/{name} is left out of the site; {fix}"))
    return load_games(project.CONTENT, only, packs, warn, own=own.content_folder, games=own.games)
