"""Rolls as people type them. Each is read as it was meant, or is refused with a cause."""

import pytest

from rollbook import RollbookError
from rollbook.dice import parse, parse_many


def clean(text):
    return "; ".join(part.notation for part in parse_many(text))


def refusal(text):
    with pytest.raises(RollbookError) as caught:
        parse_many(text)
    return caught.value


ACCEPTED = {
    "1d20": [
        "roll a d20",
        "a 20 sided die",
        "W20",
        "/gmroll 1d20",
        "/gr d20",
        "`d20`",
        '"d20"',
        "d20?",
        "d20;",
    ],
    "3d6": [
        "3W6",
        "3к6",
        "3д6",
        "three d6",
        "three six-sided dice",
        "3 d6s",
        "3d6sd",
        "output 3d6",
        "(1+2)d6",
    ],
    "1d100": ["percentile", "roll percentile dice"],
    "4dF": ["4 fate dice"],
    "2d6+3": ["2d6 plus 3", "2d6 plus three", "[[2d6+3]]", "2W6+3", 'output 2d6+3 named "axe"'],
    "2d6-1": ["2d6 minus one"],
    "2d6*10": ["2d6 times 10", "2d6 multiplied by 10"],
    "ceil(1d6/2)": ["round(d6/2)", "d6/2 round up", "d6 divided by 2, rounded up"],
    "floor(1d6/3+1/2)": ["round(d6/3)"],
    "2d20kh1": ["d20 with advantage", "2d20 adv", "2d20 take the higher", "best of 2d20", "D20 ADV"],
    "2d20kh1+5": ["d20+5 adv", "advantage d20+5", "1d20+5 (adv)", "d20 adv + 5", "!r 1d20+5 adv"],
    "2d20kl1+5": ["d20+5 with disadvantage", "d20+5 dis", "2d20 keep lowest + 5", "[lowest 1 of 2d20]+5"],
    "2d20ro1kh1": ["1d20ro1 adv"],
    "2d20kh1+1d4+3 vs 15": ["d20+1d4+3 adv vs 15"],
    "{1d20+2,1d20+2}kh1": ["roll d20+2 twice and take the higher"],
    "4d6dl1": [
        "4d6 drop lowest",
        "4d6-L",
        "4d6, drop the lowest",
        "roll 4d6 and drop the lowest die",
        "4d6 d1",
    ],
    "4d6dh1": ["4d6-H", "4d6 drop highest"],
    "4d6kh3": ["4d6 keep highest 3", "4d6 keep the best three", "4d6 keep 3", "best 3 of 4d6", "4d6 k3"],
    "{1d8,1d6}kh1": ["d8 and d6, keep the highest", "(1d8,1d6)kh1", "{d8, d6} k1"],
    "max(1d8,1d6)": ["the higher of d8 and d6", "output [highest of d8 and d6]"],
    "2d6ro<=2": ["2d6 reroll 1s and 2s once"],
    "4d6ro1dl1": ["4d6 reroll ones once, drop lowest"],
    "3d8rr<=2": ["3d8 ir2"],
    "1d8!": ["d8 ie8", "d8 ie", "exploding d8", "d8 explodes on 8", "output [explode d8]"],
    "3d10!>=9": ["3d10 ie9", "3d10 explode on 9+"],
    "1d10xo": ["d10 explode once", "d10xo10"],
    "7d10cs>=8": ["7d10 t8"],
    "7d10cs>=8f1": ["7d10 t8 f1", "7d10cs>=8df=1"],
    "7d6cs>=5f<=2": ["7d6 t5 f2"],
    "7d10!cs>=7": ["7d10 t7 ie10"],
    "(1d4)d6": ["[[1d4]]d6"],
    "1d20+5 vs 15": ["d20+5 vs AC 15", "d20+5 against AC 15", "d20+5 AC15", "DC 15 d20+5", "d20+5 target 15"],
    "1d100 vs <=45": ["d100 vs 45 or less"],
    "2d6+1 vs 7, 10": ["2d6+1 vs 10,7", "2d6+1 dc 7, 10", "2d6+1>=7, 10"],
    "repeat(4d6dl1,6)": ["6#4d6dl1", "/r 6#4d6d1", "4d6 drop lowest 6 times", "4d6 drop lowest, six times"],
    "repeat(2d20kh1+5,3)": ["3#d20+5 adv", "!rr 3 1d20+5 adv", "REPEAT(2d20k + 5, 3) # axe"],
    "1d20+4; 1d8+2": ["d20+4; d8+2", "d20+4[hit; or not]；d8+2 # damage"],
}


@pytest.mark.parametrize(("meant", "spellings"), ACCEPTED.items())
def test_a_spelling_with_one_meaning_is_accepted(meant, spellings):
    assert {text: clean(text) for text in [meant, *spellings]} == dict.fromkeys([meant, *spellings], meant)
    assert not [text for text in spellings if any(part.expression.warnings for part in parse_many(text))]


def test_labels_and_comments_are_not_translated():
    parsed = parse("d20[One Plus] plus 2 adv # Drop lowest twice")
    assert (parsed.labelled_notation, parsed.comment) == ("2d20kh1[One Plus]+2", "Drop lowest twice")


OFFERED = {
    "d20+5 to hit": ["d20+5 # to hit"],
    "d20+3 sneak": ["d20+3 # sneak"],
    "d20+5 adv Stealth": ["2d20kh1+5 # Stealth"],
    "Attack: d20+5": ["d20+5 # Attack"],
    "2d6 fire + 1d4 cold": ["2d6[fire] + 1d4[cold]"],
    "2d6 (fire)": ["2d6[fire]"],
    "d6[fire + 3": ["d6[fire] + 3"],
    "d20+4 to hit; d8+2 damage": ["d20+4[to hit]; d8+2 # damage"],
    "3d6 ! Fire damage": ["3d6 # Fire damage", "3d6! # Fire damage"],
    "4d6 reroll 1s": ["4d6ro1", "4d6rr1"],
    "4d6 r2": ["4d6 ro2", "4d6 rr2", "4d6 ro<=2"],
    "repeat(d6r1,3)": ["repeat(d6ro1,3)", "repeat(d6rr1,3)"],
    "7d10>=7f1": ["7d10cs>=7f1"],
    "10d6>4f1": ["10d6cs>=4f1", "10d6cs>=5f1"],
    "7d10 diff 6": ["7d10cs>=6", "7d10 vs 6"],
    "5d6 4+": ["5d6cs>=4", "5d6 vs 4"],
    "5 3d6": ["repeat(3d6,5)"],
    "6 4d6 k3": ["repeat(4d6 k3,6)"],
    "6x4d6dl1": ["repeat(4d6dl1,6)"],
    "d20+5 x3": ["repeat(d20+5,3)", "(d20+5)*3"],
    "2d6+1 times 10": ["(2d6+1)*10", "2d6+1*10"],
    "2d6 and 1d8": ["2d6+1d8", "2d6; 1d8"],
    "1d6 1d8": ["1d6+1d8", "1d6; 1d8"],
    "3T6": ["3d6"],
    "6d6cf<=1": ["6d6cs<=1"],
    "1d6!o+2": ["1d6xo+2"],
    "d00": ["d%"],
    "2d20h": ["2d20kh"],
    "4d6b3": ["4d6kh3"],
    "4d6kj3": ["4d6kh3", "4d6kl3"],
    "2d20+5kh1": ["2d20kh1+5"],
    "2d6-3 min 1": ["max(1,2d6-3)"],
    "{4d6}kh3": ["4d6kh3"],
    "{d8,d6)kh1": ["{d8,d6}kh1"],
    "{3d6,2d8}>=10": ["{3d6,2d8} vs 10"],
    "(2d6) d8": ["(2d6) + d8", "(2d6)d8"],
    "1d6+2)*3": ["(1d6+2)*3"],
    "d2000 vs 1,000": ["d2000 vs 1000"],
    "d2000 vs 1,500": ["d2000 vs 1500", "d2000 vs 1, 500"],
}


@pytest.mark.parametrize(("text", "rewrites"), OFFERED.items())
def test_a_spelling_with_several_meanings_is_refused_with_them(text, rewrites):
    assert list(refusal(text).suggestions) == rewrites


CAUSES = {
    "stands for": [
        "2d8 + MOD",
        "d20 + dex",
        "1d20+@{str}",
        "1d20+@abilities.str.mod",
        "1d20+?{Mod}",
        "d8 - L",
    ],
    "not dice notation": [
        *(
            "d20 no advantage",
            "d20 elven advantage",
            "8d6 half",
            "2d6 doubled",
            "1d6 per level",
            "d20+5 crit",
        ),
        *(
            "d100 under 45",
            "+5 to hit",
            "4d6ra6",
            "1d20cf1",
            "2d6mt",
            "4d6u",
            "4cod",
            "d20 a",
            "d10 explode on 9",
        ),
    ],
    "whole roll": ["d20 advantadge", "d20 with Bless", "4d6 dorp lowst", "d100 wild magic"],
    "exactly one d20": ["d8 adv", "d20+d20 adv", "d20 adv dis", "3d20 adv"],
    "not supported": ["2d6!p", "d{1,2,3}", "1d6x2>=5"],
    "Cannot read": ["d20%3", "2d6^2", "1@3d6"],
    "number of sides": ["3D+2", "2d(4+2)"],
    "must follow": ["3d6+", "d20 vs", "1d6min", "5d10cs", "{d6,}"],
    "is missing": ["7 (2d6)", "d20+5 15"],
    "contest": ["d20+5 vs 1d20+3"],
    "roll and keep": ["7k3"],
    "a wild die beside": ["d8 wild", "wild d8", "d8 + wild die + 2", "d8 wild vs 4"],
    "no function": ["abs(d6-d6)"],
    "two or more": ["max(4d6)"],
    "commas between": ["{3d6+3d4}kh4"],
    "then a number": ["repeat(6,4d6)", "repeat(4d6)"],
    "both a success and a failure": ["5d10cs>=7f8"],
    'follows "cs"': ["7d10f1"],
    "same total": ["2d6 vs 7, 7"],
    "total to reach": ["d100 vs <=10, 50"],
    "less than zero": ["(1-2)d6"],
    "at least once": ["0#d6+1"],
    "nothing to roll": [";d20", "d20;;d8"],
}


@pytest.mark.parametrize(("cause", "texts"), CAUSES.items())
def test_what_cannot_be_guessed_is_refused_with_its_cause_alone(cause, texts):
    for text in texts:
        error = refusal(text)
        assert (text, cause in error.message, error.suggestions) == (text, True, ())


@pytest.mark.parametrize(
    ("text", "notation", "rewrites"),
    [
        ("5#3d6", "5", ["repeat(3d6,5)"]),
        ("5 # 3d6+1", "5", ["repeat(3d6+1,5)"]),
        ("6#4d6r1", "6", ["repeat(4d6ro1,6)", "repeat(4d6rr1,6)"]),
        ("d20 # hit; d8", "1d20", ["d20[hit]; d8"]),
        ("d66", "1d66", ["d6*10+d6"]),
        ("d20cs>=19+5", "1d20cs>=19+5", ["1d20[critical on 19 or more]+5"]),
        ("d4+d10 k1", "1d4+1d10kh1", ["{d4,d10}kh1"]),
        ("2d6+2d8 keep highest", "2d6+2d8kh1", ["{d6,d6,d8,d8}kh1"]),
        ("d20d4", "1d20dl4", ["d20+d4", "(d20)d4"]),
        ("8d6 d4", "8d6dl4", ["8d6+d4", "8d6dl4"]),
        ("d20+4 d8+2", "1d20+4d8+2", ["d20+4; d8+2", "d20+4+d8+2", "d20+4d8+2"]),
        ("4d8kh3dl1", "4d8kh3dl1", ["4d8kh3"]),
        ("3d6 e5", "3d6e5", ["3d6xo>=5"]),
        ("4d6k>=3", "4d6kh1 vs 3", ["4d6kh>=3", "4d6cs>=3"]),
        ("d8+d6 exploding", "1d8+1d6!", ["d8!+d6!"]),
        ("2d6+1d8 reroll 1s once", "2d6+1d8ro1", ["2d6ro1+1d8ro1"]),
        ("2d10!>=11", "2d10!>=11", []),
        ("1-100", "1-100", ["d100"]),
    ],
)
def test_a_doubtful_roll_keeps_its_reading_and_offers_the_other(text, notation, rewrites):
    parsed = parse(text)
    [warning] = parsed.warnings
    assert (parsed.notation, list(warning.rewrites)) == (notation, rewrites)
    assert not [each for each in rewrites for part in parse_many(each) if part.expression.warnings]


@pytest.mark.parametrize(
    ("text", "left", "added"),
    [("3d6!kld20", "no dice.", "3d6!kl+d20"), ("3d6!d4", "no dice unless enough explode.", "3d6!+d4")],
)
def test_a_forgotten_plus_after_exploding_dice_is_doubted(text, left, added):
    [warning] = parse(text).warnings
    assert f"which leaves {left}" in warning.message
    assert warning.rewrites[0] == added
    assert all(parse(each).warnings == () for each in warning.rewrites)


@pytest.mark.parametrize(
    "text", ["2 d6", "5", "d20 # 2nd attack", "3d6dh1dl1", "2d6kh3", "d4+2d20kh1", "5d10cs>=7+1", "2d6 + 1d4"]
)
def test_an_ordinary_roll_has_no_warning(text):
    assert parse(text).warnings == ()
