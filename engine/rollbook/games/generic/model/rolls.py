"""A kind of roll: its dice, what it is judged against, and its outcomes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal

from rollbook.games.generic.model.dice_text import DiceText
from rollbook.games.generic.model.effects import GameConsequence
from rollbook.rules.content import Expression, Id, Link, Model, Outcome, Predicate, Prose

MOST_OUTCOMES = 12
MOST_BY_DEFAULT = 99
# What an outcome can read of the faces. A contest has each for the other side too, as `their-highest`.
FACE_FACTS = ("natural", "highest", "lowest", "matches")
THEIR = "their-"


@dataclass(frozen=True, kw_only=True)
class RollInput(Model):
    """Something that the player sets before rolling. The roll's formulas read it by its id.

    It is a number from `minimum` to `maximum`, a `switch` that gives 1 or 0, or one of some `options`,
    each of which is a name and its number.
    """

    name: str = ""
    start: int | None = None
    minimum: int = 0
    maximum: Expression = MOST_BY_DEFAULT
    switch: bool = False
    options: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        numbers = list(self.options.values())
        if len(set(numbers)) < len(numbers):
            raise ValueError("each of an input's `options` needs a number of its own")
        if numbers and self.first not in numbers:
            raise ValueError(f"`start` must be one of the options' numbers: {', '.join(map(str, numbers))}")
        if not numbers and not self.minimum <= self.first <= (1 if self.switch else self.highest):
            raise ValueError(f"`start` must lie between {self.minimum} and {self.highest}")

    @property
    def highest(self) -> int:
        """The maximum for nobody in particular, since a formula for it needs a character."""
        return self.maximum if isinstance(self.maximum, int) else max(self.minimum, MOST_BY_DEFAULT)

    @property
    def first(self) -> int:
        if self.start is not None:
            return self.start
        return next(iter(self.options.values()), max(self.minimum, min(0, self.highest)))


@dataclass(frozen=True, kw_only=True)
class FaceCount(Model):
    """Counts the dice that show one of `faces`, whether or not they are kept.

    With `of`, it counts only the dice with that label, such as the `stress` of `2d6[stress]`.
    """

    SHORT_FOR: ClassVar[str] = "faces"

    faces: tuple[int, ...]
    of: str = ""


@dataclass(frozen=True, kw_only=True)
class OtherDice(Model):
    """Dice that are rolled in place of the usual ones while `when` holds."""

    when: Predicate
    dice: DiceText


@dataclass(frozen=True, kw_only=True)
class Reroll(Model):
    """Lets a player who has seen the roll pay `cost` to throw `one` die again, or `all` of them.

    A die that shows one of the faces in `keeps` stays as it is.
    """

    name: str = "Re-roll"
    dice: Literal["one", "all"] = "one"
    keeps: tuple[int, ...] = ()
    cost: Mapping[Id, Expression] = field(default_factory=dict)
    times: Expression = 1
    when: Predicate = 1


@dataclass(frozen=True, kw_only=True)
class GameOutcome(Outcome):
    """One way that a roll can end. The first whose `when` holds applies, so the last has no `when`.

    `text` says what it means, and `then` is what the sheet does about it.
    """

    text: Prose = ""
    words: Prose = ""
    then: tuple[GameConsequence, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RollKind(Model):
    """`dice` may name values, as in `2d6 + stat + bonus`.

    The total must reach `target`, stay at or `under` a number, or beat the dice in `against`. A roll with
    none of those is judged by its `outcomes` alone.
    """

    name: str
    dice: DiceText
    see: Link | None = None
    words: Prose = ""
    cost: Mapping[Id, Expression] = field(default_factory=dict)
    reroll: Reroll | None = None
    # What `stat` may be where an entry does not say: stats, or collections of them.
    stat: tuple[Id, ...] = ()
    instead: tuple[OtherDice, ...] = ()
    inputs: Mapping[Id, RollInput] = field(default_factory=dict)
    target: Expression | None = None
    under: Expression | None = None
    against: DiceText | None = None
    counts: Mapping[Id, FaceCount] = field(default_factory=dict)
    outcomes: tuple[GameOutcome, ...] = ()
    then: tuple[GameConsequence, ...] = ()

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.target, self.under, self.against)) > 1:
            raise ValueError("a roll takes only one of `target`, `under` and `against`")
        if len(self.outcomes) > MOST_OUTCOMES:
            raise ValueError(f"a roll may have {MOST_OUTCOMES} outcomes")
        if len({each.id for each in self.outcomes}) < len(self.outcomes):
            raise ValueError("each of a roll's `outcomes` needs its own `id`")

    @property
    def goal(self) -> int | str | None:
        return self.under if self.target is None else self.target

    @cached_property
    def all_outcomes(self) -> tuple[GameOutcome, ...]:
        """Those that are written, or else the plain ones that follow from how it is judged."""
        if self.outcomes or (self.goal is None and self.against is None):
            return self.outcomes
        if self.against is None:
            return (
                GameOutcome(id="success", kind="success", when=("margin>=0",)),
                GameOutcome(id="failure", kind="failure"),
            )
        return (
            GameOutcome(id="win", kind="success", when=("margin>0",)),
            GameOutcome(id="tie", kind="tie", when=("margin=0",)),
            GameOutcome(id="loss", kind="failure"),
        )

    @cached_property
    def facts(self) -> tuple[str, ...]:
        """The names that have a value only once the dice have fallen."""
        own = ("total", *FACE_FACTS, *self.counts)
        theirs, own = [THEIR + name for name in own], (*own, "rerolls")
        if self.against is not None:
            return (*own, "margin", *theirs)
        return own if self.goal is None else (*own, "margin", "target")
