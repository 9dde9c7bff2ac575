"""What explosions add to a total, as a rational generating function."""

from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple, TypeAlias

from rollbook.dice.probability.tables import WeightTable, certain, dense
from rollbook.dice.probability.work_budget import Budget, product_steps, quotient_steps


class Loop(NamedTuple):
    """Keep adding values by their weights in `turns`, until the weight `stop` comes up instead.

    The generating function is `stop / (base - sum(weight * x**value))`. All values share one sign.
    """

    turns: tuple[tuple[int, int], ...]
    stop: int

    @property
    def base(self) -> int:
        return self.stop + sum([weight for _, weight in self.turns])

    @property
    def rises(self) -> bool:
        return self.turns[0][0] > 0

    @property
    def stride(self) -> int:
        return gcd(*[value for value, _ in self.turns])

    @property
    def mean(self) -> Fraction:
        return Fraction(sum([value * weight for value, weight in self.turns]), self.stop)

    @property
    def variance(self) -> Fraction:
        return Fraction(sum(value * value * weight for value, weight in self.turns), self.stop) + self.mean**2

    def times(self, factor: int) -> "Loop":
        return Loop(tuple((value * factor, weight) for value, weight in self.turns), self.stop)

    def steps_to_expand(self, power: int, reach: int) -> float:
        base_bits = self.base.bit_length()
        bits = (power + reach // min(abs(value) for value, _ in self.turns)) * base_bits
        each = (len(self.turns) + 1) * product_steps(bits, base_bits + 30) + quotient_steps(bits)
        return (reach // self.stride + 1) * each + product_steps(bits, bits)

    def expanded(self, power: int, reach: int, budget: Budget) -> WeightTable:
        """The exact chances, for `power` such loops together, of every sum up to `reach` away from zero."""
        stride, base = self.stride, self.base
        turns = [(abs(value) // stride, weight) for value, weight in self.turns]
        last = reach // stride
        if last < 0:
            return certain(0)
        depth = last // min(turns)[0]
        budget.spend(self.steps_to_expand(power, reach))
        # The recurrence comes from differentiating the generating function. Every division is exact.
        weights = [self.stop**power * base**depth]
        for at in range(1, last + 1):
            scaled = sum(
                [
                    weight * (at + (power - 1) * back) * weights[at - back]
                    for back, weight in turns
                    if back <= at
                ]
            )
            weights.append(scaled // (at * base))
        step = stride if self.rises else -stride
        return dense(range(0, step * len(weights), step), weights, base ** (power + depth))


Powers: TypeAlias = tuple[tuple[Loop, int], ...]

# `run_loops` makes a pass for each power, so beyond this `Loop.expanded` is quicker.
_MOST_PASSES = 32


def is_worth_running(table: WeightTable, loops: Powers, reach: int) -> bool:
    """Whether `run_loops` applies, and beats expanding each loop by itself and adding them up."""
    passes = rounds = 0
    for loop, power in loops:
        if len(loop.turns) > 1 or power > _MOST_PASSES:
            return False
        passes += power
        rounds += reach // abs(loop.turns[0][0]) + 1
    return passes > 0 and 0 <= reach * passes <= 8 * len(table.weights) * rounds + 500


def steps_to_run(table: WeightTable, loops: Powers, reach: int) -> float:
    passes = longest = growth = 0.0
    for (((step, again),), stop), power in loops:
        base_bits = (stop + again).bit_length()
        passes, longest, growth = passes + power, max(longest, base_bits), max(growth, base_bits / abs(step))
    bits = table.total.bit_length() + reach * growth
    each = quotient_steps(bits) + 2 * product_steps(bits, longest)
    return 20 + reach * passes * each + len(table.weights) * product_steps(bits, bits)


def run_loops(table: WeightTable, loops: Powers, reach: int) -> WeightTable:
    """The table plus loops that all rise or all fall, each by one value, up to `reach` from its near end.

    Each loop is one pass along the weights, which start large enough for every division to be exact.
    """
    direction = 1 if loops[0][0].rises else -1
    start = min(table.whole_weights) if direction > 0 else max(table.whole_weights)
    room = stopping = total = 1
    for (((step, again),), stop), power in loops:
        room = lcm(room, (stop + again) ** -(-reach // abs(step)))
        stopping, total = stopping * stop**power, total * (stop + again) ** power
    factor = room * stopping
    weights = [0] * (reach + 1)
    for value, weight in table.whole_weights.items():
        if (at := (value - start) * direction) <= reach:
            weights[at] = weight * factor
    for (((step, again),), stop), power in loops:
        stride, base = abs(step), stop + again
        for _ in range(power):
            for at in range(stride, reach + 1):
                weights[at] += weights[at - stride] // base * again
    return dense(
        range(start, start + direction * (reach + 1), direction), weights, table.total * room * total
    )
