"""Shared pieces of each game's validation, which finds what would load and then fail in play."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from rollbook.errors import RollbookError
from rollbook.rules.content import formula
from rollbook.rules.content.effects import Adjustment
from rollbook.rules.content.entry import Topic, WorkedExample
from rollbook.rules.content.formula import Values
from rollbook.rules.content.rulebook import Fault, Rulebook
from rollbook.rules.names import nearest
from rollbook.rules.words import listing

MOST_TIMES = 99

# A field, and what is wrong with it.
Causes = Iterator[tuple[str, str]]
ExampleT = TypeVar("ExampleT", bound=WorkedExample)


def unknown(names: Iterable[str], known: Collection[str], noun: str) -> Iterator[str]:
    return (f"there is no {noun} '{name}'{nearest(name, known)}" for name in names if name not in known)


def taken_id_faults(book: Rulebook, collections: Iterable[str], reserved: Iterable[str]) -> Iterator[Fault]:
    """Formulas and forms name these collections' entries by a bare id, so each id must name one thing."""
    taken = set(reserved)
    for collection in collections:
        for key in book.collection(collection):
            if key in taken:
                yield Fault(
                    collection, key, ("id",), f"'{key}' already means something else; choose another id"
                )
            taken.add(key)


def unreadable(
    book: Rulebook,
    text: int | str | None,
    readable: Collection[str] = (),
    own: Mapping[str, int | str] | None = None,
) -> Iterator[str]:
    """A cause for each name in a formula that the engine has no value for when it works this one out.

    `own` holds the entry's own named formulas.
    """
    definitions = {**book.game.numbers, **(own or {})}
    try:
        names = () if text is None else formula.names(formula.expand(formula.parse(text), definitions))
    except RollbookError:
        return  # The loader reports a formula that cannot be parsed.
    for name in names:
        if name not in readable:
            others = f" and {listing(readable)}" if 0 < len(readable) <= 6 else ""
            hint = nearest(name, readable) if len(readable) > 6 else f"; only the game's numbers{others}"
            yield f"this formula cannot read '{name}'{hint}"


def out_of_range(
    book: Rulebook, text: int | str | None, low: int, high: int, tried: Sequence[Mapping[str, int]] = ({},)
) -> list[str]:
    """Why a formula gives no number from `low` to `high`, with each set of `tried` values."""
    causes = list(unreadable(book, text, tried[0]))
    if causes or text is None:
        return causes
    try:
        node = book.formula(text)
    except RollbookError:
        return []
    try:
        outside = [each for values in tried if not low <= (each := formula.evaluate(node, values)) <= high]
    except RollbookError as error:
        return [error.message]
    return [f"this must come to between {low:,} and {high:,}, not {each:,}" for each in outside[:1]]


class Span(NamedTuple):
    """What a formula may come to. `reads` gives each name that it may read a low and a high value to try."""

    low: int
    high: int
    reads: Mapping[str, Sequence[int]] = {}

    def causes(self, book: Rulebook, text: int | str | None) -> list[str]:
        ends = [{key: tried[end] for key, tried in self.reads.items()} for end in (0, 1)]
        return out_of_range(book, text, self.low, self.high, ends)


def missing_ids(book: Rulebook, needed: Mapping[str, Iterable[str]]) -> Iterator[Fault]:
    """`needed` gives, for each collection, the ids that the engine's code names."""
    for collection, ids in needed.items():
        for key in ids:
            if key not in book.collection(collection):
                yield Fault("game", "", (), f"the engine needs '{key}' among the {collection}")


def missing_options(book: Rulebook, needed: Mapping[str, Iterable[str]]) -> Iterator[Fault]:
    """`needed` gives, for each setting that the engine reads, the options that its code names."""
    yield from missing_ids(book, {"settings": needed})
    for key, options in needed.items():
        for option in options if key in book.settings else ():
            if option not in book.settings[key].options:
                yield Fault("settings", key, ("options",), f"the engine needs the option '{option}'")


def missing_declarations(book: Rulebook, needed: Mapping[str, Iterable[str]]) -> Iterator[Fault]:
    """`needed` gives, for each field such as `stats`, the keys that the engine's code names."""
    for field, keys in needed.items():
        absent = (key for key in keys if key not in getattr(book.game, field))
        yield from (Fault("game", "", (field,), f"the engine needs '{key}' here") for key in absent)


def number_faults(book: Rulebook, spans: Mapping[str, Span]) -> Iterator[Fault]:
    """`spans` gives each of the game's numbers that the engine's code reads, and what it may come to."""
    for key, span in spans.items():
        if key not in book.game.numbers:
            yield Fault("game", "", ("numbers",), f"the engine needs the number '{key}'")
        else:
            yield from (
                Fault("game", "", ("numbers", key), f"'{key}': {each}") for each in span.causes(book, key)
            )


def example_faults(
    book: Rulebook, kind: type[ExampleT], play: Callable[[ExampleT], object]
) -> Iterator[Fault]:
    """`play` runs one worked example through the engine."""
    for collection, entry in book.entries():
        for number, example in enumerate(entry.examples if isinstance(entry, Topic) else ()):
            try:
                if isinstance(example, kind):
                    play(example)
            except RollbookError as error:
                yield Fault(collection, entry.id, ("examples", number), error.message)


def unknown_values(book: Rulebook, texts: Iterable[int | str | None], values: Values) -> Iterator[str]:
    """A cause for each name in these predicates or expressions that `values` has no number for."""
    for text in texts:
        try:
            for name in formula.names(book.formula(text or 0)):
                try:
                    values[name]
                except KeyError:
                    known = [*book.game.predicates, *book.stats, *book.resources]
                    yield f"there is no fact or value '{name}'{nearest(name, known)}"
        except RollbookError as error:
            yield error.message


def adjustment_causes(
    book: Rulebook, adjustments: Iterable[Adjustment], values: Values, targets: Collection[str] | None = None
) -> Iterator[str]:
    """What is wrong with some adjustments. `values` are any character's, and `targets` narrows `to`."""
    for each in adjustments:
        yield from unknown(each.to, book.adjustable if targets is None else targets, "value")
        yield from unknown_values(book, each.when, values)
        if not each.to:
            yield "an effect needs something to change, in `to`"
        if each.times is not None:
            stats = [stat.adjusted_as or key for key, stat in book.stats.items()]
            yield from (
                f"`times` is for stats, and '{key}' is not one" for key in each.to if key not in stats
            )
            yield from out_of_range(book, each.times, 0, MOST_TIMES)


def declaration_faults(book: Rulebook, values: Values) -> Iterator[Fault]:
    """Faults in the game's declared mechanics. `values` are those of a blank character."""
    game = book.game
    read: dict[tuple[str, str], list[int | str | None]] = {
        ("predicates", "down"): ["down"],
        **{("predicates", key): [text] for key, text in game.predicates.items()},
        **{("budgets", key): [each.total, each.spent, each.cap] for key, each in game.budgets.items()},
    }
    for key, stat in game.stats.items():
        parts = (*stat.parts, *stat.caps)
        read["stats", key] = [stat.minimum, *(text for part in parts for text in (part.by, *part.when))]
    for key, resource in game.resources.items():
        read["resources", key] = [resource.start, resource.maximum, *resource.gains.values()]
    for where, texts in read.items():
        yield from (Fault("game", "", where, cause) for cause in unknown_values(book, texts, values))
    yield from (
        Fault("game", "", ("health",), each) for each in unknown([game.health], book.resources, "resource")
    )
    for key, outcomes in game.outcomes.items():
        if not outcomes or outcomes[-1].when:
            yield Fault(
                "game", "", ("outcomes", key), "the last outcome takes no `when`, so that one applies"
            )
