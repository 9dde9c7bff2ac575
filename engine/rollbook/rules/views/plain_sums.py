"""Marks the rolls that only add dice up, so that a page can show their faces before the engine is running."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rollbook.dice import parse
from rollbook.dice.syntax import Chain, Dice, Number

MOST_DICE = 1000


@dataclass(frozen=True, kw_only=True)
class PlainSum:
    """`dice` faces of 1 to `sides`, `fixed` dice that show `fixed_face`, and `constant`, added together.

    The roll draws these faces before any other, so a request's `drawn` hands them back. `steps` says what
    each step of a control adds to `dice`, `fixed` or `constant`. The sum no longer holds once a control in
    `held` is moved, or when there is no die at all.
    """

    title: str
    dice: int
    sides: int
    constant: int = 0
    fixed: int = 0
    fixed_face: int = 0
    fixed_mark: str = ""
    steps: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    held: tuple[str, ...] = ()


def plain_sum(text: str) -> PlainSum | None:
    """The sum that notation such as `3d6+2` stands for, or None if it does anything more."""
    expression = parse(text)
    root = expression.root
    first, rest = (root.first, root.rest) if isinstance(root, Chain) else (root, ())
    if not isinstance(first, Dice) or first.sides == "F" or first != Dice(first.count, first.sides):
        return None
    if expression.test or not 1 <= first.count <= MOST_DICE:
        return None
    constant = 0
    for sign, term in rest:
        if sign not in ("+", "-") or not isinstance(term, Number):
            return None
        constant += term.value if sign == "+" else -term.value
    return PlainSum(title=expression.notation, dice=first.count, sides=first.sides, constant=constant)
