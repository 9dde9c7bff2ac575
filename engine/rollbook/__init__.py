"""Rollbook's rules engine. It uses the standard library only and does no I/O, so it also runs in the page."""

from rollbook.dice import Contest, Odds, Roll, contest, odds, roll, roll_many
from rollbook.errors import RollbookError

__all__ = ["Contest", "Odds", "Roll", "RollbookError", "contest", "odds", "roll", "roll_many"]
