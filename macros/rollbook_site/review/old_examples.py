"""Finds the worked examples whose fixed dice no longer come out as their text tells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rollbook.rules.content import Rulebook, Topic
from rollbook_site.content.layers import Layers
from rollbook_site.content.raw_records import Change
from rollbook_site.content.trial import ENGINE_ERRORS
from rollbook_site.review.changed_text import Contradiction, Sentence
from rollbook_site.site.whole_site import Site

# An example that still succeeds, by more or by less, is still true.
_MARGIN = re.compile(r" by \d+|, exactly")


def old_examples(layers: Layers, book: Rulebook, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    """Plays every example with each changed number or default put back, and compares the outcomes."""
    restored = list(_restored(layers, book))
    now = _outcomes(book) if restored else {}
    for change, old_book in restored if now else ():
        for (address, index), then in _outcomes(old_book).items():
            told = (
                each for each in text if (each.address, each.where) == (address, ("examples", index, "text"))
            )
            first = next(told, None)
            if then != now.get((address, index), then) and first and first.is_older_than(change):
                claim = f"has an example whose dice came to '{then}', and now come to '{now[address, index]}'"
                yield first.warning("outdated-value", change, claim)


def _restored(layers: Layers, book: Rulebook) -> Iterator[tuple[Change, Rulebook]]:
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


def _outcomes(book: Rulebook) -> dict[tuple[str, int], str]:
    """By its page and its place there, how each example with dice comes out."""
    rolls = {
        (f"{name}/{entry.id}", index): roll
        for name, entry in book.entries()
        for index, example in enumerate(entry.examples if isinstance(entry, Topic) else ())
        if (roll := getattr(example, "roll", None))
    }
    try:
        game: Any = Site({book.game.id: book}).games[book.game.id] if rolls else None
        results = {key: game.play_example(roll) for key, roll in rolls.items()}
    except ENGINE_ERRORS:
        return {}  # One number put back by itself may not agree with the others.
    return {
        key: _MARGIN.sub("", each.verdict.text) if each.verdict else str(each.total)
        for key, each in results.items()
    }
