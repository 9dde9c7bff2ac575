"""Keep or drop among unlike rolls that each have a table."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import comb, prod
from typing import NamedTuple

from rollbook.dice.probability.pools import pool, pool_steps
from rollbook.dice.probability.tables import WeightTable, add_into, scaled, weight_bits
from rollbook.dice.probability.work_budget import FRACTION_STEPS, Budget, product_steps
from rollbook.dice.syntax import Node, SubRolls, Value

# Only a pool of like dice can be this deep, and dealing it out is never the quicker way.
_DEEPEST_DEAL = 100


class Size(NamedTuple):
    """What the work depends on for a number of like rolls. `width` runs from lowest to highest value."""

    rolls: int
    outcomes: float
    width: float
    bits: float
    whole: bool


def like_members(node: SubRolls) -> dict[Node, int]:
    """Each different member, and how many times it occurs."""
    counts: dict[Node, int] = {}
    # A compounding pool repeats one member thousands of times, and a run of it is hashed only once.
    for member, run in groupby(node.members):
        counts[member] = counts.get(member, 0) + len(list(run))
    return counts


def kept_total(rolls: Sequence[tuple[WeightTable, int]], kept: range, budget: Budget) -> WeightTable:
    """The total at the `kept` positions, counted from the lowest, when each table is rolled so many times.

    A table's chances may add up to less than 1. Then so do the result's.
    """
    if not kept:
        return scaled(WeightTable({0: 1}, 1), prod(table.mass**count for table, count in rolls))
    sizes = [_size(table, count) for table, count in rolls]
    as_pool, by_dealing = _ways_to_keep(sizes, kept)
    budget.spend(min(as_pool, by_dealing))
    if as_pool < by_dealing:
        [(table, count)] = rolls
        result = pool(sorted(table.whole_weights.items()), count, kept)
        return scaled(result, Fraction(sum(table.weights.values()), table.total) ** count)
    return _dealt(rolls, kept)


def steps_to_keep(sizes: Sequence[Size], kept: range) -> float:
    return min(_ways_to_keep(sizes, kept)) if kept else 0


def _size(table: WeightTable, count: int) -> Size:
    values = table.weights
    whole = set(map(type, values)) == {int}
    return Size(count, len(values), float(max(values) - min(values) + 1), weight_bits(table), whole)


def _ways_to_keep(sizes: Sequence[Size], kept: range) -> tuple[float, float]:
    """The steps that `pool` and `_dealt` would take."""
    count = sum(size.rolls for size in sizes)
    bits = sum(size.bits * size.rolls for size in sizes)
    depth = min(kept.stop, count - kept.start)
    values = sum(size.outcomes for size in sizes)
    whole = all(size.whole for size in sizes)
    first = sizes[0]
    as_pool = float("inf")
    if len(sizes) == 1 and whole:
        as_pool = 40 + pool_steps(first.outcomes, first.width, count, kept, bits)
        if len(kept) == count:
            as_pool *= 1 + first.width / 12
        if depth > _DEEPEST_DEAL:
            return as_pool, float("inf")
    return as_pool, _dealing_steps(sizes, depth, len(kept), bits) + values * (0 if whole else 40)


def _dealing_steps(sizes: Sequence[Size], depth: int, amount: int, bits: float) -> float:
    # states[n] counts the ways to have dealt n of the rolls.
    states = [1.0] + [0.0] * (depth - 1)
    for size in sizes:
        states = [sum(states[max(0, dealt - size.rolls) : dealt + 1]) for dealt in range(depth)]
    whole = all(size.whole for size in sizes)
    widest = max(size.width for size in sizes)
    most = max(size.outcomes for size in sizes)
    each = 0.1 + product_steps(bits / 2, bits / 2) + (0 if whole else 2 * FRACTION_STEPS)
    moves = sum(size.outcomes * min(size.rolls, depth) for size in sizes)
    steps = 0.0
    for dealt, number in enumerate(states):
        added = max(0, dealt - (depth - amount))
        totals = most ** min(added, 20)
        if whole:
            totals = min(totals, widest * added * 0.7 + 1)
        steps += number * moves * (2 + (len(sizes) / 2 + 2 + totals) * each)
    return 30 + steps


def _dealt(rolls: Sequence[tuple[WeightTable, int]], kept: range) -> WeightTable:
    """Go through all values in order, and deal out the rolls that show each, until the kept places are full.

    A state says how many rolls of each table are not yet dealt, and holds the weights of the totals so far.
    """
    counts = tuple(count for _, count in rolls)
    size = sum(counts)
    downwards = size - kept.start < kept.stop
    if downwards:
        kept = range(size - kept.stop, size - kept.start)
    values = [
        (value, at, weight) for at, (table, _) in enumerate(rolls) for value, weight in table.weights.items()
    ]
    later = [sum(table.weights.values()) for table, _ in rolls]
    # layers[n] holds the states with n rolls dealt.
    layers: list[dict[tuple[int, ...], dict[Value, int]]] = [{} for _ in range(kept.stop)]
    layers[0][counts] = {0: 1}
    finished: dict[Value, int] = {}
    for value, at, weight in sorted(values, reverse=downwards):
        later[at] -= weight
        # Fullest first, so that no roll is dealt this value twice.
        for placed in range(kept.stop - 1, -1, -1):
            first_kept = max(placed, kept.start)
            for waiting, totals in layers[placed].items():
                own, before, after = waiting[at], waiting[:at], waiting[at + 1 :]
                if not own:
                    continue
                finishing = (later[at] + weight) ** own - later[at] ** own
                for extra in range(1, min(own + 1, kept.stop - placed)):
                    ways = comb(own, extra) * weight**extra
                    finishing -= ways * later[at] ** (own - extra)
                    target = layers[placed + extra].setdefault((*before, own - extra, *after), {})
                    add_into(target, totals, value * max(0, placed + extra - first_kept), ways)
                finishing *= prod(map(pow, later, (*before, 0, *after)))
                if finishing:
                    add_into(finished, totals, value * (kept.stop - first_kept), finishing)
    return WeightTable(finished, prod(table.total**count for table, count in rolls))
