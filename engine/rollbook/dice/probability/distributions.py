"""The distribution of a final, whole total, behind one interface however it was worked out."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from rollbook.dice.probability import series
from rollbook.dice.probability.capped import capped
from rollbook.dice.probability.exact import exact
from rollbook.dice.probability.group_estimates import Estimate
from rollbook.dice.probability.series import NoClosedForm, Series
from rollbook.dice.probability.tables import WeightTable, weight_bits
from rollbook.dice.probability.truncated import ENDLESS, Truncated, rounded, truncated
from rollbook.dice.probability.work_budget import UNLIMITED, Budget, TooMuchWork, reduction_steps
from rollbook.dice.syntax import Node
from rollbook.errors import RollbookError


@dataclass(frozen=True, slots=True)
class CutOff:
    """Rolls with a combined chance of `bound` were left out, so no chance is off by more than that."""

    bound: Fraction
    mean_is_exact: bool

    @property
    def note(self) -> str:
        # Rounded up, so that the sentence stays true.
        bound = f"{float(self.bound) * 1.05:.1e}"
        mean = "" if self.mean_is_exact else " The mean and spread leave them out too."
        return f"Very long runs of explosions are cut off, so a chance may be too low by up to {bound}.{mean}"


class Distribution:
    """A total whose `table` is complete. The subclasses add what lies beyond their tables."""

    cut_off: CutOff | None = None

    def __init__(self, table: WeightTable) -> None:
        self.table = table

    def extremes(self) -> tuple[int | None, int | None]:
        return min(self.table.whole_weights), max(self.table.whole_weights)

    def moment(self, power: int) -> Fraction:
        return self.table.moment(power)

    def at_least(self, total: int) -> Fraction:
        weights = self.table.weights
        return Fraction(
            sum([weight for value, weight in weights.items() if value >= total]), self.table.total
        )

    def at_most(self, total: int) -> Fraction:
        return 1 - self.at_least(total + 1)

    def exactly(self, total: int) -> Fraction:
        return Fraction(self.table.weights.get(total, 0), self.table.total)

    def above_table(self) -> Fraction:
        """The chance that is known to lie above the highest total in the table."""
        return Fraction(0)


class SeriesDistribution(Distribution):
    """An exact unbounded total. The table holds the likely totals, and others are worked out on demand."""

    def __init__(self, whole: Series, size: Estimate, budget: Budget, target: int | None) -> None:
        self._series = whole
        self._far: dict[int, Fraction] = {}
        self._terms = series.one_way(whole.terms, budget)
        self._low, self._high = floor(size.low) - 1, ceil(size.high) + 1
        if target is not None and not self._is_listed(target):
            self._beyond(target)
        table, self._higher = series.expanded(self._terms, self._low, self._high, budget)
        budget.spend((len(table.weights) / 10 + 20 * len(whole.terms)) * reduction_steps(weight_bits(table)))
        super().__init__(table)

    def extremes(self) -> tuple[int | None, int | None]:
        least, most = super().extremes()
        terms = self._series.terms
        return None if any(term.falls for term in terms) else least, None if any(
            term.rises for term in terms
        ) else most

    def moment(self, power: int) -> Fraction:
        return self._series.moment(power)

    def at_least(self, total: int) -> Fraction:
        if self._is_listed(total):
            return super().at_least(total) + self._higher
        try:
            return self._beyond(total)
        except TooMuchWork:
            raise RollbookError(
                "That total is too far out for its exact chance to be worked out within the limit on steps. "
                "The chance of getting that far is below one in a billion."
            ) from None

    def exactly(self, total: int) -> Fraction:
        return self.at_least(total) - self.at_least(total + 1)

    def above_table(self) -> Fraction:
        return self._higher

    def _is_listed(self, total: int) -> bool:
        return self._low <= total <= self._high + 1

    def _beyond(self, total: int) -> Fraction:
        if total not in self._far:
            Budget().spend(series.steps_to_reach(self._terms, total) / 2)
            self._far[total] = series.expanded(self._terms, total, total - 1, Budget())[1]
        return self._far[total]


class CutOffDistribution(Distribution):
    """A total whose table leaves long runs out. A single chance is still exact if `capped` can find it."""

    def __init__(self, node: Node, result: Truncated) -> None:
        assert result.lost is not None
        super().__init__(result.table)
        self._node = node
        self._capped: tuple[int, WeightTable] | None = None
        self._out_of_reach = ENDLESS
        self._span, self._lost, self._moments = result.span, result.lost, result.moments
        self._lost_chance = 1 - result.table.mass
        self.cut_off = CutOff(self._lost_chance, mean_is_exact=result.moments is not None)

    def extremes(self) -> tuple[int | None, int | None]:
        least, most = (None if abs(end) == ENDLESS else int(end) for end in self._span)
        return least, most

    def moment(self, power: int) -> Fraction:
        return self._moments[power - 1] if self._moments else super().moment(power) / self.table.mass

    def at_least(self, total: int) -> Fraction:
        if self._lost[0] < total <= self._lost[1] and (exact_below := self._exact_below(total)):
            return exact_below.at_least(total)
        return super().at_least(total) + (self._lost_chance if total <= self._lost[0] else 0)

    def at_most(self, total: int) -> Fraction:
        if self._lost[0] <= total < self._lost[1] and (exact_below := self._exact_below(total + 1)):
            return exact_below.at_most(total)
        listed = self.table.mass - super().at_least(total + 1)
        return listed + (self._lost_chance if total >= self._lost[1] else 0)

    def exactly(self, total: int) -> Fraction:
        if self._lost[0] <= total <= self._lost[1] and (exact_below := self._exact_below(total + 1)):
            return exact_below.exactly(total)
        return super().exactly(total)

    def above_table(self) -> Fraction:
        return self._lost_chance if self._lost[0] > max(self.table.weights) else Fraction(0)

    def _exact_below(self, cap: int) -> Distribution | None:
        if self._capped is None or self._capped[0] < cap:
            if cap >= self._out_of_reach:
                return None
            try:
                self._capped = cap, capped(self._node, cap, Budget()).mapped(floor)
            except (NoClosedForm, TooMuchWork):
                self._out_of_reach = cap
                return None
        return Distribution(self._capped[1])


def distribution_of(node: Node, size: Estimate, *, target: int | None = None) -> Distribution:
    """The total's distribution: exact if a closed form out to `target` fits the budget, or else cut off."""
    budget = Budget() if size.unbounded else UNLIMITED
    try:
        result = exact(node, budget)
        if isinstance(result, Series):
            return SeriesDistribution(series.floored(result, budget), size, budget, target)
    except (NoClosedForm, TooMuchWork):
        cut = rounded(truncated(node), "floor")
        return CutOffDistribution(node, cut) if cut.lost else Distribution(cut.table)
    return Distribution(result if size.grain == 1 else result.mapped(floor))
