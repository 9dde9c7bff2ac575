"""A labyrinth's shape: one way from the entrance to the last cairn, with loops and side rooms off it.

Each room is joined to an earlier one as it is added, so all are connected. Nothing is joined to the last two
rooms of the way, so the last cairn lies behind the boss.
"""

from dataclasses import dataclass, field
from itertools import pairwise

from rollbook.games.death_shatter.model.generator import LabyrinthSize
from rollbook.games.death_shatter.model.labyrinths import COLUMNS, ROWS
from rollbook.games.death_shatter.rules.generator.draws import Draws

# A column and a row.
Place = tuple[int, int]

_STEPS = ((0, 1), (-1, 0), (1, 0), (0, -1))
_MOST_ATTEMPTS = 20


@dataclass
class Layout:
    way: list[Place]
    passages: list[tuple[Place, Place]]
    loops: list[list[Place]] = field(default_factory=list)
    side_rooms: list[Place] = field(default_factory=list)

    @property
    def before_the_boss(self) -> list[Place]:
        """The rooms that may have more passages, starting with the entrance."""
        return [*self.way[:-2], *(place for loop in self.loops for place in loop)]

    @property
    def places(self) -> list[Place]:
        return [*self.before_the_boss, *self.side_rooms, *self.way[-2:]]

    def free_beside(self, place: Place) -> list[Place]:
        taken, beside = self.places, ((place[0] + across, place[1] + down) for across, down in _STEPS)
        return [
            each for each in beside if 1 <= each[0] <= COLUMNS and 1 <= each[1] <= ROWS and each not in taken
        ]


def lay_out(size: LabyrinthSize, seed: int) -> Layout:
    """A way that winds too tightly leaves no room for every loop, and another is then tried."""
    draws = Draws(seed, "layout")
    for _ in range(_MOST_ATTEMPTS):
        way = _way(draws, size.way)
        layout = Layout(way, list(pairwise(way)))
        for _ in range(size.loops):
            _add_loop(draws, layout)
        for _ in range(size.side_rooms):
            _add_side_room(draws, layout)
        if (len(layout.loops), len(layout.side_rooms)) == (size.loops, size.side_rooms):
            break
    return layout


def _way(draws: Draws, length: int) -> list[Place]:
    """It goes down or sideways, and leaves the outer columns free."""
    way = [(draws.between(2, COLUMNS - 1), 1)]
    while len(way) < length:
        column, row = way[-1]
        sideways = [(each, row) for each in (column - 1, column + 1) if 1 < each < COLUMNS]
        way.append(draws.one_of([each for each in ((column, row + 1), *sideways) if each not in way]))
    return way


def _add_loop(draws: Draws, layout: Layout) -> None:
    """One or two new rooms that give a second way between two rooms."""
    rooms = layout.before_the_boss
    free = {place: layout.free_beside(place) for place in rooms}
    detours = [
        (start, list(dict.fromkeys((first, last))), end)
        for at, start in enumerate(rooms)
        for end in rooms[at + 1 :]
        for first in free[start]
        for last in free[end]
        if abs(first[0] - last[0]) + abs(first[1] - last[1]) <= 1
    ]
    if detours:
        start, loop, end = draws.one_of(detours)
        layout.loops.append(loop)
        layout.passages += pairwise((start, *loop, end))


def _add_side_room(draws: Draws, layout: Layout) -> None:
    if doors := [(room, each) for room in layout.before_the_boss[1:] for each in layout.free_beside(room)]:
        layout.passages.append(draws.one_of(doors))
        layout.side_rooms.append(layout.passages[-1][1])
