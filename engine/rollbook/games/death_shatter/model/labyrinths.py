"""A labyrinth's plan, as a pack writes it and as a table saves it. It holds no progress."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Literal

from rollbook.rules.content import LONGEST_NAME, Entry, Id, Link, Model, PoolId, Refers
from rollbook.rules.content.encounters import FoeGroup, StatBlocks

# A map this wide fits a phone.
COLUMNS, ROWS = 5, 12
MOST_ROOMS = 40
MOST_PASSAGES = 80
MOST_CAIRNS = 30
# Of groups of foes, of traps and of loot, each.
MOST_IN_A_ROOM = 5
MOST_FOES_IN_A_ROOM = 30
LONGEST_NOTE = 2_000
MAX_DC = 400
MOST_TRAP_DICE = 30
MOST_REWARD = 999_999
MOST_SHARDS_FOUND = 99
# The collections whose entries can be loot.
ITEM_COLLECTIONS = ("weapons", "armor", "items")

CairnKind = Literal["none", "ordinary", "last"]


def _check_numbers(record: object, **limits: tuple[int, int]) -> None:
    for name, (low, high) in limits.items():
        if not low <= (number := getattr(record, name)) <= high:
            raise ValueError(f"`{name}` runs from {low:,} to {high:,}, not {number:,}")


def _check_words(name: str, *notes: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or "\n" in name:
        raise ValueError(f"a name is one line of 1 to {LONGEST_NAME} characters")
    if any(len(each) > LONGEST_NOTE for each in notes):
        raise ValueError(f"a description or a note may be {LONGEST_NOTE:,} characters long")


def _check_ids(noun: str, ids: list[str]) -> None:
    for key in ids:
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", key):
            raise ValueError(f"a {noun}'s `id` is 1 to 60 small letters, digits and hyphens")
        if ids.count(key) > 1:
            raise ValueError(f"each {noun} needs its own `id`, and '{key}' is used twice")


@dataclass(frozen=True, kw_only=True)
class Trap(Model):
    """Whoever sets it off rolls `pool` against `dc`, and on a failure takes `damage_dice` dice of damage.

    One with no damage is a puzzle or an obstacle, and its `notes` say what a failure means.
    """

    id: Id
    name: str
    dc: int
    pool: PoolId = "dodge"
    damage_dice: int = 1
    damage_type: Annotated[str, Refers(("physical_types",))] | None = None
    energy: Annotated[str, Refers(("energy_types",))] | None = None
    notes: str = ""

    def __post_init__(self) -> None:
        _check_words(self.name, self.notes)
        _check_numbers(self, dc=(1, MAX_DC), damage_dice=(0, MOST_TRAP_DICE))


@dataclass(frozen=True, kw_only=True)
class Loot(Model):
    """Something to be taken once. `item` is the address of a listed weapon, armor or piece of gear.

    The Gang shares its `credits`, and each of them gets its `shards`. Loot with no credits, Shards or `item`
    goes into an inventory under its name.
    """

    id: Id
    name: str
    credits: int = 0
    shards: int = 0
    item: Link | None = None

    def __post_init__(self) -> None:
        _check_words(self.name)
        _check_numbers(self, credits=(0, MOST_REWARD), shards=(0, MOST_SHARDS_FOUND))


@dataclass(frozen=True, kw_only=True)
class Room(Model):
    """Players may hear its `description` once they are in it. Its `notes` are for the GM alone.

    The foes of a `boss` room stay beaten, and the `last` cairn is locked until all such foes are.
    """

    id: Id
    name: str
    column: int
    row: int
    description: str = ""
    notes: str = ""
    cairn: CairnKind = "none"
    boss: bool = False
    foes: tuple[FoeGroup, ...] = ()
    traps: tuple[Trap, ...] = ()
    loot: tuple[Loot, ...] = ()

    def __post_init__(self) -> None:
        _check_words(self.name, self.description, self.notes)
        _check_numbers(self, column=(1, COLUMNS), row=(1, ROWS))
        if max(len(self.foes), len(self.traps), len(self.loot)) > MOST_IN_A_ROOM:
            raise ValueError(f"a room may have {MOST_IN_A_ROOM} each of groups of foes, traps and loot")
        if sum(group.count for group in self.foes) > MOST_FOES_IN_A_ROOM:
            raise ValueError(f"a room may hold {MOST_FOES_IN_A_ROOM} foes")
        _check_ids("trap", [each.id for each in self.traps])
        _check_ids("piece of loot", [each.id for each in self.loot])

    @property
    def has_boss(self) -> bool:
        return self.boss and bool(self.foes)


@dataclass(frozen=True, kw_only=True)
class Passage(Model):
    """It joins two rooms, in both directions. Players learn of a `secret` one only by going through it."""

    rooms: tuple[Id, ...]
    secret: bool = False
    notes: str = ""

    def __post_init__(self) -> None:
        if len(self.rooms) != 2 or self.rooms[0] == self.rooms[1]:
            raise ValueError("a passage joins two different `rooms`")
        _check_words("Passage", self.notes)

    @property
    def id(self) -> str:
        return " ".join(sorted(self.rooms))

    def beyond(self, room_id: str) -> str:
        """The room at its other end."""
        return self.rooms[self.rooms[0] == room_id]


@dataclass(frozen=True, kw_only=True)
class LabyrinthPlan(Model):
    """The first of its `rooms` is the entrance. Sealing it pays each Dead-Ringer `reward` credits."""

    name: str
    rooms: tuple[Room, ...]
    passages: tuple[Passage, ...] = ()
    reward: int = 0
    notes: str = ""

    def __post_init__(self) -> None:
        _check_words(self.name, self.notes)
        _check_numbers(self, reward=(0, MOST_REWARD))
        if not 1 <= len(self.rooms) <= MOST_ROOMS:
            raise ValueError(f"a labyrinth has 1 to {MOST_ROOMS} `rooms`")
        if len(self.passages) > MOST_PASSAGES or len(self.cairn_rooms) > MOST_CAIRNS:
            raise ValueError(f"a labyrinth may have {MOST_PASSAGES} passages and {MOST_CAIRNS} cairns")
        _check_ids("room", [room.id for room in self.rooms])
        places: dict[tuple[int, int], Room] = {}
        for room in self.rooms:
            if (other := places.setdefault((room.column, room.row), room)) is not room:
                raise ValueError(
                    f"{other.name} and {room.name} are both in column {room.column}, row {room.row}"
                )
        if sum(room.cairn == "last" for room in self.rooms) > 1:
            raise ValueError("only one cairn can be the `last`")
        for key in (key for passage in self.passages for key in passage.rooms):
            if key not in self.by_id:
                raise ValueError(f"a passage leads to '{key[:60]}', which is not one of the `rooms`")
        if len({passage.id for passage in self.passages}) < len(self.passages):
            raise ValueError("two rooms may have only one passage between them")

    @cached_property
    def by_id(self) -> Mapping[str, Room]:
        return {room.id: room for room in self.rooms}

    @property
    def entrance(self) -> Room:
        return self.rooms[0]

    @property
    def cairn_rooms(self) -> list[Room]:
        """In the order that the cairns are numbered, which ends with the last cairn."""
        return [room for kind in ("ordinary", "last") for room in self.rooms if room.cairn == kind]

    def passages_from(self, room_id: str) -> list[Passage]:
        return [passage for passage in self.passages if room_id in passage.rooms]

    def ways_from(
        self, start: str, through: Collection[str] | None = None, found: Collection[str] | None = None
    ) -> dict[str, tuple[str, ...]]:
        """The shortest way to each room that can be reached.

        With `through`, it crosses only those rooms. With `found`, it takes only those secret passages.
        """
        ways: dict[str, tuple[str, ...]] = {start: (start,)}
        queue = [start]
        for here in queue:
            if here == start or through is None or here in through:
                for passage in self.passages_from(here):
                    is_known = found is None or not passage.secret or passage.id in found
                    if is_known and (there := passage.beyond(here)) not in ways:
                        ways[there] = (*ways[here], there)
                        queue.append(there)
        return ways


@dataclass(frozen=True, kw_only=True)
class ListedLabyrinth(LabyrinthPlan, Entry):
    """A labyrinth with a page, for any table to copy. It carries the `stat_blocks` that it names."""

    stat_blocks: StatBlocks = field(default_factory=dict)

    def __post_init__(self) -> None:
        Entry.__post_init__(self)
        LabyrinthPlan.__post_init__(self)

    @property
    def plan(self) -> LabyrinthPlan:
        """Without the fields of its page."""
        return LabyrinthPlan(**{each.name: getattr(self, each.name) for each in fields(LabyrinthPlan)})
