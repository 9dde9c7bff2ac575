"""Keep or drop among rolls that may be unbounded: wild dice, `max` and `min`, and compounding pools.

Each roll is split at a cut, into a head and a tail. Every tail outranks every head, so the two are ranked
apart. Tails have a closed form if all are kept, none or one at an end, or if each is memoryless: once it has
exploded, it is the same roll again, moved up by a fixed step.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import comb, lcm, prod
from typing import TypeAlias

from rollbook.dice.probability import series
from rollbook.dice.probability.extremes import extreme
from rollbook.dice.probability.loops import Loop
from rollbook.dice.probability.pools import within
from rollbook.dice.probability.ranking import kept_total
from rollbook.dice.probability.series import NoClosedForm, Series, Term
from rollbook.dice.probability.tables import WeightTable, add, certain, scaled
from rollbook.dice.probability.work_budget import Budget
from rollbook.dice.syntax import Value

Terms: TypeAlias = list[Term]
Counts: TypeAlias = tuple[int, ...]


def kept_series(rolls: Sequence[tuple[Series, int]], kept: range, budget: Budget) -> Series:
    """The total at the `kept` positions, counted from the lowest, when each is rolled so many times."""
    scale = lcm(*(roll.scale for roll, _ in rolls))
    terms = _kept([(series.rescaled(roll, scale, budget), count) for roll, count in rolls], kept, budget)
    # As one term, a clamped die stays one term however many are added up.
    if len(terms) == 2 and not (terms[0].loops and terms[1].loops):
        terms = [series.as_one_term([(1, term) for term in terms], budget)]
    return Series(terms, scale)


def _kept(rolls: list[tuple[Terms, int]], kept: range, budget: Budget) -> Terms:
    counts = tuple(count for _, count in rolls)
    size = sum(counts)
    every_term = [term for terms, _ in rolls for term in terms]
    if not kept:
        return [Term(scaled(certain(0), prod(series.mass(terms) ** count for terms, count in rolls)))]
    if not any(term.loops for term in every_term):
        return [Term(kept_total([(terms[0].table, count) for terms, count in rolls], kept, budget))]
    if not any(term.rises for term in every_term):
        mirrored = [([term.times(-1) for term in terms], count) for terms, count in rolls]
        return [
            term.times(-1) for term in _kept(mirrored, range(size - kept.stop, size - kept.start), budget)
        ]
    if _is_extreme(kept, size) and not any(term.falls for term in every_term):
        return extreme(
            [terms for terms, count in rolls for _ in range(count)], budget, highest=kept.start > 0
        )
    one_way = [series.one_way(terms, budget) for terms, _ in rolls]
    cut = max(map(_lowest_cut, one_way))
    heads, tails = zip(*(_split(terms, cut, budget) for terms in one_way), strict=True)
    ranked_tails = _RankedTails(tails, cut, kept, size, budget)
    if not any(heads):
        return ranked_tails.total(counts)
    shares: list[tuple[Value, Term]] = []
    budget.require(300 * prod(count + 1 for tail, count in zip(tails, counts, strict=True) if tail))
    choices = (
        range(0 if head else count, (count if tail else 0) + 1)
        for head, tail, count in zip(heads, tails, counts, strict=True)
    )
    for above in product(*choices):
        below = [(head, count - some) for head, count, some in zip(heads, counts, above, strict=True)]
        low = _kept([each for each in below if each[1]], within(kept, 0, size - sum(above)), budget)
        both = series.plus(Series(low), Series(ranked_tails.total(above)), budget)
        shares += [(prod(map(comb, counts, above)), term) for term in both.terms]
    return series.merged(shares, budget)


def _is_extreme(kept: range, size: int) -> bool:
    return len(kept) == 1 and kept.start in (0, size - 1)


def _only_loop(terms: Terms) -> Loop | None:
    """The loop of a roll whose tail is memoryless."""
    loops = [each for term in terms if term.rises for each in term.loops]
    if len(loops) == 1 and loops[0][1] == 1 and len(loops[0][0].turns) == 1:
        return loops[0][0]
    return None


def _lowest_cut(terms: Terms) -> int:
    """The lowest value above which only rising terms are left, and a memoryless tail has begun."""
    loop = _only_loop(terms)
    cuts = [max(term.table.whole_weights) for term in terms if not term.rises]
    if loop:
        cuts += [max(term.table.whole_weights) - loop.stride for term in terms if term.rises]
    return max(cuts, default=min(terms[0].table.whole_weights) - 1)


def _split(terms: Terms, cut: int, budget: Budget) -> tuple[Terms, Terms]:
    """The part of a roll that is at most `cut`, and the part above."""
    rising = [term for term in terms if term.rises]
    head = [term for term in terms if not term.rises]
    least = min((min(term.table.whole_weights) for term in rising), default=cut + 1)
    if least > cut:
        return head, rising
    loop = _only_loop(rising)
    table, _ = series.expanded(rising, least, cut + loop.stride if loop else cut, budget)
    low = Term(table.between(least, cut))
    head = series.merged([(1, term) for term in [*head, low]], budget)
    if loop is None:
        return head, series.merged([*((1, term) for term in rising), (-1, low)], budget)
    first_round = table.between(cut + 1, cut + loop.stride)
    return head, [Term(scaled(first_round, Fraction(loop.base, loop.stop)), ((loop, 1),))]


class _RankedTails:
    """The kept total of any choice of tails, given that they take the highest places in the pool."""

    def __init__(self, tails: Sequence[Terms], cut: int, kept: range, size: int, budget: Budget) -> None:
        self._tails, self._cut, self._kept, self._size, self._budget = tails, cut, kept, size, budget
        self._known: dict[Counts, Terms] = {}

    def total(self, counts: Counts) -> Terms:
        if counts not in self._known:
            self._known[counts] = self._worked_out(counts)
        return self._known[counts]

    def _kept_among(self, counts: Counts) -> range:
        return within(self._kept, self._size - sum(counts), sum(counts))

    def _worked_out(self, counts: Counts) -> Terms:
        kept = self._kept_among(counts)
        amount = len(kept)
        if not amount or _is_extreme(kept, sum(counts)):
            return _kept(
                [each for each in zip(self._tails, counts, strict=True) if each[1]], kept, self._budget
            )
        if amount < sum(counts):
            return [self._memoryless(counts)]
        at = counts.index(max(counts))
        others = self.total((*counts[:at], counts[at] - 1, *counts[at + 1 :]))
        return series.plus(Series(others), Series(self._tails[at]), self._budget).terms

    def _memoryless(self, counts: Counts) -> Term:
        """The kept total of memoryless tails. In each period some stop, and if none does, that is a loop."""
        loops = {}
        for at, count in enumerate(counts):
            if count:
                if (loop := _only_loop(self._tails[at])) is None:
                    raise NoClosedForm
                loops[at] = loop
        period = lcm(*(loop.stride for loop in loops.values()))
        step = period * len(self._kept_among(counts))
        # Each choice of tails has its own loop, so many unlike tails are better given up at once.
        self._budget.require(prod(count + 1 for count in counts) ** 3 * step)
        stopped = {
            at: series.expanded(self._tails[at], self._cut + 1, self._cut + period, self._budget)[0]
            for at in loops
        }
        going_on = {
            at: Fraction(loop.base - loop.stop, loop.base) ** (period // loop.stride)
            for at, loop in loops.items()
        }
        table, inner_loops = series.as_one_term(
            self._some_stop(counts, stopped, going_on, period), self._budget
        )
        again = prod((chance ** counts[at] for at, chance in going_on.items()), start=Fraction(1))
        loop = Loop(((step, again.numerator),), again.denominator - again.numerator)
        return Term(scaled(table, 1 / (1 - again)), series.joined([*inner_loops, (loop, 1)]))

    def _some_stop(
        self, counts: Counts, stopped: dict[int, WeightTable], going_on: dict[int, Fraction], period: int
    ) -> Iterator[tuple[Value, Term]]:
        kept = self._kept_among(counts)
        for going in product(*(range(count + 1) for count in counts)):
            if going == counts:
                continue
            low = kept_total(
                [(table, counts[at] - going[at]) for at, table in stopped.items() if counts[at] > going[at]],
                within(kept, 0, sum(counts) - sum(going)),
                self._budget,
            )
            share = prod(comb(counts[at], going[at]) * chance ** going[at] for at, chance in going_on.items())
            moved = period * len(self._kept_among(going))
            low = WeightTable({value + moved: weight for value, weight in low.weights.items()}, low.total)
            for table, loops in self.total(going):
                yield share, Term(add(low, table, self._budget), loops)
