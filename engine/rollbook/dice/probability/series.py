"""Unbounded distributions, held exactly as sums of rational generating functions."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import NamedTuple

from rollbook.dice.limits import MAX_TOTAL
from rollbook.dice.probability.loops import Loop, Powers, is_worth_running, run_loops, steps_to_run
from rollbook.dice.probability.polynomials import partial_fractions, widened
from rollbook.dice.probability.tables import Share, WeightTable, add, mixture, scaled, weight_bits
from rollbook.dice.probability.work_budget import (
    FRACTION_STEPS,
    Budget,
    TooMuchWork,
    pairwise_steps,
    reduction_steps,
)
from rollbook.dice.syntax import Value


class NoClosedForm(Exception):
    """The distribution is not a sum of rational generating functions that this engine can find."""


class Term(NamedTuple):
    """A whole value from `table`, plus what each loop adds when run its number of times.

    The loops are sorted, so any that fall come first.
    """

    table: WeightTable
    loops: Powers = ()

    def times(self, factor: int) -> "Term":
        loops = tuple(sorted((loop.times(factor), power) for loop, power in self.loops)) if factor else ()
        return Term(self.table.mapped(lambda value: value * factor), loops)

    @property
    def falls(self) -> bool:
        return bool(self.loops) and not self.loops[0][0].rises

    @property
    def rises(self) -> bool:
        return bool(self.loops) and self.loops[-1][0].rises


class Series(NamedTuple):
    """The sum of the terms' distributions, with every value divided by `scale`."""

    terms: list[Term]
    scale: int = 1

    def moment(self, power: int) -> Fraction:
        """The mean if `power` is 1, and the mean of the square if it is 2."""
        if power == 1:
            return _mean(self.terms) / self.scale
        result = Fraction(0)
        for table, loops in self.terms:
            added = sum(loop.mean * times for loop, times in loops)
            variance = sum(loop.variance * times for loop, times in loops)
            result += table.moment(2) + 2 * table.moment(1) * added + table.mass * (variance + added**2)
        return result / self.scale**2


def _mean(terms: list[Term]) -> Fraction:
    """The mean of the terms, worked out in integers, which is several times as quick as in fractions."""
    mean = Fraction(0)
    for (weights, total), loops in terms:
        added, stops = 0, 1
        for (turns, stop), times in loops:
            added = added * stop + sum([value * weight for value, weight in turns]) * times * stops
            stops *= stop
        mean += Fraction(
            sum(map(mul, weights, weights.values())) * stops + sum(weights.values()) * added, total * stops
        )
    return mean


def mass(terms: list[Term]) -> Value:
    return sum([term.table.mass for term in terms])


def from_table(table: WeightTable, budget: Budget) -> Series:
    scale = 1
    for value in table.weights:
        scale = _checked(lcm(scale, value.denominator))
    budget.spend(len(table.weights) * FRACTION_STEPS)
    return Series([Term(table.mapped(lambda value: int(value * scale)))], scale)


def merged(shares: Iterable[tuple[Value, Term]], budget: Budget) -> list[Term]:
    """The sum of terms, each multiplied by its share, with one term left for each set of loops."""
    by_loops: dict[Powers, list[Share]] = {}
    for share, term in shares:
        by_loops.setdefault(term.loops, []).append((share, term.table))
    terms = [Term(budgeted_mixture(tables, budget), loops) for loops, tables in by_loops.items()]
    return [term for term in terms if term.table.weights]


def as_one_term(shares: Iterable[tuple[Value, Term]], budget: Budget) -> Term:
    """Like `merged`, but over a common denominator: the result has every loop of every term."""
    (first_share, (table, loops)), *others = shares
    table, powers = scaled(table, first_share), dict(loops)
    for share, (other, loops) in others:
        own = dict(loops)
        table, other = (
            without_loops(table, _lacking(powers, own), budget),
            without_loops(other, _lacking(own, powers), budget),
        )
        table = budgeted_mixture([(1, table), (share, other)], budget)
        powers.update({loop: power for loop, power in loops if power > powers.get(loop, 0)})
    return Term(table, tuple(sorted(powers.items())))


def _lacking(powers: dict[Loop, int], wanted: dict[Loop, int]) -> Powers:
    return tuple(
        [(loop, more) for loop, power in wanted.items() if (more := power - powers.get(loop, 0)) > 0]
    )


def without_loops(table: WeightTable, loops: Powers, budget: Budget) -> WeightTable:
    """The table that becomes this one when these loops are added to it."""
    for loop, power in loops:
        inverse = WeightTable({0: loop.base, **{value: -weight for value, weight in loop.turns}}, loop.stop)
        for _ in range(power):
            table = add(table, inverse, budget)
    return table


def rescaled(series: Series, scale: int, budget: Budget) -> list[Term]:
    """The terms of the same distribution at a finer scale."""
    if scale == series.scale:
        return series.terms
    return [_budgeted_times(term, _checked(scale) // series.scale, budget) for term in series.terms]


def plus(left: Series, right: Series, budget: Budget) -> Series:
    scale = lcm(left.scale, right.scale)
    firsts, seconds = rescaled(left, scale, budget), rescaled(right, scale, budget)
    sums = [
        Term(add(first.table, second.table, budget), joined(first.loops + second.loops))
        for first in firsts
        for second in seconds
    ]
    return Series(merged(((1, term) for term in sums), budget), scale)


def times(series: Series, table: WeightTable, budget: Budget) -> Series:
    [(factors, _)], scale = from_table(table, budget)
    scale = _checked(scale * series.scale)
    shares = [
        (Fraction(weight, factors.total), _budgeted_times(term, factor, budget))
        for factor, weight in factors.whole_weights.items()
        for term in series.terms
    ]
    return Series(merged(shares, budget), scale)


def negated(series: Series) -> Series:
    return Series([term.times(-1) for term in series.terms], series.scale)


def floored(series: Series, budget: Budget) -> Series:
    """Once every loop adds whole numbers only, rounding the tables down rounds the totals down."""
    scale = series.scale
    if scale == 1:
        return series
    terms = []
    for table, loops in series.terms:
        whole_loops = []
        for loop, power in loops:
            if loop.stride % scale:
                remainder, loop = widened(loop, scale, budget)
                for _ in range(power):
                    table = add(table, remainder, budget)
            turns = tuple((value // scale, weight) for value, weight in loop.turns)
            whole_loops.append((loop._replace(turns=turns), power))
        terms.append((1, Term(table.mapped(lambda value: value // scale), joined(whole_loops))))
    return Series(merged(terms, budget))


def one_way(terms: list[Term], budget: Budget) -> list[Term]:
    """The same distribution as terms that each only rise or only fall, and so can be expanded."""
    if not any(term.rises and term.falls for term in terms):
        return terms
    parts = []
    for term in terms:
        if term.rises and term.falls:
            rising = tuple(each for each in term.loops if each[0].rises)
            falling = tuple(each for each in term.loops if not each[0].rises)
            for loops, table in zip(
                (rising, falling), partial_fractions(rising, falling, budget), strict=True
            ):
                parts.append(Term(add(term.table, table, budget), loops))
        else:
            parts.append(term)
    return merged(((1, term) for term in parts), budget)


def steps_to_reach(terms: list[Term], total: int) -> float:
    """Roughly what `expanded` costs for one far total, so that it can be refused before it starts."""
    steps = 0.0
    for term in terms:
        values = term.table.whole_weights
        reach = max(0, max(values) - total if term.falls else total - min(values))
        if is_worth_running(term.table, term.loops, reach):
            steps += 2 * steps_to_run(term.table, term.loops, reach)
            continue
        looping = sum(loop.steps_to_expand(power, reach) for loop, power in term.loops)
        steps += looping * (2 + len(values)) * len(term.loops) ** 2
    return steps


def expanded(terms: list[Term], low: int, high: int, budget: Budget) -> tuple[WeightTable, Fraction]:
    """For one-way terms, the exact chance of each value from `low` to `high`, and of anything higher."""
    tables: list[Share] = []
    higher = Fraction(0)
    for term in terms:
        falls = term.falls
        table = near_end(term, low if falls else high, budget)
        budget.spend(4 * reduction_steps(table.total.bit_length() + higher.denominator.bit_length()))
        if falls:
            above = sum([weight for value, weight in table.weights.items() if value > high])
        else:
            whole = sum(term.table.weights.values()) * (table.total // term.table.total)
            above = whole - sum(table.weights.values())
        higher += Fraction(above, table.total)
        tables.append((1, table.between(low, high)))
    return budgeted_mixture(tables, budget), higher


def near_end(term: Term, last: int, budget: Budget) -> WeightTable:
    """A one-way term's exact chances, from where it starts as far as `last`.

    The total is a multiple of the total of the term's own table.
    """
    table, loops = term
    start, stop = (last, max(table.whole_weights)) if term.falls else (min(table.whole_weights), last)
    if is_worth_running(table, loops, stop - start):
        budget.spend(steps_to_run(table, loops, stop - start))
        return run_loops(table, loops, stop - start)
    for loop, power in loops:
        table = add(table, loop.expanded(power, stop - start, budget), budget).between(start, stop)
    return table.between(start, stop)


def _checked(scale: int) -> int:
    """Refuses a scale past the limit on totals, since the cost estimates assume that values are small."""
    if scale > MAX_TOTAL:
        raise TooMuchWork
    return scale


def joined(loops: Iterable[tuple[Loop, int]]) -> Powers:
    powers: dict[Loop, int] = {}
    for loop, power in loops:
        powers[loop] = powers.get(loop, 0) + power
    return tuple(sorted(powers.items()))


def _budgeted_times(term: Term, factor: int, budget: Budget) -> Term:
    size = len(term.table.weights) + sum(len(loop.turns) for loop, _ in term.loops)
    budget.spend(20 + size)
    return term.times(factor)


def budgeted_mixture(shares: Sequence[Share], budget: Budget) -> WeightTable:
    if len(shares) == 1 and shares[0][0] == 1:
        return shares[0][1]
    total = 1
    for share, table in shares:
        total = lcm(total, table.total * share.denominator)
        budget.spend(10 + 2 * reduction_steps(total.bit_length()))
    for _, table in shares:
        bits = weight_bits(table)
        budget.spend(pairwise_steps(len(table.weights), bits, max(0, total.bit_length() - bits)))
    return mixture(shares)
