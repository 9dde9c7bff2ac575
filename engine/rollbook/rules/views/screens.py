"""A builder, a sheet or a printed page as data. One set of components draws it for every game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rollbook.rules.views.forms import Control

Args = Mapping[str, int | str]


@dataclass(frozen=True)
class Button:
    """Does an action at once, or with `asks` opens its form, which hides the controls that `args` fix.

    An action that starts with `@` is the page's own, such as `@tab`. `hint` is a second, smaller line.
    A button on a number pad sends the typed number as the argument that `number` names.
    """

    label: str
    action: str
    args: Args = field(default_factory=dict)
    asks: bool = False
    hint: str = ""
    is_primary: bool = False
    number: str = ""


@dataclass(frozen=True, kw_only=True)
class Item:
    """One row or tile. Set only what it needs. `components.py` has the richer kinds of item.

    - `tap` makes the whole of it a button, and with `chosen` one of a pick list.
    - `less` and `more` put a stepper round `value`.
    - `meter` is (current, maximum).
    - `control` is a field in place, whose new value goes to `tap` under the control's id.
    - `sources` unfold to explain `value`. `link` is an entry's address, such as `skills/dodge`.
    - `is_homebrew` follows from `link`; set it only on an item with none.
    - `is_starter_kit` marks it as ours, in a list that offers entries.
    - `lines` are blank ones to write on, in print.
    """

    label: str
    value: str = ""
    detail: str = ""
    warning: str = ""
    link: str = ""
    is_dim: bool = False
    is_homebrew: bool = False
    is_starter_kit: bool = False
    chosen: bool | None = None
    meter: tuple[int, int] | None = None
    sources: Sequence[str] = ()
    tap: Button | None = None
    less: Button | None = None
    more: Button | None = None
    buttons: Sequence[Button] = ()
    control: Control | None = None
    lines: int = 0


@dataclass(frozen=True, kw_only=True)
class Block:
    """A block with no items, buttons, note or search is not drawn. A `wide` one spans a printed page.

    `layout` sets its items one under another, two abreast on a phone, three abreast, or like words in a line.
    `search` labels a field that narrows the block's items, and those of the blocks after it, by name.
    The page scrolls to one that `is_urgent` when it appears or its items change, so that nobody misses it.
    """

    title: str = ""
    note: str = ""
    layout: Literal["rows", "tiles", "small-tiles", "line"] = "rows"
    items: Sequence[Item] = ()
    buttons: Sequence[Button] = ()
    is_folded: bool = False
    is_wide: bool = False
    search: str = ""
    is_urgent: bool = False


@dataclass(frozen=True)
class Tab:
    """`blocks` runs only for the tab in view. A tab with no name is reached only by a button.

    `at_table` says whether the GM screen shows this tab of a member's sheet, and whether it is folded there.
    """

    id: str
    name: str
    blocks: Callable[[], Sequence[Block]]
    at_table: Literal["open", "folded"] | None = None


@dataclass(frozen=True, kw_only=True)
class Screen:
    """`health`, up to three short items of `status` and the `chips` stay in view. Five tabs fit a phone.

    `emblem` names the icon that stands for the character where there is no portrait.
    """

    subtitle: str
    emblem: str = ""
    chips: Sequence[Item] = ()
    health: Item | None = None
    status: Sequence[Item] = ()
    tabs: Sequence[Tab]


@dataclass(frozen=True)
class ShownProblem:
    """A problem in words, with the address of the rule that it breaks, such as `rules/mastery`."""

    text: str
    link: str
    code: str


@dataclass(frozen=True, kw_only=True)
class Advice:
    """What an entry's page says about the active character.

    `values` sets the page's roller, with one mapping for each of its checks. `rolls` has the sheet's
    action for each check, which the roller runs so that the character pays as they would on the sheet.
    """

    text: str
    problems: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    values: Sequence[Mapping[str, int]] = ()
    rolls: Sequence[Button] = ()
