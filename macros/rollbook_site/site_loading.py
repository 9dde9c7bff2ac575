"""Loads a whole site: a project's games, with their links and pictures checked."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from rollbook_site.content.loader import LoadedGame
from rollbook_site.content.problems import Problem
from rollbook_site.pictures import load_pictures
from rollbook_site.project_file import Project
from rollbook_site.site.whole_site import Site


def site_of(
    games: Mapping[str, LoadedGame],
    own: Project | None,
    packs: Sequence[Path] = (),
    warn: Callable[[Problem], object] = lambda _warning: None,
) -> Site:
    """The site of games that were loaded from this project and these packs. Raises ContentError."""
    pictures = load_pictures(games, own, packs, warn)
    return Site({key: game.book for key, game in games.items()}, own, pictures)
