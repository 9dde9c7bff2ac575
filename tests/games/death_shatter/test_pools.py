"""Mastery, Bad Luck and Karma, against the worked values and against brute force."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from rollbook import RollbookError
from rollbook.dice.source import dice_source
from rollbook.games.death_shatter.rules.pool import Pool, add_karma_die, reroll_with_karma, roll_pool
from rollbook.games.death_shatter.rules.pool_odds import chance_to_meet, contest_chances, pool_odds


def rolled(book, pool, faces):
    source = dice_source(faces=faces)
    roll = roll_pool(book, pool, source)
    source.finish()
    return roll


def test_meeting_the_dc_succeeds(book):
    roll = rolled(book, Pool(3), [3, 4, 5])
    assert roll.meets(12)
    assert not roll.meets(13)


def test_no_dice_fail_whatever_helps(book):
    pool = Pool(0, modifier=20, bad_luck=True)
    assert not rolled(book, pool, []).meets(0)
    assert chance_to_meet(book, pool, 0, karma=3) == 0
    assert contest_chances(book, pool, Pool(0)) == (0, 0, 1)


@pytest.mark.parametrize(
    ("dice", "thrown", "dropped"), [(1, 2, 1), (5, 6, 1), (6, 8, 2), (9, 11, 2), (10, 14, 4)]
)
def test_bad_luck_bands(book, dice, thrown, dropped):
    roll = rolled(book, Pool(dice, bad_luck=True), [3] * thrown)
    assert sum(die.dropped for die in roll.dice) == dropped
    assert roll.total == 3 * dice


@pytest.mark.parametrize(
    ("pool", "faces", "total"),
    [
        (Pool(3, bad_luck=True), [6, 4, 3, 2], 9),
        (Pool(6, bad_luck=True), [6, 6, 5, 4, 3, 3, 2, 1], 18),
        (Pool(3, mastery=1), [2, 3], 11),
        (Pool(3, mastery=1, bad_luck=True), [5, 3, 2], 11),
        (Pool(6, mastery=5, bad_luck=True), [6, 5, 1], 31),
        (Pool(2, reroll_up_to=2), [1, 5, 2], 7),
    ],
)
def test_totals(book, pool, faces, total):
    assert rolled(book, pool, faces).total == total


def test_means_and_ranges(book):
    assert [round(float(pool_odds(book, Pool(n, bad_luck=True)).mean), 2) for n in (1, 2, 3)] == [
        2.53,
        5.54,
        8.76,
    ]
    mastered = pool_odds(book, Pool(3, mastery=1))
    assert (mastered.minimum, mastered.maximum) == (8, 18)


def test_karma_under_both_settings(book):
    roll = rolled(book, Pool(3), [1, 4, 5])
    assert reroll_with_karma(book, roll, 0, dice_source(faces=[4])).total == 13
    assert reroll_with_karma(book, roll, 2, dice_source(faces=[1])).total == 6
    assert add_karma_die(book, roll, dice_source(faces=[4])).total == 14


def test_what_karma_may_not_touch(book):
    once = reroll_with_karma(book, rolled(book, Pool(2, mastery=1), [1]), 1, dice_source(faces=[2]))
    unlucky = rolled(book, Pool(1, bad_luck=True), [1, 2])
    for roll, die, cause in (
        (once, 0, "mastered"),
        (once, 1, "only once"),
        (once, 2, "no die"),
        (unlucky, 0, "Bad Luck"),
    ):
        with pytest.raises(RollbookError, match=cause):
            reroll_with_karma(book, roll, die, dice_source())


@pytest.mark.parametrize(("dice", "mastery", "bad_luck"), list(product((1, 2, 3, 4), (0, 1), (False, True))))
def test_odds_match_every_possible_roll(book, dice, mastery, bad_luck):
    pool = Pool(dice, mastery, -1, bad_luck)
    totals = [
        rolled(book, pool, faces).total for faces in product(range(1, 7), repeat=dice - mastery + bad_luck)
    ]
    for dc in range(26):
        assert chance_to_meet(book, pool, dc) == Fraction(sum(total >= dc for total in totals), len(totals))


def test_big_pools_and_contests_match_icepool(book):
    unlucky = icepool.d6.lowest(12, 8) + 12
    assert chance_to_meet(book, Pool(10, 2, bad_luck=True), 35) == unlucky.probability(">=", 35)
    gap = (3 @ icepool.d6) - (2 @ icepool.d6)
    assert contest_chances(book, Pool(3), Pool(2)) == tuple(
        gap.probability(sign, 0) for sign in (">", "==", "<")
    )


@cache
def best_play(untouched, needed, karma):
    """Tries every die at every step, with no theory of which is best."""
    if sum(untouched) >= needed:
        return Fraction(1)
    options = (
        sum(best_play(untouched[:at] + untouched[at + 1 :], needed - face, karma - 1) for face in range(1, 7))
        / 6
        for at in range(len(untouched) if karma else 0)
    )
    return max(options, default=Fraction(0))


@pytest.mark.parametrize(("dice", "karma"), list(product((1, 2, 3, 4), (1, 2, 3, 5))))
def test_karma_odds_match_the_best_of_all_plays(book, dice, karma):
    throws = [tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice)]
    for needed in range(-1, 6 * dice + 2):
        expected = sum(best_play(faces, needed, karma) for faces in throws) / len(throws)
        assert chance_to_meet(book, Pool(dice + 1, mastery=1, modifier=2), needed + 8, karma) == expected


def test_bad_luck_blocks_karma_in_the_odds(book):
    pool = Pool(3, bad_luck=True)
    assert chance_to_meet(book, pool, 10, karma=3) == chance_to_meet(book, pool, 10)
