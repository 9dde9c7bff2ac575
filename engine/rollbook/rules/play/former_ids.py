"""Carries a save to the new ids of entries that list their old ones in `former_ids`.

A game's `rules/saved_ids.py` says which of its own fields hold ids. Text that a player wrote, the journal and
the commands that undo steps record all stay as they were written.
"""

import json
import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any

from rollbook.rules.content import Rulebook
from rollbook.rules.game_code import GameCode
from rollbook.rules.names import POOL_COLLECTIONS, TARGET
from rollbook.rules.play import seen_numbers
from rollbook.rules.play.history import states_through, steps_between
from rollbook.rules.play.lineage import Lineage, with_states
from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json

# Gives a part of a save with today's ids. A part of the wrong type is left for decoding to refuse.
Rename = Callable[[Any], Any]

_ADDRESS = re.compile(r"[a-z-]+/[a-z0-9-]+")
_NAME_IN_A_FORMULA = re.compile(r"\[?([a-z0-9]+(?:[-.][a-z0-9]+)*)\]?")


@dataclass(frozen=True, kw_only=True)
class SavedIds:
    """Where a game saves ids, besides the picks, points and effects that every game has."""

    # The fields of its own character, effect and table.
    character: Mapping[str, Rename]
    effect: Mapping[str, Rename] = field(default_factory=dict)
    table: Mapping[str, Rename] = field(default_factory=dict)
    # The collections whose entries have limited uses.
    limited: tuple[str, ...]
    # How a formula or an adjustment names an entry, as in `known.{}`, with the collections that it may be in.
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def text(rename: Callable[[str], str]) -> Rename:
    return lambda saved: rename(saved) if isinstance(saved, str) else saved


def id_in(book: Rulebook, *collections: str, unless: Container[str] = ()) -> Rename:
    """The id of an entry in one of these collections. The words in `unless` mean something else there."""
    new_ids = {
        address.partition("/")[2]: key
        for address, key in book.former_addresses.items()
        if address.partition("/")[0] in collections
    }

    def rename(key: str) -> str:
        is_former = key in new_ids and not any(key in book.collection(each) for each in collections)
        return new_ids[key] if is_former and key not in unless else key

    return text(rename)


def addresses(book: Rulebook) -> Rename:
    """An address such as `skills/dodge`, or a key that holds some."""

    def rename(found: re.Match[str]) -> str:
        key = book.former_addresses.get(found[0])
        return f"{found[0].partition('/')[0]}/{key}" if key else found[0]

    return text(lambda saved: _ADDRESS.sub(rename, saved))


def items(rename: Rename) -> Rename:
    """A list. Two former ids of one entry leave it in the list once."""

    def rename_items(saved: Any) -> Any:
        if not isinstance(saved, list):
            return saved
        renamed = list(map(rename, saved))
        merged = [new for old, new in zip(saved, renamed, strict=True) if new != old]
        return [new for at, new in enumerate(renamed) if not (new in merged and new in renamed[:at])]

    return rename_items


def unchanged(saved: Any) -> Any:
    return saved


def mapping(keys: Rename = unchanged, values: Rename = unchanged) -> Rename:
    """Where two keys become one, their counts are added up, and of anything else the first is kept."""

    def rename_mapping(saved: Any) -> Any:
        if not isinstance(saved, dict):
            return saved
        renamed: Json = {}
        for old, value in saved.items():
            key = keys(old)
            if key not in renamed:
                renamed[key] = values(value)
            elif isinstance(value, int) and isinstance(renamed[key], int):
                renamed[key] += value
        return renamed

    return rename_mapping


def fields(renames: Mapping[str, Rename]) -> Rename:
    """A record, of which these fields hold ids."""
    return lambda saved: (
        {key: renames.get(key, unchanged)(value) for key, value in saved.items()}
        if isinstance(saved, dict)
        else saved
    )


def with_current_ids(code: GameCode, book: Rulebook, save: Save) -> Save:
    """The same save, with today's ids in its state, at every undo and redo step, and in its ancestors."""
    patches = [step["patch"] for step in (*save.undo, *save.redo)]
    written = json.dumps([save.character, save.seen, save.lineages, patches])
    if not any(address.partition("/")[2] in written for address in book.former_addresses):
        return save
    own: SavedIds = import_module(f"{code.package}.rules.saved_ids").saved_ids(book)
    rename = character = _once_each(_character(book, own))
    if save.rollbook == "table":
        members = mapping(values=fields({"character": character}))
        blocks, made_from = mapping(values=character), mapping(values=addresses(book))
        rename = fields({"members": members, "stat_blocks": blocks, "made_from": made_from, **own.table})
    undo, redo = (
        steps_between(steps, [*map(rename, states_through(save.character, steps))])
        for steps in (save.undo, save.redo)
    )
    renamed = replace(save, character=rename(save.character), undo=undo, redo=redo)
    renamed = replace(renamed, lineages=_lineages(save, character) or None)
    seen = seen_numbers.recalled(save)
    return renamed if seen is None else seen_numbers.remember(renamed, mapping(addresses(book))(seen))


def _lineages(save: Save, rename: Rename) -> dict[str, Lineage]:
    """A first version is named after its state. That name is fixed now, so that other copies agree on it."""
    try:
        players = save.players()
    except (AttributeError, LookupError):
        return {}  # The table is damaged, and decoding it will say how.
    keys = [*(save.lineages or ()), *(key for key, state in players.items() if rename(state) != state)]
    return {key: with_states(save.lineage_of(key), players.get(key, {}), rename) for key in keys}


def _once_each(rename: Rename) -> Rename:
    """Most members of a table are the very same object from one undo step to the next."""
    done: dict[int, tuple[object, object]] = {}

    def rename_once(saved: object) -> object:
        if id(saved) not in done:
            done[id(saved)] = saved, rename(saved)
        return done[id(saved)][1]

    return rename_once


def _character(book: Rulebook, own: SavedIds) -> Rename:
    game, address = book.game, addresses(book)
    picks = {key: items(id_in(book, each.collection)) for key, each in game.picks.items()}
    points = {key: mapping(id_in(book, *each.collections)) for key, each in game.budgets.items()}
    limited = id_in(book, *own.limited)

    def counter(key: str) -> str:
        entry_id, slash, target = key.partition("/")
        return f"{limited(entry_id)}{slash}{target}"

    def problem_key(key: str) -> str:
        """What a requirement lacks is a sorted list, which new ids may put in another order."""
        head, colon, lacking = address(key).rpartition(":")
        return key if address(key) == key else f"{head}{colon}{'+'.join(sorted(lacking.split('+')))}"

    return fields(
        {
            "notes": lambda saved: _notes(address, saved),
            "allowed": items(text(problem_key)),
            "pins": items(address),
            "listed_as": address,
            "picks": fields(picks),
            "points": fields(points),
            "uses": mapping(values=mapping(counter)),
            "effects": items(_effect(book, own)),
            **own.character,
        }
    )


def _notes(address: Rename, saved: Any) -> Any:
    """A note on a draft entry is kept under its address. If the new address has one too, both stay."""
    if not isinstance(saved, dict):
        return saved
    renamed: Json = {}
    for key, note in saved.items():
        renamed[key if address(key) in saved or address(key) in renamed else address(key)] = note
    return renamed


def _effect(book: Rulebook, own: SavedIds) -> Rename:
    address, name = addresses(book), _value_name(book, own)

    def name_in_a_formula(found: re.Match[str]) -> str:
        new = name(found[1])
        return found[0] if new == found[1] else f"[{new}]"

    formula = text(lambda saved: _NAME_IN_A_FORMULA.sub(name_in_a_formula, saved))
    change = fields({"to": items(name), "when": items(formula), "times": formula})
    return fields(
        {
            "source": address,
            "held_with": address,
            "origin": address,
            "condition": id_in(book, "conditions"),
            "changes": items(change),
            "starting_values": mapping(name),
            **own.effect,
        }
    )


def _value_name(book: Rulebook, own: SavedIds) -> Rename:
    """A name that an effect changes or reads, such as `dodge` or `condition.prone`."""
    game = book.game
    patterns = {
        "{}": POOL_COLLECTIONS,
        TARGET + "{}": POOL_COLLECTIONS,
        "condition.{}": ("conditions",),
        **{f"{key}.{{}}": (pick.collection,) for key, pick in game.picks.items()},
        **{f"uses.{period}.{{}}": own.limited for period in ("turn", "fight", "day", "cooldown")},
        **own.names,
    }
    in_use = {*book.adjustable, *book.stats, *book.resources, *game.predicates, *game.numbers, *game.inputs}
    new_names = {
        pattern.format(old): pattern.format(key)
        for (collection, _, old), key in ((at.partition("/"), to) for at, to in book.former_addresses.items())
        for pattern, collections in patterns.items()
        if collection in collections and pattern.format(old) not in in_use
    }
    return text(lambda saved: new_names.get(saved, saved))
