"""Gathers a game's entries as they were written, and lays each pack's over the book's."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from rollbook.rules.names import nearest, slug
from rollbook_site.content.linker import Catalogue, mapping_at, meant
from rollbook_site.content.problems import Problem
from rollbook_site.content.raw_records import SET_BY_LOADER, Change, Place, RawRecord
from rollbook_site.content.raw_values import get, rename_key
from rollbook_site.content.shape import field_types
from rollbook_site.content.spelling import field_name, normalized
from rollbook_site.content.yaml_file import Where

# MkDocs would put this entry at its collection's own address.
_RESERVED_ID = "index"
_ON_OFF_WORDS = {"true": "on", "yes": "on", "false": "off", "no": "off"}
# These mark an entry as unfinished, and are dropped when a replacement gives it text or checks.
_DRAFT_FIELDS = ("draft", "unwritten", "ours")
# These argue for a ruling, so they are dropped when a replacement gives another.
_REASONS = ("book", "why")
_BOOKKEEPING = ("id", "replaces", *SET_BY_LOADER)


class Records:
    """A game's raw records by collection and id. Those `without_id` are still validated."""

    def __init__(self, models: Mapping[str, type]) -> None:
        self.models = models
        self.by_id: dict[str, dict[str, RawRecord]] = {name: {} for name in models}
        self.without_id: list[tuple[str, RawRecord]] = []
        self.changes: list[Change] = []
        self.problems: list[Problem] = []

    def catalogue(self) -> Catalogue:
        return {name: self._table(name) for name in self.by_id}

    def add_layer(self, files: Iterable[tuple[str, Place]]) -> None:
        """Takes the game's own files, or one pack's. Removals go first, so that an id can be used afresh."""
        typed = [
            (collection, each) for collection, place in files for each in self._listed(collection, place)
        ]
        for collection, record in typed:
            if removal_key(record.data):
                self._remove(collection, record)
        for collection, record in typed:
            if not removal_key(record.data):
                self._add(collection, record)

    def _listed(self, collection: str, place: Place) -> Iterator[RawRecord]:
        data = get(place.file.data, place.where)
        if place.pack and collection == "settings" and isinstance(data, dict):
            for name, option in data.items():
                chosen = _ON_OFF_WORDS.get(str(option).lower(), option)
                yield RawRecord(
                    place.at(name), {"replaces": name, "default": "" if chosen is None else chosen}
                )
        elif isinstance(data, list):
            yield from (RawRecord(place.at(index), each) for index, each in enumerate(data))
        else:
            self.problems.append(place.problem("this file should be a list of entries, each starting '- '"))

    def _remove(self, collection: str, typed: RawRecord) -> None:
        word = removal_key(typed.data)
        if not typed.place.pack:
            self.problems.append(typed.problem((), "`remove` is for packs; here, just delete the entry"))
            return
        names, cause = removal_names(typed.data)
        if cause:
            self.problems.append(typed.problem((word,), cause))
        for index, name in enumerate(names):
            place = typed.place.at(word, index)
            if key := self._find(collection, name, place, "remove"):
                old = self.by_id[collection].pop(key)
                self.changes.append(Change("removed", collection, key, place, old.data))

    def _add(self, collection: str, typed: RawRecord) -> None:
        data, pack = normalized(self.models[collection], typed.data), typed.place.pack
        if not isinstance(data, dict):
            self.without_id.append((collection, typed))
            return
        if not pack and (marks := [key for key in ("homebrew", "replaces") if key in data]):
            self.problems.append(typed.problem((marks[0],), f"`{marks[0]}` is for packs"))
        for mark in ("rewritten", "edited"):
            if data.pop(mark, None) is not None:
                self.problems.append(
                    typed.problem((mark,), f"Rollbook sets `{mark}` itself, so leave it out")
                )
        if pack:
            # The loader takes this mark off the author's own records once they are linked.
            data["homebrew"] = pack.name
        if pack and data.get("replaces"):
            self._replace(collection, typed, data)
            return
        if "id" not in data and isinstance(data.get("name"), str):
            data["id"] = slug(data["name"])
        record, key, table = RawRecord(typed.place, data), data.get("id"), self.by_id[collection]
        if pack:
            record.note("rewritten", *(name for name in data if name not in _BOOKKEEPING))
        if pack and isinstance(key, str) and key in table and is_untouched_kit(table[key]):
            # The pack may be older than the kit's entry, so it takes the id without `replaces`.
            del table[key]
        if not isinstance(key, str) or key in table:
            self.without_id.append((collection, record))
        else:
            table[key] = record
            if pack:
                self.changes.append(Change("added", collection, key, typed.place, None, data))
        if key == _RESERVED_ID:
            self.problems.append(
                record.problem(("id",), f"the id '{key}' cannot be an address; choose another")
            )
        elif isinstance(key, str) and table[key] is not record:
            first = table[key].place
            is_anothers = first.layer < typed.place.layer
            advice = "; to change that entry, add `replaces: true`" if is_anothers else ""
            cause = f"the id '{key}' is already used at {first.at('id')}{advice}"
            self.problems.append(record.problem(("id",), cause))

    def _find(self, collection: str, wanted: str, place: Place, verb: str) -> str | None:
        """The id that a pack means. If there is not exactly one, it reports why."""
        table = self._table(collection)
        keys = [key for _, key in meant(wanted, {collection: table})]
        if len(keys) == 1:
            return keys[0]
        cause = f"there is no '{wanted[:80]}' among the {collection} to {verb}"
        gone = {
            each.key: each for each in self.changes if (each.kind, each.collection) == ("removed", collection)
        }
        if keys:
            cause = f"'{wanted}' could be {' or '.join(keys)}"
        elif removed := meant(wanted, {collection: {key: each.before for key, each in gone.items()}}):
            cause += f"; it is removed at {gone[removed[0][1]].place}"
        elif elsewhere := meant(wanted, self.catalogue()):
            home = elsewhere[0][0]
            cause += f"; it is among the {home}, so put this in {home}.yaml"
        else:
            cause += nearest(wanted, table)
        self.problems.append(place.problem(cause))
        return None

    def _replace(self, collection: str, typed: RawRecord, data: dict[str, Any]) -> None:
        """Applies a pack's `replaces`: each field given overrides the old one, and a blank one removes it."""
        table, named, place = self.by_id[collection], data["replaces"], typed.place
        wanted = str(data.get("id") or data.get("name", "")) if named is True else str(named)
        if not (key := self._find(collection, wanted, place.at("replaces"), "replace")):
            return
        old = table[key]
        if old.place.layer == place.layer:
            self.problems.append(typed.problem((), f"this pack already has '{key}' at {old.place}"))
        if named is not True and data.get("id", key) != key:
            cause = f"a replacement keeps the id '{key}', so leave `id` out, or write `new_id` to change it"
            self.problems.append(typed.problem(("id",), cause))
        new_ids = [data.pop(name) for name in list(data) if field_name(name) == "new_id"]
        dropped = [field_name(name) for name, value in mapping_at(typed.data).items() if value is None]
        dropped += _DRAFT_FIELDS if "text" in data or "checks" in data else ()
        dropped += _REASONS if collection == "rulings" and "ruling" in data else ()
        if "unwritten" in dropped and old.data.get("automation") == "unwritten":
            dropped += ["automation", "left_to_you"]
        # A declared field keeps the spelling that was typed, so the old and the new may differ in it.
        given = {field_name(name) for name in data}
        kept = {
            name: value
            for name, value in deepcopy(old.data).items()
            if field_name(name) not in dropped and (name in data or field_name(name) not in given)
        }
        if isinstance(kept.get("former_ids"), list) and isinstance(data.get("former_ids"), list):
            # Saves and links may still hold the earlier ones.
            added = [each for each in data["former_ids"] if each not in kept["former_ids"]]
            data["former_ids"] = [*kept["former_ids"], *added]
        origins: dict[Where, Place] = {(): old.place}
        origins |= {where: each for where, each in old.origins.items() if not where or where[0] not in data}
        origins |= {(name,): place.at(name) for name in data}
        table[key] = record = RawRecord(place, {**kept, **data, "id": key, "replaces": True}, origins)
        record.reworded = old.reworded
        record.note("rewritten", *(name for name in data if name not in _BOOKKEEPING))
        if new_ids and new_ids[0] is not None:
            self._move(collection, record, slug(str(new_ids[0])))
        self.changes.append(Change("replaced", collection, key, place, old.data, deepcopy(record.data)))

    def _move(self, collection: str, record: RawRecord, new_id: str) -> None:
        table, key = self.by_id[collection], record.data["id"]
        if "former_ids" not in field_types(self.models[collection]):
            self.problems.append(record.problem(("new_id",), f"the ids of {collection} cannot change"))
        elif new_id != key and (new_id in table or new_id in ("", _RESERVED_ID)):
            self.problems.append(record.problem(("new_id",), f"the id '{new_id}' is taken; choose another"))
        elif new_id != key:
            former = [each for each in record.data.get("former_ids", ()) if each != new_id]
            record.data |= {"id": new_id, "former_ids": [*former, key]}
            rename_key(table, key, new_id)

    def _table(self, collection: str) -> dict[str, Any]:
        return {key: record.data for key, record in self.by_id[collection].items()}


def is_untouched_kit(record: RawRecord) -> bool:
    """Whether it is an entry of the starter kit that no pack has touched."""
    return bool(mapping_at(record.data).get("starter_kit")) and not record.place.pack


def removal_key(data: Any) -> str:
    """The key as typed, if this item of a list removes something.

    `removes` counts only by itself, since it is also a field of Skirmish's actions.
    """
    words = ("remove", "removes") if len(mapping_at(data)) == 1 else ("remove",)
    return next((key for key in mapping_at(data) if slug(key) in words), "")


def removal_names(data: dict[str, Any]) -> tuple[list[str], str]:
    """What an item of a list removes, or else why it cannot be read."""
    named = data[removal_key(data)]
    names = named if isinstance(named, list) else [named]
    if len(data) > 1 or not all(type(each) in (str, int) for each in names):
        return [], "write `- remove:` and a name or a list of names, with no other field"
    return list(map(str, names)), ""
