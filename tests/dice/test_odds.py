import json
from fractions import Fraction

import pytest
from icepool import Die, d

from rollbook import RollbookError, contest, odds, roll
from rollbook.dice.views import chance_view, contest_view, odds_view
from tests.dice.brute_force import assert_agrees, brute_force
from tests.dice.generators import accepted, expression, group


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("3d8kh1", lambda: d(8).highest(3, 1)),
        ("200d6", lambda: 200 @ d(6)),
        ("30d6dh4+12", lambda: d(6).lowest(30, 26) + 12),
        ("9d12dh2dl3", lambda: d(12).pool(9)[3:7].sum()),
        ("8d10ro<=3kh5", lambda: d(10).reroll([1, 2, 3], depth=1).highest(8, 5)),
        ("12d8rr4min2max7", lambda: 12 @ Die([2, 2, 3, 5, 6, 7, 7])),
        ("25d10cs<=3", lambda: 25 @ Die([1] * 3 + [0] * 7)),
        ("20d20-15d12", lambda: 20 @ d(20) - 15 @ d(12)),
        ("+".join(["d2/3"] * 30), lambda: (30 @ d(2)) // 3),
        ("3d6*2d4/d6", lambda: (3 @ d(6)) * (2 @ d(4)) // d(6)),
    ],
)
def test_odds_equal_icepool(text, die):
    ours, theirs = odds(text), die()
    assert ours.distribution == {total: theirs.probability(total) for total in theirs}
    assert (ours.mean, ours.variance) == (theirs.mean(), theirs.variance())


@pytest.mark.parametrize(("generate", "explode"), [(group, 0), (group, 1), (expression, 0.4)])
def test_odds_agree_with_brute_force(generate, explode):
    for text, result in accepted(generate, 60, explode=explode):
        assert_agrees(text, result)


@pytest.mark.parametrize(
    "text", ["4d4ro1kh3", "4d3ro1dl1", "4d4ro1kh2", "3d6ro1kh1", "4d4ro1kl3", "4d4min2kh3"]
)
def test_keeping_dice_whose_lowest_face_is_uneven_agrees_with_brute_force(text):
    seen, untried = brute_force(text)
    assert untried == 0
    assert odds(text).distribution == seen


def test_chances_sum_to_one_and_hold_every_roll():
    for text, result in accepted(expression, 150, sides=(2, 6, 10, "F")):
        listed = result.distribution
        beyond = result.at_most(min(listed) - 1) + result.at_least(max(listed) + 1)
        missing = result.cut_off.bound if result.cut_off else 0
        assert 1 - missing <= sum(listed.values()) + beyond <= 1, text
        mean = sum(total * float(chance) for total, chance in listed.items())
        assert mean == pytest.approx(float(result.mean), abs=1e-5), text
        assert all(roll(text, seed=seed).total in listed for seed in range(5)), text


@pytest.mark.parametrize(
    ("text", "extremes", "mean", "total", "at_least"),
    [
        ("1d4!", (1, None), "10/3", 13, "1/64"),
        ("1d4!", (1, None), "10/3", 401, Fraction(1, 4**100)),
        ("10-1d4!", (None, 9), "20/3", 7, "3/4"),
        ("1d6!-1d6!", (None, None), "0", 1, "3/7"),
        ("1d6!/2", (0, None), "9/5", 3, "1/6"),
        ("1d4!*1d2", (1, None), "5", 6, "11/32"),
        ("1d10!cs>=8", (0, None), "1/3", 2, "3/100"),
        ("1d4!kh1", (1, 4), "5/2", 4, "1/4"),
        ("1d4!dl1", (0, None), "4/3", 8, "1/16"),
        ("1d3!>=2dh1", (0, None), "23/6", 1, "2/3"),
        ("1/1d4!", (0, 1), "1/4", 1, "1/4"),
        ("2d6/2", (1, 6), "13/4", 6, "1/36"),
    ],
)
def test_worked_examples_are_exact(text, extremes, mean, total, at_least):
    result = odds(text)
    assert result.cut_off is None
    assert (result.minimum, result.maximum) == extremes
    assert (result.mean, result.at_least(total)) == (Fraction(mean), Fraction(at_least))


def test_a_cut_off_says_so_and_keeps_what_is_exact():
    result = odds("1d4!*1d4!")
    assert (result.mean, result.at_least(2), result.maximum) == (Fraction(100, 9), Fraction(15, 16), None)
    assert 0 < result.cut_off.bound == 1 - sum(result.distribution.values()) < 1e-11
    assert "cut off" in odds_view(result)["cut_off"]["note"]
    assert "mean" in odds("1d4!/1d4!").cut_off.note


@pytest.mark.parametrize("text", ["500d100kh250", "10000d6", "d1000000", "d1000*d1000", "1d1000!>=2"])
def test_rolls_have_higher_limits_than_odds(text):
    assert roll(text, seed=1).total > 0
    with pytest.raises(RollbookError, match="the limit is"):
        odds(text)


@pytest.mark.parametrize("text", ["6/(d2-1)", "d6!/dF", "1/(d6!-1001)"])
def test_a_divisor_that_may_be_zero_has_no_odds(text):
    with pytest.raises(RollbookError, match="zero"):
        odds(text)


def test_a_total_too_far_out_is_refused():
    with pytest.raises(RollbookError, match="limit"):
        odds("d6!").at_least(10**400)


def test_a_target_too_far_out_gets_a_bound():
    for text, dc in (("d6!", 10**6), ("(d6!)>=1000000", None)):
        far = odds(text, dc=dc)
        assert far.at_least(10**6) == 0 < far.cut_off.bound <= Fraction(1, 10**12)
        assert far.mean == Fraction(21, 5)
    assert odds("(d6!)>=1000000", dc=601).at_least(601) == Fraction(1, 6**100)


@pytest.mark.parametrize(
    ("text", "percent"),
    [("(d6!)>=1000000", "<0.1%"), ("(d6!)<=1000000", ">99.9%"), ("(d6!*d6!)<=0", "0%")],
)
def test_a_cut_off_chance_reads_as_nil_only_if_it_is(text, percent):
    assert odds_view(odds(text))["test"]["chance"]["percent"] == percent


def test_contests():
    first, second = d(6).highest(4, 3), (3 @ d(12)) // 2
    result = contest("4d6dl1", "3d12/2")
    assert (result.win, result.tie) == (
        (first > second).probability(True),
        (first == second).probability(True),
    )
    assert result.win + result.tie + result.loss == 1
    exploding = contest_view(contest("d6!", "d6!"))
    assert [exploding[key]["fraction"] for key in ("win", "tie", "loss")] == ["3/7", "1/7", "3/7"]


@pytest.mark.parametrize(
    ("chance", "percent"),
    [("0", "0%"), ("1/5000", "<0.1%"), ("1/64", "1.6%"), ("4999/5000", ">99.9%"), ("1", "100%")],
)
def test_only_certainty_shows_as_0_or_100(chance, percent):
    assert chance_view(Fraction(chance))["percent"] == percent


def test_a_view_survives_fractions_too_long_for_str():
    view = json.loads(json.dumps(odds_view(odds("5000d10kl1"), dc=10)))
    assert view["test"]["chance"]["fraction"] == "1/1" + "0" * 5000


def test_a_view_lists_an_unbounded_roll_until_its_tail_is_negligible():
    view = odds_view(odds("d6!-d4! vs <=0"))
    assert 1 - 1e-5 < sum(row["chance"] for row in view["distribution"]) < 1
    [one] = [row for row in view["distribution"] if row["total"] == 1]
    assert view["test"]["label"] == "at most 0"
    assert view["test"]["chance"]["value"] == pytest.approx(1 - one["at_least"])


def test_a_wide_explosion_can_be_charted_to_the_end_of_its_table():
    rows = odds("2d100!>=70").rows()
    assert rows[0] == (2, pytest.approx(1e-4), 1.0)
    assert rows[-1][2] < 1e-5
