"""Compares two editions, game by game."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.content import Entry, Pack, Ruling
from rollbook.rules.content.entry import Setting
from rollbook.rules.request import Json
from rollbook.rules.words import joined, listing
from rollbook_site.editions.changes import Change, GameChanges, Group, Subject
from rollbook_site.editions.differences import Comparer, Name
from rollbook_site.editions.folding import with_figures_last, with_renames_folded
from rollbook_site.editions.labels import NOT_RULES, field_label, spaced
from rollbook_site.editions.pairing import WITHOUT_PAGES, Pairing, record_at
from rollbook_site.editions.reading import Edition
from rollbook_site.editions.ready_mades import sheet_changes
from rollbook_site.editions.stat_lines import StatLine, row_changes, told_once
from rollbook_site.editions.wording import Wording, default_of
from rollbook_site.site.whole_site import _game_site

_NUMBERS, _READY_MADE, _ABOUT = "Numbers", "Ready-made characters", "The game as a whole"
_DERIVED = "Formulas that use the new numbers"
_HEADINGS = {"settings": "Table settings", "rulings": "Rulings"}


def compare_editions(old: Edition, new: Edition) -> list[GameChanges]:
    """A game whose id has changed is still compared, if each edition holds only that one."""
    names = old.name, new.name
    if not old.games.keys() & new.games.keys():
        if len(old.games) == len(new.games) == 1 and code_for(*old.games) is code_for(*new.games):
            before, after = *old.games.values(), *new.games.values()
            return [compare_game(before, after, names)]
        held = (f"{each.name} holds {listing(each.games) if each.games else 'none'}" for each in (old, new))
        raise RollbookError(f"the two editions have no game in common: {', and '.join(held)}")
    found = []
    for key, data in {**old.games, **new.games}.items():
        if key in old.games and key in new.games:
            found.append(compare_game(old.games[key], data, names))
        elif not (old.is_partial or new.is_partial):
            name = str(data["game"].get("name", key))
            found.append(GameChanges(id=key, name=name, status="added" if key in new.games else "removed"))
    return found


def compare_game(old: Json, new: Json, names: tuple[str, str]) -> GameChanges:
    pairing = Pairing(old, new, names)
    try:
        return _GameComparer(pairing).changes()
    except RollbookError as error:
        raise RollbookError(f"{' or '.join(names)} has a mistake: {error.message}") from None
    except (LookupError, StopIteration, RuntimeError) as error:
        # A file that was edited by hand may link to an entry that it does not hold.
        cause = f"'{str(error.args[0])[:60]}'" if isinstance(error, KeyError) else "something"
        raise RollbookError(f"{' or '.join(names)} refers to {cause} that it does not hold") from None
    except (TypeError, ValueError) as error:
        # The engine's own reading does not check the fields that a designer has declared.
        raise RollbookError(f"{' or '.join(names)} holds a value of the wrong kind: {error}") from None


class _GameComparer:
    def __init__(self, pairing: Pairing) -> None:
        self.pairing, self.old, self.new = pairing, pairing.old, pairing.new
        self.old_site, self.new_site = _game_site(self.old), _game_site(self.new)
        self.comparer = Comparer(Wording(self.old, pairing.new_ids), Wording(self.new))
        self.unrecorded: dict[str, None] = {}

    def changes(self) -> GameChanges:
        of_game = self._game_groups()
        kinds = {**self.new.game.collections, **self.old.game.collections, **self.new.game.collections}
        headings = {key: kind.name for key, kind in kinds.items()} | _HEADINGS
        derived = Group(_DERIVED, of_game.pop(_DERIVED, []))
        numbers = Group(_NUMBERS, of_game.pop(_NUMBERS, []))
        records = [Group(heading, list(self._subjects(key, heading))) for key, heading in headings.items()]
        groups = [
            *records[: len(kinds)],
            numbers,
            *records[len(kinds) :],
            Group(_READY_MADE, of_game.pop(_READY_MADE, [])),
            *(Group(heading, subjects) for heading, subjects in of_game.items()),
        ]
        groups = with_renames_folded(groups, self._renames())
        groups = [*(with_figures_last(groups) if numbers.subjects else groups), derived]
        notes = [
            "The two editions were published by different releases of the software, and only one of them "
            f"records these, so they are not compared: {'; '.join(self.unrecorded)}."
        ]
        game = self.new.game
        return GameChanges(
            id=game.id,
            name=game.name,
            groups=[each for each in groups if each.subjects],
            notes=notes if self.unrecorded else [],
        )

    def _renames(self) -> Iterator[tuple[str, str]]:
        names = [(self.old.game.name, self.new.game.name)]
        for before, after in self.pairing.new_addresses.items():
            names.append((str(self.pairing.old_records[before].get("name")), record_at(self.new, after).name))
        return ((old, new) for old, new in names if old != new)

    def _subjects(self, collection: str, heading: str) -> Iterator[Subject]:
        pairing, prefix = self.pairing, f"{collection}/"
        formers = {
            after: before for before, after in pairing.new_addresses.items() if after.startswith(prefix)
        }
        here = [address for address in pairing.new_records if address.startswith(prefix)]
        yield from (self._added(address) for address in here if address not in formers)
        for address in pairing.old_records:
            if address.startswith(prefix) and address not in pairing.new_addresses:
                name = record_at(self.old, address).name
                yield Subject(name=name, status="removed", changes=[Change("Removed.", kind="note")])
        kept = (self._changed(formers[address], address) for address in here if address in formers)
        yield from (subject for subject in kept if subject.changes)
        order = [before for before in pairing.old_records if formers.get(before) == before]
        if (
            order != [address for address in here if formers.get(address) == address]
            and collection not in WITHOUT_PAGES
        ):
            yield Subject(name=heading, changes=[Change("They are listed in a new order.", kind="note")])

    def _added(self, address: str) -> Subject:
        record, collection, plain = (
            record_at(self.new, address),
            address.partition("/")[0],
            self.new_site.plain,
        )
        if isinstance(record, Ruling):
            about = f"New ruling. {plain(record.ruling)}"
        elif isinstance(record, Setting):
            about = f"New setting, with this default: {plain(record.options[record.default])}"
        else:
            rows = StatLine(self.new_site, collection, record).rows or ()
            stats = "; ".join(f"{label}: {value}" for label, value in rows)
            kind = joined(
                record.homebrew and "homebrew", self.new_site.kind(collection, record).lower(), by=" "
            )
            about = joined(f"New {kind}.", plain(record.summary), stats and f"({stats})", by=" ")
        return Subject(
            name=record.name, status="added", address=address, changes=[Change(about, kind="note")]
        )

    def _changed(self, before: str, after: str) -> Subject:
        old, new = record_at(self.old, before), record_at(self.new, after)
        old_name = str(self.pairing.old_records[before].get("name"))
        changes, collection = [], after.partition("/")[0]
        if old_name != new.name:
            changes.append(Change(f"Renamed from {old_name}.", kind="note"))
        elif before != after:
            changes.append(Change("Its page has a new address.", kind="note"))
        differences = list(
            self.comparer.records(old, new, ["id", "name", *self._skipped(before, after, old, new)])
        )
        if isinstance(new, Entry):
            lines = StatLine(self.old_site, collection, old), StatLine(self.new_site, collection, new)
            if rows := list(row_changes(*lines)):
                rows, differences = told_once(rows, differences, *lines)
            changes += rows
        in_rows = {(each.before.lower(), each.after.lower()) for each in changes if each.kind == "value"}
        told = [
            change
            for each in differences
            for change in each.labelled()
            if not (
                is_dataclass(each.place.old or each.place.new)
                and (change.before.lower(), change.after.lower()) in in_rows
            )
        ]
        # Numbers come before wording.
        changes += sorted(told, key=lambda change: change.kind != "value")
        changes += self._unknown(before, after, new)
        status: Any = "changed" if old_name == new.name else "renamed"
        return Subject(name=new.name, status=status, address=after, changes=list(dict.fromkeys(changes)))

    def _skipped(self, before: str, after: str, old: Any, new: Any) -> list[str]:
        """The fields that only one edition records. Those that hold anything are remembered for a note."""
        skipped = self.pairing.unrecorded(before, after, new)
        for name in skipped:
            if name not in NOT_RULES and any(
                getattr(each, name) != default_of(each, name) for each in (old, new)
            ):
                self.unrecorded[field_label(type(new), name)] = None
        return skipped

    def _unknown(self, before: str, after: str, record: Any) -> list[Change]:
        return [
            Change(
                f"Its “{spaced(key)[:60]}” has changed, which takes a later release of the software to read.",
                kind="note",
            )
            for key in self.pairing.unknown(before, after, record)
        ]

    def _game_groups(self) -> dict[str, list[Subject]]:
        """A table of the game, such as its numbers, is a group with a subject for each row."""
        old, new = (
            replace(
                book.game,
                packs=tuple(replace(each, game="") for each in book.game.packs if not each.by_author),
            )
            for book in (self.old, self.new)
        )
        skipped = self._skipped("game", "game", old, new)
        found: dict[str, dict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
        about: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
        for each in self.comparer.records(old, new, skipped):
            labels = each.place.labels
            heading, name = labels[:2] if len(labels) > 1 else (_ABOUT, labels[0])
            skip = min(len(labels), 2)
            # Where the two are written alike, one of the game's numbers has changed under them.
            if each.place.old == each.place.new:
                heading = _DERIVED
            found[heading][name] += each.labelled(skip=skip)
            about[heading, name]["address"] = _page_about(new, each.place.new_path)
            # A pack only holds rules, so it is not counted among them.
            is_a_row = len(labels) == 2 and isinstance(labels[1], Name) and each.place.hint is not Pack
            if is_a_row and None in (each.place.old, each.place.new):
                about[heading, name]["status"] = "added" if each.place.old is None else "removed"
        if "stats" not in skipped:
            earlier = {each.id: each for each in old.ready_made}
            for ready in (each for each in new.ready_made if each.id in earlier):
                found[_READY_MADE][str(ready.build["name"])] += sheet_changes(
                    self.pairing, earlier[ready.id], ready
                )
        found[_ABOUT][new.name] += self._unknown("game", "game", new)
        return {
            heading: [
                Subject(name=name, changes=list(dict.fromkeys(changes)), **about[heading, name])
                for name, changes in subjects.items()
                if changes
            ]
            for heading, subjects in found.items()
        }


def _page_about(game: Any, path: tuple[str | int, ...]) -> str:
    """The page that explains a row of one of the game's tables, such as a stat."""
    table = getattr(game, str(path[0])) if len(path) > 1 else None
    row = table[path[1]] if isinstance(table, Mapping | tuple) else table  # type: ignore[index]
    return str(getattr(row, "see", "") or "")
