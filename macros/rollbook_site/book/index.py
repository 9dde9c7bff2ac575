"""The index: each entry, its other names, the sections of the rules, and where the rules use an entry."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from rollbook.rules.content import Entry, Rulebook, Topic
from rollbook_site.book.chapters import Chapter
from rollbook_site.book.nodes import for_print, walk
from rollbook_site.site.addresses import entry_url

# Another name that starts with this many of the same letters would stand right beside the entry's own.
_SAME_START = 4


def index_of(book: Rulebook, anchors: set[str]) -> list[dict[str, Any]]:
    """The index's lines, in groups by first letter."""
    names = [entry.name.casefold() for _, entry in book.entries()]
    lines = []
    for collection, entry in book.entries():
        url = entry_url(book.game.id, collection, entry.id)
        if url not in anchors:
            continue
        is_ambiguous = names.count(entry.name.casefold()) > 1
        kind = book.game.collections[collection].singular.lower() if is_ambiguous else ""
        sections = [
            {"name": for_print(section.name), "to": f"{url}#{section.id}"}
            for section in (entry.sections if isinstance(entry, Topic) else ())
            if f"{url}#{section.id}" in anchors
        ]
        lines.append(_line(entry.name, url, kind=kind, sections=sections))
        lines += [_line(name, url, see=entry.name) for name in _other_names(entry, names, book.game.name)]
    lines.sort(key=lambda line: (_letter(line["name"]) != "#", _sort_key(line["name"])))
    return [
        {"letter": letter, "lines": list(group)}
        for letter, group in groupby(lines, lambda line: _letter(line["name"]))
    ]


def mark_uses(chapters: Sequence[Chapter]) -> None:
    """Marks the links in the rules' own text, whose pages the index lists after an entry's own."""
    for chapter in chapters:
        if not chapter.is_appendix and chapter.body[0].get("role") == "topic":
            for link in walk([each for each in chapter.body if each["type"] != "run-in"]):
                if link["type"] == "link":
                    link["is_indexed"] = True


def _line(name: str, to: str, kind: str = "", see: str = "", sections: Sequence[Any] = ()) -> dict[str, Any]:
    return {
        "name": for_print(name),
        "to": to,
        "kind": for_print(kind),
        "see": for_print(see),
        "sections": sections,
    }


def _other_names(entry: Entry, names: Sequence[str], game_name: str) -> Iterator[str]:
    """The words that the text uses for an entry. A rule's `aliases` are search phrases, and are left out."""
    aliases = () if isinstance(entry, Topic) else entry.aliases
    starts = {_sort_key(entry.name)[:_SAME_START]}
    for name in (*(entry.mentions or ()), *aliases):
        start = _sort_key(name)[:_SAME_START]
        if start and start not in starts and name.casefold() not in names and name != game_name:
            starts.add(start)
            yield name[0].upper() + name[1:]


def _sort_key(name: str) -> str:
    """Without case, accents, punctuation or a leading "The"."""
    letters = unicodedata.normalize("NFKD", name.casefold().removeprefix("the "))
    return "".join(each for each in letters if each.isalnum() or each == " ").strip()


def _letter(name: str) -> str:
    first = _sort_key(name)[:1]
    return first.upper() if first.isalpha() else "#"
