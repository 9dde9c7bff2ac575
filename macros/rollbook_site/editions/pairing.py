"""Turns two published editions of a game into rulebooks, and finds which record became which."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.codec import decode_book
from rollbook.rules.content import Rulebook
from rollbook.rules.request import Json
from rollbook_site.editions.labels import NOT_RULES

WITHOUT_PAGES = ("settings", "rulings")


class Pairing:
    """In `old`, an entry that lives on has its new name, so that a rename is told once and not at each link.

    A published record has all of its fields, so one that it lacks is from another release of Rollbook.
    """

    def __init__(self, old: Json, new: Json, names: tuple[str, str]) -> None:
        self.old_records, self.new_records = dict(_records(old)), dict(_records(new))
        self.new_addresses = dict(self._kept())
        self.new_ids = {
            before: after.partition("/")[2] for before, after in self.new_addresses.items() if before != after
        }
        renamed = [self._like_its_successor(each) for each in old["entries"]]
        self.new = _decoded(new, old, names[1])
        self.old = _decoded({**old, "entries": renamed}, new, names[0])
        self.old_records["game"], self.new_records["game"] = old["game"], new["game"]

    def _like_its_successor(self, entry: Json) -> Json:
        if _address(entry) not in self.new_addresses:
            return entry
        successor = self.new_records[self.new_addresses[_address(entry)]]
        return {**_in_order_of(successor, entry), "name": successor.get("name")}

    def _kept(self) -> Iterator[tuple[str, str]]:
        old, new = self.old_records, self.new_records
        yield from ((address, address) for address in old if address in new)
        gone, come = [each for each in old if each not in new], [each for each in new if each not in old]
        # A later edition may also be compared with an earlier one.
        links = [(former, after) for after in come for former in _formers(after, new[after])]
        links += [(before, former) for before in gone for former in _formers(before, old[before])]
        for before, after in links:
            if before in gone and after in come:
                gone.remove(before)
                come.remove(after)
                yield before, after

    def unrecorded(self, before: str, after: str, record: Any) -> list[str]:
        """The fields of a record that one of the two editions does not hold."""
        old, new = self.old_records[before], self.new_records[after]
        return [each.name for each in fields(record) if (each.name in old) != (each.name in new)]

    def unknown(self, before: str, after: str, record: Any) -> list[str]:
        """The fields that differ, and that a later release of Rollbook must have added."""
        old, new = self.old_records[before], self.new_records[after]
        known = {"collection", "url", *NOT_RULES, *(each.name for each in fields(record))}
        return [
            key
            for key in {**old, **new}
            if key not in known and (old.get(key) or None) != (new.get(key) or None)
        ]


def record_at(book: Rulebook, address: str) -> Any:
    collection, _, key = address.partition("/")
    return book.collection(collection)[key]


def _in_order_of(model: Any, value: Any) -> Any:
    """A stat line lists a cost's pools as they were written, and their order is no change to the rules."""
    if isinstance(model, dict) and isinstance(value, dict):
        return {key: _in_order_of(model.get(key), value[key]) for key in {**model, **value} if key in value}
    return value


def _address(entry: Json) -> str:
    return f"{entry['collection']}/{entry['id']}"


def _records(data: Json) -> Iterator[tuple[str, Json]]:
    yield from ((_address(each), each) for each in data["entries"])
    yield from ((f"{name}/{each['id']}", each) for name in WITHOUT_PAGES for each in data[name])


def _formers(address: str, record: Json) -> list[str]:
    formers = record.get("former_ids")
    return [f"{address.partition('/')[0]}/{each}" for each in formers] if isinstance(formers, list) else []


def _decoded(data: Json, other: Json, name: str) -> Rulebook:
    """Borrows from the other edition the game's fields that this one lacks, so that it can be read."""
    whole = {**data, "game": {**other["game"], **data["game"]}}
    if stray := [each for each in data["entries"] if each["collection"] not in data["game"]["collections"]]:
        raise RollbookError(
            f"{name}: {_address(stray[0])[:80]} is in a collection that its game does not list"
        )
    try:
        book = decode_book(code_for(data["game"]["id"]).book_type, whole)
        # Some collections are decoded only as they are read.
        lazy = {
            key: dict(each)
            for key, each in vars(book).items()
            if key in book.__dataclass_fields__ and isinstance(each, Mapping)
        }
        return replace(book, **lazy)  # type: ignore[arg-type]
    except RollbookError as error:
        raise RollbookError(
            f"{name}: its {data['game']['id'][:40]} cannot be read: {error.message}"
        ) from None
