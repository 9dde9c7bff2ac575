"""The choices that the report compares, found from a game's declared picks and budgets."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from rollbook.games import code_for
from rollbook.rules.content import Entry, Requirement, Rulebook
from rollbook.rules.mechanics import Character, Stats, put
from rollbook.rules.mechanics.picks import most_picks, spending
from rollbook.rules.mechanics.requirements import is_met
from rollbook.rules.play.finishing import with_points
from rollbook.rules.words import capital, counted, plural_of

# By default a team is given this share of a budget, which is enough to show above the noise.
_SHARE_OF_A_BUDGET = 4
_USUAL_POINTS = 3


@dataclass(frozen=True, kw_only=True)
class Chart:
    """One kind of purchase. A gain is divided by its price in `unit`, if there is one."""

    title: str
    method: str
    unit: str = ""
    is_comparison: bool = False


@dataclass(frozen=True, kw_only=True)
class Purchase:
    """Something to measure. `pair` gives a character without it and the same character with it."""

    address: str
    chart: Chart
    pair: Callable[[Stats], tuple[Character, Character]]
    price: int = 1
    # Whom it is measured on, and what the report says about that.
    suits: Callable[[Stats], bool] = lambda _stats: True
    note: str = ""
    # What the report says instead if too few suit it, and it is measured on anyone. Without this it is not.
    waived: str = ""


class Builds:
    """Serves any game. A game whose choices are not all declared has a subclass."""

    def __init__(
        self, book: Rulebook, settings: Mapping[str, str], points: int | None, *, equips: bool
    ) -> None:
        self.book, self.points, self.equips = book, points, equips
        self.kit = code_for(book.game.id).characters
        self.blank = self.kit.stats(book, self.kit.stats.character_type(settings=dict(settings)))

    @cached_property
    def main_pick(self) -> str:
        """The first choice of exactly one entry that every character makes, or "" if there is none."""
        picks = self.book.game.picks.items()
        return next((key for key, each in picks if each.required and most_picks(self.blank, key) == 1), "")

    @cached_property
    def main_options(self) -> dict[str, Entry]:
        """By address."""
        if not self.main_pick:
            return {}
        home = self.book.game.picks[self.main_pick].collection
        return {f"{home}/{key}": each for key, each in self.book.collection(home).items()}

    def main_option_of(self, stats: Stats) -> str:
        home = self.book.game.picks[self.main_pick].collection
        return f"{home}/{stats.character.picked(self.main_pick)}"

    def equipped(self, stats: Stats, number: int) -> Stats:
        """`number` counts the characters, for a game that hands gear out in turn."""
        return stats

    def gear_in_words(self) -> str:
        return "Characters carry only what their choices give them."

    def purchases(self) -> Iterator[Purchase]:
        yield from self._picked_entries()
        yield from self._points()

    def left_out(self) -> dict[str, str]:
        """By address, what cannot be bought at all, with the reason."""
        return {}

    def with_picks(self, stats: Stats, picks: Mapping[str, tuple[str, ...]]) -> Character:
        return stats.character.with_fields(picks=picks)

    def _picked_entries(self) -> Iterator[Purchase]:
        game = self.book.game
        homes = {game.picks[self.main_pick].collection} if self.main_pick else set()
        for pick_id, pick in game.picks.items():
            if pick.collection in homes or pick.collection not in game.collections:
                continue
            homes.add(pick.collection)
            method = (
                f"Everyone on a team is given the {pick.name} at no cost, on top of their other choices. "
                "They fight a copy of their team in which nobody has picked it."
            )
            chart = Chart(title=f"What each {pick.name} is worth", method=method)
            for key, entry in self.options_of(pick_id).items():
                needed = self.requirement_of(entry)
                yield Purchase(
                    address=f"{pick.collection}/{key}",
                    chart=chart,
                    pair=partial(self._pair_by_pick, self.pick_that_gives(pick_id), key),
                    suits=partial(is_met, needed=needed),
                    note="It has a requirement, so only characters who meet that were used."
                    if needed
                    else "",
                    waived="Few new characters meet its requirement, so that was waived for this test.",
                )

    def options_of(self, pick_id: str) -> Mapping[str, Entry]:
        return self.book.collection(self.book.game.picks[pick_id].collection)

    def requirement_of(self, entry: Entry) -> Requirement | None:
        return getattr(entry, "requires", None)

    def pick_that_gives(self, pick_id: str) -> str:
        """The pick through which a team is handed one of this pick's entries."""
        return pick_id

    def _pair_by_pick(self, pick_id: str, key: str, stats: Stats) -> tuple[Character, Character]:
        declared, picks = self.book.game.picks, dict(stats.character.picks)
        for other, held in stats.character.picks.items():
            if declared[other].collection == declared[pick_id].collection:
                picks = put(picks, other, tuple(each for each in held if each != key))
        more = put(picks, pick_id, (*picks.get(pick_id, ()), key))
        return self.with_picks(stats, picks), self.with_picks(stats, more)

    def _points(self) -> Iterator[Purchase]:
        """A budget that says what is `spent` has prices of its own, so one point of it means nothing."""
        for budget_id, budget in self.book.game.budgets.items():
            if budget.spent is not None:
                continue
            share = spending(self.blank, budget_id).total // _SHARE_OF_A_BUDGET
            points, unit = self.points or max(1, min(_USUAL_POINTS, share)), budget.name.partition("|")[0]
            given = counted(points, f"more {unit}", f"more {plural_of(budget.name)}")
            method = (
                f"Everyone on a team is given {given} in one place, even past the cap. "
                "They fight a copy of their team that was given none."
            )
            chart = Chart(title=capital(f"what one more {unit} buys"), method=method, unit=budget.name)
            for home in budget.collections:
                for key in self.book.collection(home):
                    pair = partial(_pair_by_points, budget_id, key, points)
                    yield Purchase(address=f"{home}/{key}", chart=chart, pair=pair, price=points)


def _pair_by_points(budget_id: str, key: str, points: int, stats: Stats) -> tuple[Character, Character]:
    held = stats.character.points_in(budget_id).get(key, 0)
    return stats.character, with_points(stats, budget_id, key, held + points).character
