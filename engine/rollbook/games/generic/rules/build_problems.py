"""What is unfinished or illegal about the build of a YAML game's character."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook.games.generic.model import GameEntry
from rollbook.rules.mechanics import Problem, picks, problem_unless
from rollbook.rules.mechanics.requirements import unmet

if TYPE_CHECKING:
    from rollbook.games.generic.rules.stats import GenericStats


def least_picks(stats: "GenericStats", pick_id: str) -> int:
    pick = stats.book.game.picks[pick_id]
    return int(pick.required) if pick.least is None else stats.number(pick.least)


def options_of(stats: "GenericStats", pick_id: str) -> dict[str, GameEntry]:
    pick = stats.book.game.picks[pick_id]
    entries = stats.book.entries_of(pick.collection)
    return {key: entry for key, entry in entries.items() if stats.entry_number(entry, pick.where)}


def unrolled(stats: "GenericStats") -> dict[str, int | str]:
    """By its id, the dice of each stat that has yet to be rolled."""
    return {key: dice for key, dice in stats.book.starting_dice.items() if key not in stats.character.bases}


def spare_values(stats: "GenericStats", collection: str) -> list[int]:
    """The values of a collection's array that no stat has been given yet, from the highest down."""
    rating, bases = stats.book.game.collections[collection].rating, stats.character.bases
    used = Counter(bases[key] for key in stats.book.entries_of(collection) if key in bases)
    return sorted((Counter(rating.array if rating else ()) - used).elements(), reverse=True)


def problems(stats: "GenericStats") -> Iterator[Problem]:
    book, character = stats.book, stats.character
    yield from picks.pick_problems(stats)
    for key, pick in book.game.picks.items():
        held, options = character.picks.get(key, ()), options_of(stats, key)
        if (missing := least_picks(stats, key) - len(held)) > 0 and (held or not pick.required):
            yield Problem("too-few-picks", key, {"amount": missing, "see": pick.see})
        for entry in filter(None, map(book.by_id.get, held)):
            yield from problem_unless(entry.id in options, "not-on-offer", book.address(entry.id), pick=key)
            if unmet(stats, entry.requires):
                yield Problem("requirement-unmet", book.address(entry.id), {"pick": key})
    for name, collection in book.game.collections.items():
        if collection.rating and collection.rating.array:
            given = Counter(character.bases[key] for key in book.entries_of(name) if key in character.bases)
            yield from problem_unless(not spare_values(stats, name), "array-unused", name)
            yield from problem_unless(not given - Counter(collection.rating.array), "not-in-array", name)
    yield from (Problem("not-rolled", key) for key in unrolled(stats))
    for key in book.game.budgets:
        yield from picks.budget_problems(stats, key)
    for key, rating in book.ratings.items():
        if stats.own_rank(key) > rating.rank_of(rating.high):
            yield Problem("over-maximum", book.address(key), {"cap": rating.high})
    lost = (key for key in character.learned if key not in book.by_id)
    yield from (Problem("no-longer-in-rules", key) for key in (*picks.lost_ids(stats), *lost))
