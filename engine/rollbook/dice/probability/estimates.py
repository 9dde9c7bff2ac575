"""Estimates the size and cost of a roll's odds in advance, so that too much work is refused at once."""

from dataclasses import replace
from math import lcm

from rollbook.dice.limits import MAX_DICE, MAX_ODDS_STEPS, MAX_OUTCOMES, MAX_TOTAL
from rollbook.dice.probability.compounding import simplified
from rollbook.dice.probability.group_estimates import Estimate, group_estimate
from rollbook.dice.probability.ranking import Size, like_members, steps_to_keep
from rollbook.dice.probability.rolled_counts import number_of_dice
from rollbook.dice.probability.work_budget import (
    FRACTION_STEPS,
    TooMuchWork,
    packed_steps,
    pairwise_steps,
    reduction_steps,
)
from rollbook.dice.syntax import Chain, Dice, Labelled, Node, Number, RolledCount, SubRolls
from rollbook.errors import RollbookError

# Beyond this, how finely values are spaced no longer limits how many there are.
_FINEST_GRAIN = 1e60
# A rolled count is priced from about this many of its values.
_SAMPLED_COUNTS = 16


def is_small(dice: Dice) -> bool:
    """Whether these dice are so far within every limit that estimating their odds would be wasted work."""
    is_plain = not dice.explode and dice.at_least is None and dice.at_most is None
    totals = max(1, dice.count) * len(dice.faces)
    return is_plain and totals <= 1000 and (not dice.selections or dice.count * totals <= 10_000)


def checked_estimates(*nodes: Node) -> list[Estimate]:
    """An estimate for each node, or a refusal if their odds together are past a limit."""
    estimates = [estimate(node) for node in nodes]
    steps = 0.0
    for each in estimates:
        totals = min(each.outcomes, each.high - each.low + 2)
        steps += each.steps + (totals + 20) * (3 + reduction_steps(each.bits))
    if steps > MAX_ODDS_STEPS:
        raise TooMuchWork
    return estimates


def estimate(node: Node) -> Estimate:
    node = simplified(node)
    if isinstance(node, Dice):
        return _checked(group_estimate(node))
    if isinstance(node, Number):
        return Estimate(node.value, node.value, 1, 0, 0)
    if isinstance(node, Chain):
        result = estimate(node.first)
        for operator, operand in node.rest:
            result = _checked(_combined(result, operator, estimate(operand)))
        return result
    if isinstance(node, SubRolls):
        return _checked(_sub_rolls(node))
    if isinstance(node, RolledCount):
        return _checked(_rolled_count(node))
    inner = estimate(node.inner)
    if isinstance(node, Labelled) or node.operator == "()":
        return inner
    steps = inner.steps + inner.outcomes * (0.5 if inner.grain == 1 else FRACTION_STEPS)
    if node.operator == "-":
        return inner._replace(low=-inner.high, high=-inner.low, steps=steps)
    low, high = inner.low // 1, -(-inner.high // 1)
    return Estimate(low, high, min(inner.outcomes, high - low + 1), inner.bits, steps, 1, inner.unbounded)


def _checked(result: Estimate) -> Estimate:
    if result.outcomes > MAX_OUTCOMES:
        raise RollbookError(f"Too many possible totals for odds: the limit is {MAX_OUTCOMES:,}.")
    if result.steps > MAX_ODDS_STEPS:
        raise TooMuchWork
    if result.high > MAX_TOTAL or result.low < -MAX_TOTAL:
        raise RollbookError(f"This total could be too large: the limit is {MAX_TOTAL:,}.")
    return result


def _combined(left: Estimate, operator: str, right: Estimate) -> Estimate:
    pairs = left.outcomes * right.outcomes
    bits = left.bits + right.bits
    work = pairwise_steps(pairs, left.bits, right.bits)
    grain = left.grain * right.grain
    if operator in "+-":
        if grain <= MAX_TOTAL:
            grain = lcm(int(left.grain), int(right.grain))
        corners = [left.low + right.low, left.high + right.high]
        if operator == "-":
            corners = [left.low - right.high, left.high - right.low]
        if grain == 1:
            work = min(work, packed_steps(left.high - left.low + 1, right.high - right.low + 1, bits))
    elif operator == "*":
        corners = [mine * other for mine in (left.low, left.high) for other in (right.low, right.high)]
    else:
        divisors = [right.low, right.high]
        if right.low <= 0 <= right.high:
            divisors = [1 / right.grain, -1 / right.grain]
        corners = [mine / other for mine in (left.low, left.high) for other in divisors]
        constant = right.low == right.high and right.grain == 1
        grain = left.grain * max(2, abs(right.low)) if constant else _FINEST_GRAIN
    if grain > 1:
        work += pairs * FRACTION_STEPS * 1.5
    low, high = min(corners), max(corners)
    outcomes = min(pairs, (high - low) * grain + 1) if grain < _FINEST_GRAIN else pairs
    steps = left.steps + right.steps + work + left.outcomes + right.outcomes
    unbounded = left.unbounded or right.unbounded
    return Estimate(low, high, outcomes, bits, steps, min(grain, _FINEST_GRAIN), unbounded)


def _sub_rolls(node: SubRolls) -> Estimate:
    kept = node.kept()
    members = [(estimate(member), count) for member, count in like_members(node).items()]
    lowest, highest = min(each.low for each, _ in members), max(each.high for each, _ in members)
    members = [(_checked(_stretched(each, lowest, highest)), count) for each, count in members]
    lows = sorted(each.low for each, count in members for _ in range(count))
    highs = sorted(each.high for each, count in members for _ in range(count))
    low, high = sum(lows[kept.start : kept.stop]), sum(highs[kept.start : kept.stop])
    grain = 1.0
    for each, _ in members:
        both = grain * each.grain
        grain = lcm(int(grain), int(each.grain)) if both <= MAX_TOTAL else min(both, _FINEST_GRAIN)
    sizes = [
        Size(count, each.outcomes, each.high - each.low + 1, each.bits, each.grain == 1)
        for each, count in members
    ]
    # Twenty rolls of two values each already pass the limit on outcomes, and more could overflow.
    outcomes = min((high - low) * grain + 1, sum(size.outcomes for size in sizes) ** min(len(kept), 20))
    steps = sum(each.steps for each, _ in members) + steps_to_keep(sizes, kept)
    bits = sum(each.bits * count for each, count in members)
    return Estimate(low, high, outcomes, bits, steps, grain, any(each.unbounded for each, _ in members))


def _stretched(member: Estimate, low: float, high: float) -> Estimate:
    """Widens an unbounded member's estimate to the whole range, since its tail affects the ranking there."""
    if not member.unbounded:
        return member
    ratio = (high - low + 1) / (member.high - member.low + 1)
    return member._replace(low=low, high=high, outcomes=member.outcomes * ratio, bits=member.bits * ratio)


def _rolled_count(node: RolledCount) -> Estimate:
    counts = estimate(number_of_dice(node))
    fewest, most = int(counts.low), int(counts.high)
    if most > MAX_DICE:
        raise RollbookError(f"The number of dice could be too large for odds: the limit is {MAX_DICE:,}.")
    samples = {fewest, *range(most, fewest, -1 - (most - fewest) // _SAMPLED_COUNTS)}
    groups = [estimate(replace(node.dice, count=count)) for count in sorted(samples, reverse=True)]
    low, high = min(group.low for group in groups), max(group.high for group in groups)
    bits = counts.bits + max(group.bits for group in groups)
    sampled = sum(
        60
        + group.steps
        + pairwise_steps(group.outcomes, group.bits, bits - group.bits)
        + reduction_steps(bits)
        for group in groups
    )
    steps = counts.steps * (2 if counts.unbounded else 1) + sampled * counts.outcomes / len(groups)
    unbounded = counts.unbounded or any(group.unbounded for group in groups)
    return Estimate(low, high, high - low + 1, bits, steps, 1, unbounded)
