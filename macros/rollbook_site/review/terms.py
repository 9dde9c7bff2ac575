"""Terms that the rules use and never define."""

import re
from collections.abc import Iterator
from typing import Any

from rollbook.rules.codec import encode
from rollbook.rules.content import Entry, Finding, Holds, Rulebook
from rollbook.rules.content.prose import LINK
from rollbook.rules.names import slug
from rollbook.rules.words import counted
from rollbook_site.content.shape import Mark, rewrite
from rollbook_site.content.yaml_file import Where

Words = tuple[str, ...]

LONGEST_TERM = 8

_POSSESSIVE = re.compile("['’]s$")
# A capital proves nothing at the start of a sentence, a list item or a table's cell.
_CAPITALISED = re.compile(rf"(?<=[\w,;)] )[A-Z][a-z][\w'’-]*(?: [A-Z][\w'’-]*){{,{LONGEST_TERM - 1}}}")
_BREAK = re.compile(r"^#+ .*$|\n\n|^ *[-*] ", re.MULTILINE)
_NOT_PROSE = re.compile(r"`[^`]*`|\]\([^)]*\)")
# Colour and worked examples are full of people's names.
_SKIPPED = ("flavour", "examples", "attitudes")


def undefined_terms(book: Rulebook) -> Iterator[Finding]:
    """Capitalised words in mid-sentence that name nothing, and conditions with a name and no rule."""
    names = _names(book)
    # The last words of a name count as that name: the Great Cave is also "the Cave".
    short_names = {name[start:] for name in names for start in range(len(name))[-LONGEST_TERM:]}
    uses: dict[str, dict[tuple[str, str], Where]] = {}
    for collection, entry in book.entries():
        for where, text in _rules_text(entry):
            for phrase in _CAPITALISED.findall(_plain(text)):
                if _words(phrase) not in short_names and not _is_made_of(_words(phrase), names):
                    uses.setdefault(_POSSESSIVE.sub("", phrase), {}).setdefault((collection, entry.id), where)
        if collection == "conditions" and entry.unwritten:
            cause = f"'{entry.name}' is a condition whose rule is unwritten"
            yield Finding(collection, entry.id, ("unwritten",), cause, "undefined-term")
    for term, places in uses.items():
        # A pack's author looks for it in their own file.
        first = max(places, key=lambda place: book.collection(place[0])[place[1]].is_changed)
        cause = f"'{term}' is used in {counted(len(places), 'entry', 'entries')} and defined in none"
        yield Finding(*first, places[first], cause, "undefined-term")


def _rules_text(entry: Entry) -> list[tuple[Where, str]]:
    found = []

    def note(mark: Mark, value: Any, where: Where) -> Any:
        if mark == Holds("prose") and where[0] not in _SKIPPED:
            found.append((where, value))
        return value

    rewrite(type(entry), encode(entry), note)
    return found


def _plain(text: str) -> str:
    bare = _NOT_PROSE.sub("it", LINK.sub("it", _BREAK.sub(". ", text)))
    return " ".join(bare.replace("*", "").split())


def _names(book: Rulebook) -> set[Words]:
    """Whatever has a name in the book: an entry, a heading, a check, a row of one of the game's tables."""

    def names(data: Any, is_name: bool = False) -> Iterator[str]:
        if isinstance(data, dict):
            for key, item in data.items():
                yield from names(
                    item, key in ("name", "singular", "aliases", "mentions", "authors", "chapter")
                )
        elif isinstance(data, list):
            yield from (name for item in data for name in names(item, is_name))
        elif is_name and isinstance(data, str):
            yield data

    records = [book.game, *book.settings.values(), *(entry for _, entry in book.entries())]
    return {_words(name) for record in records for name in names(encode(record))}


def _words(phrase: str) -> Words:
    return tuple(slug(_POSSESSIVE.sub("", word)).removesuffix("s") for word in phrase.split())


def _is_made_of(words: Words, names: set[Words]) -> bool:
    """Whether the words are known names end to end, as "Tiger's Paw Mastery" is two."""
    is_whole = [True]
    for end in range(1, len(words) + 1):
        is_whole.append(any(is_whole[start] and words[start:end] in names for start in range(end)))
    return is_whole[-1]
