"""The whole rulebook, with its skills, professions and worked examples."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from rollbook.games.skirmish.model.catalog import Foe, ListedGear
from rollbook.games.skirmish.model.conditions import ANYTHING, DAMAGE, MOVEMENT, RESULT, Condition
from rollbook.games.skirmish.model.move_parts import Check
from rollbook.games.skirmish.model.moves import Ability, CommonAction, Move
from rollbook.rules import content
from rollbook.rules.content import Adjustment, Entry, Id, Part, Refers, SkillId, Stat


@dataclass(frozen=True, kw_only=True)
class Skill(Entry):
    """A bonus to the die."""

    @property
    def address(self) -> str:
        return f"skills/{self.id}"

    @property
    def checks(self) -> tuple[Check, ...]:
        return (Check(kind="open", skill=self.id),)


@dataclass(frozen=True, kw_only=True)
class Profession(Entry):
    """`favours` are the skills that a random character leans towards."""

    bonuses: Mapping[SkillId, int]
    favours: tuple[SkillId, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ExampleRoll(content.Model):
    """A roller's settings and the faces that came up: first yours, then theirs."""

    pool: Annotated[str, Refers(("skills", "actions", "abilities"))]
    check: int = 0
    values: Mapping[Id, int] = field(default_factory=dict)
    faces: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Example(content.WorkedExample):
    roll: ExampleRoll | None = None


@dataclass(frozen=True, kw_only=True)
class Rule(content.Topic):
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SkirmishGame(content.Game):
    """`bare_checks` are those of the roller that belongs to no entry."""

    bare_checks: tuple[Check, ...]
    luck_skill: SkillId
    start_here: tuple[Annotated[str, Refers(("rules",))], ...]
    random_names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Skirmish(content.Rulebook):
    game: SkirmishGame
    rules: Mapping[str, Rule] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    actions: Mapping[str, CommonAction] = field(default_factory=dict)
    professions: Mapping[str, Profession] = field(default_factory=dict)
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    gear: Mapping[str, ListedGear] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    terms: Mapping[str, content.Term] = field(default_factory=dict)

    @cached_property
    def moves(self) -> dict[str, Move]:
        return {**self.actions, **self.abilities}

    @cached_property
    def usable(self) -> dict[str, Skill | Move]:
        return {**self.skills, **self.moves}

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        """Each skill is a stat too, which starts at the points spent on it."""
        skills = {
            key: Stat(
                name=each.name, see=each.address, parts=(Part(by=f"[spent.{key}]", name="from points"),)
            )
            for key, each in self.skills.items()
        }
        return {**skills, **self.game.stats}

    @cached_property
    def adjustable(self) -> Mapping[str, str]:
        skills = {key: each.name for key, each in self.skills.items()}
        return {**skills, **{key: key for key in (MOVEMENT, DAMAGE, RESULT)}}

    @cached_property
    def adjustments(self) -> dict[str, tuple[Adjustment, ...]]:
        """What each condition adjusts, by its id."""
        return {key: tuple(each.all_adjustments(self.conditions)) for key, each in self.conditions.items()}

    @cached_property
    def automatic_conditions(self) -> dict[str, int | str]:
        return {key: each.predicate for key, each in self.conditions.items() if each.predicate is not None}

    @cached_property
    def positional_conditions(self) -> dict[str, int | str]:
        """By its id, when a condition's switch starts on at a table."""
        return {key: each.switch_predicate for key, each in self.conditions.items() if each.switch_predicate}

    @cached_property
    def initiative_skill(self) -> str | None:
        checks = (check for move in self.moves.values() for check in move.checks)
        return next((check.skill for check in checks if check.kind == "initiative"), None)

    @cached_property
    def known_chances(self) -> dict[object, object]:
        """The odds that have been worked out, since a sheet shows the same ones after most taps."""
        return {}

    def damage_of(self, move: Move | None) -> int | None:
        """What a plain hit takes off. An attack that gives no `damage` does the usual."""
        if move and move.damage is not None:
            return self.number(move.damage)
        is_attack = move is None or any(check.kind == "attack" for check in move.checks)
        return self.number("attack-damage") if is_attack else None

    def abilities_of(self, profession_id: str) -> list[Ability]:
        return [each for each in self.abilities.values() if each.profession == profession_id]

    def checks_of(self, entry: Skill | Move | None) -> tuple[Check, ...]:
        return entry.checks if entry else self.game.bare_checks


def facts_of(entry: Skill | Move | None, check: Check | None = None) -> set[str]:
    """The tags and the skill that a condition may match. `anything` matches every roll but a defence."""
    facts: set[str] = set(entry.tags) if isinstance(entry, Move) else set()
    if check and check.skill:
        facts.add(check.skill)
    return facts if check and check.is_defending else {*facts, ANYTHING}
