"""Picks and point budgets: what a build has chosen and spent, and what is wrong with that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from rollbook.dice.source import DiceSource
from rollbook.rules.mechanics.problems import Problem
from rollbook.rules.mechanics.stats import Stats

T = TypeVar("T")


class Spending(NamedTuple):
    total: int
    spent: int

    @property
    def left(self) -> int:
        return self.total - self.spent


def spending(stats: Stats, budget_id: str) -> Spending:
    budget = stats.book.game.budgets[budget_id]
    spent = f"points.{budget_id}" if budget.spent is None else budget.spent
    return Spending(stats.number(budget.total), stats.number(spent))


def most_picks(stats: Stats, pick_id: str) -> int | None:
    most = stats.book.game.picks[pick_id].most
    return None if most is None else stats.number(most)


def pick_problems(stats: Stats) -> Iterator[Problem]:
    for key, pick in stats.book.game.picks.items():
        chosen, most = stats.character.picks.get(key, ()), most_picks(stats, key)
        if pick.required and not chosen:
            yield Problem("pick-missing", key)
        elif most is not None and len(chosen) > most:
            yield Problem("too-many-picks", key, {"amount": len(chosen), "most": most})


def budget_problems(stats: Stats, budget_id: str) -> Iterator[Problem]:
    book, (total, spent) = stats.book, spending(stats, budget_id)
    budget = book.game.budgets[budget_id]
    if spent > total:
        yield Problem("over-budget", budget_id, {"amount": spent - total, "spent": spent, "total": total})
    elif spent < total and budget.must_be_spent:
        yield Problem("under-budget", budget_id, {"amount": total - spent})
    cap = None if budget.cap is None else stats.number(budget.cap)
    for key, points in stats.character.points_in(budget_id).items():
        for collection in budget.collections:
            if cap is not None and points > cap and key in book.collection(collection):
                yield Problem(
                    "over-cap", f"{collection}/{key}", {"amount": points, "cap": cap, "see": budget.see}
                )


def lost_ids(stats: Stats) -> list[str]:
    """The ids in the picks, points, resources and conditions that are no longer in the rules."""
    book, character = stats.book, stats.character
    named = [
        *(((pick.collection,), character.picks.get(key, ())) for key, pick in book.game.picks.items()),
        *((each.collections, tuple(character.points_in(key))) for key, each in book.game.budgets.items()),
        (("conditions",), tuple(each.condition for each in character.effects if each.condition)),
    ]
    lost = [
        key
        for homes, keys in named
        for key in keys
        if not any(key in book.collection(each) for each in homes)
    ]
    return list(dict.fromkeys([*lost, *(key for key in character.resources if key not in book.resources)]))


def pick_at_random(options: Sequence[T], source: DiceSource) -> T:
    return options[source.draw(len(options)) - 1]
