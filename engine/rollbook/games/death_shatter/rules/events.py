"""The events that are Death:Shatter's own."""

from collections.abc import Mapping
from typing import Literal

from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.state import Course
from rollbook.rules.mechanics import Modifier
from rollbook.rules.play import CheckJudged, Event

KarmaUse = Literal["", "reroll", "add-a-die", "untracked"]


class PoolJudged(CheckJudged):
    """`entry` and `check` say what was rolled. `karma_use` is what tapping a die would do, if anything."""

    entry: str
    check: str
    is_attack: bool
    pool: Pool
    armor: int | None
    amounts: Mapping[str, int]
    karma_spent: int
    karma_use: KarmaUse
    karma_left: int
    # At a table: whom an attack was aimed at, the pool that they defended with, and whether a foe made it.
    target: str = ""
    defence: str = ""
    is_by_foe: bool = False
    # A roller with no character re-rolls dice, and has no Karma to pay with.
    is_paid: bool = True


class KarmaOffered(Event):
    """The member who resisted a roll may spend Karma on their own dice."""

    use: KarmaUse
    left: int


class DefenceJudged(Event):
    """A skill that was rolled against its own DC, in answer to an attack."""

    skill: str
    total: int
    dc: int
    is_success: bool


class NotJudged(Event):
    """A roll had no DC, so what depends on its success or failure did not happen."""


class CostDeferred(Event):
    """Dice that will be drained at the end of the next sleep."""

    pool: str
    dice: int


class TurnChanged(Event):
    """`cause` names the effect that skipped this member's turn, gave them another, or brought it forward.

    The turn is `unchanged` if a reversal found that it was next anyway.
    """

    change: Literal["skipped", "extra", "reversed", "unchanged"]
    cause: str


class DiceDrained(Event):
    pool: str
    before: int
    after: int


class BaseDiceChanged(Event):
    pool: str
    before: int
    after: int
    is_price: bool = False


class BadLuckGained(Event):
    """`overdrawn` is the pool that could not pay. With none, it paid for a change in the Great Cave."""

    points: int
    overdrawn: str = ""


class DamageDealt(Event):
    """`energy` is given when no target takes it, so that its effect can be described instead."""

    amount: int
    physical: str
    is_certain: bool
    rolled: int
    bonuses: tuple[Modifier, ...]
    for_vulnerability: int | None
    doubled_by: tuple[str, ...]
    is_halved: bool
    energy: str


class DamageReduced(Event):
    """For a halving, `amount` is the damage that is left. Otherwise it is the damage prevented."""

    source: str
    amount: int
    is_halving: bool = False


class DamageRaised(Event):
    """Extra damage for being vulnerable to a physical type."""

    physical: str
    amount: int


class DamageReturned(Event):
    amount: int


class Fell(Event):
    is_foe: bool
    has_no_cairn: bool = False


class StrongerEffectStayed(Event):
    name: str


class ConditionResisted(Event):
    name: str
    skill: str


class WeaponFailed(Event):
    """A jam, or with `damage` a rupture."""

    name: str
    damage: int | None


class MishapRolled(Event):
    mishap: str
    chance: int


class WeaponsRepaired(Event):
    pass


class ArmorTakenOff(Event):
    """Armor that came off because other armor was put on."""

    name: str


class EnteredCave(Event):
    credits_lost: int


class Respawned(Event):
    max_resolve: int
    credits_dropped: int


class Slept(Event):
    keeps_karma_spent: bool
    had_respawned: bool
    is_home: bool


class KarmaReturned(Event):
    pass


class TrainingChanged(Event):
    course: Course
    change: Literal["started", "continued", "completed"]


class WagesEarned(Event):
    days: int
    credits: int


class ReputationChanged(Event):
    circle: str
    score: int


class AreaReset(Event):
    """A reset that `waits` happens when the fight ends.

    With a map it has a `cause`, and names the Gang's `room` if beaten foes are back in it.
    """

    waits: bool
    returned: tuple[str, ...] = ()
    still_beaten: tuple[str, ...] = ()
    cause: str = ""
    room: str = ""


class LootWaiting(Event):
    credits: int


class PileLost(Event):
    credits: int


class MovementPaid(Event):
    """The actions that pay for all of this turn's moving on the map."""

    speeds: tuple[str, ...]


class ItemUsedUp(Event):
    name: str
    left: int
