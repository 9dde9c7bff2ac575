"""Conditions: what each one does to rolls, and when it ends."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from rollbook.games.skirmish.model.move_parts import Tag
from rollbook.games.skirmish.model.shorthands import IN_REACH, ConditionShorthands
from rollbook.rules.content import Predicate, Prose, Refers

ANYTHING = "anything"
# What an adjustment may change, besides a skill. A `result` under 0 makes a roll come out one step worse.
DAMAGE, MOVEMENT, RESULT = "damage", "movement", "result"
# A roll or a move is known by its tags and by the skill that it uses.
Fact = Annotated[str, Refers(("skills",), also=(*get_args(Tag), ANYTHING))]
Ending = Literal["next-roll", "next-attack", "next-hit", "this-turn", "next-turn", "their-next-turn"]
# The endings that come at one moment. The other two count turns.
MOMENTS = ("next-roll", "next-attack", "next-hit", "this-turn")


@dataclass(frozen=True, kw_only=True)
class Condition(ConditionShorthands):
    """With `when` it holds by itself, until what `ends_when` says.

    With `ask`, its rolls get a switch, which on the GM screen is already on where `starts_on` holds.
    """

    when: Predicate | None = None
    ends_when: Prose = ""
    ask: str = ""
    starts_on: Predicate = 0
    ends: tuple[Ending, ...] = ()
    advantage: tuple[Fact, ...] = ()
    disadvantage: tuple[Fact, ...] = ()
    forbids: tuple[Fact, ...] = ()
    restricts: tuple[Fact, ...] = ()

    @property
    def predicate(self) -> int | str | None:
        """When it holds by itself, or None for a condition that moves and players add and remove."""
        return self.short_predicate() if self.when is None else self.when

    @property
    def switch_predicate(self) -> int | str:
        return IN_REACH if self.in_reach else self.starts_on
