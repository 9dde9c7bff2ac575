"""A map of squares, and its geometry: distance, line of sight, areas and routes, all counted in squares.

No rulebook says how to measure on a grid, so these rules are ours. A diagonal step counts as one square.
Sight runs from the center of one square to the center of another. Neither sight nor a step passes through
a wall, or between two walls that touch at a corner.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from typing import Annotated, NamedTuple

from rollbook.rules.codec import Range

SMALLEST_SIDE = 4
# One letter for each column.
LARGEST_SIDE = 26

Side = Annotated[int, Range(SMALLEST_SIDE, LARGEST_SIDE)]
# A column and a row, each counted from 0 at the top left.
Square = tuple[int, int]

_NAME = re.compile(r"([A-Z])([1-9][0-9]?)")
_STEPS = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


@lru_cache(maxsize=1024)
def _named_square(name: str) -> Square:
    """A name that is not a square's gives one that no map holds."""
    found = _NAME.fullmatch(name)
    return (ord(found[1]) - ord("A"), int(found[2]) - 1) if found else (-1, -1)


def square_name(square: Square) -> str:
    """For example "C4", which is in the third column and the fourth row."""
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Route(NamedTuple):
    """`left` has the key of each threat whose reach the route leaves, with the square that it leaves from."""

    steps: int
    left: tuple[tuple[str, Square], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Map:
    """Squares are saved by name. `tokens` has each member's square by the member's key."""

    width: Side
    height: Side
    walls: tuple[str, ...] = ()
    tokens: Mapping[str, str] = field(default_factory=dict)
    # The squares moved in this turn, less those that actions have paid for.
    moved: Annotated[int, Range(-99_999, 99_999)] = 0
    # The area that the GM has marked, if it has a center.
    area_center: str = ""
    area_radius: Annotated[int, Range(0, LARGEST_SIDE)] = 1

    def __post_init__(self) -> None:
        taken = [*self.walls, *self.tokens.values()]
        for name in (*taken, *filter(None, [self.area_center])):
            self.square(name)
        if len(set(taken)) < len(taken):
            raise ValueError("a square of the map may hold only one token or wall")

    def square(self, name: str) -> Square:
        square = _named_square(name)
        if not self.holds(square):
            last = square_name((self.width - 1, self.height - 1))
            raise ValueError(f"the map has no square '{name[:10]}': its squares run from A1 to {last}")
        return square

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    @cached_property
    def wall_squares(self) -> frozenset[Square]:
        return frozenset(map(self.square, self.walls))

    def has_line_of_sight(self, start: Square, end: Square) -> bool:
        """Walks through every square that the line crosses, in whole numbers so that a corner is exact."""
        (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
        right, below = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
        while self.walls and (x, y) != end:
            # Negative if the line meets the next column before the next row, and 0 at a corner.
            lead = (2 * abs(x - start[0]) + 1) * down - (2 * abs(y - start[1]) + 1) * across
            after = (x + right if lead <= 0 else x, y + below if lead >= 0 else y)
            if not self._can_step((x, y), after):
                return False
            x, y = after
        return True

    def _can_step(self, start: Square, end: Square) -> bool:
        walls = self.wall_squares
        return end not in walls and not ((start[0], end[1]) in walls and (end[0], start[1]) in walls)

    def area(self, center: Square, radius: int) -> set[Square]:
        """The squares within a radius that can be seen from the center."""
        columns = range(max(0, center[0] - radius), min(self.width, center[0] + radius + 1))
        rows = range(max(0, center[1] - radius), min(self.height, center[1] + radius + 1))
        return {(x, y) for x in columns for y in rows if self.has_line_of_sight(center, (x, y))}

    def routes(
        self, start: Square, blocked: Collection[Square], threats: Mapping[str, Collection[Square]]
    ) -> Iterator[tuple[Square, Route]]:
        """A shortest route to each square, nearest first. Of those, it leaves the fewest threats' reach."""
        waiting, seen = [(0, 0, start, Route(0))], set[Square]()
        while waiting:
            *_, square, route = heappop(waiting)
            if square in seen:
                continue
            seen.add(square)
            yield square, route
            near = [key for key, reach in threats.items() if square in reach and key not in dict(route.left)]
            for across, down in _STEPS:
                after = (square[0] + across, square[1] + down)
                if after in seen or after in blocked or not self.holds(after):
                    continue
                if self._can_step(square, after):
                    left = (*route.left, *((key, square) for key in near if after not in threats[key]))
                    heappush(waiting, (route.steps + 1, len(left), after, Route(route.steps + 1, left)))
