"""The odds of one roll."""

from fractions import Fraction
from functools import cached_property
from math import sqrt

from rollbook.dice.expression import Expression
from rollbook.dice.parser import parse
from rollbook.dice.probability.distributions import CutOff, Distribution, distribution_of
from rollbook.dice.probability.estimates import checked_estimates, is_small
from rollbook.dice.probability.groups import group_table
from rollbook.dice.syntax import Condition, Dice
from rollbook.errors import RollbookError

# On an unbounded side, `rows` stops where less than this much chance is left.
_UNLISTED_TAIL = 1e-6


class Odds:
    """The chances of a roll's final total. They are exact unless `cut_off` is set."""

    def __init__(self, expression: Expression, distribution: Distribution) -> None:
        self.expression = expression
        self._distribution = distribution

    def __repr__(self) -> str:
        return f"odds({self.expression.notation!r})"

    @property
    def minimum(self) -> int | None:
        return self._distribution.extremes()[0]

    @property
    def maximum(self) -> int | None:
        return self._distribution.extremes()[1]

    @property
    def cut_off(self) -> CutOff | None:
        return self._distribution.cut_off

    @cached_property
    def mean(self) -> Fraction:
        return self._distribution.moment(1)

    @cached_property
    def variance(self) -> Fraction:
        return self._distribution.moment(2) - self.mean**2

    @property
    def spread(self) -> float:
        """The standard deviation."""
        return sqrt(self.variance)

    @property
    def weights(self) -> dict[int, int]:
        """Each total's chance times `denominator`, from low to high. An unbounded roll lacks its far tail."""
        weights = self._distribution.table.whole_weights
        return weights.copy() if list(weights) == sorted(weights) else dict(sorted(weights.items()))

    @property
    def denominator(self) -> int:
        return self._distribution.table.total

    @property
    def distribution(self) -> dict[int, Fraction]:
        """The totals of `weights`, with their chances."""
        return {total: Fraction(weight, self.denominator) for total, weight in self.weights.items()}

    def chance(self, total: int) -> Fraction:
        return self._distribution.exactly(_whole(total))

    def at_least(self, total: int) -> Fraction:
        return self._distribution.at_least(_whole(total))

    def at_most(self, total: int) -> Fraction:
        return self._distribution.at_most(_whole(total))

    def meets(self, test: Condition) -> Fraction:
        return {"=": self.chance, ">=": self.at_least, "<=": self.at_most}[test.comparison](test.number)

    def rows(self) -> list[tuple[int, float, float]]:
        """For a chart: each total worth drawing, its chance, and the chance of at least that."""
        weights, denominator = self.weights, self.denominator
        unlisted = float(self._distribution.above_table())
        minimum, maximum = self._distribution.extremes()
        left = sum(weights.values())
        rows = []
        for total, weight in weights.items():
            chance, at_least = weight / denominator, min(1.0, left / denominator + unlisted)
            left -= weight
            if maximum is None and at_least < _UNLISTED_TAIL:
                break
            if minimum is not None or 1 - at_least + chance >= _UNLISTED_TAIL:
                rows.append((total, chance, at_least))
        return rows


def odds(text: str, *, dc: int | None = None) -> Odds:
    """Work out the odds of dice notation, or refuse at once if that is too much work.

    They are cut off if the roll's own test, or else `dc`, is too far out for an exact chance.
    """
    expression = parse(text)
    target = None if dc is None else _whole(dc)
    if isinstance(expression.root, Dice) and is_small(expression.root):
        return Odds(expression, Distribution(group_table(expression.root)))
    [size] = checked_estimates(expression.root)
    if expression.test:
        target = expression.bands[-1] if expression.bands else expression.test.number
    return Odds(expression, distribution_of(expression.root, size, target=target))


def _whole(total: int) -> int:
    if not isinstance(total, int):
        raise RollbookError(f"A total must be a whole number, not {type(total).__name__}.")
    # Totals stop far short of this, and a longer number would overflow the floats that price the work.
    return max(-(10**30), min(total, 10**30))
