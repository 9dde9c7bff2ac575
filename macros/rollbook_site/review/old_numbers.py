"""Finds the sentences that spell out what one of the game's numbers used to be.

Prose that writes `{starting-shards}` follows a change. A figure typed by hand does not, so a figure counts
when it equals the old value, has the number's unit, and stands where the number is being explained.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.content.prose import LINK
from rollbook.rules.names import slug
from rollbook_site.content.grammar import PLACEHOLDER, number_value, shown_value
from rollbook_site.content.layers import Layers
from rollbook_site.content.linker import mapping_at
from rollbook_site.content.raw_records import Change
from rollbook_site.review.changed_text import Contradiction, Sentence

_WORDS = ("", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SAME_WORDS = {"ft": "feet", "foot": "feet", "dice": "die", "lb": "pound", "max": "maximum"}
FILLERS = {
    *("a", "an", "and", "as", "at", "by", "each", "for", "from", "if", "in", "is", "more", "of", "on", "or"),
    *("per", "so", "than", "the", "to", "when", "with", "you", "your"),
}


class _Use(NamedTuple):
    """A formula in a sentence whose result has changed."""

    sentence: Sentence
    old: int
    new: int
    unit: str
    rest: str


def stems(text: str) -> list[str]:
    found = (_SAME_WORDS.get(word, word) for word in re.findall(r"[a-z]+", text.lower()))
    return [word.removesuffix("ing").removesuffix("s") if len(word) > 3 else word for word in found]


def figure_pattern(value: int) -> re.Pattern[str]:
    """A number in digits or as a word, but not as a part of another number or a die's sides."""
    spellings = {str(abs(value)), f"{abs(value):,}", *([_WORDS[value]] if 1 < value < len(_WORDS) else [])}
    return re.compile(rf"(?<![\w.,])(?:{'|'.join(sorted(spellings))})(?![\w]|[.,]\d)", re.IGNORECASE)


def has_figure(text: str, value: int, units: set[str]) -> bool:
    """Whether the value stands just before one of these words, as in "7 starting Shards", or just after."""
    for match in figure_pattern(value).finditer(text):
        following = stems(re.split(r"[.,;:()|\d_]", text[match.end() :])[0])[:2]
        leading = re.search(r"(\w+) (?:is |of |to )?[+−-]?$", text[: match.start()])
        if following[:1] and following[0] not in FILLERS:
            if units.intersection(following):
                return True
        elif leading and units.intersection(stems(leading[1])) - {"level"}:
            return True
    return False


def old_numbers(layers: Layers, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    now = mapping_at(layers.game.data, "numbers")
    for change, before in layers.number_changes():
        then = now | {change.key: before}
        uses = [use for sentence in text for use in _uses(sentence, then, now)]
        yield from _spelled_out(change, then, now, uses, text)
        yield from _worked_out(change, uses, text)


def _uses(sentence: Sentence, then: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[_Use]:
    data = sentence.target.record.data
    for match in PLACEHOLDER.finditer(sentence.text) if sentence.where[0] != "book" else ():
        old, new = (shown_value(match, data, sentence.where, each) for each in (then, now))
        if old is not None and new is not None and old != new:
            rest = LINK.sub(lambda link: link[2] or link[1], sentence.text[match.end() :])
            unit = "".join(stems(re.split(r"[.,;:()|{]", rest)[0])[:1])
            yield _Use(sentence, old, new, "" if unit in FILLERS else unit, rest)


def _spelled_out(
    change: Change,
    then: Mapping[str, Any],
    now: Mapping[str, Any],
    uses: Sequence[_Use],
    text: Sequence[Sentence],
) -> Iterator[Contradiction]:
    for key in now:
        old, new = number_value(key, then), number_value(key, now)
        if old is None or old == new:
            continue
        shown = [use for use in uses if f"{{{key}}}" in use.sentence.text and use.old == old]
        homes = {use.sentence.address.partition("/")[2] for use in shown} - {""}
        named = set(stems(key)) - FILLERS
        units = {use.unit for use in shown if use.unit} | named
        claim = f"says {old}, and '{key}' is now {now[key] if new is None else new}"
        for sentence in text:
            if sentence.where[0] == "book" or sentence.address == f"settings/{key}":
                continue
            if key.endswith("-sides") and re.search(rf"(?<![a-z])d{old}\b", sentence.plain):
                yield sentence.warning("outdated-value", change, claim)
            elif has_figure(sentence.plain, old, units):
                # 1 and 2 are everywhere, so only a sentence with all of the number's words counts for them.
                is_at_home = abs(old) > 2 and homes & _subjects(sentence)
                if is_at_home or named <= set(stems(sentence.plain)):
                    yield sentence.warning("outdated-value", change, claim)


def _subjects(sentence: Sentence) -> set[str]:
    """The id of the sentence's entry, or those of the entries that its ruling is shown on."""
    touched = sentence.target.record.data.get("touches", ())
    return {slug(each.partition("#")[0].rpartition("/")[2]) for each in (sentence.address, *touched)}


def _worked_out(change: Change, uses: Sequence[_Use], text: Sequence[Sentence]) -> Iterator[Contradiction]:
    """An example may work one figure out from the number, and go on from there by hand."""
    for use in uses:
        claim = f"goes on from {use.old}, which now comes to {use.new}"
        is_example = use.sentence.where[0] == "examples"
        passage = [
            each for each in text if each.where == use.sentence.where and each.address == use.sentence.address
        ]
        for later in passage[passage.index(use.sentence) :][: None if is_example else 2]:
            written = use.rest if later is use.sentence else later.text
            words = PLACEHOLDER.sub("_", written)
            # A later formula may be given the old result, as `{healing: extras=2}` is.
            is_passed_on = any(
                stems(name) == [use.unit] for name in re.findall(rf"([\w-]+) *= *{use.old}\b", written)
            )
            has_unit = abs(use.old) > 1 and has_figure(words, use.old, {use.unit})
            if (
                has_unit
                or is_passed_on
                or (is_example and abs(use.old) > 2 and figure_pattern(use.old).search(words))
            ):
                yield later.warning("outdated-value", change, claim)
