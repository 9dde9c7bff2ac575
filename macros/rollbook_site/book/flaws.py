"""Finds what will not print well, and says where the author can mend it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rollbook_site.book.chapters import Chapter
from rollbook_site.book.nodes import text_of, walk
from rollbook_site.book.typesetting import without_glyphs

_MOST_CHARACTERS_NAMED = 5
# The least share of its usual size at which a table's type can still be read.
_SMALLEST_TABLE = 0.65


def flaws_of(data: Mapping[str, Any], chapters: Sequence[Chapter]) -> Iterator[str]:
    parts = [(place.replace("\u200b", ""), part) for place, part in _parts(data, chapters)]
    texts = [(place, json.dumps(part, ensure_ascii=False)) for place, part in parts]
    missing: dict[str, list[str]] = {}
    for character in without_glyphs("".join(text for _, text in texts)):
        place = next(place for place, text in texts if character in text)
        missing.setdefault(place, []).append(f"{character} (U+{ord(character):04X})")
    for place, names in missing.items():
        more = len(names) - _MOST_CHARACTERS_NAMED
        named = ", ".join(names[:_MOST_CHARACTERS_NAMED]) + (f" and {more:,} more" if more > 0 else "")
        yield f"the book's fonts cannot draw {named}, first used in {place}; each prints as an empty box"
    for place, part in parts:
        for each in walk(part):
            if each["type"] == "table" and each["scale"] < _SMALLEST_TABLE:
                yield (
                    f"a table of {len(each['widths'])} columns in {place} fits the page only in type too "
                    "small to read; split it into narrower tables"
                )


def _parts(data: Mapping[str, Any], chapters: Sequence[Chapter]) -> Iterator[tuple[str, Any]]:
    """The book in pieces, each with what an author would call it."""
    yield "the cover", data["cover"]
    yield "the credits", data["credits"]
    for chapter in chapters:
        place = f"'{chapter.title}'"
        yield place, [chapter.title, chapter.summary]
        for block in chapter.body:
            if block.get("level") or block["type"] == "row":
                place = f"'{text_of(block.get('name', block))}'"
            yield place, block
    yield "the character sheet", data["sheet"]
    yield "the index", data["index"]
