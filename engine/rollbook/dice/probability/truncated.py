"""The fallback for explosions without a closed form: tables that leave the longest runs out."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rollbook.dice.arithmetic import BINARY, UNARY
from rollbook.dice.probability import explosions
from rollbook.dice.probability.compounding import simplified
from rollbook.dice.probability.estimates import estimate
from rollbook.dice.probability.exact import combined_tables, may_divide_by_zero
from rollbook.dice.probability.explosions import VAST
from rollbook.dice.probability.groups import group_table, group_terms
from rollbook.dice.probability.ranking import kept_total, like_members
from rollbook.dice.probability.rolled_counts import number_of_dice
from rollbook.dice.probability.series import Series, expanded
from rollbook.dice.probability.tables import WeightTable, certain, mixture
from rollbook.dice.probability.work_budget import UNLIMITED
from rollbook.dice.syntax import Chain, Dice, Labelled, Node, Number, RolledCount, SubRolls, Value

# Stands in for infinity. Unlike it, one over this is still above zero, which matters to `ceil`.
ENDLESS = 10**100
_AS_GOOD_AS_ENDLESS = 10**50

Span: TypeAlias = tuple[Value, Value]
Moments: TypeAlias = tuple[Fraction, Fraction]


class Truncated(NamedTuple):
    """`span` holds every value, and `lost` every value left out of `table`, if any is.

    `moments` are the exact mean and mean square, where they are known.
    """

    table: WeightTable
    span: Span
    lost: Span | None
    moments: Moments | None
    whole: bool = True


def truncated(node: Node) -> Truncated:
    node = simplified(node)
    if isinstance(node, Dice):
        return _unbounded_group(node) if explosions.is_unbounded(node) else _complete(group_table(node))
    if isinstance(node, Number):
        return _complete(certain(node.value))
    if isinstance(node, Chain):
        result = truncated(node.first)
        for operator, operand in node.rest:
            result = _combined(result, operator, truncated(operand))
        return result
    if isinstance(node, SubRolls):
        return _sub_rolls(node)
    if isinstance(node, RolledCount):
        return _rolled_count(node)
    inner = truncated(node.inner)
    if isinstance(node, Labelled) or node.operator == "()":
        return inner
    return (
        _combined(_complete(certain(0)), "-", inner)
        if node.operator == "-"
        else rounded(inner, node.operator)
    )


def rounded(inner: Truncated, operator: str) -> Truncated:
    function = UNARY[operator]
    table = inner.table.mapped(function)
    if inner.lost is None:
        return _complete(table)
    lost = function(inner.lost[0]), function(inner.lost[1])
    if lost[0] == lost[1]:
        return _completed_with(table, lost[0])
    span = function(inner.span[0]), function(inner.span[1])
    return Truncated(table, span, lost, inner.moments if inner.whole else None)


def _completed_with(table: WeightTable, value: Value) -> Truncated:
    """Completes a table whose left-out rolls are all known to total `value`."""
    return _complete(mixture([(1, table), (1 - table.mass, certain(value))]))


def _complete(table: WeightTable) -> Truncated:
    whole = all(value.denominator == 1 for value in table.weights)
    # Fractions lose their moments at the final rounding anyway, and summing many of them is slow.
    moments = (table.moment(1), table.moment(2)) if whole else None
    return Truncated(table, (min(table.weights), max(table.weights)), None, moments, whole)


def _unbounded_group(dice: Dice) -> Truncated:
    size = estimate(dice)
    low, high = int(size.low), int(size.high)
    terms = group_terms(dice)
    table, _ = expanded(terms, low, high, UNLIMITED)
    least, most = explosions.score_range(dice, dice.exploding_faces)
    rises = most > 0
    span = -ENDLESS if least < 0 else min(table.weights), ENDLESS if rises else max(table.weights)
    if explosions.needs_cut_off(dice):
        return Truncated(table, span, span, None)
    moments = Series(terms).moment(1), Series(terms).moment(2)
    return Truncated(table, span, (high + 1, ENDLESS) if rises else (-ENDLESS, low - 1), moments)


def _sub_rolls(node: SubRolls) -> Truncated:
    kept = node.kept()
    if not kept:
        return _complete(certain(0))
    rolls = [(truncated(member), count) for member, count in like_members(node).items()]
    table = kept_total([(roll.table, count) for roll, count in rolls], kept, UNLIMITED)
    spans = [roll.span for roll, count in rolls for _ in range(count)]

    def kept_span(spans: list[Span]) -> Span:
        lows, highs = (sorted(ends)[kept.start : kept.stop] for ends in zip(*spans, strict=True))
        return _saturated(sum(lows)), _saturated(sum(highs))

    losses = []
    for roll, _ in rolls:
        if roll.lost:
            others = spans.copy()
            others.remove(roll.span)
            losses.append(kept_span([*others, roll.lost]))
    if not losses:
        return _complete(table)
    lost = _union(losses)
    if lost[0] == lost[1]:
        return _completed_with(table, lost[0])
    return Truncated(table, kept_span(spans), lost, None, all(roll.whole for roll, _ in rolls))


def _rolled_count(node: RolledCount) -> Truncated:
    counts, dice = truncated(number_of_dice(node)), node.dice
    groups = [
        (Fraction(weight, counts.table.total), truncated(replace(dice, count=count)))
        for count, weight in counts.table.whole_weights.items()
    ]
    table = mixture([(share, group.table) for share, group in groups])
    span = _union([group.span for _, group in groups])
    if counts.lost:
        die = truncated(replace(dice, count=1, selections=()))
        scores = (
            die.span if dice.compounds or not dice.selections else explosions.score_range(dice, dice.faces)
        )
        amount = len(dice.kept(VAST))
        fewest, most = (
            ENDLESS if count == ENDLESS and amount > VAST // 2 else len(dice.kept(int(count)))
            for count in counts.lost
        )
        beyond = _hull("*", [((fewest, most), scores)])
        span = _union([span, beyond])
        return Truncated(table, span, span, None if dice.selections else _summed_moments(node, die))
    losses = [group.lost for _, group in groups if group.lost]
    if not losses:
        return _complete(table)
    known = [(share, group.moments) for share, group in groups if group.moments]
    mean, square = (sum((share * each[at] for share, each in known), Fraction(0)) for at in (0, 1))
    return Truncated(table, span, _union(losses), (mean, square) if len(known) == len(groups) else None)


def _summed_moments(node: RolledCount, die: Truncated) -> Moments | None:
    """Wald's identities, for a count that needs neither rounding nor raising to zero."""
    count = truncated(node.count)
    if not (count.moments and die.moments and count.whole and count.span[0] >= 0):
        return None
    mean, square = die.moments
    return count.moments[0] * mean, count.moments[0] * (square - mean**2) + count.moments[1] * mean**2


def _union(spans: list[Span]) -> Span:
    return min(low for low, _ in spans), max(high for _, high in spans)


def _combined(left: Truncated, operator: str, right: Truncated) -> Truncated:
    if operator == "/" and right.lost and right.span[0] <= 0 <= right.span[1]:
        raise may_divide_by_zero()
    table = combined_tables(left.table, operator, right.table)
    if left.lost is None and right.lost is None:
        return _complete(table)
    others = [right.span]
    if operator == "/" and right.span[0] < 0 < right.span[1]:
        values = right.table.weights
        below, above = max(each for each in values if each < 0), min(each for each in values if each > 0)
        others = [(right.span[0], below), (above, right.span[1])]
    lost = [(left.lost, other) for other in others if left.lost] + (
        [(left.span, right.lost)] if right.lost else []
    )
    whole = left.whole and right.whole and operator != "/"
    span = _hull(operator, [(left.span, other) for other in others])
    return Truncated(
        table, span, _hull(operator, lost), _moments(left.moments, operator, right.moments), whole
    )


def _hull(operator: str, pairs: list[tuple[Span, Span]]) -> Span:
    corners = [BINARY[operator](first, second) for left, right in pairs for first in left for second in right]
    return _saturated(min(corners)), _saturated(max(corners))


def _saturated(value: Value) -> Value:
    if -_AS_GOOD_AS_ENDLESS < value < _AS_GOOD_AS_ENDLESS:
        return value
    return ENDLESS if value > 0 else -ENDLESS


def _moments(left: Moments | None, operator: str, right: Moments | None) -> Moments | None:
    if left is None or right is None or operator == "/":
        return None
    if operator == "*":
        return left[0] * right[0], left[1] * right[1]
    mean = right[0] if operator == "+" else -right[0]
    return left[0] + mean, left[1] + 2 * left[0] * mean + right[1]
