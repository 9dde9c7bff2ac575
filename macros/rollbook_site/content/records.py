"""Gathers a game's entries as they were written, and lays each pack's over the book's."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rollbook.rules.content import Pack
from rollbook.rules.names import nearest, slug
from rollbook_site.content.linker import Catalogue, mapping_at, meant
from rollbook_site.content.problems import Problem
from rollbook_site.content.spelling import field_name, normalized
from rollbook_site.content.yaml_file import Where, YamlFile

# MkDocs would put this entry at its collection's own address.
_RESERVED_ID = "index"
_ON_OFF_WORDS = {"true": "on", "yes": "on", "false": "off", "no": "off"}
# These mark an entry as unfinished, and are dropped when a replacement gives it text or checks.
_DRAFT_FIELDS = ("draft", "unwritten", "ours")


@dataclass(frozen=True)
class RawRecord:
    """One record, and where it was written."""

    file: YamlFile
    where: Where
    data: Any

    def problem(self, where: Where, cause: str, lines_down: int = 0) -> Problem:
        at = self.file.problem((*self.where, *where), cause)
        return Problem(at.file, at.line + lines_down, cause)


class Records:
    """A game's raw records by collection and id. Those `without_id` are still validated."""

    def __init__(self, models: Mapping[str, type]) -> None:
        self.models = models
        self.by_id: dict[str, dict[str, RawRecord]] = {name: {} for name in models}
        self.without_id: list[tuple[str, RawRecord]] = []
        self.problems: list[Problem] = []

    def catalogue(self) -> Catalogue:
        return {name: self._table(name) for name in self.by_id}

    def add(self, collection: str, file: YamlFile, pack: Pack | None) -> None:
        if pack and collection == "settings" and isinstance(file.data, dict):
            for name, option in file.data.items():
                chosen = _ON_OFF_WORDS.get(str(option).lower(), option)
                self._add(
                    collection,
                    RawRecord(file, (name,), {"replaces": name, "default": "" if chosen is None else chosen}),
                    pack,
                )
        elif isinstance(file.data, list):
            for index, data in enumerate(file.data):
                self._add(collection, RawRecord(file, (index,), data), pack)
        else:
            self.problems.append(
                file.problem((), "this file should be a list of entries, each starting '- '")
            )

    def _add(self, collection: str, typed: RawRecord, pack: Pack | None) -> None:
        data = normalized(self.models[collection], typed.data)
        if not isinstance(data, dict):
            self.without_id.append((collection, typed))
            return
        if not pack and (marks := [key for key in ("homebrew", "replaces") if key in data]):
            self.problems.append(typed.problem((marks[0],), f"`{marks[0]}` is for packs"))
        if pack:
            data["homebrew"] = pack.name
        if pack and data.get("replaces"):
            self._replace(collection, typed, data)
            return
        if "id" not in data and isinstance(data.get("name"), str):
            data["id"] = slug(data["name"])
        record, key, table = replace(typed, data=data), data.get("id"), self.by_id[collection]
        if not isinstance(key, str) or key in table:
            self.without_id.append((collection, record))
        else:
            table[key] = record
        if key == _RESERVED_ID:
            self.problems.append(
                record.problem(("id",), f"the id '{key}' cannot be an address; choose another")
            )
        elif isinstance(key, str) and table[key] is not record:
            first = table[key].problem(("id",), "")
            is_anothers = pack and table[key].data.get("homebrew") != pack.name
            advice = "; to change that entry, add `replaces: true`" if is_anothers else ""
            self.problems.append(
                record.problem(
                    ("id",), f"the id '{key}' is already used at {first.file}:{first.line}{advice}"
                )
            )

    def _replace(self, collection: str, typed: RawRecord, data: dict[str, Any]) -> None:
        """Applies a pack's `replaces`: each field given overrides the old one, and a blank one removes it."""
        table, named = self.by_id[collection], data["replaces"]
        wanted = str(data.get("id") or data.get("name", "")) if named is True else str(named)
        keys = [key for _, key in meant(wanted, {collection: self._table(collection)})]
        if len(keys) != 1:
            cause = (
                f"'{wanted}' could be {' or '.join(keys)}"
                if keys
                else f"there is no '{wanted}' among the {collection} to replace{nearest(wanted, table)}"
            )
            self.problems.append(typed.problem(("replaces",), cause))
            return
        key, old = keys[0], table[keys[0]]
        if old.data.get("homebrew") == data["homebrew"]:
            first = old.problem((), "")
            self.problems.append(
                typed.problem((), f"this pack already has '{key}' at {first.file}:{first.line}")
            )
        if named is not True and data.get("id", key) != key:
            self.problems.append(
                typed.problem(("id",), f"a replacement keeps the id '{key}', so leave `id` out")
            )
        dropped = [field_name(name) for name, value in mapping_at(typed.data).items() if value is None]
        dropped += _DRAFT_FIELDS if "text" in data or "checks" in data else ()
        if "unwritten" in dropped and old.data.get("automation") == "unwritten":
            dropped += ["automation", "left_to_you"]
        kept = {name: value for name, value in old.data.items() if name not in dropped}
        if isinstance(kept.get("former_ids"), list) and isinstance(data.get("former_ids"), list):
            # Saves and links may still hold the earlier ones.
            added = [each for each in data["former_ids"] if each not in kept["former_ids"]]
            data["former_ids"] = [*kept["former_ids"], *added]
        table[key] = replace(typed, data={**kept, **data, "id": key, "replaces": True})

    def _table(self, collection: str) -> dict[str, Any]:
        return {key: record.data for key, record in self.by_id[collection].items()}
