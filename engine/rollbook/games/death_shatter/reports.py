"""What is said about a check, before and after it is rolled."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rollbook.dice.source import DiceSource
from rollbook.games.death_shatter.attempt import Attempt, in_words
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.pool import Pool, PoolRoll, roll_pool, why_no_reroll
from rollbook.games.death_shatter.pool_odds import (
    chance_to_beat_both,
    chance_to_meet,
    contest_chances,
    pool_odds,
)
from rollbook.rules.content import formula
from rollbook.rules.content import Entry
from rollbook.rules.content.prose import plain
from rollbook.rules.views.results import DiceRow, Result, ShownDie, Verdict, against_dc, against_opponent
from rollbook.rules.words import signed

NO_DICE = Verdict("failure", "Failure: no dice")


def goal(book: DeathShatter, entry: Entry | None, attempt: Attempt) -> tuple[str, str]:
    """What the pool is rolled against, and where that comes from."""
    odds, written = pool_odds(book, attempt.pool), attempt.check.dc
    is_fixed, span = odds.minimum == odds.maximum, f"{odds.minimum} to {odds.maximum}"
    if attempt.opponent is not None:
        return "Contest", _opponent_words(book, attempt.opponent)
    if attempt.dc is None:
        return f"Always {odds.minimum}" if is_fixed else f"Totals {span}", f"Average {float(odds.mean):.1f}"
    if written is not None and formula.names(formula.parse(written)) and not attempt.check.gm_dc:
        return f"DC {attempt.dc}", in_words(book, entry, written)
    return f"DC {attempt.dc}", f"You always roll {odds.minimum}" if is_fixed else f"You can roll {span}"


def worked_out(text: str, amounts: Mapping[str, int]) -> str:
    """Prose with X and Y replaced by their values."""
    return re.sub(r"\b[A-Z](?=\b|d[0-9])", lambda letter: str(amounts.get(letter[0], letter[0])), text)


def roll_opponent(book: DeathShatter, attempt: Attempt, source: DiceSource) -> PoolRoll | int | None:
    opponent = attempt.opponent
    return roll_pool(book, opponent, source) if isinstance(opponent, Pool) else opponent


def chances(book: DeathShatter, attempt: Attempt) -> list[tuple[str, Fraction]]:
    if attempt.at_least is not None and isinstance(attempt.opponent, Pool):
        return [("to win", chance_to_beat_both(book, attempt.pool, attempt.opponent, attempt.at_least))]
    if attempt.opponent is not None:
        return list(
            zip(
                ("to win", "to tie", "to lose"),
                contest_chances(book, attempt.pool, attempt.opponent),
                strict=True,
            )
        )
    if attempt.dc is None:
        return []
    chances = [("to succeed", chance_to_meet(book, attempt.pool, attempt.dc))]
    if attempt.karma and not attempt.pool.bad_luck:
        chances.append(
            (f"with {attempt.karma} Karma", chance_to_meet(book, attempt.pool, attempt.dc, attempt.karma))
        )
    return chances


def warning(book: DeathShatter, attempt: Attempt) -> str:
    best = pool_odds(book, attempt.pool).maximum
    if attempt.pool.dice == 0:
        return "A pool with no dice always fails."
    if attempt.dc is not None and best is not None and best < attempt.dc:
        return f"This pool cannot succeed, because its highest total is {best}."
    return (
        "You cannot spend Karma while you have Bad Luck." if attempt.karma and attempt.pool.bad_luck else ""
    )


def pool_words(book: DeathShatter, pool: Pool) -> str:
    return f"{pool.dice}d{book.number('die-sides')}" + (signed(pool.modifier) if pool.modifier else "")


def _opponent_words(book: DeathShatter, opponent: Pool | int) -> str:
    return f"Against {pool_words(book, opponent) if isinstance(opponent, Pool) else opponent}"


def verdict(attempt: Attempt, mine: PoolRoll, theirs: PoolRoll | int | None) -> Verdict | None:
    if not mine.dice:
        return NO_DICE
    if attempt.at_least is not None and not mine.meets(attempt.at_least):
        return against_dc(False, mine.total - attempt.at_least)
    if isinstance(theirs, PoolRoll) and not theirs.dice:
        return Verdict("success", "Win: they have no dice")
    if theirs is not None:
        return against_opponent(mine.total - _total(theirs))
    return None if attempt.dc is None else against_dc(mine.meets(attempt.dc), mine.total - attempt.dc)


def _total(side: PoolRoll | int) -> int:
    return side if isinstance(side, int) else side.total


def shown_dice(rolled: PoolRoll, *, tappable: bool) -> tuple[ShownDie, ...]:
    return tuple(
        ShownDie(
            face=die.face,
            counts=not die.dropped,
            marks=tuple(
                mark
                for mark, applies in (
                    ("mastered", die.mastered),
                    ("dropped", die.dropped),
                    ("karma", die.added or die.was is not None),
                )
                if applies
            ),
            was=die.was_for_free if die.was is None else die.was,
            reroll=index if tappable and not why_no_reroll(rolled, index) else None,
        )
        for index, die in enumerate(rolled.dice)
    )


def result(
    book: DeathShatter,
    attempt: Attempt,
    mine: PoolRoll,
    theirs: PoolRoll | int | None = None,
    resume: Mapping[str, Any] | None = None,
) -> Result:
    pool, check, judged = attempt.pool, attempt.check, verdict(attempt, mine, theirs)
    rows = [
        DiceRow(label="You" if theirs is not None else "", dice=shown_dice(mine, tappable=resume is not None))
    ]
    if isinstance(theirs, PoolRoll):
        rows.append(DiceRow(label="Them", dice=shown_dice(theirs, tappable=False)))
    parts = [
        pool_words(book, pool),
        f"Mastery {pool.mastery}" if pool.mastery else "",
        "Bad Luck" if pool.bad_luck else "",
        f"{mine.karma_spent} Karma spent" if mine.karma_spent else "",
        "" if attempt.dc is None else f"DC {attempt.dc}",
        "" if theirs is None else f"against {_total(theirs)}",
        check.measures or "",
    ]
    detail = ", ".join(part for part in parts if part not in ("", attempt.title))
    heading = f"{attempt.title} ({detail})" if detail else attempt.title
    outcome = plain(book, getattr(check, judged.kind)) if judged else ""
    faces = ", ".join(map(_die_words, rows[0].dice))
    can_reroll = any(die.reroll is not None for die in rows[0].dice)
    return Result(
        title=attempt.title,
        detail=detail,
        rows=tuple(rows),
        total=mine.total,
        verdict=judged,
        text=f"{heading}: [{faces}] = {mine.total}" + (f". {judged.text}." if judged else ""),
        outcome=worked_out(outcome, attempt.amounts),
        hint=f"Tap a die to re-roll it for {book.number('reroll-karma')} Karma." if can_reroll else "",
        resume=resume,
    )


def _die_words(die: ShownDie) -> str:
    if die.was is not None:
        return f"{die.face} re-rolled from {die.was}"
    return " ".join([str(die.face), *die.marks])
