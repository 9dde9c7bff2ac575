"""Puts a merge into words: what each side did, what they disagree on, and what to check in the result."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from rollbook.rules.game_code import GameCode
from rollbook.rules.mechanics import Effect, ListItem, Stats
from rollbook.rules.play.merging import Conflict, Limited, Path
from rollbook.rules.words import capital, counted, listing, number_text, signed

# What a field is called, where that is not its name. `{}` is one of its keys, `weapons.uses` is a field of a
# list's items, and `weapons.id` is what one such item is called.
_SHARED_LABELS = {
    "points": "Points on {}",
    "uses": "Uses of {}",
    "resources": "{}",
    "settings": "{}",
    "notes": "The note “{}”",
    "allowed": "What the GM has allowed",
    "effects.turns": "turns left",
    "effects.their_turns": "turns left",
}
_UNTOLD = ("id", "listed_as", "overflow")
_LONGEST_QUOTE = 60


class MergeWording:
    def __init__(self, code: GameCode, *sides: Stats) -> None:
        self.book, self.labels = sides[0].book, {**_SHARED_LABELS, **code.field_labels}
        self._record_text = code.record_text
        self._behind_numbers = ("points", *code.fields_behind_numbers)
        self._names = {entry.id: entry.name for _, entry in self.book.entries()}
        self._names |= {key: stat.name for key, stat in self.book.stats.items()}
        self._names |= {key: resource.name for key, resource in self.book.resources.items()}
        self._items = {
            item.id: item
            for side in sides
            for items in vars(side.character).values()
            if isinstance(items, tuple)
            for item in items
            if isinstance(item, ListItem)
        }

    def changes(self, old: Stats, new: Stats, hidden: Mapping[str, int] | None = None) -> list[str]:
        """What was added, removed and edited, and then each of the character's numbers that differs.

        With `hidden`, the copy never held the old numbers, so it is told how far each moved. That includes
        the part in `hidden`, which a limit had cut off.
        """
        before, after = _numbers(old), _numbers(new)
        after |= {key: after[key] + amount for key, amount in (hidden or {}).items()}
        moved = [key for key in {**before, **after} if before.get(key, 0) != after.get(key, 0)]
        edits = [
            self._edit(path, was, now)
            for path, was, now in _differences((), old.character, new.character)
            # Points on a skill and the like are told as the number that they change.
            if path[0] != "resources" and not (path[0] in self._behind_numbers and path[-1] in moved)
        ]
        if hidden is None:
            return [*edits, *(self._move(key, before, after) for key in moved)]
        return edits + [
            f"{self._name(key)} {signed(after.get(key, 0) - before.get(key, 0))}." for key in moved
        ]

    def totals(
        self, base: Stats, mine: Stats, incoming: Stats, merged: Stats, *, has_held: bool
    ) -> list[str]:
        """Each number that both sides moved, from the ancestor to the merged character."""
        before, own, theirs, after = map(_numbers, (base, mine, incoming, merged))
        keys = (key for key in after if before.get(key, 0) not in (own.get(key, 0), theirs.get(key, 0)))
        if has_held:
            return [self._move(key, before, after) for key in keys]
        return [f"{self._name(key)}: {number_text(after[key])} in all." for key in keys]

    def _move(self, key: str, before: Mapping[str, int], after: Mapping[str, int]) -> str:
        return f"{self._name(key)} {number_text(before.get(key, 0))} → {number_text(after.get(key, 0))}."

    def question(self, conflict: Conflict) -> str:
        path = conflict.path
        return self._label(path[:2] if path[0] == "effects" and path[-1] == "twice" else path)

    def answers(self, conflict: Conflict, mine: Stats, incoming: Stats) -> list[str]:
        """Each side's value, in full, since the player must choose between them."""
        path = conflict.path
        if path[0] == "resources" and path[1] in self.book.resources:
            return [number_text(side.amount_of(path[1])) for side in (mine, incoming)]
        return [self._value(path, value, is_whole=True) for value in (conflict.mine, conflict.incoming)]

    def limit(self, limited: Limited) -> str:
        path, wanted, kept = limited
        resource = self.book.resources.get(path[1]) if path[0] == "resources" else None
        if resource and resource.maximum is None and resource.noun and wanted < kept:
            short = counted(kept - wanted, *resource.noun.split("|"))
            spent = f"Together, the two copies spent {short} too many."
            return f"{spent} The sheet will show {kept:,}, so settle the rest with the GM."
        sums = f"{self._label(path)}: the two copies' changes add up to {number_text(wanted)}"
        return f"{sums}, which is past the limit. It stands at {number_text(kept)}."

    def cancelled(self, path: Path) -> str:
        return (
            f"{self._label(path)}: an earlier merge stopped at the limit, and a step has since been "
            "undone or redone. What was past the limit may count again, so check the total."
        )

    def ended_twice(self, path: Path, value: object) -> str:
        ended = f"{self._label(path[:1])} ended in both copies: {self._value(path, value)}."
        return f"{ended} If both gained from it, take one of the gains back."

    def given_up_twice(self, path: Path) -> str:
        both = f"Both copies gave up {self._label(path, is_first=False)}."
        return f"{both} If both sold it or used it, settle that with the GM."

    def _edit(self, path: Path, old: Any, new: Any) -> str:
        if isinstance(old or new, Effect):
            return f"{self._value(path, old or new)} {'began' if new else 'ended'}."
        if isinstance(old or new, ListItem):
            return f"{'Added' if new else 'Removed'} {self._label(path, is_first=False)}."
        label = self._label(path)
        if path[0] == "notes":
            return f"{label} now reads {self._value(path, new)}." if new else f"{label} was cleared."
        if path[0] == "settings":
            return f"{label} is now: {self._value(path, new).rstrip('.')}."
        if path[0] == "allowed":
            return f"{label} changed."
        if is_dataclass(old or new):
            was, now = self._value(path, old), self._value(path, new)
            if old and new:
                return f"{label} was {was}, and is now {now}."
            return f"{label} is now {now}." if new else f"{label} is no longer {was}."
        if isinstance(old or new, tuple) and not (old and new and len(old) == len(new) == 1):
            gained, lost = (
                [each for each in one or () if each not in (other or ())]
                for one, other in ((new, old), (old, new))
            )
            parts = [
                f"{verb} {self._value(path, tuple(each))}"
                for verb, each in (("added", gained), ("removed", lost))
                if each
            ]
            if parts:
                return f"{label}: {', and '.join(parts)}."
        zero = 0 if type(old or new) is int and (old or new) and path[0] != "effects" else None
        was, now = (self._value(path, zero if each is None else each) for each in (old, new))
        return f"{label}: {was} → {now}."

    def _label(self, path: Path, *, is_first: bool = True) -> str:
        field, key = path[0], path[-1]
        if len(path) > 1 and (item := self._items.get(path[1])):
            kind = self.labels.get(f"{field}.id", type(item).__name__.lower())
            text = f"the {kind} {getattr(item, 'name', '')}".strip()
            if len(path) > 2:
                text += f", {self.labels.get(f'{field}.{path[2]}') or _plain(path[2])}"
        elif field == "picks" and key in self.book.game.picks:
            text = self.book.game.picks[key].name
        elif field == "settings" and key in self.book.settings:
            text = f"The setting “{self.book.settings[key].name}”"
        elif len(path) == 3 and not path[1]:
            text = f"{_plain(field)} that is {_plain(key)}"
        else:
            template = self.labels.get(field) or _plain(field) + (" of {}" if len(path) > 1 else "")
            text = template.replace("{}", capital(key) if field == "notes" else self._name(key))
        return capital(text) if is_first else text

    def _value(self, path: Path, value: Any, *, is_whole: bool = False) -> str:
        if path[0] == "settings" and (setting := self.book.settings.get(path[-1])):
            return setting.options.get(value) or setting.options[setting.default]
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return number_text(value)
        if not value:
            return "not there" if len(path) == 2 and path[1] in self._items else "none"
        if isinstance(value, tuple):
            return listing(self._value(path, each) for each in value)
        if isinstance(value, Effect):
            amounts = [signed(change.by) for change in value.changes if change.by]
            details = [*amounts, *([counted(value.turns, "turn")] if value.turns else [])]
            return f"{value.name} ({', '.join(details)})" if details else value.name
        if is_dataclass(value):
            return self._record_text(self.book, value) or self._record(path, value)
        text = str(value)
        if path[0] == "notes" or path[-1] in ("name", "notes"):
            return f"“{text if is_whole or len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"
        return self._names.get(text, text)

    def _record(self, path: Path, record: Any) -> str:
        """Its first field names it, as in `“Rope” (count 2, weight 1)`."""
        (first, title), *rest = (each for each in vars(record).items() if each[0] not in _UNTOLD)
        details = [
            _plain(name) if each is True else f"{_plain(name)} {self._value((*path, name), each)}"
            for name, each in rest
            if each
        ]
        text = self._value((*path, first), title)
        return f"{text} ({', '.join(details)})" if details else text

    def _name(self, key: str) -> str:
        """A use may be counted for one target, as `first-aid/Rose`."""
        entry, _, target = key.partition("/")
        name = self._names.get(entry) or capital(entry.replace("-", " "))
        return f"{name} on {target}" if target else name


def _numbers(stats: Stats) -> dict[str, int]:
    amounts = {key: stats.amount_of(key) for key in stats.book.resources}
    return {key: int(value) for key, value in {**stats.values(), **amounts}.items()}


def _plain(field: str) -> str:
    return field.removeprefix("is_").replace("_", " ")


def _differences(path: Path, old: Any, new: Any) -> Iterator[tuple[Path, Any, Any]]:
    """Each value that differs, with its path. An item that came or went is one value."""
    if old == new or (path and path[-1] in _UNTOLD and len(path) != 2):
        return
    if isinstance(old, Mapping) or isinstance(new, Mapping):
        before, after = old or {}, new or {}
    elif isinstance(old or new, tuple) and isinstance((old or new)[0], ListItem):
        before, after = ({item.id: item for item in items} for items in (old, new))
    elif old and new and (not path or isinstance(old, ListItem)):
        before, after = (
            {each.name: getattr(side, each.name) for each in fields(side)} for side in (old, new)
        )
    else:
        yield path, old, new
        return
    for key in {**before, **after}:
        yield from _differences((*path, key), before.get(key), after.get(key))
