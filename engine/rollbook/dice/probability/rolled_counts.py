"""Dice whose number is itself rolled, as in `(d4)d6`."""

from collections.abc import Iterable

from rollbook.dice.probability import series
from rollbook.dice.probability.compounding import at_least
from rollbook.dice.probability.loops import Loop
from rollbook.dice.probability.series import NoClosedForm, Series, Term
from rollbook.dice.probability.tables import WeightTable, add, certain
from rollbook.dice.probability.work_budget import Budget
from rollbook.dice.syntax import Node, RolledCount, Unary


def number_of_dice(node: RolledCount) -> Node:
    """The count as it is used: rounded down, and never below zero."""
    return at_least(Unary("floor", node.count), 0)


def unbounded_sum(count: Series, die: WeightTable, budget: Budget) -> Series:
    """The sum of an unbounded number of like dice: the count's generating function, taken of the die's."""
    if min(die.weights) < 0 < max(die.weights):
        raise NoClosedForm
    table, loops = series.as_one_term([(1, term) for term in count.terms], budget)
    sums = [certain(0)]

    def summed(weights: Iterable[tuple[int, int]]) -> WeightTable:
        shares = []
        for number, weight in weights:
            while len(sums) <= number:
                sums.append(add(sums[-1], die, budget))
            shares.append((weight, sums[number]))
        return series.budgeted_mixture(shares, budget)

    new_loops = []
    for loop, power in loops:
        added = summed(loop.turns)
        # A turn that adds nothing changes no total, so it is left out.
        if turns := tuple(sorted(each for each in added.whole_weights.items() if each[0])):
            new_loops.append((Loop(turns, loop.stop * added.total), power))
    weights, total = summed(table.whole_weights.items())
    return Series([Term(WeightTable(weights, total * table.total), series.joined(new_loops))])
