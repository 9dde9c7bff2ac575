"""Brings a save from an earlier format up to date, one format at a time, with all its undo steps.

A game's `migrations.py` maps each format's number to a `Migration` that leads to the next format.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rollbook.errors import RollbookError
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Problem
from rollbook.rules.names import meant_id
from rollbook.rules.play.commands import short_id
from rollbook.rules.play.history import states_through, steps_between
from rollbook.rules.play.saves import FORMAT, Save, Step
from rollbook.rules.request import Json


class Migration(NamedTuple):
    """Each function changes a copy of the old JSON in place. A table's members are migrated before it is."""

    character: Callable[[Rulebook, Json], None]
    table: Callable[[Rulebook, Json], None] = lambda _book, _table: None


def migrate(book: Rulebook, save: Save, migrations: Mapping[int, Migration], model: type[Character]) -> Save:
    book = _with_former_entries(book)
    try:
        while save.format < FORMAT:
            save = _one_format_on(
                save, _Upgrader(book, migrations[save.format], model if save.format == FORMAT - 1 else None)
            )
    except RollbookError as error:
        raise RollbookError(f"this {save.rollbook} cannot be read: {error.message}") from None
    except (TypeError, ValueError, LookupError, AttributeError, RecursionError):
        raise RollbookError(
            f"this {save.rollbook} is damaged: it is not what format {save.format} saved"
        ) from None
    return save


def _with_former_entries(book: Rulebook) -> Rulebook:
    """An old save has the ids of its day, and a migration must find their entries. They are renamed later."""
    collections: dict[str, Any] = {}
    for address, key in book.former_addresses.items():
        name, _, old = address.partition("/")
        entries = collections.setdefault(name, dict(book.collection(name)))
        entries[old] = replace(entries[key], id=old)
    return replace(book, **collections) if collections else book


class _Upgrader:
    """Most members are the same from one undo step to the next, so each is migrated only once."""

    def __init__(self, book: Rulebook, migration: Migration, model: type[Character] | None) -> None:
        self.book, self.migration, self.model = book, migration, model
        self._done: dict[int, tuple[Json, Json]] = {}

    def character(self, old: Json) -> Json:
        if id(old) not in self._done:
            new = encode_sparse(old)
            self.migration.character(self.book, new)
            # Decoding checks it, and encoding leaves out whatever now stands at its default.
            self._done[id(old)] = (
                old,
                encode_sparse(decode(self.model, new, strict=True)) if self.model else new,
            )
        return self._done[id(old)][1]

    def table(self, old: Json) -> Json:
        members = {
            key: {**each, "character": self.character(each["character"])}
            for key, each in old.get("members", {}).items()
        }
        blocks = {key: self.character(each) for key, each in old.get("stat_blocks", {}).items()}
        new: Json = encode_sparse(
            {key: value for key, value in old.items() if key not in ("members", "stat_blocks")}
        )
        new |= {key: value for key, value in (("members", members), ("stat_blocks", blocks)) if value}
        self.migration.table(self.book, new)
        return new


def _one_format_on(save: Save, upgrader: _Upgrader) -> Save:
    upgrade = upgrader.table if save.rollbook == "table" else upgrader.character
    undo, redo = (
        steps_between(steps, [*map(upgrade, states_through(save.character, steps))])
        for steps in (save.undo, save.redo)
    )
    if save.format == 1:
        steps = _with_step_ids([*undo, *reversed(redo)])
        undo, redo = steps[: len(undo)], steps[len(undo) :][::-1]
        # A roll in History that was the last thing to happen can still be re-rolled.
        if undo and not redo:
            undo[-1]["revision"] = save.revision
    return replace(save, format=save.format + 1, character=upgrade(save.character), undo=undo, redo=redo)


def _with_step_ids(steps: Sequence[Step]) -> list[Step]:
    """Format 1 marked a re-roll with `amends: true`, which meant the step before it."""
    named: list[Step] = []
    for number, old in enumerate(steps, 1):
        step = Step(id=f"step-{number}", label=old["label"], patch=old["patch"])
        if old.get("amends"):
            step["amends"] = named[-1].get("amends", named[-1]["id"]) if named else "step-0"
        named.append(step)
    return named


# Helpers for the games' migrations.


def nest(old: Json, field: str, values: Mapping[str, object]) -> None:
    """Adds the values that are not empty to a mapping such as `resources` or `picks`."""
    old[field] = {**old.get(field, {}), **{key: value for key, value in values.items() if value}}


def with_ids(items: Iterable[Json], kind: str, name_field: str = "name") -> list[Json]:
    """Ids follow from the names, so an item has the same one at every undo step and in every copy."""
    seen: Counter[str] = Counter()
    named = []
    for item in items:
        name = str(item.get(name_field, ""))
        seen[name] += 1
        named.append({**item, "id": short_id(kind, f"{name} {seen[name]}")})
    return named


def allowed_keys(
    book: Rulebook, sentences: Iterable[str], patterns: Sequence[tuple[str, str, str]]
) -> list[str]:
    """Format 1 saved a GM's override as its sentence. This gives the key of the problem that each one was.

    A pattern is a code, a subject and a regular expression. Where that captures a `name`, the subject lists
    the collections to look it up in. A sentence that fits no pattern is kept as it is.
    """

    def key_of(sentence: str) -> str:
        for code, subject, pattern in patterns:
            if match := re.fullmatch(pattern, sentence):
                found = {key: value for key, value in match.groupdict().items() if value}
                if "name" in found:
                    entries = {
                        f"{home}/{key}": each.name
                        for home in subject.split()
                        for key, each in book.collection(home).items()
                    }
                    subject = (
                        next((at for at, name in entries.items() if name == found["name"]), "")
                        or meant_id(found["name"], entries)
                        or ""
                    )
                    if not subject:
                        continue
                amount = found.get("amount", "").replace(",", "") or (
                    "spent" in found and int(found["spent"]) - int(found["total"])
                )
                return Problem(
                    code, found.get("id", subject), {"amount": amount or "", "cap": found.get("cap", "")}
                ).key
        return sentence

    return [key_of(sentence) for sentence in sentences]
