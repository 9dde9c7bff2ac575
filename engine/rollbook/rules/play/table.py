"""What a GM's table saves: who sits at it, and whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, TypeVar

from rollbook.rules.codec import Range, decode
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Stats
from rollbook.rules.mechanics.grid import Map
from rollbook.rules.mechanics.resources import check_saved_resources
from rollbook.rules.mechanics.state import Saved
from rollbook.rules.play.members import Encoded, Member

MOST_MEMBERS = 60
MOST_ROUNDS = 9_999
MOST_CACHED_CHARACTERS = 500

StatsT = TypeVar("StatsT", bound=Stats)


@dataclass(frozen=True, kw_only=True)
class Table(Saved):
    """A player's key is the id of their save. `order` is empty between fights, and `turn` is a key of it."""

    members: Mapping[str, Member] = field(default_factory=dict)
    stat_blocks: Mapping[str, Encoded] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    turn: str = ""
    round: Annotated[int, Range(0, MOST_ROUNDS)] = 0
    # Who has had a turn in this round. It is None when that is just the order up to `turn`.
    acted: tuple[str, ...] | None = None
    # Those who keep their seat and take no part in fights, such as a character who has gone home.
    away: tuple[str, ...] = ()
    # For each seated foe, the key of the stat block that it was made from.
    made_from: Mapping[str, str] = field(default_factory=dict)
    # Counts up, so that a new foe never takes the key of one that something still points at.
    foes_seated: int = 0
    map: Map | None = None
    # By id, each saved `Encounter`. One is decoded only when it is needed.
    encounters: Mapping[str, Encoded] = field(default_factory=dict)
    # For a seated foe, the id or the address of the encounter that brought it.
    came_with: Mapping[str, str] = field(default_factory=dict)

    # The fields that hold what the GM has prepared, whose groups of foes may name stat blocks.
    PREPARED: ClassVar[tuple[str, ...]] = ("encounters",)

    def __post_init__(self) -> None:
        if len(self.members) > MOST_MEMBERS:
            raise ValueError(f"a table may seat {MOST_MEMBERS}")
        if not self.members.keys() >= {*self.order} or self.turn not in (self.order or ("",)):
            raise ValueError("the turn order names someone who is not at the table")

    @cached_property
    def already_read(self) -> dict[tuple[int, ...], tuple[object, Stats]]:
        """The characters decoded so far, so that playing from the same table again reads none twice."""
        return {}


def read_character(book: Rulebook, stats_type: type[StatsT], encoded: Encoded) -> StatsT:
    """Decodes and checks a saved character. Most do not change between taps, so they are cached."""
    text = repr(encoded)
    cached = book.cache.get(text)
    if isinstance(cached, stats_type):
        return cached
    character = decode(stats_type.character_type, encoded, strict=True)
    check_saved_resources(book, character)
    if len(book.cache) > MOST_CACHED_CHARACTERS:
        book.cache.clear()
    stats = book.cache[text] = stats_type(book, character)
    return stats
