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
from rollbook.dice.probability.tables import Table, add, certain, mixture
from rollbook.dice.probability.work_budget import FRACTION_STEPS, Meter
from rollbook.dice.syntax import Chain, Labelled, Node, SubRolls, Unary


def capped(node: Node, cap: int, meter: Meter) -> Table:
    """The exact chance of each value below `cap`. All the remaining chance is at `cap` or above."""
    node = simplified(node)
    if isinstance(node, Labelled) or (isinstance(node, Unary) and node.operator == "()"):
        return capped(node.inner, cap, meter)
    if isinstance(node, Unary) and node.operator == "floor":
        return capped(node.inner, cap, meter).mapped(floor)
    if isinstance(node, SubRolls):
        members, kept = like_members(node), node.kept()
        lowest = min(map(_lowest, members))
        each_cap = max(lowest, cap - (len(kept) - 1) * lowest)
        tables = [(capped(member, each_cap, meter), count) for member, count in members.items()]
        return kept_total(tables, kept, meter)
    if isinstance(node, Chain) and all(operator in "+-" for operator, _ in node.rest):
        parts = [node.first, *(part if sign == "+" else Unary("-", part) for sign, part in node.rest)]
        lows = [_lowest(part) for part in parts]
        room = max(0, cap - sum(lows))
        total = certain(0)
        for part, low in zip(parts, lows, strict=True):
            table = capped(part, low + room, meter)
            meter.pay(len(total.weights) * len(table.weights) * FRACTION_STEPS * _has_fractions(total, table))
            total = add(total, table, meter)
        return total
    return _from_closed_form(node, cap, meter)


def _has_fractions(*tables: Table) -> bool:
    return any(type(value) is not int for table in tables for value in table.weights)


def _lowest(node: Node) -> int:
    # The estimate of a quotient is a float, so one is taken off in case it was rounded up.
    size = estimate(node)
    return ceil(size.low) if size.grain == 1 else floor(size.low) - 1


def _from_closed_form(node: Node, cap: int, meter: Meter) -> Table:
    meter.pay(estimate(node).steps)
    result = exact(node, meter)
    if isinstance(result, Table):
        return result
    terms, scale = result
    if any(term.falls for term in terms):
        raise NoClosedForm
    least = min(min(term.table.whole_weights) for term in terms)
    meter.expect(series.steps_to_reach(terms, cap * scale) / 2)
    below, rest = series.expanded(terms, least, cap * scale - 1, meter)
    table = mixture([(1, below), (rest, certain(cap * scale))])
    return table if scale == 1 else table.mapped(lambda value: divide(value, scale))
