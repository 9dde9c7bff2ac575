"""Walks a tree for its exact distribution: a table if it is bounded, and otherwise a series."""

from dataclasses import replace
from fractions import Fraction

from rollbook.dice.arithmetic import BINARY, UNARY, divide
from rollbook.dice.probability import explosions, series
from rollbook.dice.probability.compounding import simplified
from rollbook.dice.probability.groups import group_table, group_terms
from rollbook.dice.probability.ranking import kept_total, like_members
from rollbook.dice.probability.rolled_counts import number_of_dice, unbounded_sum
from rollbook.dice.probability.series import NoClosedForm, Series
from rollbook.dice.probability.series_ranking import kept_series
from rollbook.dice.probability.tables import Table, add, certain, combine, mixture
from rollbook.dice.probability.work_budget import PREPAID, Meter
from rollbook.dice.syntax import Chain, Dice, Labelled, Node, Number, RolledCount, SubRolls
from rollbook.errors import RollbookError


def may_divide_by_zero() -> RollbookError:
    return RollbookError("This roll may divide by zero, so it has no odds.")


def exact(node: Node, meter: Meter) -> Table | Series:
    """Only work on series is metered; the estimate has allowed the rest."""
    node = simplified(node)
    if isinstance(node, Dice):
        if not (node.explode and explosions.is_unbounded(node)):
            return group_table(node)
        if explosions.needs_cut_off(node):
            raise NoClosedForm
        return Series(group_terms(node))
    if isinstance(node, Number):
        return certain(node.value)
    if isinstance(node, Chain):
        result = exact(node.first, meter)
        for operator, operand in node.rest:
            result = _combined(result, operator, exact(operand, meter), meter)
        return result
    if isinstance(node, SubRolls):
        return _sub_rolls(node, meter)
    if isinstance(node, RolledCount):
        return _rolled_count(node, meter)
    inner = exact(node.inner, meter)
    if isinstance(node, Labelled) or node.operator == "()":
        return inner
    if isinstance(inner, Table):
        return inner.mapped(UNARY[node.operator])
    if node.operator == "ceil":
        return series.negated(series.floored(series.negated(inner), meter))
    return series.floored(inner, meter) if node.operator == "floor" else series.negated(inner)


def _sub_rolls(node: SubRolls, meter: Meter) -> Table | Series:
    rolls = [(exact(member, meter), count) for member, count in like_members(node).items()]
    tables = [(roll, count) for roll, count in rolls if isinstance(roll, Table)]
    if len(tables) == len(rolls):
        return kept_total(tables, node.kept(), PREPAID)
    result = kept_series([(_as_series(roll, meter), count) for roll, count in rolls], node.kept(), meter)
    if any(term.loops for term in result.terms):
        return result
    return result.terms[0].table.mapped(lambda value: divide(value, result.scale))


def _rolled_count(node: RolledCount, meter: Meter) -> Table | Series:
    counts = exact(number_of_dice(node), meter)
    if isinstance(counts, Series):
        die = None if node.dice.selections else exact(replace(node.dice, count=1), meter)
        if not isinstance(die, Table):
            raise NoClosedForm
        return unbounded_sum(counts, die, meter)
    groups = [
        (Fraction(weight, counts.total), exact(replace(node.dice, count=count), meter))
        for count, weight in counts.whole_weights.items()
    ]
    tables = [(share, group) for share, group in groups if isinstance(group, Table)]
    if len(tables) == len(groups):
        return mixture(tables)
    shares = [(share, term) for share, group in groups for term in _as_series(group, meter).terms]
    return Series(series.merged(shares, meter))


def _as_series(roll: Table | Series, meter: Meter) -> Series:
    return series.from_table(roll, meter) if isinstance(roll, Table) else roll


def combined_tables(left: Table, operator: str, right: Table) -> Table:
    if operator in "+-":
        return add(left, right if operator == "+" else right.mapped(UNARY["-"]))
    if operator == "/" and 0 in right.weights:
        raise may_divide_by_zero()
    return combine(left, right, BINARY[operator])


def _combined(left: Table | Series, operator: str, right: Table | Series, meter: Meter) -> Table | Series:
    if isinstance(left, Table) and isinstance(right, Table):
        return combined_tables(left, operator, right)
    if operator in "+-":
        first, second = _as_series(left, meter), _as_series(right, meter)
        return series.plus(first, second if operator == "+" else series.negated(second), meter)
    if isinstance(left, Series) and isinstance(right, Table):
        return series.times(left, right if operator == "*" else reciprocal(right), meter)
    if operator == "*" and isinstance(left, Table) and isinstance(right, Series):
        return series.times(right, left, meter)
    raise NoClosedForm


def reciprocal(table: Table) -> Table:
    if 0 in table.weights:
        raise may_divide_by_zero()
    return table.mapped(lambda value: Fraction(1, value))
