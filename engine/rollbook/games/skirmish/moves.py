"""Actions and abilities as data. Both are moves, so one piece of code rolls and applies them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rollbook.rules.content import Entry
from rollbook.rules.content import Formula, Model, Prose, Refers, SkillId

ActionId = Annotated[str, Refers(("actions",))]
ConditionId = Annotated[str, Refers(("conditions",))]
Tag = Literal["attack", "ranged", "melee", "support", "hostile"]
Speed = Literal["action", "free", "reaction", "move", "called-for"]
CheckKind = Literal["attack", "defence", "contest", "resistance", "support", "open", "initiative"]
Event = Literal["rolled", "succeeded", "hit", "outclassed", "down", "left-reach"]


@dataclass(frozen=True, kw_only=True)
class Check(Model):
    """One way to roll. `defence` is the far side of an `attack`, and `resistance` of a `contest`."""

    kind: CheckKind
    name: str = ""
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
    def is_blow(self) -> bool:
        return self.kind in ("attack", "defence")

    @property
    def is_defending(self) -> bool:
        return self.kind in ("defence", "resistance")

    @property
    def is_opposed(self) -> bool:
        return self.is_blow or self.kind in ("contest", "resistance")


@dataclass(frozen=True, kw_only=True)
class Trigger(Model):
    """The moment that a move becomes legal. `actions` narrows it to the rolls of those."""

    event: Event
    actions: tuple[ActionId, ...] = ()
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
    count: Formula
    only: Tag | None = None


@dataclass(frozen=True, kw_only=True)
class Move(Entry):
    """Where a move is rolled, its effects follow a success. `range` is in tiles."""

    speed: tuple[Speed, ...]
    tags: tuple[Tag, ...] = ()
    range: Formula | None = None
    range_is_for_pvp: bool = False
    range_against: Mapping[Tag, Formula] = field(default_factory=dict)
    trigger: Trigger | None = None
    checks: tuple[Check, ...] = ()
    per_combat: int | None = None
    once_per_target: bool = False
    cooldown: int = 0
    needs_dog: bool = False
    damage: Formula | None = None
    inflicts: tuple[ConditionId, ...] = ()
    critical_inflicts: tuple[ConditionId, ...] = ()
    gains: tuple[ConditionId, ...] = ()
    gains_on_failure: tuple[ConditionId, ...] = ()
    removes: tuple[ConditionId, ...] = ()
    heals: Healing | None = None
    regains: Formula | None = None
    extra_actions: ExtraActions | None = None
    shifts_roll_by: SkillId | None = None
    dismisses_dogs: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        names = {check.name for check in self.checks}
        if len(self.checks) > 1 and ("" in names or len(names) < len(self.checks)):
            raise ValueError("each of several checks needs a `name` of its own")
        if self.heals and not self.checks:
            raise ValueError("a move that `heals` needs a check")


@dataclass(frozen=True, kw_only=True)
class CommonAction(Move):
    """A move that anyone may make. `skill` is the one that the book files it under."""

    group: Literal["attack", "support", "defence", "other", "dogs"]
    skill: SkillId | None = None


@dataclass(frozen=True, kw_only=True)
class Ability(Move):
    """A move that comes with a profession."""

    profession: Annotated[str, Refers(("professions",))]
