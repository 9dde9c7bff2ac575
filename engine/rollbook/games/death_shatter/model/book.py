"""The rulebook itself, and its smaller kinds of entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from rollbook.games.death_shatter.model.catalog import Foe, ListedArmor, ListedItem, ListedWeapon, Loadout
from rollbook.games.death_shatter.model.effects import Complexity, EnergyType, PhysicalType, Study
from rollbook.games.death_shatter.model.generator import LabyrinthGenerator
from rollbook.games.death_shatter.model.labyrinths import ListedLabyrinth
from rollbook.games.death_shatter.model.skills import Check, Skill
from rollbook.rules.content import (
    Adjustment,
    AttributeId,
    Entry,
    Game,
    Id,
    Model,
    PoolId,
    Prose,
    Refers,
    Rulebook,
    SkillId,
    Term,
    Topic,
    WorkedExample,
    find,
    formula,
)

# Whom an attitude may be about, besides one faction. The narrowest that fits wins.
AUDIENCES = ("patrons", "dead-ringers", "everyone", "recruits")
MOST_PAYMENTS = 20
CITIZENS = "citizens"
# What an effect can change about any one skill, as in `free-dodge`.
_SKILL_VALUES = {
    "free": "{} is free",
    "fails": "{} always fails",
    "unlimited": "{} has no limit",
    "actionless": "use of {} each turn that takes no action",
}


@dataclass(frozen=True, kw_only=True)
class Attribute(Entry):
    resolve_stat: bool = False
    adds_disposition: bool = False


@dataclass(frozen=True, kw_only=True)
class Attitude(Model):
    """How a faction sees another. It need not be returned."""

    towards: Annotated[str, Refers(("patrons", "factions"), also=AUDIENCES)]
    stance: Annotated[str, Refers(("dispositions",))]
    ours: bool = False
    note: Prose = ""


@dataclass(frozen=True, kw_only=True)
class Faction(Entry):
    attitudes: tuple[Attitude, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Patron(Faction):
    attribute: AttributeId
    shard_buys_a_tradition: bool = False
    loadout: Loadout = field(default_factory=Loadout)


@dataclass(frozen=True, kw_only=True)
class Disposition(Entry):
    modifier: int


@dataclass(frozen=True, kw_only=True)
class Place(Entry):
    within: Annotated[str, Refers(("places",))] | None = None


@dataclass(frozen=True, kw_only=True)
class Role(Entry):
    core: bool = False


@dataclass(frozen=True, kw_only=True)
class Condition(Entry):
    """A state that a skill puts a creature in. Its `effects` apply while it lasts."""

    effects: tuple[Adjustment, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ExampleRoll(Model):
    """Faces for the engine to score. `karma` gives each re-roll as [old face, new face]."""

    dice: int
    faces: tuple[int, ...]
    mastery: int = 0
    modifier: int = 0
    bad_luck: bool = False
    dc: int | None = None
    karma: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, kw_only=True)
class ExamplePayment(Model):
    """A skill's cost, or a bare one, for the engine to pay several times over."""

    pools: Mapping[PoolId, int]
    skill: SkillId | None = None
    cost: Mapping[PoolId, int] = field(default_factory=dict)
    times: int = 1

    def __post_init__(self) -> None:
        if not 1 <= self.times <= MOST_PAYMENTS:
            raise ValueError(f"`times` runs from 1 to {MOST_PAYMENTS}")


@dataclass(frozen=True, kw_only=True)
class Example(WorkedExample):
    roll: ExampleRoll | None = None
    pay: ExamplePayment | None = None


@dataclass(frozen=True, kw_only=True)
class Rule(Topic):
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True, kw_only=True)
class BadLuckBand(Model):
    """From this pool size up, Bad Luck adds `extra` dice and drops as many of the highest."""

    from_dice: int
    extra: int


@dataclass(frozen=True, kw_only=True)
class DeathShatterGame(Game):
    bad_luck_bands: tuple[BadLuckBand, ...]
    starting_dice: Mapping[Id, int]
    patron_disposition: Annotated[str, Refers(("dispositions",))]
    adjustable: Mapping[Id, str]
    switches: tuple[Id, ...]
    gm_adjustable: tuple[Id, ...]
    attack_checks: tuple[Check, ...]
    bare_hands: tuple[Id, Id]
    bare_hands_name: str
    # The damage type that a new fired weapon starts at.
    fired_type: Id
    initiative_pool: PoolId
    melee_reactions: tuple[SkillId, ...]
    foe_skills: tuple[SkillId, ...]
    hacking_skill: SkillId
    disposition_input: Id
    thrown_pool: PoolId
    complexities: Mapping[Id, Complexity]
    physical_types: Mapping[Id, PhysicalType]
    energy_types: Mapping[Id, EnergyType]
    studies: Mapping[Id, Study]
    labyrinth_generator: LabyrinthGenerator
    featured: tuple[SkillId, ...] = ()

    def damage_types(self) -> dict[str, str]:
        """The name of each, physical and then energy."""
        physical = {key: each.name for key, each in self.physical_types.items()}
        return physical | {key: each.name for key, each in self.energy_types.items()}


@dataclass(frozen=True, kw_only=True)
class DeathShatter(Rulebook):
    game: DeathShatterGame
    rules: Mapping[str, Rule] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    patrons: Mapping[str, Patron] = field(default_factory=dict)
    factions: Mapping[str, Faction] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    weapons: Mapping[str, ListedWeapon] = field(default_factory=dict)
    armor: Mapping[str, ListedArmor] = field(default_factory=dict)
    items: Mapping[str, ListedItem] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    labyrinths: Mapping[str, ListedLabyrinth] = field(default_factory=dict)
    dispositions: Mapping[str, Disposition] = field(default_factory=dict)
    roles: Mapping[str, Role] = field(default_factory=dict)
    terms: Mapping[str, Term] = field(default_factory=dict)

    @cached_property
    def rollable(self) -> dict[str, Attribute | Skill]:
        """Everything that has dice. A tradition is learned, and has none."""
        return {
            **self.attributes,
            **{key: skill for key, skill in self.skills.items() if skill.kind != "tradition"},
        }

    @cached_property
    def circles(self) -> dict[str, str]:
        """The name of everyone with whom a character has a reputation."""
        powers = {key: each.name for key, each in {**self.patrons, **self.factions}.items()}
        return {**powers, CITIZENS: "Ordinary citizens"}

    @cached_property
    def adjustable(self) -> Mapping[str, str]:
        return {
            **{key: pool.name for key, pool in self.rollable.items()},
            **self.game.adjustable,
            **{
                f"{prefix}-{key}": words.format(skill.name)
                for prefix, words in _SKILL_VALUES.items()
                for key, skill in self.skills.items()
            },
            **{f"reputation-{key}": f"reputation with {name}" for key, name in self.circles.items()},
        }

    def is_switch(self, value: str) -> bool:
        """Whether an adjustable value is only on or off."""
        return value in self.game.switches or value.startswith(("free-", "fails-", "unlimited-"))

    def pool(self, pool_id: str) -> Attribute | Skill:
        return self.attributes.get(pool_id) or find(self.skills, pool_id, "attribute or skill")

    def pool_address(self, pool_id: str) -> str:
        return f"{'attributes' if pool_id in self.attributes else 'skills'}/{pool_id}"

    def formula_of(self, entry: Entry | None, text: int | str) -> formula.Node:
        """A formula with the game's numbers put in, and the entry's own `amounts` if it is a skill."""
        if not (isinstance(entry, Skill) and entry.amounts):
            return self.formula(text)
        key = (id(entry), text)
        if key not in self._skill_formulas:
            node = formula.expand(formula.parse(text), {**self.game.numbers, **entry.amounts})
            # Holding the entry keeps its identity from being given to another.
            self._skill_formulas[key] = node, entry
        return self._skill_formulas[key][0]

    @cached_property
    def attack_checks(self) -> Mapping[str, Check | None]:
        return {each.key: each for each in self.game.attack_checks}

    @cached_property
    def _skill_formulas(self) -> dict[tuple[int, int | str], tuple[formula.Node, Entry]]:
        return {}

    def knacks(self) -> dict[str, Skill]:
        return {key: skill for key, skill in self.skills.items() if skill.kind == "knack"}

    def patron_shard_kinds(self, patron_id: str) -> tuple[str, ...]:
        patron = self.patrons.get(patron_id)
        return ("tradition",) if patron and patron.shard_buys_a_tradition else ("boon", "tradition")

    def first_skills(self, patron_id: str) -> list[Skill]:
        kinds = self.patron_shard_kinds(patron_id)
        return [skill for skill in self.skills.values() if skill.patron == patron_id and skill.kind in kinds]
