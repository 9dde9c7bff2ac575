"""What skills, weapons and damage do to a character, as the content writes it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rollbook.games.death_shatter.model.requirements import Requirement
from rollbook.rules import content
from rollbook.rules.content import AttributeId, Formula, Model, Refers


@dataclass(frozen=True, kw_only=True)
class Lasting(content.Lasting):
    """It may last `until` your next attack, damage or roll, or your next use of a skill."""

    until: Annotated[str, Refers(("skills",), also=("attack", "damage", "roll"))] | None = None
    heals_at_end: Formula | None = None


@dataclass(frozen=True, kw_only=True)
class Consequence(content.Consequence):
    """Its formulas may read `total`, `margin` and the last `rolled`. `energy` gives `harm` a type."""

    KINDS: ClassVar[tuple[str, ...]] = (*content.Consequence.KINDS, "heal", "harm", "sway", "event")

    on: tuple[Literal["success", "failure", "tie"], ...] = ()
    lasting: Lasting | None = None
    harm: Formula | None = None
    energy: Annotated[str, Refers(("energy_types",))] | None = None
    heal: Formula | None = None
    sway: Formula | None = None
    event: Literal["great-cave", "fit-armor", "bar-cairns", "revive"] | None = None

    def formulas(self) -> list[int | str]:
        return [*super().formulas(), *([] if self.harm is None else [self.harm])]


@dataclass(frozen=True, kw_only=True)
class Complexity(Model):
    """`chance` is the percentage of a `mishap`, given the weapon's `uses` so far."""

    name: str
    dice: Formula
    mishap: Literal["jam", "rupture"] | None = None
    chance: Formula = 0
    has_energy: bool = False


@dataclass(frozen=True, kw_only=True)
class PhysicalType(Model):
    name: str
    attribute: AttributeId
    vulnerable: Formula


@dataclass(frozen=True, kw_only=True)
class EnergyType(Model):
    """Its formulas read the `damage` dealt. The table setting `capped_by` may cap its turns."""

    name: str
    ordinary: Lasting
    vulnerable: Lasting
    capped_by: Annotated[str, Refers(("settings",))] | None = None


@dataclass(frozen=True, kw_only=True)
class Study(Model):
    """Something learned that is not a die. With an `attribute` it takes a course of training."""

    name: str
    shards: Formula
    attribute: AttributeId | None = None
    requires: Requirement | None = None
