"""Odds by feeding the roller every possible run of faces. It shares no code with the odds."""

from collections import defaultdict
from fractions import Fraction
from heapq import heappop, heappush

from rollbook.dice import parse, roll_with


class NeedsAnotherDie(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.faces = iter(faces)

    def draw(self, sides):
        face = next(self.faces, None)
        if face is None:
            raise NeedsAnotherDie(sides)
        return face

    def draw_fate(self):
        return self.draw(3) - 2


def brute_force(text, *, most_rolls=100_000):
    """The chance of each total, likeliest runs first, and the chance of the runs left untried."""
    expression = parse(text)
    chances = defaultdict(Fraction)
    waiting = [(1, ())]
    for _ in range(most_rolls):
        if not waiting:
            break
        one_in, faces = heappop(waiting)
        try:
            chances[roll_with(expression, Script(faces)).total] += Fraction(1, one_in)
        except NeedsAnotherDie as need:
            [sides] = need.args
            for face in range(1, sides + 1):
                heappush(waiting, (one_in * sides, (*faces, face)))
    return dict(chances), 1 - sum(chances.values())


def assert_agrees(text, result, most_rolls=300):
    """Each chance lies between what the runs tried gave it, and that plus all the runs left untried."""
    seen, untried = brute_force(text, most_rolls=most_rolls)
    missing = result.cut_off.bound if result.cut_off else 0
    listed = result.distribution
    assert sum(listed.values()) <= 1, text
    assert all(chance < 1e-10 for total, chance in seen.items() if total not in listed), text
    for total, chance in listed.items():
        assert seen.get(total, 0) - missing <= chance <= seen.get(total, 0) + untried, text
