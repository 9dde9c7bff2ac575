"""Fills in what a game that is YAML alone may leave out of its `game` files."""

from typing import Any


def with_game_defaults(game_id: str, game: dict[str, Any]) -> dict[str, Any]:
    return {"id": game_id, **game}
