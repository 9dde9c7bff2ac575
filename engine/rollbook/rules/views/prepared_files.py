"""A file of what a GM has prepared, which another table imports and a pack takes as it is.

It is JSON with a list for each collection, such as `encounters`. Each item has the fields of that
collection's entries, and carries the stat blocks that it needs.
"""

import json
import re
from collections.abc import Mapping
from itertools import count
from typing import Any, NamedTuple

from rollbook.errors import RollbookError
from rollbook.rules.codec import MOST_ITEMS, decode, encode_sparse
from rollbook.rules.content import LONGEST_NAME
from rollbook.rules.content.encounters import (
    ENCOUNTERS,
    PREPARED_FILE,
    PREPARED_FORMAT,
    Encounter,
    FoeGroup,
    StatBlocks,
)
from rollbook.rules.mechanics import Stats
from rollbook.rules.names import match_id, meant_id, nearest, slug
from rollbook.rules.play import call, encounters, foe_groups
from rollbook.rules.play.members import Encoded
from rollbook.rules.request import Json
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import AnySession, Prepared, TableKit
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import counted, joined, listing

LONGEST_FILE = 500_000

Kit = TableKit[AnySession, Stats]
_ENVELOPE = ("rollbook", "format", "game")
# An entry of a pack needs these, and a table has no use for them.
_PAGE_FIELDS = ("id", "summary")


class Incoming(NamedTuple):
    """One checked item of a file."""

    kind: Prepared[AnySession]
    saved: Encoded
    stat_blocks: StatBlocks


def _add_encounter(session: AnySession, encounter: Encounter) -> str:
    encounters.check_map(encounter)
    return encounters.save_encounter(session, "", encounter, {})


def _kinds(kit: Kit) -> dict[str, Prepared[AnySession]]:
    own = Prepared(noun="encounter", saved_in="encounters", model=Encounter, add=_add_encounter)
    return {ENCOUNTERS: own, **kit.prepared}


def export(kit: Kit, session: AnySession, collection: str | None, wanted: str | None) -> Json:
    """The file's `text`, a `name` for it, and a `label` that says what it holds.

    `wanted` is an id or a name. Without it the file has a whole collection, or everything.
    """
    kinds = _kinds(kit)
    if collection:
        collection = match_id(collection, {key: each.noun for key, each in kinds.items()}, "collection")
    held = {
        key: (name, saved)
        for name, kind in kinds.items()
        for key, saved in getattr(session.table, kind.saved_in).items()
        if collection in (None, name)
    }
    if not held:
        nouns = [kind.noun for name, kind in kinds.items() if collection in (None, name)]
        raise RollbookError(f"This table has no {listing(nouns, 'or')} to export.")
    title = joined(session.table.name, listing(dict.fromkeys(name for name, _ in held.values())), by=" ")
    if wanted:
        names = {key: str(saved.get("name")) for key, (_, saved) in held.items()}
        if (key := meant_id(wanted, names)) is None:
            noun = listing((kind.noun for kind in kinds.values()), "or")
            raise RollbookError(f"This table has no {noun} '{wanted[:60]}'{nearest(wanted, names.values())}")
        held, title = {key: held[key]}, names[key]
    lists: dict[str, list[Json]] = {}
    for name, saved in held.values():
        others = lists.setdefault(name, [])
        others.append(_as_entry(session, kinds[name].noun, saved, {each["id"] for each in others}))
    document = {"rollbook": PREPARED_FILE, "format": PREPARED_FORMAT, "game": session.book.game.id, **lists}
    text = json.dumps(document, ensure_ascii=False, indent=1)
    if len(text) > LONGEST_FILE:
        raise RollbookError(f"A file may be {LONGEST_FILE:,} characters long. Export these one at a time.")
    label = listing(counted(len(each), kinds[name].noun) for name, each in lists.items())
    return {"name": title, "label": label, "text": f"{text}\n"}


def _as_entry(session: AnySession, noun: str, saved: Encoded, taken: set[str]) -> Json:
    """A homebrew foe travels as a stat block too, for a site that lacks its pack."""
    blocks, size = {}, 0
    for group in (decode(FoeGroup, each) for each in foe_groups.saved_groups(saved)):
        if (foe := foe_groups.foe_of(session, group)) is None:
            name = group.foe or group.stat_block
            raise RollbookError(f"{saved['name']} has the foe '{name}', which is gone. Edit it first.")
        entry, size = group.foe and session.book.record(foe.listed_as), size + group.count
        if not entry or entry.homebrew:
            blocks[group.key] = encode_sparse(foe.with_fields(settings={}))
    stem = re.sub("[^a-z0-9]+", "-", slug(str(saved["name"])))[: LONGEST_NAME - 4].strip("-") or noun
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return {
        "id": next(each for each in ids if each not in (*taken, "index")),
        "summary": f"This {noun} has {counted(size, 'foe')}.",
        **saved,
        **({"stat_blocks": blocks} if blocks else {}),
    }


def import_form(kit: Kit, session: AnySession, form: Form) -> Plan:
    items = _read(kit, session, form.document("document"))
    # Trying it on a copy of the table finds what is here already, and what would be renamed.
    names = _add_all(type(session)(session.book, session.table), items)
    added = [(item, name) for item, name in zip(items, names, strict=True) if name]
    if not added:
        raise RollbookError("This table already has everything in that file.")
    nouns = [item.kind.noun for item, _ in added]
    what = listing(counted(nouns.count(noun), noun) for noun in dict.fromkeys(nouns))
    remarks = [
        f"{item.saved['name']} is called {name} here, since its name was taken."
        for item, name in added
        if name != item.saved["name"]
    ]
    if skipped := len(items) - len(added):
        remarks.append(f"{skipped} more {'was' if skipped == 1 else 'were'} here already.")
    title = f"Import the {nouns[0]} {added[0][1]}" if len(added) == 1 else f"Import {what}"
    return Plan(title, call(_add_all, items), button="Import", remarks=remarks)


def _add_all(session: AnySession, items: list[Incoming]) -> list[str]:
    """Gives the name that each has at the table, or "" for one that was there already."""
    names = []
    for kind, written, blocks in items:
        saved, held = (
            encounters.with_own_blocks(session, written, blocks),
            getattr(session.table, kind.saved_in),
        )
        if any(_unnumbered(each) == _unnumbered(saved) for each in held.values()):
            names.append("")
            continue
        try:
            key = kind.add(session, decode(kind.model, saved))
        except ValueError as error:
            raise RollbookError(f"The {kind.noun} {saved['name']} cannot be read: {error}") from None
        names.append(str(getattr(session.table, kind.saved_in)[key]["name"]))
    return names


def _unnumbered(saved: Encoded) -> Encoded:
    return {**saved, "name": re.sub(r" \([0-9]+\)$", "", str(saved.get("name")))}


def _read(kit: Kit, session: AnySession, text: str) -> list[Incoming]:
    document, kinds, items = _document(session, text), _kinds(kit), []
    for name, listed in document.items():
        if name in _ENVELOPE:
            continue
        if name not in kinds:
            raise RollbookError(f"This game's tables take no '{name[:40]}'{nearest(name, kinds)}")
        if not isinstance(listed, list) or len(listed) > MOST_ITEMS:
            raise RollbookError(f"The file's '{name}' must be a list of up to {MOST_ITEMS}.")
        for number, written in enumerate(listed, 1):
            try:
                items.append(_checked(session, kinds[name], written))
            except RollbookError as error:
                where = f"{kinds[name].noun} {number}"
                raise RollbookError(f"The file's {where} cannot be read: {error.message}") from None
    if not items:
        raise RollbookError(f"That file has no {listing(kinds, 'or')} in it.")
    return items


def _document(session: AnySession, text: str) -> Mapping[str, Any]:
    if len(text) > LONGEST_FILE:
        raise RollbookError(f"A file may be {LONGEST_FILE:,} characters long, and this has {len(text):,}.")
    try:
        document = json.loads(text.removeprefix("\ufeff"))
        # Half of a surrogate pair could never be written to a file again.
        json.dumps(document, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise RollbookError(
            "That file is not whole JSON, so Export did not make it or it is damaged."
        ) from None
    kind = document.get("rollbook") if isinstance(document, dict) else None
    if kind in ("character", "table", "backup"):
        raise RollbookError(f"That file is a whole {kind}, and not an export of what a GM has prepared.")
    if kind != PREPARED_FILE:
        raise RollbookError("That file was not made by a GM screen's Export.")
    if document.get("format") != PREPARED_FORMAT:
        raise RollbookError(
            f"That file is in a format that this Rollbook cannot read. It reads {PREPARED_FORMAT}."
        )
    if (game := document.get("game")) != session.book.game.id:
        raise RollbookError(f"That file is for '{str(game)[:40]}', not {session.book.game.name}.")
    checked: Mapping[str, Any] = document
    return checked


def _checked(session: AnySession, kind: Prepared[AnySession], written: object) -> Incoming:
    if not isinstance(written, dict):
        raise RollbookError("an object is needed")
    own = {key: each for key, each in written.items() if key not in (*_PAGE_FIELDS, "stat_blocks")}
    saved = encode_sparse(decode(kind.model, own, strict=True))
    blocks = decode(StatBlocks, written.get("stat_blocks", {}), strict=True)
    encounters.check_foes(session, saved, blocks)
    return Incoming(kind, saved, blocks)
