"""The map's geometry, against slow and obvious ways of working the same things out."""

import random
from fractions import Fraction
from itertools import product

import pytest

from rollbook.rules.mechanics.grid import Map, distance, square_name

SIDE = 7
SQUARES = list(product(range(SIDE), repeat=2))


def scattered(seed):
    chance = random.Random(seed)
    walls = set(chance.sample(SQUARES, chance.randrange(4, 18)))
    return Map(width=SIDE, height=SIDE, walls=tuple(map(square_name, walls))), walls, chance


def enters(start, end, wall):
    """Whether the line between two centers passes through the inside of a square."""
    low, high = Fraction(0), Fraction(1)
    for a, b, middle in zip(start, end, wall, strict=True):
        if a == b and a != middle:
            return False
        if a != b:
            near, far = sorted(Fraction(2 * (middle - a) + side, 2 * (b - a)) for side in (-1, 1))
            low, high = max(low, near), min(high, far)
    return low < high


def squeezes(start, end, walls):
    """Whether the line runs through a corner at which two walls touch."""
    for (x, y), down in product(walls, (-1, 1)):
        corner = (x + Fraction(1, 2), y + Fraction(down, 2))
        is_on_the_line = (corner[0] - start[0]) * (end[1] - start[1]) == (corner[1] - start[1]) * (
            end[0] - start[0]
        )
        if (
            (x + 1, y + down) in walls
            and is_on_the_line
            and min(start[0], end[0]) < corner[0] < max(start[0], end[0])
        ):
            return True
    return False


@pytest.mark.parametrize("seed", range(6))
def test_line_of_sight_agrees_with_geometry_and_is_mutual(seed):
    board, walls, chance = scattered(seed)
    for start, end in chance.sample(list(product(sorted(set(SQUARES) - walls), repeat=2)), 200):
        is_clear = not any(enters(start, end, wall) for wall in walls) and not squeezes(start, end, walls)
        assert board.has_line_of_sight(start, end) == board.has_line_of_sight(end, start) == is_clear


@pytest.mark.parametrize("seed", range(6))
def test_routes_are_as_short_as_a_flood_fill_finds(seed):
    board, walls, chance = scattered(seed)
    start, *blocked = chance.sample(sorted(set(SQUARES) - walls), 4)
    steps, free = {start: 0}, set(SQUARES) - walls - set(blocked)
    for count in range(1, len(SQUARES)):
        edge = [each for each, far in steps.items() if far == count - 1]
        for one, other in product(edge, free):
            if distance(one, other) == 1 and not squeezes(one, other, walls):
                steps.setdefault(other, count)
    found = [(square, route.steps) for square, route in board.routes(start, blocked, {})]
    assert dict(found) == steps
    assert [far for _, far in found] == sorted(steps.values())


def test_of_the_shortest_routes_one_that_provokes_nobody_is_taken():
    board = Map(width=SIDE, height=SIDE)
    routes = dict(board.routes((0, 3), {(2, 2)}, {"guard": board.area((2, 2), 1)}))
    assert routes[4, 3] == (4, ())
    assert routes[4, 2] == (4, (("guard", (3, 1)),))


def test_a_diagonal_is_one_square_and_an_area_stops_at_a_wall():
    board = Map(width=5, height=4, walls=("C1", "C2", "C3", "C4"))
    assert distance((0, 0), (3, 2)) == 3
    assert sorted(map(square_name, board.area((1, 0), 2))) == ["A1", "A2", "A3", "B1", "B2", "B3"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"walls": ("E1",)}, "no square 'E1': its squares run from A1 to D4"),
        ({"tokens": {"a": "A0"}}, "no square 'A0'"),
        ({"walls": ("A1",), "tokens": {"a": "A1"}}, "only one token or wall"),
    ],
)
def test_a_map_that_could_not_be_drawn_is_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        Map(width=4, height=4, **fields)
