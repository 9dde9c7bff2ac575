"""Finds the worked examples whose fixed dice no longer come out as their text tells."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.rules.content import Rulebook, Topic
from rollbook_site.content.blame import flow
from rollbook_site.content.layers import Layers
from rollbook_site.content.loader import LoadedGame
from rollbook_site.content.raw_values import get
from rollbook_site.content.trial import ENGINE_ERRORS
from rollbook_site.content.undoing import restored
from rollbook_site.review.changed_text import Contradiction, Sentence, subject_of
from rollbook_site.site.whole_site import Site

# An example that still succeeds, by more or by less, is still true.
_MARGIN = re.compile(r" by \d+|, exactly")


def old_examples(layers: Layers, book: Rulebook, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    """Plays every example with each changed number or default put back, and compares the outcomes."""
    old_books = list(restored(layers, book))
    now = _outcomes(book) if old_books else {}
    for change, old_book in old_books if now else ():
        for key, then in _outcomes(old_book).items():
            first = next((each for each in text if _example_told(each) == key), None)
            if then != now.get(key, then) and first and first.is_older_than(change):
                claim = f"has an example whose dice came to '{then}', and now come to '{now[key]}'"
                yield first.warning("outdated-value", change, claim)


def left_off_examples(game: LoadedGame) -> Iterator[Contradiction]:
    for fault, change in game.broken_examples:
        address, examples = f"{fault.collection}/{fault.entry_id}", game.record_of(fault).data["examples"]
        cause = (
            f"the example '{examples[fault.where[1]]['name']}' is left off {address}, "
            f"since it cannot be played after this change: {fault.cause}"
        )
        fix = (
            f"in {fault.collection}.yaml, write `- replaces: {fault.entry_id}` with new `examples`; "
            f"this one is now `{flow(examples[fault.where[1]])}`. "
            f"To do without it, add `- {{in: {address}, agrees_with: {subject_of(change)}}}` to edits.yaml."
        )
        yield Contradiction("outdated-example", change.place.problem(cause), fix, address, subject_of(change))


def _example_told(sentence: Sentence) -> tuple[str, str] | None:
    if sentence.where[0] != "examples" or sentence.where[2:] != ("text",):
        return None
    return sentence.address, get(sentence.target.record.data, (*sentence.where[:2], "name"))


def _outcomes(book: Rulebook) -> dict[tuple[str, str], str]:
    """By its page and its name, how each example with dice comes out."""
    rolls = {
        (f"{name}/{entry.id}", example.name): roll
        for name, entry in book.entries()
        for example in (entry.examples if isinstance(entry, Topic) else ())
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
