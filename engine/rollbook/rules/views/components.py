"""The items that have a component of their own: health bars, pools, cards, chips, combatants and maps.

Each is still an `Item`, so a program that knows only rows can draw its label, value, detail and buttons.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from rollbook.rules.copying import with_fields
from rollbook.rules.views.forms import Control
from rollbook.rules.views.room_map import RoomMap
from rollbook.rules.views.screens import Button, Item

ItemT = TypeVar("ItemT")


@dataclass(frozen=True, kw_only=True)
class NumberPad:
    """Takes a number and then one of `buttons`, such as Damage or Heal. It opens without asking the engine.

    The values of `controls`, such as a type of damage, go to the first button. A button that `asks` opens its
    whole form with the number filled in.
    """

    title: str
    buttons: Sequence[Button]
    controls: Sequence[Control] = ()
    maximum: int = 9_999


@dataclass(frozen=True, kw_only=True)
class HealthBar(Item):
    """A tap opens `pad`. `warning` is the word for a `state` of low or down, such as "Fallen"."""

    kind: Literal["health"] = field(default="health", init=False)
    state: Literal["well", "low", "down"] = "well"
    pad: NumberPad | None = None


@dataclass(frozen=True, kw_only=True)
class DicePool(Item):
    """Something to roll. `value` is its dice, such as "3d6". `tap` rolls it, and `options` opens its form.

    `odds` is the chance of what `tap` does, such as "62%", and `goal` what that is against, such as "DC 10".
    `meter` is the dice that are left and the pool's full size, for a pool that drains.
    """

    kind: Literal["pool"] = field(default="pool", init=False)
    odds: str = ""
    goal: str = ""
    options: Button | None = None
    pin: Button | None = None
    is_pinned: bool = False


@dataclass(frozen=True, kw_only=True)
class ChoiceCard(Item):
    """One option in a builder. `detail` says what it is, and `changes` what choosing it would do.

    `tap` chooses it, or `less` and `more` step its `value`. `buttons` are fixes for its `warning`.
    """

    kind: Literal["card"] = field(default="card", init=False)
    emblem: str = ""
    cost: str = ""
    changes: Sequence[str] = ()
    # Whether a block's search looks in its `detail` too.
    is_found_by_detail: bool = False


@dataclass(frozen=True, kw_only=True)
class Track(Item):
    """A row of boxes or a clock. `meter` is how many parts are filled, and how many there are."""

    kind: Literal["track"] = field(default="track", init=False)
    shape: Literal["track", "clock"] = "track"


@dataclass(frozen=True, kw_only=True)
class Chip(Item):
    """A condition or another effect. `turns` is how many it has left, and `detail` says what it does."""

    kind: Literal["chip"] = field(default="chip", init=False)
    turns: int | None = None


@dataclass(frozen=True, kw_only=True)
class Combatant(Item):
    """A member's row on the GM screen. `tap` opens its sheet. One that `is_in_order` keeps to one height."""

    kind: Literal["combatant"] = field(default="combatant", init=False)
    member: str
    side: Literal["party", "foe"]
    health: HealthBar
    emblem: str = ""
    is_turn: bool = False
    is_in_order: bool = False
    chips: Sequence[Chip] = ()
    add_condition: Button | None = None


@dataclass(frozen=True, kw_only=True)
class Portrait(Item):
    """Where the page lets a player choose a photo. The photo is kept beside the character, in the save."""

    kind: Literal["portrait"] = field(default="portrait", init=False)


@dataclass(frozen=True, kw_only=True)
class Rating(Item):
    """Where the page rates the table's fight as it is, or as it would be `after` a button's command."""

    kind: Literal["rating"] = field(default="rating", init=False)
    after: Button | None = None


@dataclass(frozen=True, kw_only=True)
class Token:
    """A member on the map. `mark` is the letters on it, and `about` says who it is and how it stands.

    `button` is that of its row, such as Attack.
    """

    member: str
    label: str
    mark: str
    square: str
    side: Literal["party", "foe"]
    about: str
    is_turn: bool = False
    is_down: bool = False
    button: Button | None = None


@dataclass(frozen=True, kw_only=True)
class Board(Item):
    """A map. Squares go by name, such as "C4". `detail` says how far whoever acts can still move.

    `reachable` has the length of the way to each square that they can get to, and a way to one that is
    `risky` draws an attack. The page adds `member` and `to` to `move` and `place`, `squares` to `paint` and
    `erase`, and `center` to `mark`.
    """

    kind: Literal["map"] = field(default="map", init=False)
    width: int
    height: int
    move: Button
    place: Button
    paint: Button
    erase: Button
    mark: Button
    walls: Sequence[str] = ()
    tokens: Sequence[Token] = ()
    reachable: Mapping[str, str] = field(default_factory=dict)
    risky: Sequence[str] = ()
    area: Sequence[str] = ()


COMPONENTS = (HealthBar, DicePool, ChoiceCard, Track, Chip, Combatant, Portrait, Rating, Board, RoomMap)


def with_buttons(part: ItemT, changed: Callable[[Button], Button]) -> ItemT:
    """A copy of an item of any kind, with each button in it changed, however deep it lies."""
    if isinstance(part, Button):
        return changed(part)  # type: ignore[return-value]
    if isinstance(part, list | tuple):
        return type(part)(with_buttons(each, changed) for each in part)
    if not isinstance(part, Item | NumberPad):
        return part
    inner = {
        name: with_buttons(each, changed)
        for name, each in vars(part).items()
        if each and not isinstance(each, str | int)
    }
    return with_fields(part, **inner)
