"""Exact chances up to a given total, for rolls that only rise but have no closed form.

To know whether such a roll reaches a total, each part matters only up to a cap. So the work is finite.
"""

from math import ceil, floor

from rollbook.dice.arithmetic import divide
from rollbook.dice.probability import series
from rollbook.dice.probability.compounding import simplified
from rollbook.dice.probability.estimates import estimate
from rollbook.dice.probability.exact import exact
from rollbook.dice.probability.ranking import kept_total, like_members
from rollbook.dice.probability.series import NoClosedForm
from rollbook.dice.probability.tables import WeightTable, add, certain, mixture
from rollbook.dice.probability.work_budget import FRACTION_STEPS, Budget
from rollbook.dice.syntax import Chain, Labelled, Node, SubRolls, Unary


def capped(node: Node, cap: int, budget: Budget) -> WeightTable:
    """The exact chance of each value below `cap`. All the remaining chance is at `cap` or above."""
    node = simplified(node)
    if isinstance(node, Labelled) or (isinstance(node, Unary) and node.operator == "()"):
        return capped(node.inner, cap, budget)
    if isinstance(node, Unary) and node.operator == "floor":
        return capped(node.inner, cap, budget).mapped(floor)
    if isinstance(node, SubRolls):
        members, kept = like_members(node), node.kept()
        lowest = min(map(_lowest, members))
        each_cap = max(lowest, cap - (len(kept) - 1) * lowest)
        tables = [(capped(member, each_cap, budget), count) for member, count in members.items()]
        return kept_total(tables, kept, budget)
    if isinstance(node, Chain) and all(operator in "+-" for operator, _ in node.rest):
        parts = [node.first, *(part if sign == "+" else Unary("-", part) for sign, part in node.rest)]
        lows = [_lowest(part) for part in parts]
        room = max(0, cap - sum(lows))
        total = certain(0)
        for part, low in zip(parts, lows, strict=True):
            table = capped(part, low + room, budget)
            if _has_fractions(total, table):
                budget.spend(len(total.weights) * len(table.weights) * FRACTION_STEPS)
            total = add(total, table, budget)
        return total
    return _from_closed_form(node, cap, budget)


def _has_fractions(*tables: WeightTable) -> bool:
    return any(type(value) is not int for table in tables for value in table.weights)


def _lowest(node: Node) -> int:
    # The estimate of a quotient is a float, so one is taken off in case it was rounded up.
    size = estimate(node)
    return ceil(size.low) if size.grain == 1 else floor(size.low) - 1


def _from_closed_form(node: Node, cap: int, budget: Budget) -> WeightTable:
    budget.spend(estimate(node).steps)
    result = exact(node, budget)
    if isinstance(result, WeightTable):
        return result
    terms, scale = result
    if any(term.falls for term in terms):
        raise NoClosedForm
    least = min(min(term.table.whole_weights) for term in terms)
    budget.require(series.steps_to_reach(terms, cap * scale) / 2)
    below, rest = series.expanded(terms, least, cap * scale - 1, budget)
    table = mixture([(1, below), (rest, certain(cap * scale))])
    return table if scale == 1 else table.mapped(lambda value: divide(value, scale))
