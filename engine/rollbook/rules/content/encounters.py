"""Foes that are prepared together: for an encounter, or for a room of a labyrinth."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self

from rollbook.rules.codec import Range
from rollbook.rules.content.fields import Model, Refers

FOES = "foes"
MOST_IN_A_GROUP = 60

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
    count: Annotated[int, Range(1, MOST_IN_A_GROUP)] = 1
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
