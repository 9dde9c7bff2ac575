"""What Q* adds to the shared adjustments and requirements, and the values that its rules read by name."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from rollbook.rules.content import Adjustment, Predicate, Requirement

ModifierType = Literal["circumstance", "enhancement", "morale", "racial"]

ROLLS, TURN_ORDER, ACTION_POINTS = "rolls", "turn-order", "action-points"
# The rolls of all weapon skills of a kind, by what their attacks must meet.
ATTACK_ROLLS = {"parry": "melee-attacks", "difficulty": "shots"}
BLOCKED_ACTIONS, DAMAGE_EACH_TURN = "blocked-actions", "damage-each-turn"
# The action points that something costs, as in `aiming-cost`.
COST = "-cost"
# What a perk may do to an attack.
DAMAGE_DIE, FREE_ATTACK, MELEE_COST = ATTACK_TARGETS = (
    "damage-die",
    "free-melee-attack",
    "melee-attack-cost",
)


@dataclass(frozen=True, kw_only=True)
class Effect(Adjustment):
    """Effects with the same `type` and `origin` do not add up. The origin defaults to the effect's entry."""

    type: ModifierType = "circumstance"
    origin: str = ""
    # For a perk's effect on an attack: its switch starts on while this holds.
    starts_on: Predicate = 0

    @property
    def stacking(self) -> tuple[str, str]:
        return self.type, self.origin


@dataclass(frozen=True, kw_only=True)
class DieRequirement(Requirement):
    """An attribute or a skill whose die must have at least so many sides."""

    KINDS: ClassVar[tuple[str, ...]] = ("pool",)

    pool: str
    sides: int

    @property
    def predicate(self) -> str:
        return f"[die.{self.pool}] >= {self.sides}"
