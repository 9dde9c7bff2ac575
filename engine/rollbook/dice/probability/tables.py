"""Finite distributions as integer weights, and the arithmetic of independent ones."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import compress
from math import lcm
from operator import mul
from typing import NamedTuple, TypeAlias, cast

from rollbook.dice.probability.work_budget import UNLIMITED, Budget, packed_steps, pairwise_steps
from rollbook.dice.syntax import Value

# Adding a table this short is always quickest pair by pair.
_FEW = 3


class WeightTable(NamedTuple):
    """Each value has the chance `weight / total`.

    No weight is zero. Parts of a distribution are tables too: their weights may be negative or fall short.
    """

    weights: dict[Value, int]
    total: int

    @property
    def whole_weights(self) -> dict[int, int]:
        """The weights of a table that is known to hold no fractions."""
        return cast("dict[int, int]", self.weights)

    @property
    def mass(self) -> Fraction:
        return Fraction(sum(self.weights.values()), self.total)

    def moment(self, power: int) -> Fraction:
        values = self.weights if power == 1 else [value**power for value in self.weights]
        return Fraction(sum(map(mul, values, self.weights.values())), self.total)

    def mapped(self, function: Callable[[Value], Value]) -> "WeightTable":
        weights: dict[Value, int] = {}
        for value, weight in self.weights.items():
            image = function(value)
            weights[image] = weights.get(image, 0) + weight
        return WeightTable(_without_zeros(weights), self.total)

    def between(self, low: int, high: int) -> "WeightTable":
        if self.weights and low <= min(self.weights) and max(self.weights) <= high:
            return self
        return WeightTable(
            {value: weight for value, weight in self.weights.items() if low <= value <= high}, self.total
        )


Share: TypeAlias = tuple[Value, WeightTable]


def certain(value: Value) -> WeightTable:
    return WeightTable({value: 1}, 1)


def dense(values: Iterable[int], weights: Sequence[int], total: int) -> WeightTable:
    return WeightTable(dict(compress(zip(values, weights, strict=False), weights)), total)


def scaled(table: WeightTable, share: Value) -> WeightTable:
    """The table with every chance multiplied by `share`."""
    weights, factor = table.weights, share.numerator
    if factor != 1:
        weights = {value: weight * factor for value, weight in weights.items()}
    return WeightTable(weights, table.total * share.denominator)


def mixture(shares: Sequence[Share]) -> WeightTable:
    """The sum of tables, each multiplied by its share."""
    total = lcm(*(share.denominator * table.total for share, table in shares))
    weights: dict[Value, int] = {}
    for share, table in shares:
        factor = total // (share.denominator * table.total) * share.numerator
        if weights:
            for value, weight in table.weights.items():
                weights[value] = weights.get(value, 0) + weight * factor
        else:
            weights = {value: weight * factor for value, weight in table.weights.items()}
    return WeightTable(_without_zeros(weights), total)


def combine(left: WeightTable, right: WeightTable, operator: Callable[[Value, Value], Value]) -> WeightTable:
    weights: dict[Value, int] = {}
    for first, first_weight in left.weights.items():
        for second, second_weight in right.weights.items():
            value = operator(first, second)
            weights[value] = weights.get(value, 0) + first_weight * second_weight
    return WeightTable(_without_zeros(weights), left.total * right.total)


def add(left: WeightTable, right: WeightTable, budget: Budget = UNLIMITED) -> WeightTable:
    if len(left.weights) < len(right.weights):
        left, right = right, left
    if len(right.weights) <= _FEW:
        bits = left.total.bit_length(), right.total.bit_length()
        budget.spend(15 + pairwise_steps(len(left.weights) * len(right.weights), *bits))
        return _add_pairwise(left, right)
    pairwise, packed = _ways_to_add(left, right)
    budget.spend(30 + len(left.weights) + len(right.weights) + min(pairwise, packed))
    if pairwise <= packed:
        return _add_pairwise(left, right)
    first, second = left.whole_weights, right.whole_weights
    weights = _convolve(_listed(first), _listed(second))
    start = min(first) + min(second)
    return dense(range(start, start + len(weights)), weights, left.total * right.total)


def _add_pairwise(longer: WeightTable, shorter: WeightTable) -> WeightTable:
    weights: dict[Value, int] = {}
    for added, factor in shorter.weights.items():
        if weights:
            add_into(weights, longer.weights, added, factor)
        else:
            weights = {value + added: weight * factor for value, weight in longer.weights.items()}
    return WeightTable(_without_zeros(weights), longer.total * shorter.total)


def add_into(target: dict[Value, int], weights: dict[Value, int], added: Value, factor: int) -> None:
    """Add weights to `target`, with each value moved by `added` and each weight multiplied by `factor`."""
    so_far = target.get
    for value, weight in weights.items():
        value += added
        target[value] = so_far(value, 0) + weight * factor


def _ways_to_add(left: WeightTable, right: WeightTable) -> tuple[float, float]:
    bits, other_bits = weight_bits(left), weight_bits(right)
    pairs = len(left.weights) * len(right.weights)
    pairwise = pairwise_steps(pairs, bits, other_bits)
    if not pairs or {*map(type, left.weights), *map(type, right.weights)} != {int}:
        return pairwise, float("inf")
    first, second = left.whole_weights, right.whole_weights
    return pairwise, packed_steps(
        max(first) - min(first) + 1, max(second) - min(second) + 1, bits + other_bits
    )


def weight_bits(table: WeightTable) -> int:
    return max(table.total, sum(map(abs, table.weights.values()))).bit_length()


def _convolve(left: list[int], right: list[int]) -> list[int]:
    """Kronecker substitution: with each list packed into one integer, one multiplication does it all."""
    width = (sum(map(abs, left)) * sum(map(abs, right))).bit_length() // 8 + 1
    # Half a slot is added to each weight while it is bytes, so that negative weights survive.
    bias = 1 << (8 * width - 1)
    slot = bias.to_bytes(width, "little")

    def packed(weights: list[int]) -> int:
        data = b"".join([(weight + bias).to_bytes(width, "little") for weight in weights])
        return int.from_bytes(data, "little") - int.from_bytes(slot * len(weights), "little")

    length = len(left) + len(right) - 1
    return unpack_signed(packed(left) * packed(right), width, length)


def unpack_signed(packed: int, width: int, length: int) -> list[int]:
    """`unpack` for weights that may be negative, and that each fit in half a slot."""
    bias = 1 << (8 * width - 1)
    packed += int.from_bytes(bias.to_bytes(width, "little") * length, "little")
    return [weight - bias for weight in unpack(packed, width, length)]


def unpack(packed: int, width: int, length: int) -> list[int]:
    data = packed.to_bytes(width * length, "little")
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]


def _listed(weights: dict[int, int]) -> list[int]:
    return [weights.get(value, 0) for value in range(min(weights), max(weights) + 1)]


def _without_zeros(weights: dict[Value, int]) -> dict[Value, int]:
    return (
        weights if all(weights.values()) else {value: weight for value, weight in weights.items() if weight}
    )
