"""What a total is judged against: one target, or several that cut the totals into bands."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from rollbook.dice import wording
from rollbook.dice.expression import Expression, RollWarning
from rollbook.dice.limits import MAX_TARGETS, MAX_TOTAL
from rollbook.dice.syntax import Condition
from rollbook.errors import RollbookError

if TYPE_CHECKING:
    from rollbook.dice.probability import Odds

DC: TypeAlias = int | Sequence[int] | None


class Band(NamedTuple):
    """The totals from `low` to `high`. An open end is `None`."""

    low: int | None
    high: int | None

    @property
    def label(self) -> str:
        return wording.band_words(self.low, self.high)

    def holds(self, total: int) -> bool:
        return (self.low is None or total >= self.low) and (self.high is None or total <= self.high)

    def chance(self, odds: "Odds") -> Fraction:
        if self.low is None:
            return Fraction(1) if self.high is None else odds.at_most(self.high)
        return odds.at_least(self.low) - (0 if self.high is None else odds.at_least(self.high + 1))


class Target(NamedTuple):
    """With two or more `thresholds`, `test` is the lowest. `is_typed` means it is in the roll's text."""

    test: Condition
    thresholds: tuple[int, ...]
    is_typed: bool

    @property
    def bands(self) -> list[Band]:
        return [Band(*ends) for ends in wording.band_ends(self.thresholds)]

    @property
    def label(self) -> str:
        if self.thresholds:
            return f"DC {', '.join(map(str, self.thresholds))}"
        return wording.target_label(self.test)


def dc_numbers(dc: DC) -> tuple[int, ...]:
    """One DC or several, checked and in rising order."""
    if dc is None:
        return ()
    numbers: Sequence[Any] = dc if isinstance(dc, list | tuple) else [dc]
    if any(type(number) is not int or abs(number) > MAX_TOTAL for number in numbers):
        raise RollbookError(f"A DC must be a whole number, and the limit is {MAX_TOTAL:,}.")
    if len(numbers) > MAX_TARGETS:
        raise RollbookError(f"Too many targets: the limit is {MAX_TARGETS}.")
    return tuple(sorted(set(numbers)))


def target_of(expression: Expression, dc: DC = None) -> Target | None:
    """The target typed in the roll, or else `dc`."""
    given = _given(dc)
    return Target(expression.test, expression.bands, True) if expression.test else given


def warnings_of(expression: Expression, dc: DC = None) -> tuple[RollWarning, ...]:
    """The roll's own warnings, and one more if its typed target overrules `dc`."""
    used, given = target_of(expression, dc), _given(dc)
    if not used or not given or used.label == given.label:
        return expression.warnings
    overruled = RollWarning(f"The target typed in the roll ({used.label}) is used instead of {given.label}.")
    return (*expression.warnings, overruled)


def _given(dc: DC) -> Target | None:
    numbers = dc_numbers(dc)
    if not numbers:
        return None
    return Target(Condition(">=", numbers[0]), numbers if len(numbers) > 1 else (), False)
