"""The exact chance of each outcome of a roll."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import NamedTuple

from rollbook.dice import Expression, Odds, parse
from rollbook.dice.probability.distributions import distribution_of
from rollbook.dice.probability.estimates import checked_estimates
from rollbook.dice.probability.work_budget import Budget
from rollbook.dice.syntax import Chain, Node, Number, Unary
from rollbook.games.generic.model import GenericBook, RollKind
from rollbook.games.generic.model.rolls import FACE_FACTS, THEIR
from rollbook.games.generic.rules.checks import Check, all_facts, facts_read
from rollbook.games.generic.rules.faces import FaceReader
from rollbook.rules.mechanics import judge

# A sheet shows the odds of every roll on it, so each gets less work than the Roll page allows.
MOST_STEPS = 1_000_000
_STEPS_TO_JUDGE = 25
_FAR = 10**9

Facts = dict[str, int]


class Chances(NamedTuple):
    """By outcome. They are inexact only if dice that explode without end had to be cut short."""

    of: dict[str, Fraction]
    is_exact: bool


class _Total(NamedTuple):
    """With a `direction` of 1 or -1, it stands for this total and every one beyond it."""

    value: int
    chance: Fraction
    direction: int = 0


def chances(book: GenericBook, check: Check) -> Chances:
    """Raises `TooMuchWork` if there are too many ways for the dice to fall."""
    known = book.cache.get(key := repr(check))
    if not isinstance(known, Chances):
        known = book.cache[key] = _chances(book, check)
    return known


def _chances(book: GenericBook, check: Check) -> Chances:
    roll, budget = book.game.rolls[check.roll], Budget(MOST_STEPS)
    read = facts_read(book, roll)
    mine = _cases(roll, check.dice, read, "", budget)
    theirs = _cases(roll, check.their_dice, read, THEIR, budget) if check.their_dice else []
    weights = dict.fromkeys((each.id for each in roll.all_outcomes), Fraction(0))
    is_exact = True

    def outcome(own: Facts, total: int, other: Facts) -> str:
        return judge(book, check.roll, all_facts(roll, check, {**own, "total": total}, other)).id

    for node, own, other, share, is_whole in _against(mine, theirs, read, budget):
        totals, is_listed_exactly = _totals(node)
        budget.spend(_STEPS_TO_JUDGE * len(totals))
        is_exact &= is_listed_exactly and is_whole
        for value, chance, direction in totals:
            found = outcome(own, value, other)
            weights[found] += share * chance
            is_exact &= not direction or found == outcome(own, direction * _FAR, other)
    return Chances(weights, is_exact)


def _cases(
    roll: RollKind, dice: str, read: list[str], prefix: str, budget: Budget
) -> list[tuple[Node, Facts, Fraction]]:
    wanted = [name for name in (*FACE_FACTS, *roll.counts) if prefix + name in read]
    reader = FaceReader(wanted, roll.counts)
    # Faces that differ only in ways that no outcome reads are one case.
    merged: dict[tuple[Node, tuple[int, ...]], Fraction] = defaultdict(Fraction)
    for (node, tally), chance in reader.cases(parse(dice).root, budget).items():
        facts = reader.facts(tally)
        merged[node, tuple(facts[name] for name in wanted)] += chance
    return [(node, dict(zip(wanted, facts, strict=True)), chance) for (node, facts), chance in merged.items()]


def _against(
    mine: list[tuple[Node, Facts, Fraction]],
    theirs: list[tuple[Node, Facts, Fraction]],
    read: list[str],
    budget: Budget,
) -> Iterator[tuple[Node, Facts, Facts, Fraction, bool]]:
    """Each case of the roller's dice, with all that is known of the other side, and whether that is exact."""
    budget.require(_STEPS_TO_JUDGE * len(mine) * len(theirs))
    for node, own, chance in mine:
        if not theirs:
            yield node, own, {}, chance, True
        for their_node, other, share in theirs:
            if "total" not in read and f"{THEIR}total" not in read:
                # Only the margin matters, and the odds of a difference are exact even if both sides explode.
                yield _difference(node, their_node), own, {**other, "total": 0}, chance * share, True
                continue
            totals, is_exact = _totals(their_node)
            for each in totals:
                facts = {**other, "total": each.value}
                yield node, own, facts, chance * share * each.chance, is_exact and not each.direction


def _difference(one: Node, other: Node) -> Node:
    if isinstance(one, Number) and isinstance(other, Number):
        return Number(floor(one.value) - floor(other.value))
    return Chain(Unary("floor", one), (("-", Unary("floor", other)),))


@lru_cache(maxsize=512)
def _totals(node: Node) -> tuple[list[_Total], bool]:
    """Every total with its chance, and whether those chances are exact."""
    if isinstance(node, Number):
        return [_Total(floor(node.value), Fraction(1))], True
    odds = Odds(Expression(node), distribution_of(node, *checked_estimates(node)))
    listed = odds.distribution
    if odds.minimum is not None and odds.maximum is not None:
        return [_Total(*each) for each in listed.items()], odds.cut_off is None
    low, high = min(listed), max(listed)
    totals = [_Total(*each) for each in listed.items()]
    totals += [_Total(low - 1, odds.at_most(low - 1), -1), _Total(high + 1, odds.at_least(high + 1), 1)]
    return [each for each in totals if each.chance], odds.cut_off is None and sum(
        e.chance for e in totals
    ) == 1
