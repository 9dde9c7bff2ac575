"""One roll against another."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rollbook.dice.parser import parse
from rollbook.dice.probability.distributions import CutOff, distribution_of
from rollbook.dice.probability.estimates import checked_estimates
from rollbook.dice.probability.tables import WeightTable
from rollbook.dice.syntax import Chain, Unary


@dataclass(frozen=True, slots=True)
class Contest:
    """The chances that the first total is higher than the second, equal to it, or lower."""

    win: Fraction
    tie: Fraction
    loss: Fraction
    cut_off: CutOff | None = None


def contest(first: str, second: str) -> Contest:
    """Compare the final totals of two rolls. A test written in either is ignored."""
    roots = parse(first).root, parse(second).root
    sizes = checked_estimates(*roots)
    if not any(size.unbounded for size in sizes):
        return _between(*(distribution_of(root, size).table for root, size in zip(roots, sizes, strict=True)))
    lead = Chain(Unary("floor", roots[0]), (("-", Unary("floor", roots[1])),))
    distribution = distribution_of(lead, *checked_estimates(lead))
    # A contest shows no mean, so its note need not speak of one.
    cut_off = distribution.cut_off and replace(distribution.cut_off, mean_is_exact=True)
    return Contest(distribution.at_least(1), distribution.exactly(0), distribution.at_most(-1), cut_off)


def _between(first: WeightTable, second: WeightTable) -> Contest:
    wins = ties = lower = 0
    for total in sorted({*first.weights, *second.weights}):
        mine, theirs = first.weights.get(total, 0), second.weights.get(total, 0)
        wins += mine * lower
        ties += mine * theirs
        lower += theirs
    pairs = first.total * second.total
    return Contest(Fraction(wins, pairs), Fraction(ties, pairs), Fraction(pairs - wins - ties, pairs))
