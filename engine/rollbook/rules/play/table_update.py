"""Reads a table's members as a command needs them, and writes back those that it changed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from operator import attrgetter
from types import MappingProxyType
from typing import ClassVar, Generic, TypeVar

from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.play.commands import CommandContext, SavedUpdate
from rollbook.rules.play.members import Encoded, Member
from rollbook.rules.play.table import Table, read_character
from rollbook.rules.play.update import CharacterUpdate
from rollbook.rules.request import Json

UpdateT_co = TypeVar("UpdateT_co", bound=CharacterUpdate, covariant=True)


class TableUpdate(SavedUpdate, Generic[UpdateT_co]):
    """`session[key]` is the update of one member."""

    table_type: ClassVar[type[Table]] = Table
    stats_type: ClassVar[type[Stats]] = Stats
    update_type: type[UpdateT_co]
    # For a player's view or form: the members that are left out of every list, and what to call each.
    unseen: Mapping[str, str] = MappingProxyType({})

    def __init__(self, book: Rulebook, table: Table, context: CommandContext | None = None) -> None:
        super().__init__(book, context or CommandContext())
        self.table = table
        self._updates: dict[str, UpdateT_co] = {}
        self._as_read: dict[str, Character] = {}
        self._finished: dict[str, Character] = {}
        self._all_decoded: Mapping[str, Member] | None = None

    def __getitem__(self, key: str) -> UpdateT_co:
        try:
            return self._updates[key]
        except KeyError:
            pass
        update = self._updates[key] = self.update_for(self.table.members[key].character, key)
        self._as_read[key] = self._finished[key] = update.character
        return update

    def decode_members(self) -> Mapping[str, UpdateT_co]:
        """Every member's update, for a simulation, in which nobody comes or goes."""
        self._updates = {key: self[key] for key in self.table.members}
        self._all_decoded = self.table.members
        return self._updates

    def update_for(self, encoded: Encoded, key: str = "") -> UpdateT_co:
        """Reads a character or a stat block under the table's settings, which apply to everyone."""
        settings, already_read = self.table.settings, self.table.already_read
        if (mark := (id(encoded), id(settings), id(self.book))) not in already_read:
            stats = read_character(self.book, self.stats_type, {**encoded, "settings": dict(settings)})
            # Holding these keeps their identities from being given to other objects.
            already_read[mark] = (encoded, settings), stats
        return self.update_type(already_read[mark][1], self.context, key)

    def change(self, **fields: object) -> None:
        if not fields.items() <= vars(self.table).items():
            self.table = self.table.changed(fields)

    def finish(self) -> Table:
        """Each member keeps its own settings, and goes back to its player with them."""
        members = dict(self.table.members)
        for key, update in self._updates.items():
            if key in members and update.character is not self._as_read[key]:
                own = members[key].character.get("settings", {})
                encoded: Json = encode_sparse(replace(update.finish(), settings=own))  # type: ignore[arg-type]
                read_character(self.book, self.stats_type, encoded)
                members[key] = replace(members[key], character=encoded)
        return replace(self.table, members=members)

    def end_command(self) -> None:
        """Does what follows every command, and leaves the members decoded for a simulation's next one."""
        for key, update in self._updates.items():
            if update.character is not self._finished[key]:
                self._finished[key] = update.finish()

    # Who is here.

    def name(self, key: str) -> str:
        return self.unseen.get(key) or self[key].character.name or "Unnamed"

    def is_foe(self, key: str) -> bool:
        return self.table.members[key].is_foe

    def is_down(self, key: str) -> bool:
        return self[key].stats.is_down

    def is_beaten_foe(self, key: str) -> bool:
        return self.table.members[key].is_foe and self[key].stats.is_down

    def is_away(self, key: str) -> bool:
        return key in self.table.away

    def are_allies(self, one: str, other: str) -> bool:
        return self.table.members[one].is_foe == self.table.members[other].is_foe

    def lined_up(self, *, foes: bool | None = None, but: str = "") -> list[str]:
        """The members' keys in turn order, and then the rest of the party and the foes by name."""
        order = self.table.order
        rest = sorted(
            (key for key in self.table.members if key not in order),
            key=lambda key: (self.is_foe(key), _natural_order(self.name(key)), key),
        )
        left_out = {but, *self.unseen}
        return [key for key in (*order, *rest) if foes in (None, self.is_foe(key)) and key not in left_out]

    def members_with(self, name: str) -> list[UpdateT_co]:
        """The members who may have something in a field such as `effects`. The others need not be decoded."""
        members, updates = self.table.members, self._updates
        if members is self._all_decoded:
            return list(filter(_field_of(name), updates.values()))
        return [
            self[key]
            for key in members
            if (getattr(updates[key].character, name) if key in updates else name in members[key].character)
        ]


@cache
def _field_of(name: str) -> Callable[[CharacterUpdate], object]:
    return attrgetter(f"character.{name}")


def _natural_order(name: str) -> tuple[str, int]:
    """Sorts "Rat 2" before "Rat 10"."""
    stem, _, number = name.rpartition(" ")
    return (stem, int(number)) if number.isascii() and number.isdigit() else (name, 0)
