"""The game's own settings, and the whole rulebook with what follows from its entries."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from rollbook.games.qstar.model import catalog, effects, entries
from rollbook.rules.content import (
    AttributeId,
    Formula,
    Game,
    Id,
    Model,
    Part,
    Refers,
    Resource,
    Rulebook,
    SkillId,
    Stat,
    Term,
    find,
)

LARGEST_DEBT = 9_999


@dataclass(frozen=True, kw_only=True)
class Fluency(Model):
    """One step of a language: the Spare Time task that reaches it, or the upgrades at creation."""

    name: str
    task: str
    upgrades: int


@dataclass(frozen=True, kw_only=True)
class PaidAction(Model):
    """An action that only costs action points. `cost` is our starting value for what the player types in."""

    name: str
    cost: Formula


@dataclass(frozen=True, kw_only=True)
class QStarGame(Game):
    dice: tuple[int, ...]
    ladder: Mapping[str, int]
    targets: Mapping[Id, str]
    circumstances: tuple[effects.Effect, ...]
    # What a roll calls its bonus for steps above the largest die.
    overflow_source: str
    fluencies: tuple[Fluency, ...]
    actions: Mapping[Id, PaidAction] = field(default_factory=dict)
    language_skill: SkillId
    health_attribute: AttributeId
    turn_order_attribute: AttributeId
    start_here: tuple[Annotated[str, Refers(("rules",))], ...]
    # Ours: where an attack's form starts, between equal dice.
    usual_gun: SkillId
    # The one of `actions` that a move on the map takes.
    move_action: str
    # Ours: the skills that "Finish for me" raises, besides those that the player has begun.
    handy_skills: tuple[SkillId, ...] = ()
    # Ours, for random characters.
    names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class QStar(Rulebook):
    game: QStarGame
    rules: Mapping[str, entries.Rule] = field(default_factory=dict)
    skills: Mapping[str, entries.Skill] = field(default_factory=dict)
    attributes: Mapping[str, entries.Attribute] = field(default_factory=dict)
    races: Mapping[str, entries.Race] = field(default_factory=dict)
    traits: Mapping[str, entries.Trait] = field(default_factory=dict)
    perks: Mapping[str, entries.Perk] = field(default_factory=dict)
    flaws: Mapping[str, entries.Feature] = field(default_factory=dict)
    conditions: Mapping[str, entries.Condition] = field(default_factory=dict)
    acquisitions: Mapping[str, entries.Acquisition] = field(default_factory=dict)
    gear: Mapping[str, catalog.ListedGear] = field(default_factory=dict)
    foes: Mapping[str, catalog.Foe] = field(default_factory=dict)
    terms: Mapping[str, Term] = field(default_factory=dict)

    @cached_property
    def automatic_conditions(self) -> dict[str, int | str]:
        return {key: each.automatic for key, each in self.conditions.items() if each.automatic}

    @cached_property
    def pools(self) -> Mapping[str, entries.Attribute | entries.Skill]:
        """Everything that has a die: the attributes, and then the skills."""
        return {**self.attributes, **self.skills}

    def pool(self, pool_id: str) -> entries.Attribute | entries.Skill:
        return find(self.pools, pool_id, "attribute or skill")

    def pool_address(self, pool_id: str) -> str:
        return f"{'attributes' if pool_id in self.attributes else 'skills'}/{pool_id}"

    def skills_of(self, attribute_id: str) -> list[entries.Skill]:
        return [skill for skill in self.skills.values() if skill.attribute == attribute_id]

    @cached_property
    def weapon_skills(self) -> Mapping[str, entries.Skill]:
        return {key: skill for key, skill in self.skills.items() if skill.attacks}

    @cached_property
    def healing_skills(self) -> Mapping[str, entries.Skill]:
        return {key: skill for key, skill in self.skills.items() if skill.heals}

    def roll_targets(self, pool_id: str) -> tuple[str, ...]:
        """Each name by which an effect may reach a roll of this attribute or skill."""
        attacks = self.skills[pool_id].attacks if pool_id in self.skills else None
        return (effects.ROLLS, pool_id, *([effects.ATTACK_ROLLS[attacks]] if attacks else []))

    def sides(self, step: int) -> int:
        """The die at a step, counted from 0 and held within the ladder."""
        return self.game.dice[max(0, min(step, self.top_step))]

    @property
    def top_step(self) -> int:
        return len(self.game.dice) - 1

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        """Each Acquisition adds its maximum, and the bonus that perks and flaws give to its amount."""
        stats = dict(self.game.stats)
        for key, each in self.acquisitions.items():
            stats[f"bonus-{key}"] = Stat(name=each.name, adjusted_as=key)
            if each.maximum is not None:
                declared = stats[f"max-{key}"].parts if f"max-{key}" in stats else ()
                parts = (Part(by=each.maximum, name="at level {level}"), *declared)
                stats[f"max-{key}"] = Stat(name=f"Maximum {each.name}", parts=parts, minimum=0)
        return stats

    @cached_property
    def resources(self) -> Mapping[str, Resource]:
        """An Acquisition is counted from its bonus, so it rises and falls with the perk that gives it."""
        acquisitions = {
            key: Resource(
                name=each.name,
                noun=each.noun,
                see=f"acquisitions/{key}",
                start=f"[stat.bonus-{key}]",
                minimum=-LARGEST_DEBT,
                maximum=None if each.maximum is None else f"[stat.max-{key}]",
            )
            for key, each in self.acquisitions.items()
        }
        return {**self.game.resources, **acquisitions}

    @cached_property
    def targets(self) -> Mapping[str, str]:
        """The rolls and stats that a typed-in modifier may change, with their names."""
        capped = [each for each in self.acquisitions.values() if each.maximum is not None]
        return {
            **self.game.targets,
            **{key: pool.name for key, pool in self.pools.items()},
            **{f"max-{each.id}": f"maximum {each.name}" for each in capped},
        }

    @cached_property
    def adjustable(self) -> Mapping[str, str]:
        return {
            **self.targets,
            **{key: f"current and maximum {each.name}" for key, each in self.acquisitions.items()},
            effects.BLOCKED_ACTIONS: "blocked actions",
            effects.DAMAGE_EACH_TURN: "wounds each turn",
        }
