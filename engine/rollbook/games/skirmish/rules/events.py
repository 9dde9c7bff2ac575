"""Skirmish's own events. Moves and conditions are named by id, and members by key."""

from dataclasses import dataclass

from rollbook.games.skirmish.rules.judging import Judgement, Matchup, Score
from rollbook.games.skirmish.rules.state import Timing
from rollbook.rules.play import Event


@dataclass(frozen=True)
class Shift:
    """`member` uses `move` to change `roller`'s total by so much, after the dice have fallen.

    `total` is what it changes, where that is known. `side` is the roller's place among those who rolled, and
    `number` asks for this shift in a request's `rerolls`. A roll that was made elsewhere has neither.
    """

    member: str
    move: str
    by: int
    roller: str = ""
    total: int | None = None
    side: int = 0
    number: int | None = None


class ShiftsOffered(Event):
    """What could still be done to the roll that was just made."""

    shifts: tuple[Shift, ...]


class InitiativeShifted(Event):
    shift: Shift


class RollMade(Event):
    """`defence` names what the `target` rolled. `on_offer` holds the shift that a tap on each row makes."""

    entry: str
    matchup: Matchup
    mine: Score
    theirs: Score | None
    judged: Judgement | None
    target: str = ""
    defence: str = ""
    shifts: tuple[Shift, ...] = ()
    on_offer: tuple[Shift | None, ...] = ()


class MoveMade(Event):
    """A move that takes no roll. It `is_automatic` if it went off by itself."""

    move: str
    target: str = ""
    is_automatic: bool = False
    shift: Shift | None = None


class ConditionChanged(Event):
    """A condition that holds by itself, such as Wounded, began or ended."""

    condition: str
    holds: bool


class MoveOpened(Event):
    """A reaction became legal. At a table it is `offered_to` a member."""

    move: str
    offered_to: str = ""
    timing: Timing = "now"


class OfferLapsed(Event):
    """A turn ended with a reaction still on offer."""

    move: str
    offered_to: str


class PlaceTaken(Event):
    """A member who rolled Initiative alone joined the turn order. Places are counted from 1."""

    joiner: str
    place: int
