"""A Dead-Ringer and a table as they are saved. Nothing here can be worked out from anything else here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from rollbook.games.death_shatter.model.labyrinths import MAX_DC as MAX_DC
from rollbook.games.death_shatter.model.labyrinths import MOST_CAIRNS as MOST_CAIRNS
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.rules.codec import Range
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Count, ListItem
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import Table
from rollbook.rules.play.members import Encoded

MOST_CREDITS = 99_999_999
MOST_LABYRINTHS = 20
MOST_COVER = 99

DiceHeld = Annotated[int, Range(0, MAX_DICE)]
Credits = Annotated[int, Range(0, MOST_CREDITS)]
Shift = Annotated[int, Range(-LARGEST_COUNT, LARGEST_COUNT)]
ActionSpeed = Literal["focus", "flash"]
WeaponRange = Literal["melee", "thrown", "fired"]
GearKind = Literal["inventory", "equipment", "body-mod"]
CairnState = Literal["found", "honoured", "dismantled", "locked"]
ResetCause = Literal["", "rest", "respawn", "going-home", "great-cave"]


@dataclass(frozen=True, kw_only=True)
class Weapon(ListItem):
    """`listed_as` is the address of the catalog entry that it was copied from, if any."""

    name: str
    complexity: str
    physical: str
    energy: str = ""
    range: WeaponRange = "melee"
    feet: Count = 0
    speed: ActionSpeed = "focus"
    weight: Count = 0
    uses: Count = 0
    fault: Literal["", "jam", "rupture"] = ""
    listed_as: str = ""


@dataclass(frozen=True, kw_only=True)
class Armor(ListItem):
    name: str
    value: Count = 0
    weight: Count = 0
    is_heavy: bool = False
    penalty: Count = 0
    # That of its Heavy Armor check, or 0 if the GM will call one out.
    dc: Count = 0
    is_worn: bool = False
    fit: Literal["", "passed", "failed"] = ""
    listed_as: str = ""


@dataclass(frozen=True, kw_only=True)
class Gear(ListItem):
    name: str
    kind: GearKind = "inventory"
    count: Count = 1
    weight: Count = 0
    is_small: bool = False
    notes: str = ""
    listed_as: str = ""


@dataclass(frozen=True, kw_only=True)
class Pile(ListItem):
    """Credits that were dropped where the character fell."""

    credits: Credits


@dataclass(frozen=True, kw_only=True)
class Course:
    """Training that is paid for and under way. `subject` is a skill's id, or a study's name."""

    kind: Literal["learn", "mastery", "study"]
    subject: str
    days_left: Count
    pick: str = ""


@dataclass(frozen=True, kw_only=True)
class DeadRinger(Character):
    """`gained`, `mastery` and `reputation` count what has changed since creation."""

    # From the builder: each tradition's free pick, Mastery that was bought, and the roll for attribute dice.
    free_picks: Mapping[str, str] = field(default_factory=dict)
    starting_mastery: Mapping[str, DiceHeld] = field(default_factory=dict)
    attribute_roll: DiceHeld | None = None

    later_patrons: tuple[str, ...] = ()
    later_resolve_stat: str = ""
    gained: Mapping[str, Annotated[int, Range(-2 * MAX_DICE, MAX_DICE)]] = field(default_factory=dict)
    mastery: Mapping[str, DiceHeld] = field(default_factory=dict)
    drained: Mapping[str, Count] = field(default_factory=dict)
    # Dice to be drained at the end of the next sleep.
    owed: Mapping[str, Count] = field(default_factory=dict)
    studies: tuple[str, ...] = ()
    course: Course | None = None
    dropped_credits: tuple[Pile, ...] = ()
    wage: Credits = 0
    day: Credits = 0
    reputation: Mapping[str, Shift] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Armor, ...] = ()
    gear: tuple[Gear, ...] = ()
    # The patron whose suggested loadout has been taken.
    loadout: str = ""
    # What the sheet's buttons roll against where the GM sets the DC, or 0 for no DC. The book has no usual
    # DC, so it starts at the most that a new knack can roll.
    sheet_dc: Annotated[int, Range(0, MAX_DC)] = 6

    # A foe's, from its stat block.
    fixed_resolve: Count | None = None
    vulnerable_to: tuple[str, ...] = ()
    is_boss: bool = False

    def with_max_health(self, book: Rulebook, health: int) -> Self:
        return self.with_fields(fixed_resolve=health)

    @property
    def patron(self) -> str:
        return self.later_patrons[-1] if self.later_patrons else self.picked("patron")

    @property
    def resolve_stat(self) -> str:
        return self.later_resolve_stat or self.picked("resolve-stat")

    @property
    def worn(self) -> Armor | None:
        return next((suit for suit in self.armor if suit.is_worn), None)


@dataclass(frozen=True, kw_only=True)
class MetFoe:
    """One of a room's foes, as the Gang left it. `foe` is the key of its group."""

    foe: str
    resolve: Count = 0
    stays_beaten: bool = False


@dataclass(frozen=True, kw_only=True)
class Labyrinth:
    """The Gang's progress in a labyrinth.

    Cairns are numbered from 1, and 0 is none. A respawn's reset waits for the fight to end.
    """

    name: str
    cairns: tuple[CairnState, ...] = ()
    last_honoured: Count = 0
    hacked: Count = 0
    resets: Count = 0
    respawns: Count = 0
    dc_shift: Shift = 0
    is_reset_due: bool = False
    is_sealed: bool = False

    # The rest is for one that has a map. `plan` is a key of the table's `labyrinth_plans`.
    plan: str = ""
    room: str = ""
    visited: tuple[str, ...] = ()
    # The room of each of the `cairns`, and the secret passages that the Gang has gone through.
    cairn_rooms: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    # The foes of the Gang's room who are at the table, each with its group. By room, those who have left it.
    seated: Mapping[str, str] = field(default_factory=dict)
    met: Mapping[str, tuple[MetFoe, ...]] = field(default_factory=dict)
    # Keyed as `room/id`: who has rolled against each trap that is no longer set, and the loot that is gone.
    sprung: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    looted: tuple[str, ...] = ()
    # The room of each pile of dropped credits, and of each fallen member whom the Gang has left behind.
    piles: Mapping[str, str] = field(default_factory=dict)
    fell_in: Mapping[str, str] = field(default_factory=dict)
    # The cairn's room of each member who has respawned during this fight, and is away until it ends.
    woke_in: Mapping[str, str] = field(default_factory=dict)
    # The unshared credits of beaten foes in other rooms. Those in the Gang's room are the table's `loot`.
    spoils: Mapping[str, Credits] = field(default_factory=dict)
    # The cause of the reset that is due, and by room, of the one that brought its beaten foes back.
    reset_cause: ResetCause = ""
    came_back: Mapping[str, ResetCause] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not max(self.last_honoured, self.hacked) <= len(self.cairns) <= MOST_CAIRNS:
            raise ValueError(f"a labyrinth has up to {MOST_CAIRNS} cairns, and names only those that it has")


@dataclass(frozen=True, kw_only=True)
class Streak:
    """How many times in a row a member has attacked one target."""

    target: str
    attacks: Count


@dataclass(frozen=True, kw_only=True)
class Campaign(Table):
    """`spent` is each member's actions since its turn began, and `targets` whom it last used a skill on."""

    spent: Mapping[str, tuple[ActionSpeed, ...]] = field(default_factory=dict)
    targets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    streaks: Mapping[str, Streak] = field(default_factory=dict)
    # The armor that the GM last typed for a member who wears none.
    bare_armor: Mapping[str, Count] = field(default_factory=dict)
    # What the GM takes off attack rolls against a member, until the fight ends.
    cover: Mapping[str, Annotated[int, Range(0, MOST_COVER)]] = field(default_factory=dict)
    # The actions that moving on the map has spent in this turn, and the squares that they bought.
    moved_with: tuple[ActionSpeed, ...] = ()
    squares_bought: Credits = 0
    fire_cap: Annotated[int, Range(1, LARGEST_COUNT)] | None = None
    labyrinth: Labyrinth | None = None
    # By id, each `LabyrinthPlan` that the table holds. One is decoded only when it is needed.
    labyrinth_plans: Mapping[str, Encoded] = field(default_factory=dict)
    # By the same ids, the progress in each labyrinth that the Gang has been in and left.
    left_labyrinths: Mapping[str, Labyrinth] = field(default_factory=dict)
    # Credits of beaten foes who have since reset or left, less what the GM has awarded of the loot.
    loot: Annotated[int, Range(-MOST_CREDITS, MOST_CREDITS)] = 0
    sealed: Credits = 0
    day: Credits = 0
    gifts: Credits = 0
    wholeness: Annotated[int, Range(0, 100)] | None = None

    PREPARED = (*Table.PREPARED, "labyrinth_plans")

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.labyrinth_plans) > MOST_LABYRINTHS:
            raise ValueError(f"a table may hold {MOST_LABYRINTHS} labyrinths")
