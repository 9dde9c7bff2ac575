"""What skills, weapons and damage do to a character, as the content writes it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rollbook.games.death_shatter.model.requirements import Requirement
from rollbook.rules import content
from rollbook.rules.content import AttributeId, Formula, Id, Model, Refers


@dataclass(frozen=True, kw_only=True)
class Lasting(content.Lasting):
    """It may last `until` your next attack, damage, roll or turn, or your next use of a skill."""

    until: Annotated[str, Refers(("skills",), also=("attack", "damage", "roll", "turn"))] | None = None
    heals_at_end: Formula | None = None
    # What other consequences call it, in `after` and `offered_by`.
    id: Id | None = None
    # The label of a button that it gives its bearer, and how many times they may tap it.
    offers: str = ""
    charges: Formula | None = None
    # Allies may use its adjustments against the creature that it is linked to.
    shared: bool = False
    # The user's half and the target's end together, and as soon as either of them is down.
    paired: bool = False
    # It is added to an earlier effect of the same name, and does not replace it.
    stacks: bool = False

    def __post_init__(self) -> None:
        if bool(self.offers) != (self.charges is not None) or (self.offers and not self.id):
            raise ValueError("an effect that `offers` something needs an `id` and `charges`")

    def formulas(self) -> list[int | str]:
        return [*super().formulas(), *([] if self.charges is None else [self.charges])]


@dataclass(frozen=True, kw_only=True)
class Consequence(content.Consequence):
    """Its formulas may read `total`, `margin` and the last `rolled`.

    `energy` gives `harm` a type, and `physical` gives one to `harm` or to an effect's damage bonus. With
    `after` it waits until the lasting effect with that id ends, and with `offered_by` until the bearer of
    that effect asks for it.
    """

    KINDS: ClassVar[tuple[str, ...]] = (*content.Consequence.KINDS, "heal", "harm", "sway", "event")

    on: tuple[Literal["success", "failure", "tie"], ...] = ()
    lasting: Lasting | None = None
    harm: Formula | None = None
    energy: Annotated[str, Refers(("energy_types",))] | None = None
    heal: Formula | None = None
    sway: Formula | None = None
    event: Literal["great-cave", "fit-armor", "bar-cairns", "revive"] | None = None
    physical: Annotated[str, Refers(("physical_types",))] | None = None
    after: Id | None = None
    offered_by: Id | None = None
    # The charges that an offer uses. Left out, it uses one, and each must go to a different target.
    spends: Formula | None = None
    # Its effect may take dice from a `chosen-pool` only if that is an attribute.
    lowers: Literal["attributes"] | None = None

    @property
    def is_delayed(self) -> bool:
        return bool(self.after or self.offered_by)

    def formulas(self) -> list[int | str]:
        return [*super().formulas(), *(text for text in (self.harm, self.spends) if text is not None)]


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
