"""Q*'s rulebook, as `content/qstar` writes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rollbook.rules.content import formula
from rollbook.rules.adjustments import Adjustment
from rollbook.rules.content import Entry, Game, Term, Topic, WorkedExample
from rollbook.rules.content import AttributeId, Formula, Id, Model, PoolId, Refers, SkillId
from rollbook.rules.content import Rulebook, find

AcquisitionId = Annotated[str, Refers(("acquisitions",))]
ModifierType = Literal["circumstance", "enhancement", "morale", "racial"]
Check = Literal["check", "contest", "help", "stack", "task"]

# What an effect may change, besides one skill, one attribute or an Acquisition's maximum.
ROLLS, TURN_ORDER = "rolls", "turn-order"
# The rolls of all weapon skills of a kind, by what their attacks must meet.
ATTACKS = {"parry": "melee-attacks", "difficulty": "shots"}
ROLL_GROUPS = {
    ROLLS: "every roll",
    "melee-attacks": "melee attacks",
    "shots": "shots",
    TURN_ORDER: "turn order",
}
STATS = {
    "max-health": "Health",
    "pace": "Pace",
    "parry": "Parry",
    "perception": "Perception",
    "capacity": "carrying capacity",
    "skill-points": "Skill Points",
    "max-action-points": "maximum action points",
    "action-point-gain": "action points gained each turn",
    "ignored-enemies": "enemies that Parry ignores",
}
# The deed in a perk's `saves` that the GM screen applies. The others are for the player to apply.
UNARMED_ATTACK = "unarmed-attack"
FACTS = {"under-half-health": "under half Health", "dying": "out of Health and not yet dead"}


@dataclass(frozen=True, kw_only=True)
class Effect(Adjustment):
    """With no `origin`, the entry that holds the effect is its origin."""

    type: ModifierType = "circumstance"
    origin: str = ""


@dataclass(frozen=True, kw_only=True)
class Attribute(Entry):
    """`family` is what its skills are called: Action, Knowledge or Social."""

    family: str


@dataclass(frozen=True, kw_only=True)
class Skill(Entry):
    """`heals` gives the wounds that a success removes, and may read `extras`.

    `attacks` makes it a weapon skill, and says what the attack must meet.
    With `against_perception`, a contest may set it against that stat.
    """

    attribute: AttributeId
    opposes: SkillId | None = None
    heals: Formula | None = None
    attacks: Literal["parry", "difficulty"] | None = None
    against_perception: bool = False


@dataclass(frozen=True, kw_only=True)
class Feature(Entry):
    """Anything that changes a character's numbers. `acquisitions` moves both current and maximum."""

    effects: tuple[Effect, ...] = ()
    acquisitions: Mapping[AcquisitionId, int] = field(default_factory=dict)
    halves: tuple[Id, ...] = ()
    zeroes: tuple[Id, ...] = ()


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
    """`needs` gives die sides. `saves` gives the action points taken off the cost of a deed.

    With `on_melee_kill`, that is what earns the `action_points` or the `free_attack`, which is in melee.
    """

    needs: Mapping[PoolId, int] = field(default_factory=dict)
    cost: Formula = "perk-cost"
    saves: Mapping[Id, int] = field(default_factory=dict)
    action_points: int = 0
    once_a_round: bool = False
    on_melee_kill: bool = False
    free_attack: bool = False
    unseen_damage: PoolId | None = None


@dataclass(frozen=True, kw_only=True)
class Condition(Feature):
    """One with `automatic` applies itself while that fact holds. `attackers` change attacks on its holder."""

    automatic: Id | None = None
    stops_actions: bool = False
    wounds_a_turn: Formula = 0
    attackers: tuple[Effect, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Acquisition(Entry):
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


@dataclass(frozen=True, kw_only=True)
class Fluency(Model):
    """One step of a language: the Spare Time task that reaches it, or the upgrades at creation."""

    name: str
    task: str
    upgrades: int


@dataclass(frozen=True, kw_only=True)
class QStarGame(Game):
    dice: tuple[int, ...]
    ladder: Mapping[str, int]
    circumstances: tuple[Effect, ...]
    fluencies: tuple[Fluency, ...]
    language_skill: SkillId
    health_attribute: AttributeId
    turn_order_attribute: AttributeId
    start_here: tuple[Annotated[str, Refers(("rules",))], ...]
    # Ours: where an attack's form starts, between equal dice.
    usual_gun: SkillId
    # Ours, for random characters.
    names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class QStar(Rulebook):
    game: QStarGame
    rules: Mapping[str, Rule] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    races: Mapping[str, Race] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    perks: Mapping[str, Perk] = field(default_factory=dict)
    flaws: Mapping[str, Feature] = field(default_factory=dict)
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    acquisitions: Mapping[str, Acquisition] = field(default_factory=dict)
    terms: Mapping[str, Term] = field(default_factory=dict)

    def pool(self, pool_id: str) -> Attribute | Skill:
        return self.attributes.get(pool_id) or find(self.skills, pool_id, "attribute or skill")

    def pools(self) -> dict[str, Attribute | Skill]:
        return {**self.attributes, **self.skills}

    def pool_address(self, pool_id: str) -> str:
        return f"{'attributes' if pool_id in self.attributes else 'skills'}/{pool_id}"

    def skills_of(self, attribute_id: str) -> list[Skill]:
        return [skill for skill in self.skills.values() if skill.attribute == attribute_id]

    def targets(self) -> dict[str, str]:
        """All that an effect may change, with its name."""
        capped = [each for each in self.acquisitions.values() if each.maximum is not None]
        return {
            **ROLL_GROUPS,
            **STATS,
            **{key: pool.name for key, pool in self.pools().items()},
            **{f"max-{each.id}": f"maximum {each.name}" for each in capped},
        }

    def pools_read_by(self, name: str) -> tuple[str, ...]:
        """The attributes and skills that a stat's formula reads."""
        return formula.names(self.formula(name))

    def roll_targets(self, pool_id: str) -> tuple[str, ...]:
        """Each name by which an effect may reach a roll of this."""
        attacks = self.skills[pool_id].attacks if pool_id in self.skills else None
        return (ROLLS, pool_id, *([ATTACKS[attacks]] if attacks else []))

    def sides(self, step: int) -> int:
        """The die at a step, counted from 0 and held within the ladder."""
        return self.game.dice[max(0, min(step, self.top_step))]

    @property
    def top_step(self) -> int:
        return len(self.game.dice) - 1
