"""Exact odds for a pool."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb

from rollbook.dice import Odds, contest, odds
from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules.pool import Pool, bad_luck_dice

MAX_KARMA = 12


def notation(book: DeathShatter, pool: Pool) -> str:
    """The pool in the dice language: `3d6dh1+6` is 3 dice with Mastery 1 and Bad Luck."""
    if pool.dice == 0:
        return "0"
    extra, fixed = bad_luck_dice(book, pool), _fixed(book, pool)
    rolled = pool.dice - pool.mastery + extra
    if rolled == extra:
        return str(fixed)
    parts = ((pool.reroll_up_to, f"ro<={pool.reroll_up_to}"), (extra, f"dh{extra}"), (fixed, f"{fixed:+}"))
    return f"{rolled}d{book.number('die-sides')}" + "".join(part for applies, part in parts if applies)


def _fixed(book: DeathShatter, pool: Pool) -> int:
    return pool.mastery * book.number("mastered-face") + pool.modifier


# A sheet shows the odds of some forty skills, and most of them have the same few pools.
_remembered_odds = lru_cache(maxsize=64)(odds)


def pool_odds(book: DeathShatter, pool: Pool) -> Odds:
    return _remembered_odds(notation(book, pool))


def chance_to_meet(book: DeathShatter, pool: Pool, dc: int, karma: int = 0) -> Fraction:
    """The chance of success with up to `karma` re-rolls, each spent as well as it can be."""
    if not 0 <= karma <= MAX_KARMA:
        raise RollbookError(f"odds allow for 0 to {MAX_KARMA} Karma, not {karma}")
    if pool.dice == 0:
        return Fraction(0)
    rolled = pool.dice - pool.mastery
    rerolls = 0 if pool.bad_luck else min(karma, rolled)
    if rerolls == 0:
        return pool_odds(book, pool).at_least(dc)
    if pool.reroll_up_to:
        raise RollbookError("there are no odds for Karma on top of free re-rolls")
    weights = _best_totals(rolled, rerolls, book.number("die-sides"))
    return Fraction(sum(weights[max(0, dc - _fixed(book, pool)) :]), sum(weights))


def contest_chances(
    book: DeathShatter, pool: Pool, opponent: Pool | int
) -> tuple[Fraction, Fraction, Fraction]:
    """Win, tie and loss against a pool or a known total. A side with no dice fails; if both, you do."""
    if pool.dice == 0:
        return Fraction(0), Fraction(0), Fraction(1)
    if isinstance(opponent, Pool) and opponent.dice == 0:
        return Fraction(1), Fraction(0), Fraction(0)
    theirs = notation(book, opponent) if isinstance(opponent, Pool) else str(opponent)
    outcome = contest(notation(book, pool), theirs)
    return outcome.win, outcome.tie, outcome.loss


def chance_to_beat_both(book: DeathShatter, pool: Pool, opponent: Pool, dc: int) -> Fraction:
    """The chance of meeting a DC and winning a contest with the same total."""
    if not pool.dice or not opponent.dice:
        return chance_to_meet(book, pool, dc)
    mine, theirs = pool_odds(book, pool), pool_odds(book, opponent)
    totals = range(dc, (mine.maximum or 0) + 1)
    return sum((mine.chance(total) * (1 - theirs.at_least(total)) for total in totals), Fraction(0))


def _best_totals(dice: int, rerolls: int, sides: int) -> list[int]:
    """Weights, by total, of the best total that a player passes through.

    The best play is to re-roll the lowest untouched die, look, and stop on success: after any number of
    re-rolls, no other order leaves more on the table. So the player succeeds if that best reaches the DC.

    Dice are placed lowest face first. A state is how far the running total lies under its best, and holds
    the weights of that best as the digits of one big integer.
    """
    width = (sides ** (dice + rerolls)).bit_length()

    def reroll_one(states: dict[int, int], face: int) -> dict[int, int]:
        after: dict[int, int] = defaultdict(int)
        for under, weights in states.items():
            for fresh in range(1, sides + 1):
                gain = fresh - face - under
                after[max(0, -gain)] += weights << (face + max(0, gain)) * width
        return after

    finished = 0
    unfinished: dict[int, dict[int, int]] = {0: {0: 1}}
    for face in range(1, sides + 1):
        one_higher = sum(1 << higher * width for higher in range(face + 1, sides + 1))
        all_higher = [1]
        for _ in range(dice - rerolls):
            all_higher.append(all_higher[-1] * one_higher)
        following: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for placed, states in unfinished.items():
            left, needed = dice - placed, rerolls - placed
            for count in range(needed):
                for under, weights in states.items():
                    following[placed + count][under] += weights * comb(left, count)
                states = reroll_one(states, face)
            untouched = sum(
                comb(left, count) * all_higher[left - count] << face * (count - needed) * width
                for count in range(needed, left + 1)
            )
            finished += sum(states.values()) * untouched
        unfinished = following
    return [finished >> total * width & (1 << width) - 1 for total in range(dice * sides + 1)]
