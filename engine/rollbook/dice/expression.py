"""A whole parsed roll: its tree, its test and its comment."""

from dataclasses import dataclass

from rollbook.dice import wording
from rollbook.dice.syntax import Chain, Condition, Dice, Labelled, Node, RolledCount, SubRolls, Unary


@dataclass(frozen=True, slots=True)
class Expression:
    root: Node
    test: Condition | None = None
    comment: str | None = None
    bands: tuple[int, ...] = ()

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
        exactly = "exactly " if self.test.comparison == "=" else ""
        return f"{words}; succeed on a total of {exactly}{wording.condition_words(self.test)}"

    def _written(self, *, labels: bool) -> str:
        text = wording.notation(self.root, labels=labels)
        if self.test is None:
            return text
        if self.test.comparison == ">=":
            return f"{text} vs {self.test.number}"
        joint = " vs " if last_dice(self.root) else ""
        return f"{text}{joint}{self.test.comparison}{self.test.number}"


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
