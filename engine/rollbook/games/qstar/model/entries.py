"""Each kind of entry. Where a field is a shorthand, the rules read the property that includes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from rollbook.games.qstar.model import shorthands
from rollbook.games.qstar.model.effects import Effect, ModifierType
from rollbook.rules.content import (
    AttributeId,
    Consequence,
    Entry,
    Formula,
    Id,
    Limit,
    Model,
    PoolId,
    Predicate,
    Refers,
    Requirement,
    SkillId,
    Topic,
    WorkedExample,
)

Check = Literal["check", "contest", "help", "stack", "task"]


@dataclass(frozen=True, kw_only=True)
class Attribute(Entry):
    """`family` is what its skills are called: Action, Knowledge or Social."""

    family: str


@dataclass(frozen=True, kw_only=True)
class Skill(Entry):
    """`heals` gives the wounds that a success removes, and may read `extras`.

    `attacks` makes it a weapon skill, and says what the attack must meet.
    `against` lists the stats that a contest may set it against.
    """

    attribute: AttributeId
    opposes: SkillId | None = None
    heals: Formula | None = None
    attacks: Literal["parry", "difficulty"] | None = None
    against: tuple[Annotated[str, Refers(("stats",))], ...] = ()
    against_perception: bool = False

    opposing_stats = cached_property(shorthands.opposing_stats)


@dataclass(frozen=True, kw_only=True)
class Feature(Entry):
    """Anything that changes a character's numbers: a race, a trait, a perk, a flaw or a condition."""

    effects: tuple[Effect, ...] = ()
    acquisitions: Mapping[Annotated[str, Refers(("acquisitions",))], int] = field(default_factory=dict)
    halves: tuple[Id, ...] = ()
    zeroes: tuple[Id, ...] = ()

    def written_effects(self) -> shorthands.WrittenEffects:
        return shorthands.feature_effects(self)

    @cached_property
    def adjustments(self) -> tuple[Effect, ...]:
        return tuple(effect for _, effect in self.written_effects())


@dataclass(frozen=True, kw_only=True)
class Trait(Feature):
    """Chosen at creation. Its `steps` are free, and the skills that it `bars` cannot be used."""

    steps: Mapping[PoolId, int] = field(default_factory=dict)
    bars: tuple[SkillId, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Race(Trait):
    perks: tuple[Annotated[str, Refers(("perks",))], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Perk(Feature):
    """`gives` is what happens when the perk is used, and `limits` is how often it may be.

    With `after`, the GM's table uses it at that moment, and only then offers its effects on an attack.
    """

    cost: Formula = "perk-cost"
    requires: Requirement | None = None
    limits: tuple[Limit, ...] = ()
    gives: tuple[Consequence, ...] = ()
    after: Literal["melee-kill"] | None = None
    needs: Mapping[PoolId, int] = field(default_factory=dict)
    saves: Mapping[Id, int] = field(default_factory=dict)
    action_points: int = 0
    once_a_round: bool = False
    on_melee_kill: bool = False
    free_attack: bool = False
    unseen_damage: PoolId | None = None

    requirement = cached_property(shorthands.requirement)
    use_limits = cached_property(shorthands.use_limits)
    consequences = cached_property(shorthands.consequences)
    trigger = cached_property(shorthands.trigger)

    def written_effects(self) -> shorthands.WrittenEffects:
        return shorthands.perk_effects(self)


@dataclass(frozen=True, kw_only=True)
class Condition(Feature):
    """It applies by itself while `automatic` holds. `attackers` are effects on attacks against its holder."""

    automatic: Predicate | None = None
    attackers: tuple[Effect, ...] = ()
    stops_actions: bool = False
    wounds_a_turn: Formula = 0

    def written_effects(self) -> shorthands.WrittenEffects:
        return shorthands.condition_effects(self)


@dataclass(frozen=True, kw_only=True)
class Acquisition(Entry):
    # What one of it is called, where its name is a plural.
    noun: str = ""
    start: Formula = 0
    maximum: Formula | None = None


@dataclass(frozen=True, kw_only=True)
class ExampleRoll(Model):
    """Settings for one tab of the roller, and the faces that the dice show."""

    check: Check = "check"
    values: Mapping[Id, int]
    faces: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class ExampleModifier(Model):
    name: str
    by: int
    type: ModifierType
    origin: str


@dataclass(frozen=True, kw_only=True)
class Example(WorkedExample):
    roll: ExampleRoll | None = None
    stack: tuple[ExampleModifier, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Rule(Topic):
    """`roller` puts that tab of the roller on its page."""

    roller: Check | None = None
    examples: tuple[Example, ...] = ()
