"""Finds which changed number or default has broken a rulebook, and leaves out the examples that it broke."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rollbook.rules.content import Fault, Rulebook
from rollbook_site.content.layers import Layers
from rollbook_site.content.raw_records import Change
from rollbook_site.content.trial import ENGINE_ERRORS


def causes_of(
    faults: Sequence[Fault], layers: Layers, book: Rulebook, check: Callable[[Rulebook], Iterable[Fault]]
) -> list[Change | None]:
    """For each fault that `check` found, the change without which it goes and no other comes."""
    places = [(each.collection, each.entry_id, each.where) for each in faults]
    causes: list[Change | None] = [None] * len(faults)
    for change, old_book in restored(layers, book) if faults else ():
        with suppress(*ENGINE_ERRORS):
            left = {(each.collection, each.entry_id, each.where) for each in check(old_book)}
            if left.issubset(places):
                causes = [old if at in left else change for at, old in zip(places, causes, strict=True)]
    return causes


def restored(layers: Layers, book: Rulebook) -> Iterator[tuple[Change, Rulebook]]:
    """The book with one changed number or default put back, for each of them."""
    for change, before in layers.number_changes():
        if change.collection == "game":
            yield (
                change,
                replace(book, game=replace(book.game, numbers={**book.game.numbers, change.key: before})),
            )
    for change in layers.changes:
        if (change.kind, change.collection) == ("replaced", "settings") and change.key in book.settings:
            setting, before = book.settings[change.key], str(change.before["default"])
            if before != setting.default and before in setting.options:
                yield (
                    change,
                    replace(book, settings={**book.settings, change.key: replace(setting, default=before)}),
                )


def without_examples(book: Rulebook, faults: Sequence[Fault]) -> Rulebook:
    """The book without the worked examples that these faults are in."""
    for fault in sorted(faults, key=lambda each: each.where, reverse=True):
        table = dict(book.collection(fault.collection))
        topic: Any = table[fault.entry_id]
        kept = tuple(each for at, each in enumerate(topic.examples) if at != fault.where[1])
        changed: dict[str, Any] = {fault.collection: table | {topic.id: replace(topic, examples=kept)}}
        book = replace(book, **changed)
    return book
