"""Knacks, talents, boons and fighting traditions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from rollbook.games.death_shatter.model.effects import Consequence
from rollbook.games.death_shatter.model.requirements import Requirement
from rollbook.games.death_shatter.model.shorthands import (
    general_consequences,
    general_effects,
    general_limits,
)
from rollbook.rules.content import (
    Adjustment,
    AttributeId,
    ConditionId,
    Dice,
    DiceCost,
    DiceCount,
    Entry,
    Formula,
    Id,
    Input,
    Limit,
    Model,
    PoolId,
    Predicate,
    Prose,
    Refers,
    SkillId,
)
from rollbook.rules.names import slug

Speed = Literal["passive", "flash", "focus", "ritual"]


@dataclass(frozen=True, kw_only=True)
class Check(Model):
    """One way that a skill is rolled: against a DC, in a contest, or for an amount such as damage."""

    name: str = ""
    # What commands call it. Left out, it is made from the name.
    id: Id | None = None
    dc: Formula | None = None
    gm_dc: bool = False
    against: Annotated[str, Refers(("attributes", "skills"), also=("attack",))] | None = None
    measures: str | None = None
    pool: PoolId | None = None
    dice: DiceCount | None = None
    bonus: Formula | None = None
    success: Prose = ""
    failure: Prose = ""
    tie: Prose = ""
    # A tie does what a win does, so a tied attack hits and the chance on the page counts both.
    wins_ties: bool = False
    follows: bool = False
    # It may be rolled only while the effect that its skill began is running.
    while_active: bool = False
    # Another check's consequences already make this roll, so a running effect has no button for it.
    is_included: bool = False
    # At a table, whom it is aimed at. `hits_an_area` and `reaches_the_gang` are short for the last two.
    targets: Literal["one", "area", "allies"] = "one"
    hits_an_area: bool = False
    reaches_the_gang: bool = False
    # How far it reaches on a map: the range to its target, or the radius of an area around its user.
    feet: Formula | None = None
    strikes: Literal["full", "half"] | None = None
    then: tuple[Consequence, ...] = ()

    def __post_init__(self) -> None:
        goals = [self.dc is not None or self.gm_dc, self.against is not None, self.measures is not None]
        if sum(goals) != 1:
            raise ValueError("a check takes exactly one of `dc` (or `gm_dc`), `against` and `measures`")
        if (self.against is None) == bool(self.tie):
            raise ValueError("a contest, and only a contest, says what a `tie` does")
        if self.wins_ties and self.against is None:
            raise ValueError("only a contest takes `wins_ties`")
        if self.pool and self.dice is not None:
            raise ValueError("a check rolls a `pool` or a number of `dice`, not both")

    @cached_property
    def key(self) -> str:
        """What a form or a command calls it."""
        return self.id or slug(self.name or self.measures or "roll")

    def is_won(self, kind: str) -> bool:
        """Whether an outcome of this kind goes the roller's way."""
        return kind == "success" or (kind == "tie" and self.wins_ties)

    @property
    def aimed_at(self) -> str:
        return "allies" if self.reaches_the_gang else "area" if self.hits_an_area else self.targets

    @cached_property
    def consequences(self) -> tuple[Consequence, ...]:
        return tuple(general_consequences(self.then))


@dataclass(frozen=True, kw_only=True)
class Grant(Model):
    """A free Shard on unlock, in one pool or in the player's pick of several."""

    one_of: tuple[PoolId, ...]

    def __post_init__(self) -> None:
        if not self.one_of:
            raise ValueError("`one_of` needs at least one pool")


@dataclass(frozen=True, kw_only=True)
class Skill(Entry):
    kind: Literal["knack", "talent", "boon", "tradition"]
    attribute: AttributeId
    patron: Annotated[str, Refers(("patrons",))] | None = None
    tradition: SkillId | None = None
    exclusive: bool = True
    speed: tuple[Speed, ...]
    reaction: bool = False
    requires: Requirement | None = None
    use_requires: Requirement | None = None
    # Its `use_requires` holds in most fights, as having a target in sight does, so the simulator uses it.
    usual_in_a_fight: bool = False
    cost: Mapping[PoolId, DiceCost] = field(default_factory=dict)
    cost_on_failure: Mapping[PoolId, DiceCost] | None = None
    damage_cost: Formula | None = None
    rolled_damage_cost: Dice | None = None
    other_cost: Prose = ""
    limits: tuple[Limit, ...] = ()
    daily_limit: Formula | None = None
    turn_limit: int | None = None
    grants: tuple[Grant, ...] = ()
    inputs: Mapping[Id, Input] = field(default_factory=dict)
    amounts: Mapping[Id, Formula] = field(default_factory=dict)
    checks: tuple[Check, ...] = ()
    inflicts: tuple[ConditionId, ...] = ()
    immunities: tuple[ConditionId, ...] = ()
    one_die_is_enough: bool = False
    effects: tuple[Adjustment, ...] = ()
    useless_without: tuple[SkillId, ...] = ()
    actions: Literal["none", "all"] | None = None
    only_when: tuple[Predicate, ...] = ()
    then: tuple[Consequence, ...] = ()
    held: Literal["until-failure", "until-ended"] | None = None
    # While held, it stays on the creature that it was used on, and ends when that one falls or leaves.
    keeps_target: bool = False
    # Whose turns the GM screen offers to roll a held skill again on, and what that button says.
    maintained_on: Literal["own-turn", "both-turns", "any-turn"] = "own-turn"
    maintain_label: str = "Maintain"
    counts: Id | None = None
    pays_once_a_day: bool = False
    shares_uses_with: SkillId | None = None
    pays_on_waking: bool = False
    # With `actions: all`, only a success takes more than the skill's own speed.
    actions_on: Literal["success"] | None = None
    # What it needs of a target, and whether the GM screen starts by aiming it at an enemy.
    target_is: Literal["standing", "down"] | None = None
    aims_at_enemy: bool = False
    # An attack on you offers it as a defense. On a success it `avoids` the attack, or else only `softens` it.
    defence: Literal["avoids", "softens"] | None = None
    # A predicate about an attack that was just made on you. When it holds, the GM screen offers the skill.
    prompted_when: Predicate | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.kind in ("boon", "tradition")) != (self.patron is not None):
            raise ValueError(f"a {self.kind} {'takes no' if self.patron else 'needs a'} `patron`")
        if self.kind == "knack" and (self.requires or self.tradition):
            raise ValueError("everyone starts with a knack, so it requires nothing; make this a talent")
        if self.turn_limit is not None and self.turn_limit < 1:
            raise ValueError("`turn_limit` is 1 or more")
        if not self.speed:
            raise ValueError("a skill needs at least one `speed`")
        if self.kind == "tradition" and self.checks:
            raise ValueError("a tradition has no dice, so it takes no `checks`")
        if len(self.checks) > 1 and not all(check.name for check in self.checks):
            raise ValueError("where a skill has several checks, each needs a `name`")
        if len({check.key for check in self.checks}) < len(self.checks):
            raise ValueError("each of a skill's checks needs its own `name`")
        if sum(len(grant.one_of) > 1 for grant in self.grants) > 1:
            raise ValueError("only one of a skill's `grants` may offer a pick")
        if self.defence and not (self.checks and self.checks[0].dc is not None and not self.checks[0].gm_dc):
            raise ValueError("a `defence` needs a first check with a `dc` of its own")

    @property
    def has_price(self) -> bool:
        return bool(self.cost or self.cost_on_failure or self.damage_cost or self.rolled_damage_cost)

    @property
    def is_active(self) -> bool:
        """Whether there is anything to tap, or it only applies by itself."""
        return bool(self.checks or self.then or self.has_price or self.use_limits or self.held)

    @property
    def address(self) -> str:
        return f"skills/{self.id}"

    @cached_property
    def use_limits(self) -> tuple[Limit, ...]:
        return tuple(general_limits(self))

    @cached_property
    def adjustments(self) -> tuple[Adjustment, ...]:
        return tuple(general_effects(self))

    @cached_property
    def consequences(self) -> tuple[Consequence, ...]:
        """What happens when it is used without a check."""
        return tuple(general_consequences(self.then))

    @cached_property
    def all_consequences(self) -> tuple[Consequence, ...]:
        return (*self.consequences, *(each for check in self.checks for each in check.consequences))

    @cached_property
    def offers(self) -> Mapping[str, str]:
        """By the id of each lasting effect that offers something, the label of its button."""
        effects = (each.lasting for each in self.all_consequences if each.lasting)
        return {each.id: each.offers for each in effects if each.id and each.offers}

    def requirement(self) -> Requirement | None:
        """All that it takes to learn this: the patron, the tradition and what `requires` adds."""
        return self._requirement

    @cached_property
    def _requirement(self) -> Requirement | None:
        parts = []
        if self.patron and self.exclusive:
            parts.append(Requirement(patron=self.patron))
        if self.tradition:
            parts.append(Requirement(skill=self.tradition))
        if self.requires:
            parts.extend(self.requires.all or [self.requires])
        if len(parts) > 1:
            return Requirement(all=tuple(parts))
        return parts[0] if parts else None

    def prerequisites(self) -> tuple[str, ...]:
        """The skills that its requirement names."""
        needed = self.requirement()
        return tuple(dict.fromkeys(leaf.skill for leaf in needed.leaves() if leaf.skill)) if needed else ()
