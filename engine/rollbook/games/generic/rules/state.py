"""What a YAML game saves of a character and of a table, besides what every game does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self

from rollbook.games.generic.model.book import GenericBook
from rollbook.rules.codec import Range
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Count, Line, ListItem
from rollbook.rules.mechanics.state import Amount
from rollbook.rules.play import Table

MOST_SEGMENTS = 24


@dataclass(frozen=True, kw_only=True)
class Gear(ListItem):
    """`entry` is its id in the rules. An item that the player made up has none, and has its own `size`."""

    name: Line
    entry: str = ""
    count: Count = 1
    size: Count = 0
    is_stowed: bool = False


@dataclass(frozen=True, kw_only=True)
class Clock(ListItem):
    name: Line
    size: Annotated[int, Range(1, MOST_SEGMENTS)]
    filled: Annotated[int, Range(0, MOST_SEGMENTS)] = 0


@dataclass(frozen=True, kw_only=True)
class GenericCharacter(Character):
    # By a rating's or a rolled stat's id, the value that was rolled, shared out or set for it.
    bases: Mapping[str, Amount] = field(default_factory=dict)
    # By a stat's id, how far it has changed for good since then.
    improved: Mapping[str, Amount] = field(default_factory=dict)
    # By an advance's id, how often it has been taken.
    taken: Mapping[str, Count] = field(default_factory=dict)
    learned: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    clocks: tuple[Clock, ...] = ()
    # A foe's stats are written and not derived. `foe` is its entry, if the rules list it.
    is_foe: bool = False
    foe: str = ""
    fixed: Mapping[str, Amount] = field(default_factory=dict)

    def with_max_health(self, book: Rulebook, health: int) -> Self:
        assert isinstance(book, GenericBook)
        return self.with_fields(fixed={**self.fixed, book.stat_behind(book.game.health): health})


@dataclass(frozen=True, kw_only=True)
class GenericTable(Table):
    clocks: tuple[Clock, ...] = ()
