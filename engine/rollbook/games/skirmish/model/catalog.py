"""Gear and foes with pages. The book lists none, so these come from the starter kit or packs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rollbook.rules.content import Entry, Refers, SkillId
from rollbook.rules.content.foes import Health, ListedFoe, check_health

MOST_POINTS = 50
MOST_HP = 99
MOST_REACH = 20


@dataclass(frozen=True, kw_only=True)
class ListedGear(Entry):
    """Gear changes no number in Skirmish. It is a name among a sheet's weapons and gear."""


@dataclass(frozen=True, kw_only=True)
class Foe(ListedFoe):
    """`skills` are points, to which a `profession` adds its bonuses. `reach` is in tiles."""

    hp: Health
    skills: Mapping[SkillId, int] = field(default_factory=dict)
    profession: Annotated[str, Refers(("professions",))] | None = None
    reach: int | None = None
    dogs: int = 0
    gear: tuple[Annotated[str, Refers(("gear",))], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        check_health("hp", self.hp, MOST_HP)
        if not all(0 <= points <= MOST_POINTS for points in self.skills.values()):
            raise ValueError(f"each of a foe's `skills` runs from 0 to {MOST_POINTS}")
        if self.reach is not None and not 1 <= self.reach <= MOST_REACH:
            raise ValueError(f"`reach` runs from 1 to {MOST_REACH}")
