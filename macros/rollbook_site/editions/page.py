"""Gives each game of a project its "What changed" page."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollbook_site.editions.compare import compare_editions
from rollbook_site.editions.reading import Edition, read_edition
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.published_data import published_data


def add_changes(games: Mapping[str, GameSite[Any]], last_edition: Path) -> None:
    """A game that the last edition did not hold gets no page."""
    current = Edition("this project", {key: published_data(game.book) for key, game in games.items()})
    for changes in compare_editions(read_edition(last_edition), current):
        if changes.status == "compared":
            games[changes.id].changes = changes
