"""Gathers a game's own `game` files into one record, and lays each pack's changes over it."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import is_dataclass
from typing import Any, get_args, get_origin

from rollbook.rules.names import nearest, slug
from rollbook_site.content.linker import mapping_at
from rollbook_site.content.problems import Problem
from rollbook_site.content.raw_records import SET_BY_LOADER, Change, Place, RawRecord
from rollbook_site.content.raw_values import get
from rollbook_site.content.records import removal_key, removal_names
from rollbook_site.content.shape import field_types, without_none
from rollbook_site.content.spelling import field_name, normalized
from rollbook_site.content.yaml_file import Where, YamlFile

# The lists whose items a pack adds, replaces and removes one by one, with what an item is called.
NAMED_LISTS = {"ready_made": "ready-made character", "reference": "reference card"}


class GameRecord:
    def __init__(self, game_id: str, model: type) -> None:
        self.model = model
        self.record = RawRecord(Place(YamlFile(f"content/{game_id}/game.yaml", data={})), {})
        self.changes: list[Change] = []
        self.problems: list[Problem] = []

    def add(self, place: Place) -> None:
        """Takes one file. The game's own files come before any pack's."""
        if not isinstance(place.file.data, dict):
            self.problems.append(place.problem("a game's file holds fields with values"))
            return
        typed = {}
        for key, value in place.file.data.items():
            if cause := _refusal(field_name(key), place):
                self.problems.append(place.at(key).problem(cause))
            else:
                typed[key] = value
        if place.pack:
            self._merge(self.model, self.record.data, typed, (), place)
            return
        for key, value in normalized(self.model, typed).items():
            if first := self.record.origins.get((key,)):
                self.problems.append(place.at(key).problem(f"'{key}' is already set in {first.file.name}"))
            self.record.data[key], self.record.origins[key,] = value, place.at(key)

    def _merge(self, hint: Any, old: dict[str, Any], typed: dict[str, Any], path: Where, top: Place) -> None:
        """Names with values are merged name by name. Any other value takes the old one's place."""
        for spelling, value in typed.items():
            key, inner = _step(hint, spelling)
            where, place = (*path, key), top.at(*path, key)
            is_table = is_dataclass(inner) or get_origin(inner) is Mapping
            if not path and value is None and (is_table or key in NAMED_LISTS):
                continue
            if not path and key in NAMED_LISTS:
                self._change_list(key, value if isinstance(value, list) else [value], place)
            elif is_table and isinstance(value, dict) and (isinstance(old.get(key), dict) or _is_map(inner)):
                self._merge(inner, old.setdefault(key, {}), value, where, top)
            elif is_table and value is not None and not isinstance(value, dict):
                cause = f"'{key}' needs names with values, each as `name: value` with no dash before it"
                self.problems.append(place.problem(cause))
            elif (first := self.record.origins.get(where)) and first.layer == top.layer:
                self.problems.append(place.problem(f"'{key}' is already set at {first}"))
            elif value is not None:
                self._set(old, where, normalized(inner, value), place)
            elif path == ("numbers",):
                self.problems.append(place.problem(f"'{key}' needs a whole number or a formula"))
            elif key in old:
                self._set(old, where, None, place)
            elif _is_map(hint):
                self.problems.append(place.problem(f"there is no '{key}' to remove{nearest(key, old)}"))

    def _set(self, holder: dict[str, Any], where: Where, value: Any, place: Place) -> None:
        key = str(where[-1])
        before = holder.pop(key) if value is None else holder.get(key)
        if value is not None:
            holder[key] = value
        self._forget(where)
        self.record.origins[where] = place
        self.record.note("rewritten", ".".join(map(str, where)))
        if before != value:
            self._log(key, place, before, value, where)

    def _change_list(self, name: str, items: list[Any], top: Place) -> None:
        old = self.record.data.get(name, [])
        if not isinstance(old, list):
            return
        model = get_args(field_types(self.model)[name])[0]
        # Items move as others are removed, so each carries its origins with it.
        rows = [(item, self._origins_of((name, index))) for index, item in enumerate(old)]
        for index, typed in enumerate(items):
            place, data = top.at(index), normalized(model, typed)
            if removal_key(typed):
                names, cause = removal_names(typed)
                self.problems += [place.problem(cause)] if cause else []
                for each in names:
                    if (at := self._index(name, rows, each, place)) is not None:
                        gone = rows.pop(at)[0]
                        self._log(item_id(gone), place, gone, None, (name,))
            elif named := [key for key in mapping_at(data) if slug(key) == "replaces"]:
                wanted = data.pop(named[0])
                wanted = item_id(data) if wanted is True else str(wanted)
                if (at := self._index(name, rows, wanted, place)) is not None:
                    before, origins = rows[at]
                    after = _replaced(before, typed, data)
                    origins |= {where: place.at(*where) for where in _given(data)}
                    rows[at] = (_marked(after, place), origins)
                    self._log(item_id(before), place, before, after, (name,))
            else:
                if name == "ready_made" and (called := mapping_at(data, "build").get("name")):
                    data.setdefault("id", slug(str(called)))
                if item_id(data) and any(item_id(item) == item_id(data) for item, _ in rows):
                    cause = f"there is already a {NAMED_LISTS[name]} '{item_id(data)}'"
                    self.problems.append(place.problem(f"{cause}; to change it, add `replaces: true`"))
                rows.append((_marked(data, place), {(): place}))
                self._log(item_id(data), place, None, data, (name,))
        if not all(map(removal_key, items)):
            self.record.note("rewritten", name)
        self._forget((name,))
        self.record.data[name] = [item for item, _ in rows]
        self.record.origins[name,] = top
        for index, (_, origins) in enumerate(rows):
            self.record.origins |= {(name, index, *where): each for where, each in origins.items()}

    def _index(self, name: str, rows: list[tuple[Any, Any]], wanted: str, place: Place) -> int | None:
        for index, (item, _) in enumerate(rows):
            if slug(wanted) in (item_id(item), slug(item_name(item))):
                return index
        hint = nearest(wanted, [item_id(item) for item, _ in rows])
        self.problems.append(place.problem(f"there is no {NAMED_LISTS[name]} '{wanted[:80]}'{hint}"))
        return None

    def _origins_of(self, path: Where) -> dict[Where, Place]:
        inner = {
            where[len(path) :]: each for where, each in self.record.origins.items() if _under(where, path)
        }
        return {(): self.record.origin(path), **inner}

    def _forget(self, path: Where) -> None:
        origins = self.record.origins
        self.record.origins = {where: each for where, each in origins.items() if not _under(where, path)}

    def _log(self, key: str, place: Place, before: Any, after: Any, path: Where) -> None:
        kind: Any = "added" if before is None else "removed" if after is None else "replaced"
        self.changes.append(Change(kind, "game", key, place, before, after, path))


def item_id(item: Any) -> str:
    """The id of a ready-made character, or a reference card's name as an id."""
    return slug(str(get(item, ("id",)) or get(item, ("name",)) or ""))


def item_name(item: Any) -> str:
    return str(get(item, ("build", "name")) or get(item, ("name",)) or "")


def _refusal(key: str, place: Place) -> str:
    if key == "by_author" and place.pack:
        return "`by_author` belongs in pack.yaml, in a project's folder for this game"
    if key == "id" and place.pack:
        return "a game keeps its `id`, which is its address; change its `name`"
    return f"Rollbook sets `{key}` itself, so leave it out" if key in SET_BY_LOADER else ""


def _step(hint: Any, typed: str) -> tuple[str, Any]:
    """A key in its clean spelling, and the type of its value."""
    if _is_map(hint):
        return str(normalized(get_args(hint)[0], typed)), without_none(get_args(hint)[1])
    key = field_name(typed) if field_name(typed) in field_types(hint) else typed
    return key, without_none(field_types(hint).get(key))


def _is_map(hint: Any) -> bool:
    return get_origin(hint) is Mapping


def _under(where: Where, path: Where) -> bool:
    return where[: len(path)] == path


def _replaced(before: Any, typed: dict[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    """Each field given overrides the old one, and a blank one removes it. So does each field of a `build`."""
    blank = [field_name(key) for key, value in typed.items() if value is None]
    after = {key: value for key, value in deepcopy(mapping_at(before)).items() if key not in blank} | data
    if isinstance(data.get("build"), dict):
        parts = (*deepcopy(mapping_at(before, "build")).items(), *data["build"].items())
        build = {field_name(key): value for key, value in parts}
        after["build"] = {key: value for key, value in build.items() if value is not None}
    return after


def _given(data: dict[str, Any]) -> list[Where]:
    """The parts of an item that a replacement writes. The rest of a `build` stays whose it was."""
    build = mapping_at(data, "build")
    return [
        *((key,) for key in data if key != "build" or not build),
        *(("build", field_name(key)) for key in build),
    ]


def _marked(item: Any, place: Place) -> Any:
    if isinstance(item, dict) and place.pack:
        item["homebrew"] = "" if place.pack.by_author else place.pack.name
    return item
