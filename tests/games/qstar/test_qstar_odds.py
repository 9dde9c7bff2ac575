"""The closed forms against icepool, and against every way that the engine's own roll can fall."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from rollbook.games.qstar.model import Goal
from rollbook.games.qstar.rules.dice import Die
from rollbook.games.qstar.rules.odds import chance_of_successes, chance_to_meet, contest_chances
from rollbook.games.qstar.rules.rolls import Attempt, Opponent, roll_attempt, roll_task
from rollbook.games.qstar.views.roll_forms import chances, task_chances
from rollbook.rules.mechanics import Modifier
from rollbook.rules.play import CommandContext
from rollbook.rules.play.commands import Update
from rollbook.rules.play.dice import CommandDice

SIDES = (4, 6, 8, 10, 12)
CRITICAL = -1000


def oracle(die, depth):
    exploding = icepool.d(die.sides).explode(depth=depth)
    after_a_one = icepool.d(die.sides).map(lambda face: CRITICAL if face == 1 else 1 + die.modifier)
    return exploding.map(lambda total: after_a_one if total == 1 else total + die.modifier)


@pytest.mark.parametrize(("sides", "modifier"), list(product(SIDES, (-4, 0, 3))))
def test_checks_match_icepool_exactly(sides, modifier):
    die = Die(sides, modifier)
    truth = oracle(die, depth=10)
    assert [chance_to_meet(die, dc) for dc in range(31)] == [truth.probability(">=", dc) for dc in range(31)]


@pytest.mark.parametrize(("mine", "theirs", "lead"), list(product(SIDES, SIDES, (-7, 0, 2))))
def test_contests_match_icepool_to_its_explosion_depth(mine, theirs, lead):
    active, passive = Die(mine, lead), Die(theirs)

    def judge(a, b):
        return -1 if a == CRITICAL else (a > b) - (a < b)

    truth = icepool.map(judge, oracle(active, 12), oracle(passive, 12))
    for chance, outcome in zip(contest_chances(active, passive), (1, 0, -1), strict=True):
        assert abs(chance - truth.probability(outcome)) <= Fraction(2, 4**13)


def test_two_d4s_tie_exactly_as_the_series_sums():
    # Both roll a safe 1, or the same 2 or 3, or both explode and then match on a plain exploding die.
    plain_tie = Fraction(3, 16) / (1 - Fraction(1, 16))
    assert contest_chances(Die(4), Die(4))[1] == Fraction(3, 16) ** 2 + Fraction(2, 16) + plain_tie / 16


class NeedsAFace(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.faces = iter(faces)

    def draw(self, sides):
        if (face := next(self.faces, None)) is None:
            raise NeedsAFace(sides)
        return face


def rolling(book, script):
    return Update(book, CommandContext(CommandDice(script)))


def brute_force(succeeds, smallest=Fraction(1, 100_000)):
    """The chance of success over all runs of faces, and the chance of the runs too rare to follow."""
    success, unfollowed, runs = Fraction(0), Fraction(0), [((), Fraction(1))]
    while runs:
        faces, chance = runs.pop()
        try:
            success += chance * succeeds(Script(faces))
        except NeedsAFace as need:
            sides = need.args[0]
            if chance < smallest:
                unfollowed += chance
            else:
                runs += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return success, unfollowed


@pytest.mark.parametrize(
    "setup",
    [
        {"difficulty": 0},
        {"difficulty": 9},
        {"difficulty": 5, "helpers": 1, "helper": Die(4)},
        {"difficulty": 4, "helpers": 2, "helper": Die(4, 1)},
        {"opponent": Opponent(Die(4))},
        {"opponent": Opponent(Die(4), is_active=True)},
        {"opponent": Opponent(Die(4, 1), rerolls_ties=True)},
        {"opponent": Opponent(Die(4, 1), is_active=True, rerolls_ties=True)},
    ],
)
def test_the_shown_chance_is_what_the_roll_does(qstar, setup):
    attempt = Attempt(sides=4, modifiers=(Modifier("tools", 1),), **setup)
    success, unfollowed = brute_force(lambda dice: roll_attempt(rolling(qstar, dice), attempt).is_success)
    assert unfollowed < Fraction(1, 50)
    assert success <= chances(qstar, attempt)[0][1] <= success + unfollowed


def test_a_task_finishes_as_often_as_shown(qstar):
    die, goal = Die(4), Goal(2, 3)
    success, unfollowed = brute_force(lambda dice: roll_task(rolling(qstar, dice), die, goal, 3) == 2)
    shown = dict(task_chances(die, goal, 3))
    assert unfollowed < Fraction(1, 50)
    assert success <= shown["to finish in time"] == Fraction(1, 2) <= success + unfollowed
    assert shown["to finish in 2 rolls"] == Fraction(1, 4)


def test_runs_of_successes_match_icepool():
    hit = icepool.Die([0, 0, 1])
    for successes, rolls in product(range(1, 5), range(1, 8)):
        assert chance_of_successes(Fraction(1, 3), successes, rolls) == (rolls @ hit).probability(
            ">=", successes
        )
