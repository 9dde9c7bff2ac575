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
from rollbook.dice.probability.tables import WeightTable, add, certain, combine, mixture
from rollbook.dice.probability.work_budget import UNLIMITED, Budget
from rollbook.dice.syntax import Chain, Dice, Labelled, Node, Number, RolledCount, SubRolls
from rollbook.errors import RollbookError


def may_divide_by_zero() -> RollbookError:
    return RollbookError("This roll may divide by zero, so it has no odds.")


def exact(node: Node, budget: Budget) -> WeightTable | Series:
    """The exact distribution of a tree. Only series spend the budget, since the estimate covers tables."""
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
        result = exact(node.first, budget)
        for operator, operand in node.rest:
            result = _combined(result, operator, exact(operand, budget), budget)
        return result
    if isinstance(node, SubRolls):
        return _sub_rolls(node, budget)
    if isinstance(node, RolledCount):
        return _rolled_count(node, budget)
    inner = exact(node.inner, budget)
    if isinstance(node, Labelled) or node.operator == "()":
        return inner
    if isinstance(inner, WeightTable):
        return inner.mapped(UNARY[node.operator])
    if node.operator == "ceil":
        return series.negated(series.floored(series.negated(inner), budget))
    return series.floored(inner, budget) if node.operator == "floor" else series.negated(inner)


def _sub_rolls(node: SubRolls, budget: Budget) -> WeightTable | Series:
    rolls = [(exact(member, budget), count) for member, count in like_members(node).items()]
    tables = [(roll, count) for roll, count in rolls if isinstance(roll, WeightTable)]
    if len(tables) == len(rolls):
        return kept_total(tables, node.kept(), UNLIMITED)
    result = kept_series([(_as_series(roll, budget), count) for roll, count in rolls], node.kept(), budget)
    if any(term.loops for term in result.terms):
        return result
    return result.terms[0].table.mapped(lambda value: divide(value, result.scale))


def _rolled_count(node: RolledCount, budget: Budget) -> WeightTable | Series:
    counts = exact(number_of_dice(node), budget)
    if isinstance(counts, Series):
        die = None if node.dice.selections else exact(replace(node.dice, count=1), budget)
        if not isinstance(die, WeightTable):
            raise NoClosedForm
        return unbounded_sum(counts, die, budget)
    groups = [
        (Fraction(weight, counts.total), exact(replace(node.dice, count=count), budget))
        for count, weight in counts.whole_weights.items()
    ]
    tables = [(share, group) for share, group in groups if isinstance(group, WeightTable)]
    if len(tables) == len(groups):
        return mixture(tables)
    shares = [(share, term) for share, group in groups for term in _as_series(group, budget).terms]
    return Series(series.merged(shares, budget))


def _as_series(roll: WeightTable | Series, budget: Budget) -> Series:
    return series.from_table(roll, budget) if isinstance(roll, WeightTable) else roll


def combined_tables(left: WeightTable, operator: str, right: WeightTable) -> WeightTable:
    if operator in "+-":
        return add(left, right if operator == "+" else right.mapped(UNARY["-"]))
    if operator == "/" and 0 in right.weights:
        raise may_divide_by_zero()
    return combine(left, right, BINARY[operator])


def _combined(
    left: WeightTable | Series, operator: str, right: WeightTable | Series, budget: Budget
) -> WeightTable | Series:
    if isinstance(left, WeightTable) and isinstance(right, WeightTable):
        return combined_tables(left, operator, right)
    if operator in "+-":
        first, second = _as_series(left, budget), _as_series(right, budget)
        return series.plus(first, second if operator == "+" else series.negated(second), budget)
    if isinstance(left, Series) and isinstance(right, WeightTable):
        return series.times(left, right if operator == "*" else reciprocal(right), budget)
    if operator == "*" and isinstance(left, WeightTable) and isinstance(right, Series):
        return series.times(right, left, budget)
    raise NoClosedForm


def reciprocal(table: WeightTable) -> WeightTable:
    if 0 in table.weights:
        raise may_divide_by_zero()
    return table.mapped(lambda value: Fraction(1, value))
