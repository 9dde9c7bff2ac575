"""Encounters, as a pack writes them and as a table saves them, and the groups of foes in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Self

from rollbook.rules.content.entry import LONGEST_NAME, Entry
from rollbook.rules.content.fields import Model, Refers
from rollbook.rules.content.foes import FOES

ENCOUNTERS = "encounters"
# What an exported file says that it is.
PREPARED_FILE = "prepared"
PREPARED_FORMAT = 1
MOST_IN_A_GROUP = 60
MOST_GROUPS = 12
LONGEST_NOTES = 2_000

# By name, each as a table saves it. An exported file or a pack's entry carries those that its groups name.
StatBlocks = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class FoeGroup(Model):
    """So many of one foe: either the id of a listed `foe`, or the name of a `stat_block`.

    `squares` says where each one starts on a battle map, such as `C4`.
    """

    SHORT_FOR = "foe"

    foe: Annotated[str, Refers((FOES,))] | None = None
    stat_block: str | None = None
    count: int = 1
    squares: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.foe) == bool(self.stat_block):
            raise ValueError("a group of foes needs either a `foe` or a `stat_block`")
        if not 1 <= self.count <= MOST_IN_A_GROUP:
            raise ValueError(f"`count` runs from 1 to {MOST_IN_A_GROUP}")
        if len(self.squares) > self.count:
            raise ValueError("a group has more `squares` than foes")

    @property
    def key(self) -> str:
        """What a table's forms call this foe: an address such as `foes/rat`, or the stat block's name."""
        return f"{FOES}/{self.foe}" if self.foe else self.stat_block or ""

    @classmethod
    def of(cls, key: str, count: int, stat_blocks: Mapping[str, object]) -> Self:
        """The group for a `key`, at a table that has these stat blocks."""
        if key in stat_blocks or not key.startswith(f"{FOES}/"):
            return cls(stat_block=key, count=count)
        return cls(foe=key.removeprefix(f"{FOES}/"), count=count)


@dataclass(frozen=True, kw_only=True)
class BattleMap(Model):
    """A map's size in squares, its `walls`, and the squares that the `party` starts on."""

    width: int
    height: int
    walls: tuple[str, ...] = ()
    party: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Encounter(Model):
    """A fight that is ready to start. Its `notes` are plain text, for the GM."""

    name: str
    foes: tuple[FoeGroup, ...]
    notes: str = ""
    map: BattleMap | None = None

    def __post_init__(self) -> None:
        if not self.name.strip() or len(self.name) > LONGEST_NAME or "\n" in self.name:
            raise ValueError(f"a name is one line of 1 to {LONGEST_NAME} characters")
        if not 1 <= len(self.foes) <= MOST_GROUPS:
            raise ValueError(f"an encounter has 1 to {MOST_GROUPS} groups of `foes`")
        if self.size > MOST_IN_A_GROUP:
            raise ValueError(f"an encounter may have {MOST_IN_A_GROUP} foes in all")
        if len(self.notes) > LONGEST_NOTES:
            raise ValueError(f"an encounter's notes may be {LONGEST_NOTES:,} characters long")
        if self.map is None and any(group.squares for group in self.foes):
            raise ValueError("foes can have `squares` only in an encounter that has a `map`")

    @property
    def size(self) -> int:
        return sum(group.count for group in self.foes)


@dataclass(frozen=True, kw_only=True)
class ListedEncounter(Encounter, Entry):
    """An encounter with a page, which any table can start."""

    stat_blocks: StatBlocks = field(default_factory=dict)

    def __post_init__(self) -> None:
        Entry.__post_init__(self)
        Encounter.__post_init__(self)

    @property
    def encounter(self) -> Encounter:
        """Without the fields of its page."""
        return Encounter(**{each.name: getattr(self, each.name) for each in fields(Encounter)})
