"""What a YAML game declares in its `game` files, besides its rolls."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rollbook.games.generic.model.dice_text import DiceText
from rollbook.games.generic.model.effects import GameConsequence
from rollbook.rules.content import Expression, Id, Link, Model, Pick, Predicate, Prose, Resource, Stat, Turns
from rollbook.rules.content.entry import Collection

LARGEST_RATING = 999
# The percentage of its price that an item sells for, in a game that gives no `resale`.
USUAL_RESALE = 50
MOST_BOXES = 30


@dataclass(frozen=True, kw_only=True)
class Rating(Model):
    """Makes each entry of a collection a stat that every character has, and that formulas read by its id.

    A `number` is shown as it is, a `modifier` with its sign, and a `pool` as so many dice with `sides`. A
    `step-die` is one of the sizes in `steps`. A new character shares out an `array`, `roll`s each, or spends
    a budget's points. With none of those the player sets each freely, unless the ratings are `fixed`.
    """

    kind: Literal["number", "modifier", "pool", "step-die"] = "number"
    start: int | None = None
    minimum: int | None = None
    maximum: int | None = None
    sides: int = 6
    steps: tuple[int, ...] = (4, 6, 8, 10, 12)
    array: tuple[int, ...] = ()
    roll: DiceText | None = None
    # The player may move the rolled values between the stats.
    arrange: bool = False
    fixed: bool = False
    # Each is then also a resource, which is lost and regained. Its full value is `max-` and its id.
    drains: bool = False
    resets_at: tuple[Id, ...] = ()
    # By a value, what it is called, such as `2: Fair`.
    names: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        given = [each for each in (self.start, self.minimum, self.maximum, *self.array) if each is not None]
        if any(abs(each) > LARGEST_RATING for each in (*given, self.sides, *self.steps)):
            raise ValueError(f"a rating may be {LARGEST_RATING} at most")
        if self.array and self.roll is not None:
            raise ValueError("a rating takes `array` or `roll`, and not both")
        if self.resets_at and not self.drains:
            raise ValueError("`resets_at` needs `drains: true`")
        if self.is_step_die:
            if not self.steps or self.steps[0] < 0 or list(self.steps) != sorted(set(self.steps)):
                raise ValueError("`steps` lists die sizes from the smallest up, as in [4, 6, 8]")
            if wrong := [each for each in given if each not in self.steps]:
                raise ValueError(f"{wrong[0]} is not one of the `steps`; give a die's size, such as 6")
            if self.drains or self.roll is not None:
                raise ValueError("a step die takes neither `drains` nor `roll`")
        if not all(self.low <= each <= self.high for each in (self.first, *self.array)):
            raise ValueError(f"`start` and `array` must lie between {self.low} and {self.high}")

    @property
    def is_step_die(self) -> bool:
        return self.kind == "step-die"

    @property
    def low(self) -> int:
        if self.minimum is not None:
            return self.minimum
        return self.steps[0] if self.is_step_die else min(0, self.start or 0, *self.array)

    @property
    def high(self) -> int:
        if self.maximum is not None:
            return self.maximum
        return self.steps[-1] if self.is_step_die else LARGEST_RATING

    @property
    def first(self) -> int:
        """What a character has before anything is chosen."""
        return max(self.low, min(0, self.high)) if self.start is None else self.start

    def rank_of(self, value: int) -> int:
        """Points and adjustments move a rank, which for a step die is its place among the steps."""
        return max(0, sum(each <= value for each in self.steps) - 1) if self.is_step_die else value

    def value_at(self, rank: int) -> int:
        return self.steps[max(0, min(rank, len(self.steps) - 1))] if self.is_step_die else rank


@dataclass(frozen=True, kw_only=True)
class GameCollection(Collection):
    """One kind of entry. Its `roll`, `then`, `everyone` and `worn` apply to each entry in it."""

    rating: Rating | None = None
    roll: Id | None = None
    then: tuple[GameConsequence, ...] = ()
    everyone: bool = False
    worn: bool = False


@dataclass(frozen=True, kw_only=True)
class GameStat(Stat):
    """A derived value, such as `formula: 10 + agility`. One with a `roll` is rolled for a new character."""

    formula: Expression | None = None
    roll: DiceText | None = None
    # The sheet leaves it out.
    hidden: bool = False
    words: Prose = ""
    names: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class GameResource(Resource):
    """An amount that goes up and down, shown as a `number`, a `track` of boxes or a `clock`.

    It starts at 0 unless `start` says otherwise; `start: full` is its maximum.
    """

    style: Literal["number", "track", "clock"] = "number"
    # Only a character for whom this holds sees it.
    when: Predicate = 1
    when_full: tuple[GameConsequence, ...] = ()
    when_empty: tuple[GameConsequence, ...] = ()

    def __post_init__(self) -> None:
        if self.maximum is None and (self.style != "number" or self.start == "full" or self.when_full):
            raise ValueError("a track, a clock, `start: full` and `when_full` each need a `maximum`")


@dataclass(frozen=True, kw_only=True)
class GamePick(Pick):
    """A choice from one collection. It is of one entry, unless `count`, `least` or `most` says otherwise."""

    count: Expression | None = None
    least: Expression | None = None
    # Only the entries for which this holds are offered. It can read their fields.
    where: Predicate = 1


@dataclass(frozen=True, kw_only=True)
class Inventory(Model):
    """The collections whose entries are carried.

    `size` and `price` name their fields. An item with no size takes 1 of the `capacity`, which is counted
    in `unit`. `currency` is the resource that a price is paid from, and an item sells for `resale` percent
    of its price.
    """

    collections: tuple[Id, ...] = ()
    capacity: Expression | None = None
    unit: str = "slot"
    size: Id | None = None
    price: Id | None = None
    currency: Id | None = None
    resale: int | None = None
    see: Link | None = None

    def __post_init__(self) -> None:
        if (self.price is None) != (self.currency is None):
            raise ValueError("`price` names a field and `currency` a resource, and each needs the other")
        if self.resale is not None and not (self.currency and 0 <= self.resale <= 100):
            raise ValueError("`resale` is a percentage from 0 to 100, and needs a `price` and a `currency`")


@dataclass(frozen=True, kw_only=True)
class Damage(Model):
    """`armor` comes off each hit. What health cannot take comes off the resource in `overflows_to`."""

    armor: Expression | None = None
    overflows_to: Id | None = None
    # What follows a hit. It can read the `hit` after armor, and the `excess` that health could not take.
    then: tuple[GameConsequence, ...] = ()
    see: Link | None = None


@dataclass(frozen=True, kw_only=True)
class Moment(Model):
    """A rest, a new scene or the like. It is a button that refills resources and uses, and ends effects."""

    name: str
    text: Prose = ""
    see: Link | None = None
    # Other moments that pass with it, as a scene ends with a session.
    includes: tuple[Id, ...] = ()
    # It takes long enough for every effect that lasts some turns to run out.
    ends_timers: bool = True
    then: tuple[GameConsequence, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GameTurns(Turns):
    """Everyone rolls `initiative` as a fight starts, and the highest acts first.

    With no initiative, members are sorted by `rank`, and otherwise the party goes first.
    """

    initiative: DiceText | None = None
    # So "for 3 turns" is three whole turns of its bearer's, whoever's turn it began in.
    timers: Literal["turn-start", "turn-end", "through-turn"] = "through-turn"
