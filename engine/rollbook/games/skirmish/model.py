"""Skirmish's rulebook, as `content/skirmish` writes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal, get_args

from rollbook.games.skirmish.moves import Ability, Check, CommonAction, ConditionId, Move, Tag
from rollbook.rules.content import formula
from rollbook.rules.adjustments import Adjustment
from rollbook.rules.content import Entry, Game, Term, Topic, WorkedExample
from rollbook.rules.content import Formula, Id, Model, Refers, SkillId
from rollbook.rules.content import Rulebook

ANYTHING = "anything"
# What a condition's adjustments may change, besides a skill.
DAMAGE, MOVEMENT = "damage", "movement"
# Formulas round down, so a factor is worked out in these parts. Any fraction down to tenths is exact.
_COMMON_DENOMINATOR = 2520
# A roll or a move is known by its tags and by the skill that it uses.
Fact = Annotated[str, Refers(("skills",), also=(*get_args(Tag), ANYTHING))]
Ending = Literal["next-roll", "next-attack", "next-hit", "this-turn", "next-turn", "their-next-turn"]


@dataclass(frozen=True, kw_only=True)
class Skill(Entry):
    """A bonus to the die."""


@dataclass(frozen=True, kw_only=True)
class Profession(Entry):
    """`favours` are the skills that a random character leans towards."""

    bonuses: Mapping[SkillId, int]
    favours: tuple[SkillId, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Condition(Entry):
    """With `at_hp` it holds by itself at that HP or less. With `ask`, its rolls get a switch for it."""

    at_hp: Formula | None = None
    ask: str = ""
    in_reach: bool = False
    ends: tuple[Ending, ...] = ()
    advantage: tuple[Fact, ...] = ()
    disadvantage: tuple[Fact, ...] = ()
    forbids: tuple[Fact, ...] = ()
    restricts: tuple[Fact, ...] = ()
    steps_down: bool = False
    adjustments: tuple[Adjustment, ...] = ()
    movement_times: Formula | None = None
    cancels_with: ConditionId | None = None

    def bears_on(self, facts: set[str]) -> bool:
        """Whether it changes a roll with these facts."""
        adjusted = ["attack" if key == DAMAGE else key for each in self.adjustments for key in each.to]
        return self.steps_down or not facts.isdisjoint((*self.advantage, *self.disadvantage, *adjusted))


@dataclass(frozen=True, kw_only=True)
class ExampleRoll(Model):
    """A roller's settings and the faces that came up: first yours, then theirs."""

    pool: Annotated[str, Refers(("skills", "actions", "abilities"))]
    check: int = 0
    values: Mapping[Id, int] = field(default_factory=dict)
    faces: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Example(WorkedExample):
    roll: ExampleRoll | None = None


@dataclass(frozen=True, kw_only=True)
class Rule(Topic):
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SkirmishGame(Game):
    """`bare_checks` are those of the roller that belongs to no entry."""

    bare_checks: tuple[Check, ...]
    luck_skill: SkillId
    start_here: tuple[Annotated[str, Refers(("rules",))], ...]
    random_names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Skirmish(Rulebook):
    game: SkirmishGame
    rules: Mapping[str, Rule] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    actions: Mapping[str, CommonAction] = field(default_factory=dict)
    professions: Mapping[str, Profession] = field(default_factory=dict)
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    terms: Mapping[str, Term] = field(default_factory=dict)

    @cached_property
    def moves(self) -> dict[str, Move]:
        return {**self.actions, **self.abilities}

    @cached_property
    def usable(self) -> dict[str, Skill | Move]:
        return {**self.skills, **self.moves}

    def factor(self, written: int | str) -> Fraction:
        """A formula that may come to a fraction, such as `1 / 2`."""
        scaled = formula.Operation("*", (self.formula(written), _COMMON_DENOMINATOR))
        return Fraction(formula.evaluate(scaled, {}), _COMMON_DENOMINATOR)

    def damage_of(self, move: Move | None) -> int | None:
        """What a plain hit takes off. An attack that gives no `damage` does the usual."""
        if move and move.damage is not None:
            return self.number(move.damage)
        is_attack = move is None or any(check.kind == "attack" for check in move.checks)
        return self.number("attack-damage") if is_attack else None

    def abilities_of(self, profession_id: str) -> list[Ability]:
        return [each for each in self.abilities.values() if each.profession == profession_id]

    def checks_of(self, entry: Skill | Move | None) -> tuple[Check, ...]:
        if entry is None:
            return self.game.bare_checks
        return entry.checks if isinstance(entry, Move) else (Check(kind="open", skill=entry.id),)


def address_of(entry: Skill | Move) -> str:
    if isinstance(entry, Skill):
        return f"skills/{entry.id}"
    return f"{'abilities' if isinstance(entry, Ability) else 'actions'}/{entry.id}"


def facts_of(entry: Skill | Move | None, check: Check | None = None) -> set[str]:
    """What a condition may match. A defence is no deed, so `anything` leaves it out."""
    facts: set[str] = set(entry.tags) if isinstance(entry, Move) else set()
    if check and check.skill:
        facts.add(check.skill)
    return facts if check and check.is_defending else {*facts, ANYTHING}
