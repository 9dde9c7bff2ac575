"""Loads the games of the project that a command is run in."""

from collections.abc import Callable, Iterable
from pathlib import Path

from rollbook_site import project
from rollbook_site.content.loader import LoadedGame, load_games
from rollbook_site.content.problems import Problem


def load_project_games(
    folder: Path | None = None,
    only: str | None = None,
    packs: Iterable[Path] = (),
    warn: Callable[[Problem], object] = lambda _warning: None,
) -> dict[str, LoadedGame]:
    """The games of the project that holds `folder` or the working folder, or else the built-in games."""
    return load_games(project.CONTENT, only, packs, warn)
