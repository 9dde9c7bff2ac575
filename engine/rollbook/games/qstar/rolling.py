"""Rolls an attempt: the helpers first, then you, then your opponent."""

from dataclasses import dataclass

from rollbook.dice.source import DiceSource
from rollbook.games.qstar.attempt import Attempt, Opponent, extras
from rollbook.games.qstar.die import Die, Throw, throw
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.odds import help_bonus
from rollbook.games.qstar.stacking import stacked
from rollbook.rules.words import counted
from rollbook.rules.views.results import DiceRow, Result, Verdict, against_dc, against_opponent
from rollbook.rules.words import signed

CRITICAL = Verdict("failure", "Critical failure")


@dataclass(frozen=True)
class Rolled:
    result: Result
    is_success: bool
    is_critical: bool
    healed: int


def roll_attempt(book: QStar, attempt: Attempt, source: DiceSource) -> Rolled:
    helps = [throw(attempt.helper, source) for _ in range(attempt.helpers)] if attempt.helper else []
    helped = any(each.meets(book.number("help-difficulty")) for each in helps)
    bonus = help_bonus(book, helped, sum(each.is_critical for each in helps))
    die, rows = attempt.die.plus(bonus), [each.row(f"Helper {at}") for at, each in enumerate(helps, 1)]
    parts = [str(die), *map(str, stacked(attempt.modifiers))]
    if helps:
        parts.append(f"{signed(bonus)} help" if bonus else "no help")

    verdict: Verdict | None
    if attempt.opponent:
        mine, theirs = _contest(die, attempt.opponent, source, rows)
        verdict = _contest_verdict(mine, theirs, attempt.opponent)
        rows = [mine.row("You"), theirs.row("Them"), *rows]
        parts.append(f"against {theirs.total}")
    else:
        mine = throw(die, source)
        verdict = CRITICAL if mine.is_critical else None
        rows = [mine.row("You" if helps else ""), *rows]
        if attempt.difficulty is not None:
            verdict = verdict or against_dc(mine.meets(attempt.difficulty), mine.total - attempt.difficulty)
            parts.append(f"difficulty {attempt.difficulty}")

    is_success = verdict is not None and verdict.kind == "success"
    earned = extras(book, mine.total) if is_success else 0
    healed = book.number(attempt.heals, {"extras": earned}) if is_success and attempt.heals else 0
    outcome = [f"{counted(earned, 'Extra')}, in combat or healing."] if earned else []
    outcome += [f"Heals {counted(healed, 'wound')}."] if healed else []
    result = shown(attempt.title, ", ".join(parts), mine, verdict, rows, " ".join(outcome))
    return Rolled(result, is_success, mine.is_critical, healed)


def shown(
    title: str, detail: str, mine: Throw, verdict: Verdict | None, rows: list[DiceRow], outcome: str = ""
) -> Result:
    said = [f"{title} ({detail}): {mine} = {mine.total}.", f"{verdict.text}." if verdict else ""]
    return Result(
        title=title,
        detail=detail,
        rows=tuple(rows),
        total=mine.total,
        verdict=verdict,
        text=" ".join(filter(None, said)),
        outcome=outcome,
    )


def _contest(die: Die, opponent: Opponent, source: DiceSource, rows: list[DiceRow]) -> tuple[Throw, Throw]:
    """The deciding throws. Those of a tie that is rolled again join `rows`."""
    while True:
        mine, theirs = throw(die, source), throw(opponent.die, source)
        is_tie = mine.total == theirs.total and not (mine.is_critical or theirs.is_critical)
        if not (is_tie and opponent.rerolls_ties):
            return mine, theirs
        rows += [mine.row("You (tied)"), theirs.row("Them (tied)")]


def _contest_verdict(mine: Throw, theirs: Throw, opponent: Opponent) -> Verdict:
    if theirs.is_critical and (opponent.is_active or not mine.is_critical):
        return Verdict("success", "Win: they fail critically")
    if mine.is_critical:
        return CRITICAL
    if mine.total != theirs.total:
        return against_opponent(mine.total - theirs.total)
    return Verdict("failure", "Loss on a tie") if opponent.is_active else Verdict("success", "Win on a tie")
