"""Build files: reading one, and making one up at random.

A build names each pick by its id, and gives each rated collection's values under that collection's id.
"""

from collections.abc import Callable, Mapping, Sequence

from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook, Rating
from rollbook.games.generic.model.declarations import LARGEST_RATING
from rollbook.games.generic.rules import creation
from rollbook.games.generic.rules.state import GenericCharacter
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.games.generic.views.gear import catalogue
from rollbook.rules.mechanics.picks import pick_at_random
from rollbook.rules.mechanics.state import LARGEST_COUNT, without_empty
from rollbook.rules.play import CommandContext
from rollbook.rules.play.finishing import MOST_POINTS
from rollbook.rules.views.build_files import BuildFile, picker, whole_number


def _only_budget(book: GenericBook, collection: str) -> str:
    """The budget that a collection's ratings come from, if they come from nothing else."""
    rating = book.game.collections[collection].rating
    budgets = [key for key, each in book.game.budgets.items() if collection in each.collections]
    return budgets[0] if len(budgets) == 1 and rating and not rating.array and rating.roll is None else ""


def _rating_reader(rating: Rating) -> Callable[[object], int]:
    low, high = (-LARGEST_RATING, LARGEST_RATING) if rating.roll is not None else (rating.low, rating.high)
    number = whole_number(
        low, high, prefix="d" * rating.is_step_die, suffix=f"d{rating.sides}" * (rating.kind == "pool")
    )

    def read(value: object) -> int:
        if rating.is_step_die and number(value) not in rating.steps:
            raise RollbookError(f"a die of {', '.join(map(str, rating.steps))} sides is needed")
        return number(value)

    return read


def from_build(blank: GenericStats, build: BuildFile, _source: DiceSource) -> GenericCharacter:
    book, bases, points = blank.book, dict[str, int](), dict[str, dict[str, int]]()
    picks = {
        key: build.picks(key, book.entries_of(each.collection), each.name)
        for key, each in book.game.picks.items()
    }
    for name, home in book.game.collections.items():
        if rating := home.rating:
            values = build.table(name, book.entries_of(name), home.singular.lower(), _rating_reader(rating))
            if budget := _only_budget(book, name):
                ranks = {
                    key: rating.rank_of(each) - rating.rank_of(rating.first) for key, each in values.items()
                }
                points.setdefault(budget, {}).update(without_empty(ranks))
            else:
                bases |= values
    for key, budget_rule in book.game.budgets.items():
        homes = [name for name in budget_rule.collections if not _only_budget(book, name)]
        rated = {each: book.by_id[each] for each in book.stats_named(homes) if each in book.ratings}
        if rated:
            spent = build.table(
                f"{key}-points" if key in book.game.collections else key,
                rated,
                "stat",
                whole_number(0, MOST_POINTS),
            )
            points.setdefault(key, {}).update(without_empty(spent))
    for key in (key for key, each in book.game.stats.items() if each.roll is not None):
        if (rolled := build.value(key, whole_number(-LARGEST_COUNT, LARGEST_COUNT), None)) is not None:
            bases[key] = rolled
    read_item, carried = picker(catalogue(book), "item"), list[str]()
    if book.game.inventory:
        carried = build.value(
            "inventory", lambda items: [*map(read_item, items if isinstance(items, list) else [items])], []
        )
    character = GenericCharacter(
        picks=without_empty(picks), points=without_empty(points), bases=bases, **build.common()
    )
    return creation.with_starting_gear(book, character, carried)


def random_build(blank: GenericStats, source: DiceSource) -> dict[str, object]:
    def shuffled(keys: Sequence[str]) -> list[str]:
        left = list(keys)
        return [left.pop(source.draw(len(left)) - 1) for _ in keys]

    book, update = blank.book, GenericUpdate(blank, CommandContext())
    creation.finish(update, shuffled, source)
    name = pick_at_random(book.game.random_names, source) if book.game.random_names else ""
    return {"name": name, **as_build(update.stats)}


def as_build(stats: GenericStats) -> Mapping[str, object]:
    book, character = stats.book, stats.character
    build: dict[str, object] = {key: list(held) for key, held in character.picks.items()}
    for name, home in book.game.collections.items():
        if home.rating and _only_budget(book, name):
            build[name] = {key: home.rating.value_at(stats.own_rank(key)) for key in book.entries_of(name)}
        elif home.rating:
            build[name] = {
                key: character.bases[key] for key in book.entries_of(name) if key in character.bases
            }
    for key, spent in character.points.items():
        if rest := {
            each: points for each, points in spent.items() if not _only_budget(book, book.homes[each])
        }:
            build[f"{key}-points" if key in book.game.collections else key] = rest
    return build | {key: value for key, value in character.bases.items() if key in book.game.stats}
