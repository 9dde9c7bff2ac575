"""The events of a YAML game."""

from collections.abc import Mapping

from rollbook.rules.mechanics import Effect
from rollbook.rules.play import CheckJudged, DiceRolled, Event


class RollJudged(CheckJudged):
    """`roll` is the id of its kind, and `entry` that of the entry that was used, if any."""

    roll: str
    entry: str
    dice: str
    their_dice: str
    # What a re-roll would cost, if one is on offer.
    reroll_cost: Mapping[str, int] | None = None


class AmountRolled(DiceRolled):
    """Dice for a consequence, such as damage. `notation` shows what was added to them."""

    notation: str = ""


class DamageAbsorbed(Event):
    """Armor took `amount` off a hit `of` so much."""

    amount: int
    of: int


class StatChanged(Event):
    stat: str
    before: int
    after: int


class StatsSet(Event):
    """By its id, the starting value that was rolled or chosen for each stat, and the `faces` of any roll."""

    values: Mapping[str, int]
    faces: Mapping[str, tuple[int, ...]]


class EntryLearned(Event):
    entry: str


class GearChanged(Event):
    name: str
    by: int
    is_used: bool = False


class LimitReached(Event):
    """A consequence could not move a resource, which was already at its maximum or its minimum."""

    resource: str
    is_full: bool


class CapacityExceeded(Event):
    load: int
    capacity: int


class ClockChanged(Event):
    name: str
    before: int
    after: int
    size: int


class Said(Event):
    """Prose from a consequence's `say`."""

    text: str


class WentDown(Event):
    pass


class MeantForTarget(Event):
    """A sheet has no target, so it reports what would happen to one. `kind` is the consequence's."""

    kind: str
    subject: str = ""
    amount: int = 0
    effect: Effect | None = None
