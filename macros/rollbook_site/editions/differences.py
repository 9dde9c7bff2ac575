"""Walks two versions of a record together, and finds every place where they differ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import pairwise
from typing import Any

from rollbook_site.content.shape import field_types
from rollbook_site.editions.changes import Change
from rollbook_site.editions.labels import NOT_RULES, field_label
from rollbook_site.editions.phrases import TOLD_WHOLE, record_words
from rollbook_site.editions.sentences import paired, sentences
from rollbook_site.editions.wording import Wording, holds, part_types

Path = tuple[str | int, ...]

# A list of plain values that is no longer than this is shown whole, and a longer one by what came and went.
_SHORT_LIST = 4


@dataclass(frozen=True)
class Place:
    """The same part of two records. `labels` lead to it, and a side that lacks it has None for a value."""

    labels: tuple[str, ...]
    hint: Any
    old: Any
    new: Any
    old_path: Path = ()
    new_path: Path = ()

    def inside(self, label: str, hint: Any, old_key: str | int | None, new_key: str | int | None) -> "Place":
        def part(whole: Any, key: str | int | None) -> Any:
            return None if key is None else getattr(whole, str(key)) if is_dataclass(whole) else whole[key]

        return Place(
            (*self.labels, label) if label else self.labels,
            hint,
            part(self.old, old_key),
            part(self.new, new_key),
            () if old_key is None else (*self.old_path, old_key),
            () if new_key is None else (*self.new_path, new_key),
        )


@dataclass(frozen=True)
class Difference:
    """The changes at one place. They have no labels yet, since a caller may use the first few as headings."""

    place: Place
    changes: Sequence[Change]

    def labelled(self, skip: int = 0) -> list[Change]:
        label = _as_one(self.place.labels[skip:])
        return [
            replace(each, label=f"{label}: {each.label}" if label and each.label else label or each.label)
            for each in self.changes
        ]


class Name(str):
    """A label that is something's own name, and not a field's."""


def _as_one(labels: Sequence[str]) -> str:
    """For example "Roll “Leap”, on a success"."""
    whole = labels[0] if labels else ""
    for before, label in pairwise(labels):
        if isinstance(label, Name):
            whole += f", {label}" if isinstance(before, Name) else f" “{label}”"
        elif label != before:
            whole += f", {label if label[1:2].isupper() else label[0].lower() + label[1:]}"
    return whole


@dataclass(frozen=True)
class Comparer:
    old: Wording
    new: Wording

    def records(self, old: Any, new: Any, skipped: Sequence[str] = ()) -> Iterator[Difference]:
        within = Comparer(self.old.within(old), self.new.within(new))
        return within._fields(Place((), type(new), old, new), skipped)

    def _fields(self, place: Place, skipped: Sequence[str] = ()) -> Iterator[Difference]:
        model = type(place.new)
        for each in fields(model):
            name = each.name
            is_blank = getattr(place.old, name) == getattr(place.new, name) and not getattr(place.new, name)
            # A roll that is renamed keeps its old key as an `id`, so nothing has changed for a command.
            if name == "id" and hasattr(model, "key") and place.old.key == place.new.key:
                continue
            if name not in NOT_RULES and name not in skipped and not is_blank:
                yield from self._at(
                    place.inside(field_label(model, name), field_types(model)[name], name, name)
                )

    def _at(self, place: Place) -> Iterator[Difference]:
        old, new, hint = place.old, place.new, place.hint
        if self.old.meaning(hint, old) == self.new.meaning(hint, new):
            return
        is_list = isinstance(old, tuple | list) and isinstance(new, tuple | list)
        if holds(hint) == "prose" or (is_list and holds(part_types(hint)[1]) == "prose"):
            yield Difference(place, self._sentences(old or "", new or ""))
        elif is_dataclass(old) and type(old) is type(new) and not isinstance(old, TOLD_WHOLE):
            yield from self._fields(place)
        elif isinstance(old, Mapping) and isinstance(new, Mapping):
            yield from self._mappings(place)
        elif is_list and any(is_dataclass(each) or isinstance(each, Mapping) for each in (*old, *new)):
            yield from self._lists(place)
        else:
            yield Difference(place, self._values(place, is_list=is_list))

    def _values(self, place: Place, *, is_list: bool) -> list[Change]:
        if is_list and max(len(place.old), len(place.new)) > _SHORT_LIST:
            item = part_types(place.hint)[1]
            old = [self.old.words(item, each) for each in place.old]
            new = [self.new.words(item, each) for each in place.new]
            come, gone = [each for each in new if each not in old], [each for each in old if each not in new]
            if come or gone:
                return [
                    each
                    for each in (Change("", after=", ".join(come)), Change("", ", ".join(gone)))
                    if each.before or each.after
                ]
        # A record that has come or gone is already called by its name.
        told = ("id", "name", "towards") if place.labels and isinstance(place.labels[-1], Name) else ()
        before, after = (
            record_words(wording, value, () if isinstance(value, TOLD_WHOLE) else told)
            if is_dataclass(value)
            else wording.words(place.hint, value)
            for wording, value in ((self.old, place.old), (self.new, place.new))
        )
        if told and (before, after) in (("", place.labels[-1]), (place.labels[-1], "")):
            return [Change("Added." if after else "Removed.", kind="note")]
        if before == after:
            now = (
                f"It still reads “{after}”, but it now refers to something else."
                if after
                else "It has changed."
            )
            return [Change(now, kind="note")]
        return [Change("", before, after)]

    def _sentences(self, old: str | Sequence[str], new: str | Sequence[str]) -> list[Change]:
        before, after = (
            sentences(text if isinstance(text, str) else "\n\n".join(text), wording.plain)
            for text, wording in ((old, self.old), (new, self.new))
        )
        if before == after:
            return [Change("Only its links or its formatting changed.", kind="note")]
        pairs = [
            ("" if a is None else before[a], "" if b is None else after[b]) for a, b in paired(before, after)
        ]
        moved = {a for a, b in pairs if not b} & {b for a, b in pairs if not a}
        changes = [Change("", a, b, "sentence") for a, b in pairs if (a and b) or (a or b) not in moved]
        return [*changes, Change("Some sentences changed places.", kind="note")] if moved else changes

    def _mappings(self, place: Place) -> Iterator[Difference]:
        key_type, value_type = part_types(place.hint)
        old = {self.old.meaning(key_type, key): key for key in place.old}
        new = {self.new.meaning(key_type, key): key for key in place.new}
        for meaning in {**new, **old}:
            wording, whole, key = (
                (self.new, place.new, new[meaning]) if meaning in new else (self.old, place.old, old[meaning])
            )
            title = Name(wording.title(key_type, key, whole[key]))
            yield from self._at(place.inside(title, value_type, old.get(meaning), new.get(meaning)))

    def _lists(self, place: Place) -> Iterator[Difference]:
        item = part_types(place.hint)[1]
        pairs = self._pairs(place, item)
        for a, b in pairs:
            wording, value = (self.new, place.new[b]) if b is not None else (self.old, place.old[a])
            # A record that is told whole says its own name.
            title = "" if isinstance(value, TOLD_WHOLE) else wording.title(item, None, value)
            yield from self._at(place.inside(Name(title), item, a, b))
        kept = [a for a, b in pairs if a is not None and b is not None]
        if kept != sorted(kept):
            yield Difference(place, [Change("The order has changed.", kind="note")])

    def _pairs(self, place: Place, item: Any) -> list[tuple[int | None, int | None]]:
        """Which old item became which new one: the same, or with the same id or name, or else the likest."""
        sides = ((self.old, place.old), (self.new, place.new))
        old, new = ([wording.meaning(item, each) for each in items] for wording, items in sides)
        partners: dict[int, int] = {}
        for key in (None, "id", "towards", "name"):
            taken = set(partners.values())
            free = {a: each if key is None else each.get(key) for a, each in enumerate(old) if a not in taken}
            for b in (b for b in range(len(new)) if b not in partners):
                wanted = new[b] if key is None else new[b].get(key)
                a = next((a for a, other in free.items() if wanted is not None and other == wanted), None)
                if a is not None:
                    partners[b] = a
                    del free[a]
        # Two items with different ids are different things.
        gone = [
            a
            for a in range(len(old))
            if a not in partners.values() and not (("id" in old[a] and "name" in old[a]) or "build" in old[a])
        ]
        come = [b for b in range(len(new)) if b not in partners]
        texts = (
            [self.old.words(item, place.old[a]) for a in gone],
            [self.new.words(item, place.new[b]) for b in come],
        )
        partners |= {come[b]: gone[a] for a, b in paired(*texts) if a is not None and b is not None}
        removed = [(a, None) for a in range(len(old)) if a not in partners.values()]
        return [*removed, *((partners.get(b), b) for b in range(len(new)))]
