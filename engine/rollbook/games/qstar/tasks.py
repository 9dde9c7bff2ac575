"""Spare Time tasks, written `2t4`: two successes at difficulty 4, at one Spare Time a roll."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.games.qstar.attempt import HIGHEST_DIFFICULTY
from rollbook.games.qstar.die import Die, Throw, throw
from rollbook.games.qstar.odds import chance_of_successes, chance_to_meet
from rollbook.rules.words import counted
from rollbook.rules.views.results import Result, Verdict

MOST_SUCCESSES = 20

_NOTATION = re.compile(r"([0-9]{1,6})?\s*t\s*([0-9]{1,6})\s*(?:\(([^()]+)\))?")


@dataclass(frozen=True)
class Goal:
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


def task_chances(
    die: Die, goal: Goal, spare_time: int, *, may_retry: bool = True
) -> list[tuple[str, Fraction]]:
    each = chance_to_meet(die, goal.difficulty)
    chances = [("for each roll", each)]
    if goal.successes > 1:
        chances.append((f"to finish in {goal.successes} rolls", each**goal.successes))
    if may_retry and spare_time > goal.successes:
        chances.append(("to finish in time", chance_of_successes(each, goal.successes, spare_time)))
    return chances


def average_cost(die: Die, goal: Goal) -> str:
    """The Spare Time that a task takes if every failure may be tried again."""
    cost = goal.successes / chance_to_meet(die, goal.difficulty)
    return f"Takes {f'{float(cost):.1f}' if cost < 1000 else 'over 999'} Spare Time on average"


def roll_task(title: str, die: Die, goal: Goal, spare_time: int, source: DiceSource) -> Result:
    """Rolls until the task is done or the Spare Time is gone. The total is the number of successes."""
    throws: list[Throw] = []
    successes = 0
    while successes < goal.successes and len(throws) < spare_time:
        throws.append(throw(die, source))
        successes += throws[-1].meets(goal.difficulty)
    is_done = successes == goal.successes
    verdict = Verdict("success", "Done") if is_done else Verdict("failure", "Out of Spare Time")
    spent = f"{successes} of {counted(goal.successes, 'success', 'successes')} for {len(throws)} Spare Time."
    return Result(
        title=title,
        detail=f"{goal} with {die}",
        rows=tuple(each.row("Pass" if each.meets(goal.difficulty) else "Fail") for each in throws),
        total=successes,
        verdict=verdict,
        text=f"{title} ({goal} with {die}): {' '.join(map(str, throws))}. {verdict.text}.",
        outcome=spent,
    )
