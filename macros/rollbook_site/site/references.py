"""Which entries refer to which."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rollbook.rules.codec import encode
from rollbook.rules.content import Entry, Refers, Rulebook
from rollbook.rules.content.prose import LINK
from rollbook_site.content.shape import Mark, rewrite
from rollbook_site.content.yaml_file import Where
from rollbook_site.site.mentions import Mentions


def marked_values(record: Any) -> list[tuple[Mark, Any]]:
    """Every link, id, formula and piece of prose in a record."""
    found: list[tuple[Mark, Any]] = []

    def note(mark: Mark, value: Any, _where: Where) -> Any:
        found.append((mark, value))
        return value

    rewrite(type(record), encode(record), note)
    return found


def prose_of(record: Any) -> list[str]:
    marked = marked_values(record)
    return [
        value for mark, value in marked if value and not isinstance(mark, Refers) and mark.kind == "prose"
    ]


def referrers(book: Rulebook, mentions: Mentions) -> dict[str, list[str]]:
    """For each address, the entries that name it in their fields or their prose."""
    found: dict[str, list[str]] = defaultdict(list)
    for collection, entry in book.entries():
        here = f"{collection}/{entry.id}"
        for address in {target.partition("#")[0] for target in _targets(book, mentions, entry)} - {here}:
            found[address].append(here)
    return found


def _targets(book: Rulebook, mentions: Mentions, entry: Entry) -> Iterator[str]:
    for mark, value in marked_values(entry):
        if isinstance(mark, Refers):
            yield from filter(book.record, (f"{name}/{value}" for name in mark.collections))
            if not mark.collections:
                yield value
    for text in prose_of(entry):
        yield from (match[1] for match in LINK.finditer(text))
        for line in re.split(r"\n\s*(?:\n|[-*] |[0-9]+\. )|\|", LINK.sub("link", text)):
            yield from (mention.address for mention in mentions.find(" ".join(line.split())))
