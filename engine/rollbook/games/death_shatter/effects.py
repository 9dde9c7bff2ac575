"""What skills, weapons and damage do to a character, as the content writes it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rollbook.games.death_shatter.requirements import Requirement
from rollbook.rules.adjustments import Adjustment
from rollbook.rules.content import AttributeId, DiceCount, Formula, Model, Refers

ConditionId = Annotated[str, Refers(("conditions",))]
Until = Annotated[str, Refers(("skills",), also=("attack", "damage", "roll"))]


@dataclass(frozen=True, kw_only=True)
class Lasting(Model):
    """Stays on you for `turns`, or `until` your next attack, damage, roll or use of a skill."""

    turns: Formula | None = None
    until: Until | None = None
    adjusts: tuple[Adjustment, ...] = ()
    condition: ConditionId | None = None
    heals_at_end: Formula | None = None


@dataclass(frozen=True, kw_only=True)
class Consequence(Model):
    """One thing that using a skill does. Its formulas may read `total`, `margin` and the last `rolled`.

    With `ask` it may be meant for someone else: a sheet asks, and a table gives it to the target. With
    `target` it is only for the target, and a sheet leaves it out. It is skipped where `only_if` comes to 0.
    """

    on: tuple[Literal["success", "failure", "tie"], ...] = ()
    ask: str = ""
    target: bool = False
    only_if: Formula = 1
    name: str = ""
    roll: DiceCount | None = None
    amount: Formula | None = None
    heal: Formula | None = None
    harm: Formula | None = None
    energy: Annotated[str, Refers(("energy_types",))] | None = None
    sway: Formula | None = None
    lasting: Lasting | None = None
    event: Literal["great-cave", "fit-armor", "bar-cairns", "revive"] | None = None

    def __post_init__(self) -> None:
        kinds = ("roll", "amount", "heal", "harm", "sway", "lasting", "event")
        if sum(getattr(self, kind) is not None for kind in kinds) != 1:
            raise ValueError(f"a consequence takes exactly one of {', '.join(kinds)}")
        if (self.roll is not None or self.amount is not None) and not self.name:
            raise ValueError("a `roll` or an `amount` needs a `name` to be reported under")

    def formulas(self) -> list[int | str]:
        lasting = self.lasting or Lasting()
        own = (self.only_if, self.roll, self.amount, self.heal, self.harm, self.sway)
        written = (*own, lasting.turns, lasting.heals_at_end, *(each.by for each in lasting.adjusts))
        return [text for text in written if text is not None]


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
