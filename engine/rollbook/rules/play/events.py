"""Events: small typed facts about what a command did. Each game adds its own, and the views narrate them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, dataclass_transform

from rollbook.rules.codec import encode
from rollbook.rules.content import Outcome
from rollbook.rules.mechanics import Effect, Problem, RolledDie
from rollbook.rules.request import Json


@dataclass_transform(eq_default=False)
class Event:
    """Each subclass is a dataclass. `member` is whom it happened to at a table, and is empty on a sheet."""

    member: str = ""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)

    def as_json(self) -> Json:
        """For example `{"type": "damage-taken", "member": "", "amount": 3, "source": "Fire"}`."""
        return {"type": self.type_name(), "member": self.member, **encode(self)}

    @classmethod
    def type_name(cls) -> str:
        return re.sub("(?<=[a-z])(?=[A-Z])", "-", cls.__name__).lower()


class Edited(Event):
    """Some fields changed, and no other event says more about it."""

    fields: tuple[str, ...]


class ResourceChanged(Event):
    resource: str
    before: int
    after: int
    maximum: int | None


class DamageTaken(Event):
    """`source` names the effect or weapon. The health that it costs is an event of its own."""

    amount: int
    source: str
    is_over_time: bool = False


class EffectStarted(Event):
    effect: Effect


class EffectEnded(Event):
    """It `is_expected` when the player ended or replaced it, and so need not be told."""

    effect: Effect
    is_expected: bool = False


class ItemChanged(Event):
    kind: str
    id: str
    change: Literal["added", "edited", "removed"]


class EntriesPicked(Event):
    """These were chosen for the player."""

    pick: str
    entries: tuple[str, ...]


class PointsPlaced(Event):
    """By its id, how many points each entry was given for the player."""

    budget: str
    points: Mapping[str, int]


class UseCounted(Event):
    entry: str
    per: str


class DiceRolled(Event):
    """`name` is what the content calls these dice, where it gives them a name."""

    purpose: str
    dice: tuple[RolledDie, ...]
    total: int
    name: str = ""


class AmountFound(Event):
    """A named number that the players apply themselves, such as the length of an effect."""

    name: str
    amount: int


class TableRolled(Event):
    """`table` is the address of a random table, and `row` counts from 0."""

    table: str
    total: int
    row: int


class StatFound(Event):
    """What a stat comes to after a step that the player took for its sake, such as Movement after a Dash."""

    stat: str
    amount: int


class CheckJudged(Event):
    """A check's total, what it was `against` if anything, and its `outcome` if it could be judged."""

    total: int
    against: int | None
    is_contest: bool
    outcome: Outcome | None


class ObjectionOverruled(Event):
    """The GM let this command go ahead although it broke a rule."""

    problem: Problem


class ProblemAllowed(Event):
    """The GM let a problem of the build stand."""

    problem: Problem


class MembersSeated(Event):
    """`left_out` counts those for whom there was no room."""

    members: tuple[str, ...]
    act_last: bool = False
    left_out: int = 0
    are_foes: bool = False


class MembersRemoved(Event):
    members: tuple[str, ...]


class MembersAway(Event):
    """They take no part in fights until they are brought back."""

    members: tuple[str, ...]


class MembersReturned(Event):
    members: tuple[str, ...]


class StatBlockEdited(Event):
    """`members` are the seated foes that were made from it."""

    members: tuple[str, ...]
    are_updated: bool


class InitiativeRolled(Event):
    totals: Mapping[str, int]
    faces: Mapping[str, tuple[int, ...]]
    breaks_a_tie: bool


class FightStarted(Event):
    order: tuple[str, ...]


class TurnStarted(Event):
    turn: str
    round: int


class FightEnded(Event):
    pass


class TokenPlaced(Event):
    """The step's label says who was put where."""

    square: str


class TokenMoved(Event):
    """The distances are in the game's unit. `left` is None in a game that sets no limit."""

    square: str
    distance: int
    left: int | None


class StepUndone(Event):
    command_id: str


class StepRedone(Event):
    command_id: str
