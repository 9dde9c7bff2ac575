"""Actions and abilities. Both are moves, so one piece of code rolls and applies them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from rollbook.games.skirmish.model.move_parts import Check, ExtraActions, MoveEffect, Tag, Trigger
from rollbook.games.skirmish.model.shorthands import BETWEEN_PLAYERS, HAS_DOG, MoveShorthands
from rollbook.rules.content import Formula, Limit, Predicate, Refers, Requirement, SkillId


@dataclass(frozen=True, kw_only=True)
class Move(MoveShorthands):
    """Something that a character does in a fight. `range` is in tiles.

    Where `range_when` does not hold, the range is only advice.
    """

    speed: tuple[Literal["action", "free", "reaction", "move", "called-for"], ...]
    tags: tuple[Tag, ...] = ()
    range: Formula | None = None
    range_when: Predicate = 1
    range_against: Mapping[Tag, Formula] = field(default_factory=dict)
    trigger: Trigger | None = None
    checks: tuple[Check, ...] = ()
    requires: Requirement | None = None
    limits: tuple[Limit, ...] = ()
    damage: Formula | None = None
    then: tuple[MoveEffect, ...] = ()
    extra_actions: ExtraActions | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        names = {check.name for check in self.checks}
        if len(self.checks) > 1 and ("" in names or len(names) < len(self.checks)):
            raise ValueError("each of several checks needs a `name` of its own")
        if self.heals and not self.checks:
            raise ValueError("a move that `heals` needs a check")

    @property
    def address(self) -> str:
        return f"{'abilities' if isinstance(self, Ability) else 'actions'}/{self.id}"

    @cached_property
    def all_limits(self) -> tuple[Limit, ...]:
        return (*self.short_limits(), *self.limits)

    @cached_property
    def requirements(self) -> tuple[Requirement, ...]:
        profession = (
            [Requirement(when=f"[profession.{self.profession}]")] if isinstance(self, Ability) else []
        )
        return (*profession, *self.short_requirements(), *filter(None, [self.requires]))

    @cached_property
    def effects(self) -> tuple[MoveEffect, ...]:
        return (*(effect for _, effect in self.short_effects()), *self.then)

    def effects_on(self, *outcomes: str) -> list[MoveEffect]:
        """The effects that follow these outcomes, with those that follow every use."""
        return [each for each in self.effects if each.follows(outcomes)]

    @cached_property
    def shift(self) -> int | str | None:
        """The formula for how much it changes another roll by, if it does."""
        return next((each.shift for each in self.effects if each.shift is not None), None)

    @property
    def range_predicate(self) -> int | str:
        return BETWEEN_PLAYERS if self.range_is_for_pvp else self.range_when

    def is_triggered_by(self, event: str) -> bool:
        return self.trigger is not None and self.trigger.event == event

    @cached_property
    def uses_dog(self) -> bool:
        return HAS_DOG in self.requirements

    @property
    def is_hostile(self) -> bool:
        return "hostile" in self.tags

    @property
    def is_support(self) -> bool:
        return any(check.kind == "support" for check in self.checks)

    @cached_property
    def has_target(self) -> bool:
        """A defence made from a sheet is against something that is not at the table."""
        is_opposed = any(check.against for check in self.checks) and self.speed != ("called-for",)
        return is_opposed or self.is_support or self.is_hostile or any(each.target for each in self.effects)

    @cached_property
    def is_friendly(self) -> bool:
        return not self.is_hostile and not any(check.is_opposed for check in self.checks)

    @cached_property
    def takes_action(self) -> bool:
        return self.speed == ("action",)


@dataclass(frozen=True, kw_only=True)
class CommonAction(Move):
    """A move that anyone may make. `skill` is the one that the book files it under."""

    group: Literal["attack", "support", "defence", "other", "dogs"]
    skill: SkillId | None = None


@dataclass(frozen=True, kw_only=True)
class Ability(Move):
    """A move that comes with a profession."""

    profession: Annotated[str, Refers(("professions",))]
