"""Numbers that remember where they came from, so that a sheet can explain each of them."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple


class Modifier(NamedTuple):
    """One step in working out a number, with the name of its `source`.

    Most steps add their `amount`. One with `ask` is situational, and counts only if the player says so.
    """

    source: str
    amount: int = 0
    ask: str = ""
    operation: Literal["base", "add", "minimum", "times", "round", "cap"] = "add"
    factor: int | Fraction = 1
    # The formula of a declared part, which explains the part if it has no name.
    formula: int | str = 0
    type: str = ""
    origin: str = ""
    # For a situational one, whether its switch starts on.
    is_ticked: bool = False


class Value(NamedTuple):
    """A derived number, and each step that went into it."""

    total: int
    steps: tuple[Modifier, ...] = ()


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(each.amount for each in modifiers)
