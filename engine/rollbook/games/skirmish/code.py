"""Skirmish, as the rest of Rollbook sees it."""

from rollbook.games.skirmish.model import Skirmish
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.skirmish",
    book_type=Skirmish,
    figures=("attack-odds", "support-odds", "luck-odds", "ranges", "movement", "professions"),
    merge_rules={"turn": "most", "extra_actions": "sum"},
    field_labels={
        "extra_actions": "Extra actions from {}",
        "openings": "Moves that are open",
        "opponent_bonus": "The opponent's bonus",
        "rolls_alone": "Rolls only their own side",
        "is_own_turn": "In their own turn",
        "has_acted": "Has acted this turn",
        "fell_earlier": "Down since an earlier combat",
    },
)
