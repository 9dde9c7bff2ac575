"""What Skirmish saves of a character and of a table, besides what every game does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from rollbook.games.skirmish.model import catalog
from rollbook.rules.codec import Range
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Count
from rollbook.rules.play import Table

MOST_POINTS, MOST_HP, MOST_REACH = catalog.MOST_POINTS, catalog.MOST_HP, catalog.MOST_REACH
MOST_BONUS = 99
MOST_TOTAL = 199
# What a stat block chooses for a foe with no profession.
NO_PROFESSION = "none"

Timing = Literal["now", "waiting", "between"]


@dataclass(frozen=True, kw_only=True)
class Fighter(Character):
    """Only a foe has its own `max_hp` or `reach`. A new combat forgets `initiative` and what follows it."""

    points: Mapping[str, Mapping[str, Annotated[int, Range(0, MOST_POINTS)]]] = field(default_factory=dict)
    max_hp: Annotated[int, Range(1, MOST_HP)] | None = None
    reach: Annotated[int, Range(1, MOST_REACH)] | None = None
    # A sheet cannot see the other side of a roll. It rolls for them with this bonus, or the GM does.
    opponent_bonus: Annotated[int, Range(-MOST_BONUS, MOST_BONUS)] = 0
    rolls_alone: bool = False
    initiative: Annotated[int, Range(-9_999, 9_999)] | None = None
    # It is 0 until the player starts a turn.
    turn: Count = 0
    is_own_turn: bool = False
    has_acted: bool = False
    # The extra actions that are left, by the id of the move that gave them.
    extra_actions: Mapping[str, Count] = field(default_factory=dict)
    # Down since an earlier combat, which sets off no move that answers a fall.
    fell_earlier: bool = False
    # The moves that the last roll or blow made legal.
    openings: tuple[str, ...] = ()

    def with_max_health(self, book: Rulebook, health: int) -> Self:
        return self.with_fields(max_hp=health)

    @property
    def profession(self) -> str:
        return self.picked("profession")

    @property
    def skill_points(self) -> Mapping[str, int]:
        """The points spent on each skill, without the profession's bonus."""
        return self.points_in("skills")


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A move that an event has opened to `member`, against `target` at `distance`.

    One that is `waiting` opens when the turn ends, and is then taken `between` that turn and the next.
    """

    member: str
    move: str
    target: str = ""
    distance: int | None = None
    timing: Timing = "now"


@dataclass(frozen=True, kw_only=True)
class SkirmishTable(Table):
    offers: tuple[Offer, ...] = ()
