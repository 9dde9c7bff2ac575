"""A YAML game, as the rest of Rollbook sees it."""

from rollbook.games.generic.model import GenericBook
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.generic",
    book_type=GenericBook,
    merge_rules={
        "improved": "sum",
        "taken": "sum",
        "gear": "goods",
        "gear.count": "sum",
        "clocks.filled": "sum",
    },
    field_labels={
        "bases": "The starting value of {}",
        "improved": "Improvements to {}",
        "taken": "Times that {} was taken",
        "fixed": "The stat block's {}",
        "gear.id": "item",
        "clocks.filled": "filled segments",
    },
    fields_behind_numbers=("bases", "improved", "fixed"),
)
