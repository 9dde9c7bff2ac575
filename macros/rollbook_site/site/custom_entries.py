"""What the pages of a declared collection show, in any game: its fields, filters and random tables."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from rollbook.dice import Band, odds
from rollbook.dice.views import percent_text
from rollbook.rules.content import CustomEntry, Entry, Rulebook
from rollbook.rules.content.custom_fields import OPEN_END, CustomField, RandomTable, TableRow
from rollbook.rules.names import slug
from rollbook.rules.views.custom_fields import field_phrase, field_text, range_text
from rollbook.rules.words import joined
from rollbook_site.site.writer import Writer


class Filter(NamedTuple):
    """`key` is the name of a `data-` attribute of the rows. Each option is a value of it and its words."""

    key: str
    label: str
    options: list[tuple[str, str]]


def _fields(book: Rulebook, collection: str, entry: Entry) -> Iterator[tuple[str, CustomField, Any]]:
    declared = book.game.collections[collection].fields
    values = entry.fields if isinstance(entry, CustomEntry) else {}
    return ((key, declared[key], value) for key, value in values.items() if value != [])


def field_rows(
    book: Rulebook, collection: str, entry: Entry, write: Writer
) -> list[tuple[str, Markup | str]]:
    def shown(field: CustomField, value: Any) -> Markup | str:
        if field.kind == "entry":
            return write.link(f"{field.of}/{value}", preview=True)
        text = field_text(book, field, value)
        return write.with_buttons(text) if field.kind == "dice" else text

    return [(field.name, shown(field, value)) for _, field, value in _fields(book, collection, entry)]


def field_line(book: Rulebook, collection: str, entry: Entry) -> str:
    """For the entry's row in a list."""
    given = _fields(book, collection, entry)
    return joined(*(field_phrase(book, field, value) for _, field, value in given if value is not False))


def _tokens(book: Rulebook, field: CustomField, value: Any) -> dict[str, str]:
    """By a token for an address or an attribute, the words of each value that a filter can ask for."""
    if field.kind == "tags":
        return {slug(each): each for each in value or ()}
    if value is None and field.kind != "yes-no":
        return {}
    words = field_text(book, field, value)
    return {str(value) if field.kind == "number" else slug(words): words}


def _key(field_id: str) -> str:
    """A hyphen in a `data-` attribute would change its name in the script."""
    return field_id.replace("-", "_")


def filters(book: Rulebook, collection: str) -> list[Filter]:
    entries = [each for each in book.collection(collection).values() if isinstance(each, CustomEntry)]
    found = []
    for key, field in book.game.collections[collection].fields.items():
        values = [each.fields.get(key) for each in entries]
        if field.kind == "number":
            values = sorted(each for each in values if each is not None)
        options = {token: words for each in values for token, words in _tokens(book, field, each).items()}
        in_order = sorted(
            options.items(), key=lambda each: field.options.index(each[1]) if field.options else 0
        )
        found += [Filter(_key(key), field.name, in_order)] * (field.filter and bool(options))
    return found


def filter_facts(book: Rulebook, collection: str, entry: Entry) -> dict[str, str]:
    values = entry.fields if isinstance(entry, CustomEntry) else {}
    declared = book.game.collections[collection].fields.items()
    return {
        f"data-{_key(key)}": " ".join(_tokens(book, field, values.get(key)))
        for key, field in declared
        if field.filter
    }


def table_rows(table: RandomTable) -> list[tuple[str, TableRow, str]]:
    """Each row with its totals and its exact chance."""
    rolled = odds(table.notation)

    def chance(low: int, high: int) -> str:
        return percent_text(
            Band(None if low == -OPEN_END else low, None if high == OPEN_END else high).chance(rolled)
        )

    return [
        (range_text(*ends), row, chance(*ends)) for row, ends in zip(table.rows, table.ranges(), strict=True)
    ]
