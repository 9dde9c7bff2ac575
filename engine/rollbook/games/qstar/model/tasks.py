"""Spare Time tasks are written `2t4`: two successes at difficulty 4, at one Spare Time a roll."""

import re
import unicodedata
from typing import NamedTuple

from rollbook.errors import RollbookError

HIGHEST_DIFFICULTY = 99
MOST_SUCCESSES = 20

_NOTATION = re.compile(r"([0-9]{1,6})?\s*t\s*([0-9]{1,6})\s*(?:\(([^()]+)\))?")


class Goal(NamedTuple):
    successes: int
    difficulty: int

    def __str__(self) -> str:
        return f"{self.successes if self.successes > 1 else ''}t{self.difficulty}"


def parse_task(text: str) -> tuple[Goal, str]:
    """The goal, and the skill if one follows in brackets."""
    match = _NOTATION.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
    if match is None:
        raise RollbookError(
            f"'{text[:40]}' is not a task; write successes, t and difficulty, as in 2t4 or t6"
        )
    goal = Goal(int(match[1] or 1), int(match[2]))
    if not 1 <= goal.successes <= MOST_SUCCESSES or goal.difficulty > HIGHEST_DIFFICULTY:
        raise RollbookError(
            f"a task takes 1 to {MOST_SUCCESSES} successes, at a difficulty of up to {HIGHEST_DIFFICULTY}"
        )
    return goal, match[3] or ""
