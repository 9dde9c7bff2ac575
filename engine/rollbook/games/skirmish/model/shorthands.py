"""Short ways to write common effects, limits and requirements, and what each means in the general form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rollbook.games.skirmish.model.move_parts import Healing, MoveEffect
from rollbook.rules.content import (
    Adjustment,
    ConditionId,
    Entry,
    Formula,
    Lasting,
    Limit,
    Requirement,
    SkillId,
)

HAS_DOG = Requirement(when="has-dog")
# What a predicate may read of where a move's user stands to its target.
POSITION_FACTS = BETWEEN_PLAYERS, IN_REACH = "between-players", "in-reach"


@dataclass(frozen=True, kw_only=True)
class MoveShorthands(Entry):
    """The fields of a move that stand for its `limits`, `requires`, `range_when` and `then`."""

    per_combat: int | None = None
    once_per_target: bool = False
    cooldown: int = 0
    needs_dog: bool = False
    inflicts: tuple[ConditionId, ...] = ()
    critical_inflicts: tuple[ConditionId, ...] = ()
    gains: tuple[ConditionId, ...] = ()
    gains_on_failure: tuple[ConditionId, ...] = ()
    removes: tuple[ConditionId, ...] = ()
    heals: Healing | None = None
    regains: Formula | None = None
    dismisses_dogs: bool = False
    shifts_roll_by: SkillId | None = None
    range_is_for_pvp: bool = False

    def short_limits(self) -> Iterator[Limit]:
        if self.per_combat is not None:
            yield Limit(per="fight", uses=self.per_combat)
        if self.once_per_target:
            yield Limit(per="fight", uses=1, per_target=True)
        if self.cooldown:
            yield Limit(per="cooldown", uses=self.cooldown)

    def short_requirements(self) -> list[Requirement]:
        return [HAS_DOG] if self.needs_dog else []

    def short_effects(self) -> Iterator[tuple[str, MoveEffect]]:
        """Each effect, after the name of the field that stands for it."""
        success = ("success",)
        for key in self.removes:
            yield "removes", MoveEffect(on=success, ends=key)
        for field, outcome, is_on_target in (
            ("gains", "success", False),
            ("gains_on_failure", "failure", False),
            ("inflicts", "success", True),
            ("critical_inflicts", "critical", True),
        ):
            for key in getattr(self, field):
                yield field, MoveEffect(on=(outcome,), target=is_on_target, lasting=Lasting(condition=key))
        if self.heals:
            yield "heals", MoveEffect(on=success, target=True, change={"hp": self.heals.by})
        if self.regains is not None:
            yield "regains", MoveEffect(on=success, change={"hp": self.regains})
        if self.dismisses_dogs:
            yield "dismisses_dogs", MoveEffect(on=success, set={"dogs-dismissed": 1})
        if self.shifts_roll_by:
            yield "shifts_roll_by", MoveEffect(shift=f"[{self.shifts_roll_by}]")


@dataclass(frozen=True, kw_only=True)
class ConditionShorthands(Entry):
    """A condition's `adjustments`, and the fields that stand for those, `when` or `starts_on`."""

    adjustments: tuple[Adjustment, ...] = ()
    at_hp: Formula | None = None
    steps_down: bool = False
    movement_times: Formula | None = None
    cancels_with: ConditionId | None = None
    in_reach: bool = False

    def short_predicate(self) -> str | None:
        return None if self.at_hp is None else f"hurt and hp <= ({self.at_hp})"

    def all_adjustments(self, conditions: Mapping[str, "ConditionShorthands"]) -> Iterator[Adjustment]:
        """Its adjustments in the general form. In their `when`, a condition's bare id means that it holds."""
        written = list(self.adjustments)
        if self.steps_down:
            written.append(Adjustment(to=("result",), by=-1))
        if self.movement_times is not None:
            written.append(Adjustment(to=("movement",), times=self.movement_times))
        cancelling = [
            f"not [condition.{key}]"
            for key, other in conditions.items()
            if key == self.cancels_with or other.cancels_with == self.id
        ]
        for each in written:
            when = [f"[condition.{text}]" if text in conditions else text for text in each.when]
            yield replace(each, when=tuple(when if each.times is None else [*when, *cancelling]))
