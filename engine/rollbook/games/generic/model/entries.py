"""The entries of a YAML game. One type serves every collection, and an entry uses the fields it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rollbook.games.generic.model.effects import GameConsequence, GameLimit, GameRequirement
from rollbook.games.generic.model.rolls import RollInput
from rollbook.rules.content import (
    Adjustment,
    CustomEntry,
    Expression,
    Id,
    Link,
    Model,
    Predicate,
    Prose,
    Topic,
    WorkedExample,
)
from rollbook.rules.content.custom_fields import CustomField
from rollbook.rules.content.foes import Health, ListedFoe
from rollbook.rules.names import slug


@dataclass(frozen=True, kw_only=True)
class GameEntry(CustomEntry, ListedFoe):
    """A move, an item, a playbook, a condition, a foe or anything else with a page."""

    # Having it.
    everyone: bool = False
    requires: GameRequirement | None = None
    grants: tuple[Link, ...] = ()
    adjusts: tuple[Adjustment, ...] = ()
    worn: bool = False
    # Using it.
    roll: Id | None = None
    stat: tuple[Id, ...] = ()
    inputs: Mapping[Id, RollInput] = field(default_factory=dict)
    given: Mapping[Id, Expression] = field(default_factory=dict)
    results: Mapping[Id, Prose] = field(default_factory=dict)
    use_requires: GameRequirement | None = None
    cost: Mapping[Id, Expression] = field(default_factory=dict)
    limits: tuple[GameLimit, ...] = ()
    most_times: Expression | None = None
    consumed: bool = False
    learns: Id | None = None
    then: tuple[GameConsequence, ...] = ()
    # A condition applies by itself while `when` holds. Any other ends after `turns`, or at a moment.
    when: Predicate | None = None
    turns: int | None = None
    until: tuple[Id, ...] = ()
    # A foe's stats, and the maximum of each of its resources. Its health may be dice.
    values: Mapping[Id, Health] = field(default_factory=dict)

    def readable(self, declared: Mapping[str, CustomField]) -> tuple[dict[str, int], dict[str, str]]:
        """Its fields as numbers for formulas, and as dice for rolls. One that is left out counts as 0."""
        numbers, dice = {}, {}
        for key, kind in declared.items():
            value = self.fields.get(key)
            if kind.kind in ("number", "yes-no"):
                numbers[key] = int(value or 0)
            elif kind.kind == "dice":
                dice[key] = str(value or 0)
            for option in kind.options:
                numbers[f"{key}.{slug(option)}"] = int(
                    option in (value if isinstance(value, list) else [value])
                )
        return numbers, dice


@dataclass(frozen=True, kw_only=True)
class ExampleRoll(Model):
    """A roll that the engine scores for the page. `pool` is an entry or a kind of roll."""

    pool: Id
    values: Mapping[Id, int] = field(default_factory=dict)
    faces: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class GameExample(WorkedExample):
    roll: ExampleRoll | None = None


@dataclass(frozen=True, kw_only=True)
class GameTopic(Topic):
    """One page of the rules. Chapters group the menu."""

    examples: tuple[GameExample, ...] = ()
