"""How a game declares its stats, resources, limits, picks, budgets, outcomes and turns in YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rollbook.rules.content.fields import Expression, Formula, Id, Link, Model, Predicate

OutcomeKind = Literal["success", "partial", "failure", "tie"]


@dataclass(frozen=True, kw_only=True)
class Part(Model):
    """One amount in a stat, which counts while every predicate in `when` holds.

    `name` says where it comes from, and may quote a value in braces: "from Body d{body}".
    """

    by: Expression
    name: str = ""
    when: tuple[Predicate, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Stat(Model):
    """A number that follows from a character, such as movement speed.

    Its `parts` and every adjustment to it are added up, and the sum is raised to `minimum`. It is then
    multiplied by any factors, rounded down to a multiple of `round_to`, and held under its `caps`.
    """

    name: str
    see: Link | None = None
    unit: str = ""
    parts: tuple[Part, ...] = ()
    minimum: Expression | None = None
    round_to: Formula = 1
    caps: tuple[Part, ...] = ()
    # What adjustments call it, where that is not its own id.
    adjusted_as: Id | None = None


@dataclass(frozen=True, kw_only=True)
class Resource(Model):
    """An amount that is spent and regained, such as health or credits.

    A save holds the difference from `start`, so health that starts at its maximum rises with that maximum.
    With `keeps_amount`, a resource that is not at its start stays where it is instead.
    """

    name: str
    # What one of it is called, where it is counted: "credit", or "die|dice".
    noun: str = ""
    see: Link | None = None
    start: Expression = 0
    minimum: Formula = 0
    maximum: Expression | None = None
    keeps_amount: bool = False
    # The most that a save or a form may hold.
    largest: int = 9_999
    # How much it gains at a moment such as `turn`, and the moments that put it back to its start.
    gains: Mapping[Id, Expression] = field(default_factory=dict)
    resets_at: tuple[Id, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Limit(Model):
    """How often something may be used: `{per: day, uses: 2}`. Without `uses`, the uses are only counted.

    With `per: cooldown`, `uses` is the number of your turns to wait between two uses.
    """

    per: Literal["turn", "fight", "day", "cooldown"]
    uses: Formula | None = None
    # Another entry whose count this one adds to, so that the two share their uses.
    shared_with: Id | None = None
    per_target: bool = False


@dataclass(frozen=True, kw_only=True)
class Pick(Model):
    """A choice from one collection, such as a race or up to two traits. `name` is what one is called."""

    name: str
    collection: Id
    required: bool = False
    most: Formula | None = None
    see: Link | None = None


@dataclass(frozen=True, kw_only=True)
class Budget(Model):
    """Points to spend on a build. `name` is what one point is called.

    Each point placed costs 1, unless `spent` says what they cost in all. `cap` is the most on one entry.
    """

    name: str
    total: Expression
    spent: Expression | None = None
    # The collections whose entries take its points.
    collections: tuple[Id, ...] = ()
    cap: Expression | None = None
    must_be_spent: bool = False
    see: Link | None = None


@dataclass(frozen=True, kw_only=True)
class Outcome(Model):
    """One way that a check can end. The first one whose `when` holds applies.

    `name` is the verdict that a player reads. Without one, the verdict gives the margin: "Success by 2".
    """

    id: Id
    kind: OutcomeKind
    when: tuple[Predicate, ...] = ()
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Turns(Model):
    """Who acts first, and when an effect that lasts some turns runs out.

    Members are sorted by each of `rank` in order, highest first. Those read a member's values, `foe`, and
    the facts of the initiative roll, which `everyone` makes, or only the `ties`, or `nobody`.

    A timer counts down as its bearer's turn starts or ends. With `through-turn` it counts down at the
    start, and an effect that reaches 0 still lasts until that turn is over.
    """

    rank: tuple[Expression, ...] = ()
    rolled_by: Literal["everyone", "ties", "nobody"] = "everyone"
    timers: Literal["turn-start", "turn-end", "through-turn"] = "turn-end"
    # What adjustments call the damage that a character takes as each of their turns starts.
    damage: Id = "damage-each-turn"


@dataclass(frozen=True, kw_only=True)
class Grid(Model):
    """How the GM screen's map measures. One square is `square` of the game's `unit`: "tile", or "ft|ft".

    `movement` is how far a character may go in a turn, and without it a move has no limit. `reach` is how
    far away a character threatens an enemy. Both are in the game's unit. `see` is the page about the map.
    """

    unit: str = "square"
    square: Formula = 1
    movement: Expression | None = None
    reach: Expression | None = None
    see: Link | None = None


@dataclass(frozen=True, kw_only=True)
class Look(Model):
    """The colors and corners of a game's pages. Each hue is an angle on the OKLCH wheel, from 0 to 360.

    The site sets how light each color is, so that text is readable whichever hues a game picks.
    """

    page_hue: int
    accent_hue: int
    corners: Literal["cut", "round", "square"] = "cut"

    def __post_init__(self) -> None:
        if not (0 <= self.page_hue <= 360 and 0 <= self.accent_hue <= 360):
            raise ValueError("a hue runs from 0 to 360")
