"""Gear and foes with pages. The Character chapter lists none, so these come from the starter kit or packs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rollbook.rules.content import Entry, Model, PoolId, Refers, SkillId
from rollbook.rules.content.foes import Health, ListedFoe, check_health

MOST_HEALTH = 999
MOST_DAMAGE = 99
HIGHEST_COST = 9
MOST_BULK = 99
MOST_UPKEEP = 99


def _check_range(name: str, number: int, most: int) -> None:
    if not 0 <= number <= most:
        raise ValueError(f"`{name}` runs from 0 to {most}, not {number:,}")


@dataclass(frozen=True, kw_only=True)
class Attack(Model):
    """`skill` is a weapon skill, and `cost` is in action points."""

    skill: SkillId
    damage: int
    cost: int

    def __post_init__(self) -> None:
        _check_range("damage", self.damage, MOST_DAMAGE)
        _check_range("cost", self.cost, HIGHEST_COST)


@dataclass(frozen=True, kw_only=True)
class ListedGear(Entry):
    """A `bulk` of 0 is light. `upkeep` is the Resources that it ties up. An `attack` makes it a weapon."""

    bulk: int = 0
    upkeep: int = 0
    attack: Attack | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_range("bulk", self.bulk, MOST_BULK)
        _check_range("upkeep", self.upkeep, MOST_UPKEEP)


@dataclass(frozen=True, kw_only=True)
class Foe(ListedFoe):
    """`dice` gives the sides of each die that is not the lowest. `attacks` need no gear."""

    health: Health
    dice: Mapping[PoolId, int] = field(default_factory=dict)
    attacks: tuple[Attack, ...] = ()
    gear: tuple[Annotated[str, Refers(("gear",))], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        check_health("health", self.health, MOST_HEALTH)
