"""A whole parsed roll: its tree, its test and its comment."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rollbook.dice import wording
from rollbook.dice.syntax import Chain, Condition, Dice, Labelled, Node, RolledCount, SubRolls, Unary


class RollWarning(NamedTuple):
    """A warning about a roll that was accepted. Each of `rewrites` is a whole text to try instead."""

    message: str
    rewrites: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Expression:
    """`bands` holds the targets of `vs 7, 10` in rising order, and `test` is then the lowest of them."""

    root: Node
    test: Condition | None = None
    comment: str | None = None
    bands: tuple[int, ...] = ()
    warnings: tuple[RollWarning, ...] = field(default=(), compare=False)

    def rewritten(self, change: Callable[[str], str]) -> "Expression":
        """This roll with every rewrite in its warnings changed."""
        warnings = (RollWarning(each.message, tuple(map(change, each.rewrites))) for each in self.warnings)
        return replace(self, warnings=tuple(warnings))

    @property
    def notation(self) -> str:
        """The clean form, without labels or comment. It parses to the same roll."""
        return self._written(labels=False)

    @property
    def labelled_notation(self) -> str:
        return self._written(labels=True)

    @property
    def reading(self) -> str:
        words = wording.reading(self.root)
        if self.test is None:
            return words
        if self.bands:
            *lower, top = (wording.band_words(*ends) for ends in wording.band_ends(self.bands))
            return f"{words}; the bands are {', '.join(lower)}, and {top}"
        exactly = "exactly " if self.test.comparison == "=" else ""
        return f"{words}; succeed on a total of {exactly}{wording.condition_words(self.test)}"

    def _written(self, *, labels: bool) -> str:
        text = wording.notation(self.root, labels=labels)
        if self.test is None:
            return text
        if self.bands:
            return f"{text} vs {', '.join(map(str, self.bands))}"
        if self.test.comparison == ">=":
            return f"{text} vs {self.test.number}"
        joint = " vs " if last_dice(self.root) else ""
        return f"{text}{joint}{self.test.comparison}{self.test.number}"


class Part(NamedTuple):
    """One of the separate rolls in a text, and how many times it is made."""

    expression: Expression
    times: int = 1

    @property
    def notation(self) -> str:
        notation = self.expression.notation
        return notation if self.times == 1 else f"repeat({notation},{self.times})"

    @property
    def reading(self) -> str:
        reading = self.expression.reading
        return reading if self.times == 1 else f"{self.times} separate rolls of {reading}"


def last_dice(node: Node) -> Dice | RolledCount | SubRolls | None:
    """The dice that the notation ends with, to which a comparison written next might belong."""
    while True:
        if isinstance(node, Chain):
            node = node.rest[-1][1]
        elif isinstance(node, Labelled) or (isinstance(node, Unary) and node.operator == "-"):
            node = node.inner
        elif isinstance(node, SubRolls):
            return None if node.function else node
        else:
            return node if isinstance(node, Dice | RolledCount) else None
