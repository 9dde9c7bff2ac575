"""Odds of sub-rolls, compounding, single explosions, failures and rolled numbers of dice."""

from fractions import Fraction

import icepool
import pytest
from icepool import Die, d

from rollbook import RollbookError, contest, odds, roll
from tests.dice.brute_force import assert_agrees
from tests.dice.generators import accepted, rolled_count, sub_rolls, wider_expression, wider_group


@pytest.mark.parametrize("generate", [wider_group, sub_rolls, rolled_count, wider_expression])
def test_odds_agree_with_brute_force(generate):
    for text, result in accepted(generate, 40):
        assert_agrees(text, result)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("{2d6,1d8}kh1", lambda: icepool.highest(2 @ d(6), d(8))),
        ("{d4,d6,d8}kh2", lambda: icepool.highest(d(4), d(6), d(8), keep=2)),
        ("{3d6,3d6,d20,d12}dh1dl1", lambda: icepool.middle(3 @ d(6), 3 @ d(6), d(20), d(12), keep=2)),
        ("max(1,d4-2)", lambda: Die([1, 1, 1, 2])),
        ("min(d20,d12)", lambda: icepool.lowest(d(20), d(12))),
        ("5d10xo", lambda: 5 @ d(10).explode(depth=1)),
        ("7d10cs>=7f1", lambda: 7 @ Die([-1] + [0] * 5 + [1] * 4)),
        ("(1+2)d8", lambda: 3 @ d(8)),
        ("(2d4)d6", lambda: (2 @ d(4)) @ d(6)),
    ],
)
def test_bounded_odds_equal_icepool(text, die):
    ours, theirs = odds(text), die()
    assert ours.distribution == {total: theirs.probability(total) for total in theirs}
    assert (ours.mean, ours.variance) == (theirs.mean(), theirs.variance())


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("{d10!,d6!}kh1", lambda: icepool.highest(d(10).explode(), d(6).explode())),
        ("min(d8!,d6!)+1", lambda: icepool.lowest(d(8).explode(), d(6).explode()) + 1),
        ("2d6!!kh1", lambda: d(6).explode().highest(2, 1)),
        ("6d10!!kh3", lambda: d(10).explode().highest(6, 3)),
        ("4d6!!kl2", lambda: d(6).explode().lowest(4, 2)),
    ],
)
def test_unbounded_odds_are_exact(text, die):
    ours, theirs = odds(text), die()
    assert (ours.cut_off, ours.maximum) == (None, None)
    # icepool stops a die after nine explosions, which no total this low needs.
    for total in range(50):
        assert ours.at_least(total) == theirs.probability(">=", total)
    assert float(ours.mean) == pytest.approx(float(theirs.mean()), abs=1e-5)


def test_compounding_is_not_exploding():
    assert odds("2d6!!kh1").at_least(8) == Fraction(335, 1296)
    assert odds("2d6!kh1").at_least(8) == 0


def test_a_wild_die_is_exact_far_into_its_tail():
    neither = (1 - Fraction(1, 10**30)) * (1 - Fraction(1, 6**50))
    assert odds("{d10!,d6!}kh1").at_least(301) == 1 - neither


def test_a_contest_between_wild_dice_is_even():
    result = contest("{d8!,d6!}kh1", "max(d6!,d8!)")
    assert result.win == result.loss > 0


@pytest.mark.parametrize("text", ["500d100!!kh250", "(50d100)d100", "{300d100,200d100,99d99}dh1dl1*d1000"])
def test_odds_that_are_too_much_work_are_refused_and_can_still_be_rolled(text):
    assert roll(text, seed=1).total > 0
    with pytest.raises(RollbookError, match="the limit is"):
        odds(text)
