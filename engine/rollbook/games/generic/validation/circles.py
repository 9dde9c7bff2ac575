"""Finds values that depend on themselves, and chains of values that are too long to work out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.model.book import CONDITIONS
from rollbook.rules.content import Adjustment, Fault

LONGEST_CHAIN = 12


class _Graph:
    """What each value reads, and where each of those readings was written."""

    def __init__(self, book: GenericBook) -> None:
        self.book = book
        self.reads: dict[str, dict[str, Fault]] = defaultdict(dict)

    def add(self, value: str, texts: list[int | str | None], place: Fault) -> None:
        for name in self.book.names_in(texts):
            kind, _, key = name.partition(".")
            is_condition = kind == "has" and key in self.book.entries_of(CONDITIONS)
            self.reads[value].setdefault(
                key if kind == "stat" else f"condition.{key}" if is_condition else name, place
            )

    def adjust(self, each: Adjustment, also: list[int | str | None], place: Fault) -> None:
        stats = {stat.adjusted_as or key: key for key, stat in self.book.stats.items()}
        for key in filter(None, map(stats.get, each.to)):
            self.add(key, [*each.when, *also], place)


def _graph(book: GenericBook) -> _Graph:
    game, graph = book.game, _Graph(book)

    def in_game(*where: str) -> Fault:
        return Fault("game", "", where, "")

    for key, stat in book.stats.items():
        parts = (text for part in (*stat.parts, *stat.caps) for text in (part.by, *part.when))
        where = ("stats", key) if key in game.stats else ("resources", key.removeprefix("max-"))
        graph.add(key, [stat.minimum, *parts], in_game(*where))
    for key, resource in book.resources.items():
        graph.add(key, [resource.start, resource.maximum], in_game("resources", key))
    for key, text in game.predicates.items():
        graph.add(key, [text], in_game("predicates", key))
    graph.add(
        "overloaded", [game.inventory.capacity if game.inventory else None], in_game("inventory", "capacity")
    )
    for key, entry in book.by_id.items():
        graph.add(f"condition.{key}", [entry.when], Fault(book.homes[key], key, ("when",), ""))
        for each in entry.adjusts:
            held = f"[condition.{key}]" if entry.when is not None else None
            graph.adjust(each, [each.by, held], Fault(book.homes[key], key, ("adjusts",), ""))
        for following in book.consequences_of(entry, game.rolls.get(book.roll_of(entry))):
            for each in following.lasting.adjusts if following.lasting else ():
                graph.adjust(each, [], Fault(book.homes[key], key, ("then",), ""))
    return graph


def circle_faults(book: GenericBook) -> Iterator[Fault]:
    reads, lengths = _graph(book).reads, dict[str, int]()

    def follow(chain: list[str]) -> Fault | None:
        """Fills in the length of the longest chain from the last value, or gives what is wrong."""
        value = chain[-1]
        for name, place in reads.get(value, {}).items():
            if name in chain:
                circle = [*chain[chain.index(name) :], name]
                # An entry's adjustment is the likeliest cause, and the easiest to mend.
                places = (reads[one][other] for one, other in pairwise(circle))
                place = min(places, key=lambda each: each.collection == "game")
                cause = f"'{name}' depends on itself ({' reads '.join(circle)}); change one of these formulas"
                return replace(place, cause=cause)
            if len(chain) + lengths.get(name, 0) > LONGEST_CHAIN:
                return replace(
                    place, cause=f"'{chain[0]}' is worked out through more than {LONGEST_CHAIN} other values"
                )
            if name not in lengths and (fault := follow([*chain, name])):
                return fault
        lengths[value] = 1 + max((lengths[name] for name in reads.get(value, ())), default=-1)
        return None

    yield from islice(filter(None, (follow([value]) for value in list(reads) if value not in lengths)), 1)
