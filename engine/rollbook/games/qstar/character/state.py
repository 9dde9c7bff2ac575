"""What is saved of a Q* character. Everything else is worked out from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rollbook.games.qstar.attempt import HIGHEST_DIFFICULTY, LARGEST_MODIFIER
from rollbook.games.qstar.model import ModifierType
from rollbook.games.qstar.tasks import MOST_SUCCESSES
from rollbook.rules.characters.character import Character, check_range
from rollbook.rules.views.forms import LONGEST_LINE

MOST_STEPS = 20
MOST_POINTS = 9_999
MOST_XP = 999_999
MOST_NEARBY = 20
MOST_TURNS = 99
MOST_HEALTH = 999
MOST_DAMAGE = 99
HIGHEST_COST = 9

OnFailure = Literal["continue", "fail", "twist"]


def _short(*names: str) -> None:
    if any(len(name) > LONGEST_LINE for name in names):
        raise ValueError(f"a name may be {LONGEST_LINE} characters long")


@dataclass(frozen=True, kw_only=True)
class Gear:
    """`bulk` is for one, and 0 is a light item. `upkeep` is the Resources for them all."""

    name: str
    bulk: int = 0
    count: int = 1
    upkeep: int = 0
    is_melee_weapon: bool = False
    is_stored: bool = False

    def __post_init__(self) -> None:
        _short(self.name)
        check_range("gear's Bulk and upkeep", (self.bulk, self.upkeep), 0, 99)
        check_range("gear's count", self.count, 1, 999)


@dataclass(frozen=True, kw_only=True)
class Language:
    """`upgrades` came from Linguistics at creation, and `studied` steps from Spare Time."""

    name: str = ""
    is_native: bool = False
    upgrades: int = 0
    studied: int = 0
    progress: int = 0

    def __post_init__(self) -> None:
        _short(self.name)
        check_range("a language's steps", (self.upgrades, self.studied, self.progress), 0, MOST_STEPS)


@dataclass(frozen=True, kw_only=True)
class Task:
    name: str
    skill: str
    successes: int
    difficulty: int
    on_failure: OnFailure = "continue"
    progress: int = 0
    spent: int = 0

    def __post_init__(self) -> None:
        _short(self.name)
        check_range("a task's successes", self.successes, 1, MOST_SUCCESSES)
        check_range("a task's progress", self.progress, 0, self.successes - 1)
        check_range("a task's difficulty", self.difficulty, 0, HIGHEST_DIFFICULTY)
        check_range("a task's Spare Time", self.spent, 0, MOST_POINTS)


@dataclass(frozen=True, kw_only=True)
class Boost:
    """A modifier typed in at the table. With no `turns` it stays until it is removed."""

    origin: str
    to: str
    type: ModifierType = "circumstance"
    amount: int = 0
    steps: int = 0
    turns: int = 0

    def __post_init__(self) -> None:
        _short(self.origin)
        check_range("a modifier", (self.amount, self.steps), -LARGEST_MODIFIER, LARGEST_MODIFIER)
        check_range("a modifier's turns", self.turns, 0, MOST_TURNS)


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """The numbers typed in for attacks with one skill. `cost` is in action points."""

    skill: str
    damage: int
    cost: int

    def __post_init__(self) -> None:
        _short(self.skill)
        check_range("a weapon's damage", self.damage, 0, MOST_DAMAGE)
        check_range("an attack's cost", self.cost, 0, HIGHEST_COST)


@dataclass(frozen=True, kw_only=True)
class QStarCharacter(Character):
    """Dice are kept as steps by where they came from, since each kind has its own price."""

    race: str = ""
    traits: tuple[str, ...] = ()
    starting_steps: Mapping[str, int] = field(default_factory=dict)
    bought_steps: Mapping[str, int] = field(default_factory=dict)
    granted_steps: Mapping[str, int] = field(default_factory=dict)
    # Paid for `bought_steps`, at the prices of the day.
    skill_points_spent: int = 0
    # Name to steps above the lowest die.
    special_skills: Mapping[str, int] = field(default_factory=dict)
    perks: tuple[str, ...] = ()
    granted_perks: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    xp: int = 0

    health_die: int = 0
    health_roll: int = 0
    health_gains: tuple[int, ...] = ()
    wounds: int = 0
    is_knocked_out: bool = False

    # A foe's stat block gives its Health outright, and its weapons with the last used first.
    typed_health: int = 0
    weapons: tuple[Weapon, ...] = ()

    conditions: tuple[str, ...] = ()
    condition_turns: Mapping[str, int] = field(default_factory=dict)
    boosts: tuple[Boost, ...] = ()
    action_points: int = 0
    used_this_round: tuple[str, ...] = ()
    adjacent_enemies: int = 0
    alert_allies: int = 0

    # Below zero only where a build overspends.
    acquisitions: Mapping[str, int] = field(default_factory=dict)
    carried_loot: int = 0
    gear: tuple[Gear, ...] = ()
    unlocked: tuple[str, ...] = ()
    tasks: tuple[Task, ...] = ()
    languages: tuple[Language, ...] = (Language(is_native=True),)

    def __post_init__(self) -> None:
        super().__post_init__()
        _short(*self.unlocked, *self.special_skills)
        for steps in (self.starting_steps, self.bought_steps, self.special_skills):
            check_range("a number of steps", steps.values(), 0, MOST_STEPS)
        check_range("a number of granted steps", self.granted_steps.values(), -MOST_STEPS, MOST_STEPS)
        check_range("the number of Skill Points spent", self.skill_points_spent, 0, MOST_POINTS)
        check_range("XP", self.xp, 0, MOST_XP)
        check_range("a Health roll", (self.health_die, self.health_roll, *self.health_gains), 0, 999)
        check_range("typed Health", self.typed_health, 0, MOST_HEALTH)
        check_range("the number of wounds", self.wounds, 0, MOST_POINTS)
        check_range("a condition's timer", self.condition_turns.values(), 1, MOST_TURNS)
        check_range("the number of action points", self.action_points, 0, MOST_POINTS)
        check_range("the number nearby", (self.adjacent_enemies, self.alert_allies), 0, MOST_NEARBY)
        check_range("an Acquisition", self.acquisitions.values(), -MOST_POINTS, MOST_POINTS)
        check_range("carried Loot", self.carried_loot, 0, MOST_POINTS)

    def held(self, acquisition_id: str) -> int:
        return self.acquisitions.get(acquisition_id, 0)
