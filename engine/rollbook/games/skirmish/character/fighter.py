"""What is saved of a Skirmish character. Everything else is derived."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rollbook.rules.characters.character import MOST_ITEMS, Character, check_range
from rollbook.rules.views.forms import LONGEST_LINE

MOST_POINTS = 50
MOST_DOGS = 20
MOST_COUNT = 9_999
MOST_HP = 99
MOST_REACH = 20
# What a stat block chooses for a foe with no profession.
NO_PROFESSION = "none"


@dataclass(frozen=True, kw_only=True)
class HeldCondition:
    """`turn_ends_left` counts the holder's own turns. With none, it is not counted down.

    At a GM's table, `source` is the key of whoever caused it, and `their_turn_ends_left` counts their turns.
    """

    id: str
    turn_ends_left: int | None = None
    source: str = ""
    their_turn_ends_left: int | None = None

    def __post_init__(self) -> None:
        for turns in (self.turn_ends_left, self.their_turn_ends_left):
            if turns is not None:
                check_range("a condition's turns", turns, 1, MOST_COUNT)


@dataclass(frozen=True, kw_only=True)
class Combat:
    """What a new combat forgets. The mappings are keyed by the id of an action or an ability.

    `turn` is 0 until the player starts one. `cooldowns` count the turns that must start before a move is
    ready. `openings` are the moves that the last roll or blow made legal.
    """

    initiative: int | None = None
    turn: int = 0
    is_own_turn: bool = False
    has_acted: bool = False
    extra_actions: Mapping[str, int] = field(default_factory=dict)
    uses: Mapping[str, int] = field(default_factory=dict)
    used_on: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    cooldowns: Mapping[str, int] = field(default_factory=dict)
    openings: tuple[str, ...] = ()
    dogs_dismissed: bool = False

    def __post_init__(self) -> None:
        check_range("initiative", self.initiative or 0, -MOST_COUNT, MOST_COUNT)
        check_range("the turn", self.turn, 0, MOST_COUNT)
        for name in ("extra_actions", "uses", "cooldowns"):
            for count in getattr(self, name).values():
                check_range(name.replace("_", " "), count, 0, MOST_COUNT)
        lists = [self.extra_actions, self.uses, self.used_on, self.cooldowns, self.openings]
        if any(len(each) > MOST_ITEMS for each in (*lists, *self.used_on.values())):
            raise ValueError(f"a combat may keep track of {MOST_ITEMS} moves or targets")
        if any(len(target) > LONGEST_LINE for targets in self.used_on.values() for target in targets):
            raise ValueError(f"a target's name may be {LONGEST_LINE} characters long")


@dataclass(frozen=True, kw_only=True)
class Fighter(Character):
    """`skill_points` leave out the profession's bonus. Only a foe has its own `max_hp` or `reach`."""

    profession: str = ""
    skill_points: Mapping[str, int] = field(default_factory=dict)
    dogs: int = 0
    max_hp: int | None = None
    reach: int | None = None
    hp_lost: int = 0
    conditions: tuple[HeldCondition, ...] = ()
    combat: Combat = Combat()

    def __post_init__(self) -> None:
        super().__post_init__()
        for points in self.skill_points.values():
            check_range("a skill's points", points, 0, MOST_POINTS)
        check_range("dogs", self.dogs, 0, MOST_DOGS)
        for name, value, most in (("HP", self.max_hp, MOST_HP), ("reach", self.reach, MOST_REACH)):
            if value is not None:
                check_range(name, value, 1, most)
        check_range("HP lost", self.hp_lost, 0, MOST_COUNT)
