import contextlib
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import RollbookError, odds, roll
from rollbook.dice import limits, parse
from rollbook.dice.common_rolls import read_common
from rollbook.dice.grammar import Grammar
from rollbook.dice.probability.estimates import checked_estimates, is_small
from tests.dice.generators import expression


def refusal(text):
    with pytest.raises(RollbookError) as caught:
        parse(text)
    return caught.value


@pytest.mark.parametrize(
    ("clean", "spellings"),
    [
        ("1d100", ["d%", "D％", "1 d 100", "d١٠٠"]),
        ("3dF", ["3df", "3 D F"]),
        ("5d8kh1", ["5d8k", "5D8KH", "5d8 k 1", "5d8k\u200bh1"]),
        ("5d8dl2", ["5d8d2", "5d8pl2", "5d8 d2"]),
        ("5d8dh1dl1", ["5d8phpl", "5d8dh dl"]),
        ("2d8!", ["2d8x", "2d8e8", "2d8!8", "2d8!=8", "2d8❗\ufe0f"]),
        ("3d8!!", ["3d8!!8", "3d8！！"]),
        ("2d8!>=7", ["2d8x>=7", "2d8 ! ≥ 7", "2d8！＞＝７", "2d8! > = 7"]),
        ("2d8ro<=2!", ["2d8!ro≤2", "2d8 RO<=2 x"]),
        ("2d8min2max7", ["2d8ma7mi2"]),
        ("1d10-2", ["1d10−2", "1d10—2", "1d10\u00a0‐\u202f2", "\ufeff1d10－2。", "1d10-2.\r\n"]),
        ("1d10*2/3", ["1d10×2÷3", "/ROLL 1d10 ✖ 2/3", "!r1d10*2/3"]),
        ("1d8+-2", ["+1d8 + -2", "1d8+---2"]),
        ("1d20+2 vs 9", ["1d20+2>=9", "1d20+2 DC9", "1d20+2 vs. DC 9."]),
        ("2d20kh1 vs 9", ["2d20k>=9"]),
        ("3d6 vs <=9", ["3d6 vs ≤ 9"]),
    ],
)
def test_spellings_share_a_clean_form(clean, spellings):
    assert {parse(text).notation for text in [clean, *spellings]} == {clean}


@pytest.mark.parametrize(
    ("text", "column", "suggestions"),
    [
        ("3d8r2", 4, ["3d8ro2", "3d8rr2"]),
        ("3d8rr<3", 6, ["3d8rr<=3", "3d8rr<=2"]),
        ("3d8!>6", 5, ["3d8!>=6", "3d8!>=7"]),
        ("3d8cs>6", 6, ["3d8cs>=6", "3d8cs>=7"]),
        ("1d8+1>6", 6, ["1d8+1>=6", "1d8+1>=7"]),
        ("3d8>=6", 4, ["3d8cs>=6", "3d8 vs 6"]),
        ("1+3d8[a]<=2", 9, ["1+3d8cs<=2[a]", "1+3d8[a] vs <=2"]),
        ("3d8 X 8", 5, ["3d8 * 8", "3d8 e 8"]),
        ("3d8k2!", 6, ["3d8!k2", "(3d8k2)!"]),
        ("1+3d8dl1ro1", 9, ["1+3d8ro1dl1", "1+(3d8dl1)ro1"]),
        ("3d8min2ro1", 8, ["3d8ro1min2"]),
        ("3d8 2", 5, ["3d8+2"]),
        ("3d8\n2", 5, ["3d8+2"]),
        ("3d8 d6", 5, ["3d8 + d6", "3d8 dl6"]),
        ("3d8 extra", 5, ["3d8 # extra"]),
        ("3d8 dex", 5, ["3d8 # dex"]),
        ("3d8x2d4", 4, ["3d8*2d4"]),
        ("3d8,2", 4, ["3d8+2"]),
        ("3d8 vs 9+2", 9, []),
        ("flor(3d8/2)", 1, ["floor(3d8/2)"]),
        ("(3d8+1", 1, ["(3d8+1)"]),
        ("3d8*0.5", 6, ["3d8*(1/2)"]),
        ("3d8+1,000", 6, ["3d8+1000"]),
        ("\u200b３ｄ８³", 5, []),
    ],
)
def test_a_refusal_points_at_the_fault_and_offers_rewrites(text, column, suggestions):
    error = refusal(text)
    assert (error.column, list(error.suggestions)) == (column, suggestions)


@pytest.mark.parametrize("mark", "²₂②½Ⅱ⒉\u200b\u00a0\u3000")
def test_nothing_is_glued_onto_a_number(mark):
    assert refusal(f"1d8{mark}1").column in (4, 5)


@pytest.mark.parametrize("text", ["2d1x", "d8!<=8", "d8rr>=1", "dF!>=-1", "d8rr<=7!", "d2e1rr2"])
def test_dice_that_never_stop_are_refused(text):
    assert "never stop" in refusal(text).message


@pytest.mark.parametrize(
    "text",
    [
        "9" * 5000,
        "9" * 900,
        "10001d2",
        "6000d2+6000d2",
        "d1000001",
        "(d10001)d2",
        "{" * 33 + "1" + "}" * 33,
        "max(" + "1," * 100 + "1)",
        "d20 vs " + ",".join(map(str, range(11))),
        "(" * 33 + "1" + ")" * 33,
        "1000000*1000000*d10000",
        "1000000000/(1/1000000000)",
    ],
)
def test_limits_are_named(text):
    assert "the limit is" in refusal(text).message


def test_the_longest_and_deepest_rolls_work():
    assert roll("+".join("1" * 500)).total == odds("+".join("1" * 500)).mean == 500
    assert odds("-(1*" * 32 + "d4" + "+0)[a]" * 32).maximum == 4
    assert roll("-" * 999 + "1").total == -1


@pytest.mark.parametrize(
    "text", [None, 20, b"d6", " ", "/r", "# why", "d6 # a\nd8", "d6. 5", "d6[a", "d6/0d6"]
)
def test_nothing_falls_back_to_a_default(text):
    assert refusal(text).message


def test_labels_and_comments_stay_as_typed_but_lose_control_characters():
    parsed = parse("d6【<b>Ｆire² #1\x1b\u202e\ud800】 # Hit\tHIM [now].")
    assert parsed.labelled_notation == "1d6[<b>Ｆire² #1]"
    assert parsed.comment == "Hit HIM [now]."


def test_the_reading_follows_the_order_of_the_rules():
    assert parse("4d6!ro1kh3+2*d4 vs 12").reading == (
        "four 6-sided dice, re-roll any 1 once, add a die for every 6, keep the highest 3, "
        "plus (2 times one 4-sided die); succeed on a total of 12 or more"
    )


def test_the_clean_form_parses_to_the_same_tree():
    parsed = []
    for seed in range(600):
        with contextlib.suppress(RollbookError):
            parsed.append(parse(expression(Random(seed)) + ["", " vs 3", " vs <=-1", " vs =2"][seed % 4]))
    assert len(parsed) > 300
    assert all(parse(each.notation) == each for each in parsed)


PIECES = [
    *"0123468dddF%+-*/()!x<>=[]#., \n²−",
    "kh",
    "dl",
    "ro",
    "rr",
    "r",
    "min",
    "cs",
    "vs",
    "ceil(",
    "max(",
    *"{};f",
    "xo",
    "2d6",
]


@pytest.mark.slow
@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_text_gives_a_result_or_a_rollbook_error(text):
    try:
        assert isinstance(roll(text, seed=1).total, int)
    except RollbookError as error:
        assert error.column is None or 1 <= error.column <= len(text) + 1
        assert all(parse(suggestion) for suggestion in error.suggestions)


def test_the_pattern_for_common_rolls_agrees_with_the_grammar():
    pieces = (
        ["", "1", "2", "20", "999"],
        ["d4", "d6", "d8", "d10", "d12", "d20", "d100"],
        ["", "ro1", "ro4", "!", "!!"],
        ["", "kh0", "kh1", "kl2", "dh1", "dl1", "dl6", "dl999"],
        ["", "+0", "+3", "-007"],
    )
    wild_dice = product("{", pieces[1], ["!,d6!}kh1"], pieces[-1])
    for text in map("".join, [*product(*pieces), *wild_dice]):
        whole = Grammar(text).expression()
        assert (text, read_common(text), ()) == (text, whole, whole.warnings)


@pytest.mark.parametrize(
    "text",
    [
        *map("".join, product(["500d2", "100d10", "10d100", "d1000", "333dF"], ["", "ro1", "rr1", "cs>=1"])),
        *map("".join, product(["70d2", "31d10", "10d100", "3d333"], ["kh9", "ro1dh1dl1", "ro1kl25"])),
    ],
)
def test_the_largest_dice_that_skip_the_estimate_would_pass_it(text):
    root = parse(text).root
    assert is_small(root)
    assert checked_estimates(root)[0].steps < limits.MAX_ODDS_STEPS / 5
