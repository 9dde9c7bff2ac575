"""Finds the game that a command means, among those of the project that it is run in."""

from collections.abc import Sequence
from pathlib import Path

from rollbook import RollbookError
from rollbook.games import meant_game
from rollbook.rules.content import Rulebook
from rollbook.rules.names import meant_id, nearest, slug
from rollbook.rules.words import listing
from rollbook_site import project_games


def known_game(typed: str) -> str | None:
    """The id of one of the project's games as a person writes it, such as `Q*` or `Iron Vow`."""
    ids = {key: key for key in project_games.project_game_ids()}
    return meant_id(meant_game(typed) or typed, ids)


def game_id(typed: str | None) -> str:
    """None means the project's only game."""
    ids = project_games.project_game_ids()
    if typed is None and len(ids) > 1:
        raise RollbookError(f"name a game, since there are several here: {listing(ids)}")
    found = ids[0] if typed is None else known_game(typed)
    if found is None:
        shown = " ".join(str(typed).split())[:60]
        raise RollbookError(
            f"there is no game '{shown}'{nearest(slug(shown), ids)}. "
            "A project's own game is found from inside its folder, or with --project DIR."
        )
    return found


def load_game(typed: str | None, packs: Sequence[Path] = ()) -> Rulebook:
    key = game_id(typed)
    return project_games.load_project_games(only=key, packs=packs)[key].book
