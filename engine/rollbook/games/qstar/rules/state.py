"""What is saved of a Q* character and of a table. Everything else is worked out from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from rollbook.games.qstar.model import HIGHEST_DIFFICULTY, MOST_SUCCESSES, catalog
from rollbook.rules.codec import Range
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Count, Line, ListItem
from rollbook.rules.play import Table

MOST_STEPS = 20
MOST_POINTS = 9_999
MOST_NEARBY = 20
MOST_TURNS = 99
MOST_HEALTH, MOST_DAMAGE, HIGHEST_COST = catalog.MOST_HEALTH, catalog.MOST_DAMAGE, catalog.HIGHEST_COST
NATIVE_LANGUAGE_ID = "language-000000"
# An effect on `melee.steps` changes the size of the Melee die.
STEPS = ".steps"

OnFailure = Literal["continue", "fail", "twist"]
StepCount = Annotated[int, Range(0, MOST_STEPS)]
HealthAmount = Annotated[int, Range(0, MOST_HEALTH)]
Nearby = Annotated[int, Range(0, MOST_NEARBY)]


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """The numbers typed in for attacks with one skill. `cost` is in action points."""

    skill: Line
    damage: Annotated[int, Range(0, MOST_DAMAGE)]
    cost: Annotated[int, Range(0, HIGHEST_COST)]


@dataclass(frozen=True, kw_only=True)
class Gear(ListItem):
    """`bulk` is for one, and 0 is a light item. `upkeep` is the Resources for them all."""

    name: Line
    bulk: Annotated[int, Range(0, catalog.MOST_BULK)] = 0
    count: Annotated[int, Range(1, 999)] = 1
    upkeep: Annotated[int, Range(0, catalog.MOST_UPKEEP)] = 0
    is_melee_weapon: bool = False
    is_stored: bool = False
    weapon: Weapon | None = None
    # The address of the entry that it was copied from, if any.
    listed_as: str = ""


@dataclass(frozen=True, kw_only=True)
class Language(ListItem):
    """`upgrades` came from Linguistics at creation, and `studied` steps from Spare Time."""

    name: Line = ""
    is_native: bool = False
    upgrades: StepCount = 0
    studied: StepCount = 0
    progress: StepCount = 0


@dataclass(frozen=True, kw_only=True)
class Task(ListItem):
    name: Line
    skill: str
    successes: Annotated[int, Range(1, MOST_SUCCESSES)]
    difficulty: Annotated[int, Range(0, HIGHEST_DIFFICULTY)]
    on_failure: OnFailure = "continue"
    progress: Annotated[int, Range(0, MOST_SUCCESSES - 1)] = 0
    spent: Count = 0


@dataclass(frozen=True, kw_only=True)
class QStarCharacter(Character):
    """Dice are kept as steps by where they came from, since each kind has its own price."""

    points: Mapping[str, Mapping[str, StepCount]] = field(default_factory=dict)
    granted_steps: Mapping[str, Annotated[int, Range(-MOST_STEPS, MOST_STEPS)]] = field(default_factory=dict)
    # Paid for the skill steps bought in play, at the prices of the day.
    skill_points_spent: Count = 0
    # By name, the steps above the lowest die.
    special_skills: Mapping[Line, StepCount] = field(default_factory=dict)

    health_die: HealthAmount = 0
    health_roll: HealthAmount = 0
    health_gains: tuple[HealthAmount, ...] = ()
    is_knocked_out: bool = False
    adjacent_enemies: Nearby = 0
    alert_allies: Nearby = 0

    # A foe's stat block gives its Health outright.
    typed_health: HealthAmount = 0
    # The numbers last typed in for attacks without gear, the latest first, and for actions such as aiming.
    weapons: tuple[Weapon, ...] = ()
    action_costs: Mapping[Line, Annotated[int, Range(0, HIGHEST_COST)]] = field(default_factory=dict)

    carried_loot: Count = 0
    gear: tuple[Gear, ...] = ()
    unlocked: tuple[Line, ...] = ()
    tasks: tuple[Task, ...] = ()
    languages: tuple[Language, ...] = (Language(id=NATIVE_LANGUAGE_ID, is_native=True),)

    def with_max_health(self, book: Rulebook, health: int) -> Self:
        return self.with_fields(typed_health=health)

    def picked_ids(self, *pick_ids: str) -> list[str]:
        return [key for pick_id in pick_ids for key in self.picks.get(pick_id, ())]


@dataclass(frozen=True, kw_only=True)
class QStarTable(Table):
    # The party's weapons, the last used first. They are kept here to outlast a newer link from the player.
    weapons: Mapping[str, tuple[Weapon, ...]] = field(default_factory=dict)
    # Who has made a melee kill with the latest attack of this turn.
    killer: str = ""
    # By a member who has a free attack for it, the enemy who has left their reach on the map in this turn.
    leavers: Mapping[str, str] = field(default_factory=dict)
