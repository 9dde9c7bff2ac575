"""Lists the changes of each pack that no entry's badge can show, for the homebrew page."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rollbook.rules.content.entry import HouseRule
from rollbook.rules.words import capital
from rollbook_site.content.game_record import NAMED_LISTS, item_name
from rollbook_site.content.linker import mapping_at
from rollbook_site.content.raw_records import Change

_LONGEST_VALUE = 80
_VERBS = {"added": "Added", "replaced": "Changed", "removed": "Removed"}


def house_rules(changes: Iterable[Change], game: Mapping[str, Any]) -> Iterator[HouseRule]:
    for change in changes:
        pack = change.place.pack
        if pack and not pack.by_author and (said := _described(change, game)):
            yield HouseRule(pack=pack.name, heading=said[0], name=said[1], detail=said[2])


def _described(change: Change, game: Mapping[str, Any]) -> tuple[str, str, str] | None:
    """A heading to list it under, a name and a detail."""
    if change.kind == "reworded":
        return "Changed words", f"“{change.before}”", f"Now “{change.after}”" if change.after else "Deleted"
    if change.collection != "game":
        kind = mapping_at(game, "collections", change.collection).get("singular", change.collection[:-1])
        if change.kind == "removed":
            return "Removed", change.name, capital(str(kind))
        if change.kind == "replaced" and change.after.get("name") != change.name:
            return "Renamed", change.name, f"Now {change.after.get('name')}"
        return None
    if noun := NAMED_LISTS.get(str(change.path[0])):
        return f"{capital(noun)}s", item_name(change.after or change.before), _VERBS[change.kind]
    is_number = change.path[0] == "numbers"
    name = capital(", ".join(map(str, change.path[is_number:])).replace("-", " ").replace("_", " "))
    return "Numbers" if is_number else "Other changes", name, _detail(change)


def _detail(change: Change) -> str:
    is_short = all(
        isinstance(each, str | int) and len(str(each)) <= _LONGEST_VALUE
        for each in (change.before, change.after)
    )
    return f"From {change.before} to {change.after}" if is_short else _VERBS[change.kind]
