"""Seeded choices. Those of `random` may change from one Python to the next."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar, get_args

from rollbook.dice.source import dice_source

T = TypeVar("T")
Purpose = Literal["layout", "foes", "contents"]


class Draws:
    """Each purpose has its own dice, so that a seed gives the same map whoever the party are."""

    def __init__(self, seed: int, purpose: Purpose) -> None:
        purposes = get_args(Purpose)
        self._dice = dice_source(seed=seed * len(purposes) + purposes.index(purpose))

    def between(self, low: int, high: int) -> int:
        return low - 1 + self._dice.draw(high - low + 1)

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(len(left))]
