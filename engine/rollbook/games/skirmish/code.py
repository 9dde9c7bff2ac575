"""Skirmish, as the rest of Rollbook sees it."""

from rollbook.games.skirmish.model import Skirmish
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.skirmish",
    book_type=Skirmish,
    figures=("attack-odds", "support-odds", "luck-odds", "ranges", "movement", "professions"),
)
