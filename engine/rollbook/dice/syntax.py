"""The syntax tree that both rolling and odds read."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from rollbook.dice.limits import MAX_THROWS

Value: TypeAlias = int | Fraction
Comparison: TypeAlias = Literal["=", ">=", "<="]


@dataclass(frozen=True, slots=True)
class Condition:
    """Which faces a rule applies to, or which totals pass a test."""

    comparison: Comparison
    number: int

    def holds(self, value: int) -> bool:
        if self.comparison == ">=":
            return value >= self.number
        return value <= self.number if self.comparison == "<=" else value == self.number

    def among(self, faces: range) -> range:
        start = faces.start if self.comparison == "<=" else max(faces.start, self.number)
        stop = faces.stop if self.comparison == ">=" else min(faces.stop, self.number + 1)
        return range(start, stop) if start < stop else range(0)


@dataclass(frozen=True, slots=True)
class Selection:
    """One keep or drop."""

    keep: bool
    highest: bool
    amount: int


def kept_positions(selections: tuple[Selection, ...], pool_size: int) -> range:
    """The positions that survive every selection, in a pool sorted from low to high."""
    start, stop = 0, pool_size
    for selection in selections:
        amount = min(selection.amount, stop - start)
        removed = stop - start - amount if selection.keep else amount
        if selection.keep == selection.highest:
            start += removed
        else:
            stop -= removed
    return range(start, stop)


@dataclass(frozen=True, slots=True)
class Dice:
    """A group of identical dice. In order, they re-roll, explode, clamp, are kept or dropped, and count.

    With `compounds`, a die and the dice that it earns are added up and are one die from then on.
    With `explodes_once`, an added die cannot explode. A die that meets `failure` takes a success away.
    With `selects_first`, written `(4d6kh3)!`, the selections come before the re-roll or explosion.
    """

    count: int
    sides: int | Literal["F"]
    reroll: Condition | None = None
    reroll_repeats: bool = False
    explode: Condition | None = None
    at_least: int | None = None
    at_most: int | None = None
    selections: tuple[Selection, ...] = ()
    success: Condition | None = None
    selects_first: bool = False
    compounds: bool = False
    explodes_once: bool = False
    failure: Condition | None = None

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.sides == "F" else range(1, self.sides + 1)

    def clamp(self, face: int) -> int:
        if self.at_least is not None and face < self.at_least:
            return self.at_least
        return self.at_most if self.at_most is not None and face > self.at_most else face

    def score(self, face: int) -> int:
        """What a kept die showing this face adds to the total."""
        value = self.clamp(face)
        if self.success is None:
            return value
        return -1 if self.failure and self.failure.holds(value) else int(self.success.holds(value))

    def kept(self, pool_size: int) -> range:
        """The positions that survive every selection, in a pool sorted from low to high."""
        return kept_positions(self.selections, pool_size)

    @property
    def keeps_one_die(self) -> bool:
        if self.explode and not self.compounds:
            return not self.selects_first and len(self.kept(MAX_THROWS)) == 1
        return len(self.kept(self.count)) == 1

    def face_weights(self) -> tuple[range, int, int]:
        """The faces that re-roll, how often each of them finally shows, and how often each other does."""
        faces = self.faces
        rerolled = self.reroll.among(faces) if self.reroll else range(0)
        if not rerolled or self.reroll_repeats:
            return rerolled, 0, 1
        return rerolled, len(rerolled), len(rerolled) + len(faces)

    def weight_of(self, faces: range) -> int:
        """How often a die settles on one of these faces, in the units of `face_weights`."""
        rerolled, rare, usual = self.face_weights()
        shared = len(range(max(faces.start, rerolled.start), min(faces.stop, rerolled.stop)))
        return shared * rare + (len(faces) - shared) * usual

    @property
    def exploding_faces(self) -> range:
        return self.explode.among(self.faces) if self.explode else range(0)


@dataclass(frozen=True, slots=True)
class Number:
    value: int


@dataclass(frozen=True, slots=True)
class Unary:
    """A minus sign, a rounding, or plain parentheses around `inner`."""

    operator: Literal["-", "floor", "ceil", "()"]
    inner: Node


@dataclass(frozen=True, slots=True)
class Chain:
    """A sum or a product, worked from left to right. It is flat, so its length costs no recursion."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


@dataclass(frozen=True, slots=True)
class Labelled:
    inner: Node
    label: str


@dataclass(frozen=True, slots=True)
class SubRolls:
    """Whole rolls that are kept or dropped by their totals and then added, as in `{d8,d6}kh1`.

    `function` is set when they were written as `max(a,b)` or `min(a,b)`, which keep one.
    """

    members: tuple[Node, ...]
    selections: tuple[Selection, ...] = ()
    function: Literal["max", "min"] | None = None

    def kept(self) -> range:
        """The positions that are added, with the members sorted from low to high."""
        return kept_positions(self.selections, len(self.members))


@dataclass(frozen=True, slots=True)
class RolledCount:
    """Dice whose number is rolled first, as in `(d4)d6`. It rounds down, and below zero it is zero.

    That number takes the place of `dice.count`.
    """

    count: Node
    dice: Dice


Node: TypeAlias = Dice | Number | Unary | Chain | Labelled | SubRolls | RolledCount


def children(node: Node) -> tuple[Node, ...]:
    """The nodes directly inside this one, in the order they are written."""
    if isinstance(node, Dice | Number):
        return ()
    if isinstance(node, Chain):
        return (node.first, *(operand for _, operand in node.rest))
    if isinstance(node, SubRolls):
        return node.members
    return (node.count, node.dice) if isinstance(node, RolledCount) else (node.inner,)


def all_dice(node: Node) -> list[Dice]:
    """Every group of dice in a tree, in the order they are written."""
    return (
        [node] if isinstance(node, Dice) else [dice for child in children(node) for dice in all_dice(child)]
    )
