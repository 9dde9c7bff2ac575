"""The parts that a move is written with: its checks, its trigger and its effects."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from rollbook.rules.content import (
    ConditionId,
    Consequence,
    Expression,
    Formula,
    Id,
    Model,
    Prose,
    Refers,
    SkillId,
)
from rollbook.rules.names import slug

Tag = Literal["attack", "ranged", "melee", "support", "hostile"]
CheckKind = Literal["attack", "defence", "contest", "resistance", "support", "open", "initiative"]


@dataclass(frozen=True, kw_only=True)
class Check(Model):
    """One way to roll. `defence` is the far side of an `attack`, and `resistance` of a `contest`."""

    kind: CheckKind
    name: str = ""
    # What commands call it. Left out, it is made from the name.
    id: Id | None = None
    skill: SkillId | None = None
    against: SkillId | None = None
    fixed_bonus: Formula | None = None
    retaliation: bool = False

    def __post_init__(self) -> None:
        if self.retaliation and not self.is_blow:
            raise ValueError("only an attack or a defence can end in `retaliation`")
        if self.against and not self.is_opposed:
            raise ValueError(f"a check of kind '{self.kind}' has nobody to roll `against`")

    @property
    def key(self) -> str:
        return self.id or slug(self.name)

    @cached_property
    def is_blow(self) -> bool:
        return self.kind in ("attack", "defence")

    @cached_property
    def is_defending(self) -> bool:
        return self.kind in ("defence", "resistance")

    @cached_property
    def is_opposed(self) -> bool:
        return self.is_blow or self.kind in ("contest", "resistance")


@dataclass(frozen=True, kw_only=True)
class Trigger(Model):
    """The moment that a move becomes legal. `actions` narrows it to the rolls of those."""

    event: Literal["rolled", "succeeded", "hit", "outclassed", "down", "left-reach"]
    actions: tuple[Annotated[str, Refers(("actions",))], ...] = ()
    at_turn_end: bool = False
    text: Prose


@dataclass(frozen=True, kw_only=True)
class Healing(Model):
    """A target with `lowest` to `highest` HP gains `by`."""

    lowest: Formula
    highest: Formula
    by: Formula


@dataclass(frozen=True, kw_only=True)
class ExtraActions(Model):
    """Actions to take at once. With `only`, each must be a move with that tag."""

    count: Formula
    only: Tag | None = None


@dataclass(frozen=True, kw_only=True)
class MoveEffect(Consequence):
    """One thing that a move does. `on` holds any of `success`, `failure` and `critical`.

    `shift` is an amount that the user adds to another roll in the fight, or subtracts from it.
    """

    KINDS: ClassVar[tuple[str, ...]] = ("change", "set", "lasting", "ends", "shift")

    ends: ConditionId | None = None
    shift: Expression | None = None

    @property
    def starts(self) -> str | None:
        """The id of the condition that it starts, if any."""
        return self.lasting.condition if self.lasting else None
