"""What every game saves of a character.

A save leaves out the fields that stand at their defaults. Renaming a field or changing its default therefore
needs a new save format, and a migration to it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self, TypeVar

from rollbook.rules.codec import Range
from rollbook.rules.content import Rulebook
from rollbook.rules.content.effects import Versus
from rollbook.rules.content.tactics import Tactics
from rollbook.rules.copying import changed_copy

LONGEST_LINE = 120
LONGEST_TEXT = 10_000
LARGEST_COUNT = 9_999

V = TypeVar("V")
Line = Annotated[str, Range(0, LONGEST_LINE)]
Text = Annotated[str, Range(0, LONGEST_TEXT)]
Count = Annotated[int, Range(0, LARGEST_COUNT)]
Amount = Annotated[int, Range(-2 * LARGEST_COUNT, 2 * LARGEST_COUNT)]


@dataclass(frozen=True, kw_only=True)
class ListItem:
    """Anything that a character keeps in a list. Its id stays the same when others come and go."""

    id: Line = ""


@dataclass(frozen=True, kw_only=True)
class Change:
    """An adjustment whose amount was fixed when its effect began. `type` is for games that stack by type."""

    to: tuple[str, ...]
    by: Amount = 0
    times: int | str | None = None
    when: tuple[int | str, ...] = ()
    ask: str = ""
    type: str = ""
    ticked: bool = False
    versus: Versus | None = None


@dataclass(frozen=True, kw_only=True)
class Effect(ListItem):
    """Something that is on a character for a while: a condition, a boon at work, a modifier from the GM."""

    name: Line
    # The address of the entry that began it, and the id of the condition that it is.
    source: str = ""
    condition: str = ""
    # Effects of one group replace each other, as two burns do.
    group: str = ""
    changes: tuple[Change, ...] = ()
    # It ends when `turns` of its bearer's have passed, or at any of the moments in `until`.
    turns: Count | None = None
    until: tuple[str, ...] = ()
    # Its changes and its timer wait for its bearer's next turn.
    is_pending: bool = False
    on_end: Mapping[str, Amount] = field(default_factory=dict)
    # At a table, the member who caused it. It may end with a turn of theirs, or when they stop keeping up
    # the entry at `held_with`.
    caused_by: str = ""
    their_turns: Count | None = None
    held_with: str = ""
    # For something that its bearer keeps up: the rolls made so far, and the numbers that it began with.
    upkeep_rolls: Count = 0
    starting_values: Mapping[str, Amount] = field(default_factory=dict)
    # The other member of the use that began it. A paired effect ends when that member's half of it does.
    linked_to: str = ""
    # Their name at the time, for the screens that have no table to look it up in.
    linked_name: Line = ""
    is_paired: bool = False
    # Its bearer's allies may use it too.
    is_shared: bool = False
    # Where the content says what comes of it, as in `skills/dark-strike#strike`.
    origin: str = ""
    # How many more times its bearer may do what it offers.
    charges: Count = 0


@dataclass(frozen=True, kw_only=True)
class Saved:
    """What a character and a table both have: a name, free text and a choice of table settings."""

    name: Line = ""
    notes: Mapping[str, Text] = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)

    def with_fields(self, **fields: object) -> Self:
        """As `dataclasses.replace`, which is several times slower on a class with this many fields."""
        return self.changed(fields)

    def changed(self, fields: Mapping[str, object]) -> Self:
        changed = changed_copy(self, fields)
        changed.__post_init__()
        return changed

    def __post_init__(self) -> None:
        """A game raises a ValueError here for a state that is past its limits."""

    def setting(self, book: Rulebook, setting_id: str) -> str:
        """The chosen option, or the default."""
        chosen, setting = self.settings.get(setting_id, ""), book.settings[setting_id]
        return chosen if chosen in setting.options else setting.default


@dataclass(frozen=True, kw_only=True)
class Character(Saved):
    """Ids in a character may have left the content since it was saved. They are kept, and have no effect."""

    # The key of each build problem that the GM has allowed.
    allowed: tuple[str, ...] = ()
    # By the id of a declared pick, the entries chosen. By the id of a budget, the points on each entry.
    picks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    points: Mapping[str, Mapping[str, Annotated[int, Range(-99, 99)]]] = field(default_factory=dict)
    resources: Mapping[str, int] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    # By a limit's period, such as `day`, how often each entry has been used in it.
    uses: Mapping[str, Mapping[str, Count]] = field(default_factory=dict)
    # The addresses of the entries that the player keeps at the top of the sheet.
    pins: tuple[str, ...] = ()
    # How much merges have cut off each total at its limit, under keys such as `resources/credits/low`.
    overflow: Mapping[str, Annotated[int, Range(0, 2**50)]] = field(default_factory=dict)
    # How the simulator plays it. A listed foe has its entry's, and anyone else follows their side's.
    tactics: Tactics | None = None
    # The address of the entry that a foe was copied from, and the dice for its health if that is rolled.
    listed_as: str = ""
    health_dice: Line = ""

    def with_max_health(self, book: Rulebook, health: int) -> Self:
        """A foe with another maximum of health."""
        raise NotImplementedError

    def picked(self, pick_id: str) -> str:
        """The one entry chosen for a pick, or "" if there is none."""
        return next(iter(self.picks.get(pick_id, ())), "")

    def points_in(self, budget_id: str) -> Mapping[str, int]:
        return self.points.get(budget_id, {})


def without_empty(mapping: Mapping[str, V]) -> dict[str, V]:
    """Zero and empty values are left out of a save, which keeps it small."""
    return {key: value for key, value in mapping.items() if value}


def put(mapping: Mapping[str, V], key: str, value: V) -> dict[str, V]:
    """A copy with one value changed, and without any that are zero or empty."""
    return without_empty({**mapping, key: value})


def added(mapping: Mapping[str, int], key: str, by: int) -> dict[str, int]:
    """A copy with `by` added to one value."""
    return put(mapping, key, mapping.get(key, 0) + by)
