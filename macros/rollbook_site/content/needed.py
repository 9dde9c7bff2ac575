"""Refuses to remove an entry, or to change its id, where a built-in game's Python code names it."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from rollbook.games import GAME_IDS, code_for
from rollbook_site.content.code_links import linked_from_code
from rollbook_site.content.layers import Layers
from rollbook_site.content.problems import Problem


def needed_problems(game_id: str, layers: Layers) -> Iterator[Problem]:
    if game_id not in GAME_IDS:
        return
    package = code_for(game_id).package
    for change in layers.changes:
        table = layers.records.by_id.get(change.collection)
        if table is None or change.key in table or change.kind == "added":
            continue
        needed: Mapping[str, tuple[str, ...]] = import_module(f"{package}.validation").NEEDED_IDS
        fix = f"write `- replaces: {change.key}` with another `name` or `text`"
        if change.key in needed.get(change.collection, ()):
            reason = "the sheet's rules read it"
            if change.collection == "settings":
                fix = f"write `{change.key}:` and the option that every table should start with"
        elif linked_from_code(package, change.address):
            reason = "the sheet or the GM screen links to it"
        else:
            continue
        if change.kind == "removed":
            yield change.place.problem(f"{change.name} cannot be removed, since {reason}; instead, {fix}")
        elif change.after["id"] != change.key:
            cause = f"{change.name} must keep the id '{change.key}', since {reason}; leave `new_id` out"
            yield change.place.at("new_id").problem(cause)
