"""Making a character or a foe: picks, arrays, rolled stats, and finishing whatever is still open."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rollbook.dice import parse, roll_with
from rollbook.dice.source import DiceSource
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules import events, inventory
from rollbook.games.generic.rules.build_problems import least_picks, options_of, spare_values, unrolled
from rollbook.games.generic.rules.checks import notation
from rollbook.games.generic.rules.state import Gear, GenericCharacter
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.rules.mechanics import put
from rollbook.rules.mechanics.picks import most_picks, spending
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.play.commands import short_id
from rollbook.rules.play.finishing import spend_budget

# Puts some ids in the order that they are to be tried.
Order = Callable[[Sequence[str]], Sequence[str]]


def choose(update: GenericUpdate, pick_id: str, entry_id: str) -> None:
    """In a choice of one, the entry takes the place of the last. In any other, it is added or taken away."""
    before = update.stats.chosen
    if most_picks(update.stats, pick_id) == 1 and not takes_back(update.stats, pick_id, entry_id):
        update.set_pick(pick_id, entry_id)
    else:
        update.toggle_pick(pick_id, entry_id)
    inventory.follow_grants(update, before)


def takes_back(stats: GenericStats, pick_id: str, entry_id: str) -> bool:
    """Whether choosing an entry again removes it. The only entry of a required choice of one stays."""
    held = stats.character.picks.get(pick_id, ())
    stays = most_picks(stats, pick_id) == least_picks(stats, pick_id) == len(held) == 1
    return entry_id in held and not (stays and entry_id in stats.book.by_id)


def set_base(update: GenericUpdate, key: str, value: int) -> None:
    """Where values are shared out and none like it is spare, two stats swap."""
    book, bases = update.book, dict(update.character.bases)
    rating, home = book.ratings[key], book.homes[key]
    if (rating.array or rating.arrange) and value not in spare_values(update.stats, home):
        holder = next((each for each in book.entries_of(home) if bases.get(each) == value), key)
        if bases.get(key) != value and holder != key:
            bases.pop(holder)
            bases |= {holder: bases[key]} if key in bases else {}
    update.change(bases={**bases, key: value})


def roll_stats(
    update: GenericUpdate, dice: Mapping[str, int | str], source: DiceSource | None = None
) -> None:
    """`dice` are by each stat's id. A later stat's dice may read an earlier stat."""
    update.require(not any(key in update.character.bases for key in dice), "already-rolled")
    values, faces = {}, {}
    for key, text in dice.items():
        roll = roll_with(
            parse(notation(update.book, text, update.stats)), source or update.dice(f"stat-{key}")
        )
        values[key], faces[key] = roll.total, tuple(roll.faces)
        update.change(bases={**update.character.bases, key: roll.total})
    if values:
        update.emit(events.StatsSet(values, faces))


def is_set_freely(book: GenericBook, collection: str) -> bool:
    """Whether the player sets these ratings, since the game gives no other way to."""
    rating = book.game.collections[collection].rating
    has_budget = any(collection in each.collections for each in book.game.budgets.values())
    return rating is not None and not (rating.array or rating.roll is not None or rating.fixed or has_budget)


def finish(update: GenericUpdate, order: Order = list, source: DiceSource | None = None) -> None:
    """Makes each choice that is still open, in the order that `order` gives."""
    book = update.book
    for name in book.game.collections:
        open_keys = [key for key in book.entries_of(name) if key not in update.character.bases]
        if shared := dict(zip(order(open_keys), spare_values(update.stats, name), strict=False)):
            update.change(bases={**update.character.bases, **shared})
            update.emit(events.StatsSet(shared, {}))
    ratings = {key: dice for key, dice in unrolled(update.stats).items() if key in book.ratings}
    roll_stats(update, ratings, source)
    # A pick may need points, and a budget may grow with a pick.
    _fill_picks(update, order)
    for key in book.game.budgets:
        spend_budget(update, key, partial(_with_room, key, order))
    _fill_picks(update, order)
    roll_stats(update, unrolled(update.stats), source)


def _with_room(budget_id: str, order: Order, update: GenericUpdate) -> list[str]:
    book, points = update.book, update.character.points_in(budget_id)
    keys = book.stats_named(book.game.budgets[budget_id].collections)
    keys = [key for key in keys if key in book.ratings and not update.stats.is_at_maximum(key)]
    return list(order(sorted(keys, key=lambda key: points.get(key, 0))))


def _fill_picks(update: GenericUpdate, order: Order) -> None:
    for pick_id in update.book.game.picks:
        for key in order(list(options_of(update.stats, pick_id))):
            stats, held = update.stats, update.character.picks.get(pick_id, ())
            is_open = len(held) < least_picks(stats, pick_id) and key not in stats.chosen
            if (
                is_open
                and not unmet(stats, stats.book.by_id[key].requires)
                and _can_afford(stats, pick_id, key)
            ):
                choose(update, pick_id, key)


def _can_afford(stats: GenericStats, pick_id: str, entry_id: str) -> bool:
    picks = put(stats.character.picks, pick_id, (*stats.character.picks.get(pick_id, ()), entry_id))
    after = stats.after(stats.character.with_fields(picks=picks))
    return all(
        spending(after, key).left >= min(0, spending(stats, key).left) for key in stats.book.game.budgets
    )


def with_starting_gear(
    book: GenericBook, character: GenericCharacter, more: Sequence[str] = ()
) -> GenericCharacter:
    counts = inventory.granted_gear(book, GenericStats(book, character).chosen)
    counts.update(more)
    gear = (
        Gear(id=short_id("gear", key), name=book.by_id[key].name, entry=key, count=count)
        for key, count in counts.items()
    )
    return character.with_fields(gear=tuple(gear))
