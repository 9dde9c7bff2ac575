"""Finishing a build for the player: filling the picks and budgets that are still open."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from rollbook.rules.mechanics import Stats, put
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.play import events
from rollbook.rules.play.update import CharacterUpdate

UpdateT = TypeVar("UpdateT", bound=CharacterUpdate)
StatsT = TypeVar("StatsT", bound=Stats)

# The most points that a save can hold on one entry.
MOST_POINTS = 99


def finish_build(update: UpdateT, fill: Callable[[UpdateT], object]) -> None:
    """Runs a game's `fill`, which only adds to the build, and reports the picks and points that it added."""
    book, before = update.book, update.character
    fill(update)
    for key in book.game.picks:
        held = before.picks.get(key, ())
        if added := tuple(each for each in update.character.picks.get(key, ()) if each not in held):
            update.emit(events.EntriesPicked(key, added))
    for key in book.game.budgets:
        old, new = before.points_in(key), update.character.points_in(key)
        if placed := {each: new[each] - old.get(each, 0) for each in new if new[each] > old.get(each, 0)}:
            update.emit(events.PointsPlaced(key, placed))


def with_points(stats: StatsT, budget_id: str, entry_id: str, points: int) -> StatsT:
    """The stats that the character would have with so many points on an entry."""
    character = stats.character
    placed = put(character.points_in(budget_id), entry_id, points)
    return stats.after(character.with_fields(points=put(character.points, budget_id, placed)))


def spend_budget(update: UpdateT, budget_id: str, best_first: Callable[[UpdateT], Iterable[str]]) -> None:
    """Places one point at a time on the first entry of `best_first` that can legally take it."""
    while spending(update.stats, budget_id).left > 0:
        key = next((each for each in best_first(update) if can_take_point(update.stats, budget_id, each)), "")
        if not key:
            return
        update.set_points(budget_id, key, update.character.points_in(budget_id).get(key, 0) + 1)


def can_take_point(stats: Stats, budget_id: str, entry_id: str) -> bool:
    """Whether one more point on an entry is affordable and under the budget's cap."""
    cap = stats.book.game.budgets[budget_id].cap
    points = stats.character.points_in(budget_id).get(entry_id, 0) + 1
    if points > (MOST_POINTS if cap is None else min(MOST_POINTS, stats.number(cap))):
        return False
    return spending(with_points(stats, budget_id, entry_id, points), budget_id).left >= 0


def fill_declared(update: CharacterUpdate) -> None:
    """For a game with no advice of its own: the first entry of a required pick, and points spread evenly."""
    book = update.book
    for key, pick in book.game.picks.items():
        if pick.required and not update.character.picked(key):
            update.set_pick(key, next(iter(book.collection(pick.collection)), ""))
    for key in book.game.budgets:
        spend_budget(update, key, partial(_emptiest_first, key))


def _emptiest_first(budget_id: str, update: CharacterUpdate) -> list[str]:
    book, points = update.book, update.character.points_in(budget_id)
    entries = (key for home in book.game.budgets[budget_id].collections for key in book.collection(home))
    return sorted(entries, key=lambda key: points.get(key, 0))
