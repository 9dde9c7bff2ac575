"""Checks with any number of outcomes. A game rolls its own dice, and its declared outcomes judge the roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rollbook.rules.content import Outcome, Rulebook, all_hold
from rollbook.rules.content.formula import Values

MOST_REMEMBERED_ROLLS = 5_000


@dataclass(frozen=True)
class RolledDie:
    """One die as it fell. `was` is its face before a re-roll, and `reroll` the number that asks for one."""

    face: int
    counts: bool = True
    marks: tuple[str, ...] = ()
    was: int | None = None
    reroll: int | None = None


def judge(book: Rulebook, kind: str, facts: Values) -> Outcome:
    """The first of the outcomes for this kind of check that fits a roll's facts, such as its `margin`."""
    key = (kind, *facts.items()) if isinstance(facts, dict) else None
    outcome = book.judged.get(key)
    if outcome is None:
        outcome = next(each for each in book.outcomes[kind] if all_hold(book, each.when, facts))
        if key and len(book.judged) < MOST_REMEMBERED_ROLLS:
            book.judged[key] = outcome
    return outcome


def outcome_chances(
    book: Rulebook, kind: str, rolls: Iterable[tuple[Values, int | Fraction]]
) -> dict[str, Fraction]:
    """The chance of each outcome by its id, given the facts of every possible roll and its weight."""
    weights: dict[str, int | Fraction] = dict.fromkeys((each.id for each in book.outcomes[kind]), 0)
    for facts, weight in rolls:
        weights[judge(book, kind, facts).id] += weight
    whole = sum(weights.values())
    return {key: Fraction(weight, whole) for key, weight in weights.items()}
