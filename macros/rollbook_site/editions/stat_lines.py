"""Compares an entry's stat lines, and works out which differences they have already told."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cached_property
from typing import Any

from rollbook import RollbookError
from rollbook.rules.content import Entry, Requirement
from rollbook_site.editions.changes import Change
from rollbook_site.editions.differences import Difference, Path, Place
from rollbook_site.editions.sentences import paired
from rollbook_site.editions.wording import default_of, set_fields
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.stat_text import stat_text

# What drawing a stat line raises for an entry that does not fit its rulebook.
_MISFITS = (RollbookError, LookupError, TypeError, ValueError, AttributeError)


class StatLine:
    def __init__(self, game: GameSite[Any], collection: str, entry: Entry) -> None:
        self.game, self.collection = game, collection
        # A changed entry may get extra rows, which would look like changes of their own.
        self.entry = replace(entry, homebrew="", rewritten=()) if entry.replaces or entry.rewritten else entry

    @cached_property
    def rows(self) -> list[tuple[str, str]] | None:
        """None for an entry of an earlier release that today's pages cannot draw."""
        return self._rows_of(self.entry)

    def _rows_of(self, entry: Entry) -> list[tuple[str, str]] | None:
        try:
            return stat_text(self.game, self.collection, entry)
        except _MISFITS:
            return None

    def shows(self, path: Path, other: Any) -> bool:
        """Whether the rows depend on a part of the entry, found by putting another value there."""
        return self._rows_of(_with_value(self.entry, path, other)) != self.rows


def row_changes(old: StatLine, new: StatLine) -> Iterator[Change]:
    if old.rows is None or new.rows is None:
        return
    for label in dict.fromkeys(label for label, _ in (*new.rows, *old.rows)):
        before, after = ([value for name, value in rows if name == label] for rows in (old.rows, new.rows))
        for a, b in paired(before, after):
            yield Change(label, "" if a is None else before[a], "" if b is None else after[b])


def told_once(
    rows: list[Change], differences: list[Difference], old: StatLine, new: StatLine
) -> tuple[list[Change], list[Difference]]:
    """Drops what the rows have told. A new or removed roll that its row tells only in part is told whole."""
    untold = [each for each in differences if not _is_told(each.place, old, new)]
    whole = set(map(_come_or_gone, untold)) - {None}
    return (
        [
            each
            for each in rows
            if (each.before and each.after) or (each.label, bool(each.after)) not in whole
        ],
        [each for each in differences if each in untold or _come_or_gone(each) in whole],
    )


def _come_or_gone(difference: Difference) -> tuple[str, bool] | None:
    """For a record in a list that only one side has, the list's label and whether the record is new."""
    place = difference.place
    is_an_item = len(place.old_path or place.new_path) == 2 and is_dataclass(place.old or place.new)
    return (place.labels[0], place.old is None) if is_an_item and None in (place.old, place.new) else None


def _is_told(place: Place, old: StatLine, new: StatLine) -> bool:
    """Whether the rows show all of what differs at a place. If in doubt, it is better told twice."""
    if place.new is None and place.old is not None:
        return all(old.shows(*each) for each in _undoings(place.old_path, None, place.old))
    # Where the two are written alike, one of the game's numbers has changed under them.
    undoings = list(_undoings(place.new_path, place.old, place.new)) or [(place.new_path, MISSING)]
    return all(new.shows(*each) for each in undoings)


def _undoings(path: Path, other: Any, value: Any) -> Iterator[tuple[Path, Any]]:
    """Each smallest step that would take a value back to the other. MISSING takes a part away."""
    if is_dataclass(value) and not isinstance(value, Requirement):
        for name in (
            [each.name for each in fields(value)] if type(other) is type(value) else set_fields(value)
        ):
            yield from _undoings((*path, name), getattr(other, name, None), getattr(value, name))
    elif isinstance(value, tuple) and value and (other is None or len(other) == len(value)):
        for at, each in enumerate(value):
            yield from _undoings((*path, at), other and other[at], each)
    elif other != value:
        yield path, MISSING if other is None else other


def _with_value(whole: Any, path: Path, value: Any) -> Any:
    """A changed copy that skips the model's own checks, since half of a change need not be legal."""
    key, *rest = path
    if is_dataclass(whole):
        parts = {each.name: getattr(whole, each.name) for each in fields(whole)}
        part = _with_value(parts[str(key)], tuple(rest), value) if rest else value
        part = default_of(whole, str(key)) if part is MISSING else part
        copy = object.__new__(type(whole))
        vars(copy).update(parts | {str(key): None if part is MISSING else part})
        return copy
    items = dict(whole) if isinstance(whole, Mapping) else dict(enumerate(whole))
    items[key] = _with_value(items[key], tuple(rest), value) if rest else value
    kept = {at: item for at, item in items.items() if item is not MISSING}
    return kept if isinstance(whole, Mapping) else tuple(kept.values())
