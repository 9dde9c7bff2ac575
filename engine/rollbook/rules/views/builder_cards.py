"""Choice cards for declared picks and budgets. What an option would change is found by trying it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from rollbook.rules.content import Entry, Rulebook
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Stats, put
from rollbook.rules.mechanics.picks import most_picks, spending
from rollbook.rules.play.finishing import can_take_point, with_points
from rollbook.rules.views.components import ChoiceCard
from rollbook.rules.views.screens import Args, Button
from rollbook.rules.words import counted, joined, number_text

StatsT = TypeVar("StatsT", bound=Stats)
# The numbers that a card compares, by their labels: `{"Resolve": 12, "Stealth": "3d6"}`.
Measure = Callable[[StatsT], Mapping[str, int | str]]


def declared_numbers(stats: Stats) -> dict[str, int | str]:
    """Every stat that the game declares."""
    return {
        stat.name: joined(number_text(stats.value(key).total), stat.unit, by=" ")
        for key, stat in stats.book.stats.items()
    }


def differences(before: Mapping[str, int | str], after: Mapping[str, int | str]) -> list[str]:
    """For example "Resolve 9 → 12". A number that only `after` has is given alone."""
    return [
        f"{label} {before[label]} → {value}" if label in before else f"{label} {value}".strip()
        for label, value in after.items()
        if before.get(label) != value
    ]


def changes(before: StatsT, after: StatsT, measure: Measure[StatsT] = declared_numbers) -> list[str]:
    return differences(measure(before), measure(after))


def with_picks(stats: StatsT, pick_id: str, *entry_ids: str) -> StatsT:
    """The stats that the character would have with these entries chosen."""
    return stats.after(stats.character.with_fields(picks=put(stats.character.picks, pick_id, entry_ids)))


def entry_card(book: Rulebook, collection: str, entry: Entry) -> ChoiceCard:
    return ChoiceCard(
        label=entry.name,
        detail=plain(book, entry.summary),
        link=f"{collection}/{entry.id}",
        emblem=entry.emblem or "",
    )


def pick_cards(
    stats: StatsT, pick_id: str, action: str, control: str, measure: Measure[StatsT] = declared_numbers
) -> dict[str, ChoiceCard]:
    """A card for each entry of a pick, by its id. Each compares having that entry with not having it.

    The options of a pick of one are all compared with having none, so that they read alike.
    """
    book, held = stats.book, stats.character.picks.get(pick_id, ())
    collection, most = book.game.picks[pick_id].collection, most_picks(stats, pick_id)
    measured: dict[tuple[str, ...], Mapping[str, int | str]] = {}

    def numbers(*keys: str) -> Mapping[str, int | str]:
        if keys not in measured:
            measured[keys] = measure(with_picks(stats, pick_id, *keys))
        return measured[keys]

    cards = {}
    for key, entry in book.collection(collection).items():
        others = [] if most == 1 else [each for each in held if each != key]
        cards[key] = replace(
            entry_card(book, collection, entry),
            changes=differences(numbers(*others), numbers(*others, key)),
            chosen=key in held,
            is_dim=most is not None and len(others) >= most,
            tap=Button(entry.name, action, {control: key}),
        )
    return cards


def point_card(
    stats: StatsT,
    budget_id: str,
    address: str,
    action: str,
    args_for: Callable[[int], Args],
    measure: Measure[StatsT] = declared_numbers,
) -> ChoiceCard:
    """An entry that takes a budget's points, with the cost and the effect of the next one.

    `args_for` gives the arguments for a change of 1 or -1. A point past the budget or its cap is not offered.
    """
    book, (collection, _, key) = stats.book, address.partition("/")
    card, points = (
        entry_card(book, collection, book.collection(collection)[key]),
        stats.character.points_in(budget_id).get(key, 0),
    )
    card = replace(
        card,
        value=str(points),
        less=Button(f"Lower {card.label}", action, args_for(-1)) if points > 0 else None,
    )
    if not can_take_point(stats, budget_id, key):
        return card
    after = with_points(stats, budget_id, key, points + 1)
    cost = spending(after, budget_id).spent - spending(stats, budget_id).spent
    return replace(
        card,
        cost=counted(cost, *book.game.budgets[budget_id].name.split("|")) if cost else "nothing",
        changes=changes(stats, after, measure),
        more=Button(f"Raise {card.label}", action, args_for(1)),
    )
