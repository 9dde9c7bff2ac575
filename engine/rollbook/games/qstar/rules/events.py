"""The events that Q* adds to the shared ones."""

from collections.abc import Mapping

from rollbook.games.qstar.model import Goal
from rollbook.games.qstar.rules.dice import Die, Roll
from rollbook.rules.mechanics import Modifier
from rollbook.rules.play import CheckJudged, DiceRolled, Event


class RollJudged(CheckJudged):
    """`die` includes the `modifiers` that count, and the `help_bonus` if anyone helped."""

    die: Die
    modifiers: tuple[Modifier, ...] = ()
    help_bonus: int | None = None
    is_critical: bool = False
    extras: int = 0
    healed: int = 0
    against_stat: str = ""

    @property
    def is_success(self) -> bool:
        return self.outcome is not None and self.outcome.kind == "success"


class HelperRolled(DiceRolled):
    number: int = 1


class TieRolled(DiceRolled):
    """One side's roll in a contest that was tied and rolled again."""


class TaskRolled(DiceRolled):
    is_success: bool = False


class TaskJudged(CheckJudged):
    """A whole task that was rolled at once. Its total is the number of successes."""

    die: Die
    goal: Goal


class HealthRolled(Event):
    """The roll at creation, or a later one that `is_gain`."""

    amount: int
    max_health: int
    is_gain: bool


class Incapacitated(Event):
    """Someone who is neither dead nor dying was put down by one heavy hit."""

    is_dead: bool
    is_dying: bool


class AcquisitionLost(Event):
    acquisition: str
    amount: int
    maximum: int


class LoadChanged(Event):
    bulk: int
    capacity: int
    upkeep_added: int


class LevelReached(Event):
    level: int
    skill_points: int
    attribute_points: int


class StepBought(Event):
    budget: str
    cost: int


class SuccessesCounted(Event):
    """How far a task or the study of a language has come."""

    progress: int
    needed: int


class TaskEnded(Event):
    """`ending` is `done`, or the task's `on_failure`."""

    name: str
    ending: str
    spent: int


class FluencyReached(Event):
    language: str
    fluency: str


class TurnOrderRolled(Event):
    roll: Roll


class AttackResolved(Event):
    """`wounds` is None for a miss. `extra_roll` is the total of the damage die called `extra_name`."""

    skill: str
    wounds: int | None
    weapon_damage: int
    extra_name: str = ""
    extra_roll: int = 0


class ActionPaid(Event):
    """`changes` holds, by perk, what was added to the action's `cost`."""

    action: str
    cost: int
    paid: int
    changes: Mapping[str, int]


class PerkTriggered(Event):
    perk: str
    gives_free_attack: bool


class ContestWon(Event):
    winner: str


class StillDying(Event):
    members: tuple[str, ...]
