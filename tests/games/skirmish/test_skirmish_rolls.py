"""The rollers against the rulebook's numbers, icepool and brute force."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from rollbook import RollbookError
from rollbook.games.skirmish.views.roller import play_example
from tests.games.skirmish.skirmish_table import ask, book, hyphenated, roll

D20 = {
    None: icepool.d20,
    "advantage": icepool.d20.highest(2),
    "disadvantage": icepool.d20.lowest(2),
}


def chances(pool, check=0, **values):
    view = ask("check.preview", pool=pool, check=check, values=hyphenated(values))
    return [Fraction(each["fraction"]) for each in view["chances"]]


@pytest.mark.parametrize(("mine", "theirs"), list(product(D20, D20)))
@pytest.mark.parametrize(("bonus", "resolve", "ties"), [(0, 0, 0), (7, 3, 0), (0, 12, 0), (2, 5, 1)])
def test_attack_odds_match_icepool(mine, theirs, bonus, resolve, ties):
    def chance(test):
        die = icepool.map(lambda a, d: bool(test(a, a + bonus - d - resolve)), D20[mine], D20[theirs])
        return die.probability(True)

    hit = chance(lambda face, lead: face == 20 or lead > 0 or (ties and lead == 0))
    critical = chance(lambda face, lead: face == 20 or lead >= 10)
    retaliation = chance(lambda face, lead: face != 20 and -lead > 10)

    def edges(own, other):
        return {key: 1 for key in (own, other and f"their_{other}") if key} | {"attacker_wins_ties": ties}

    attacking = chances("ranged-attack", bonus=bonus, their_bonus=resolve, **edges(mine, theirs))
    defending = chances("defensive-roll", bonus=resolve, their_bonus=bonus, **edges(theirs, mine))
    assert attacking == [hit, critical, retaliation]
    assert defending == [1 - hit, critical, retaliation]


@pytest.mark.parametrize("edge", D20)
@pytest.mark.parametrize(("bonus", "dc"), [(0, 10), (7, 10), (3, 15)])
def test_support_odds_match_icepool(edge, bonus, dc):
    total = D20[edge] + bonus
    expected = [total.probability(">=", dc), total.probability(">=", dc + 10)]
    assert chances("inspire", bonus=bonus, dc=dc, **({edge: 1} if edge else {})) == expected


def test_grapple_odds_ignore_the_natural_20():
    assert chances("grapple", bonus=1, their_bonus=4) == [
        (icepool.d20 + 1 > icepool.d20 + 4).probability(True)
    ]
    assert chances("resist-grapple") == [(icepool.d20 >= icepool.d20).probability(True)]


@pytest.mark.parametrize("steps", [{}, {"stepped_down": 1}, {"their_stepped_down": 1}])
def test_odds_count_what_the_rolls_say(steps):
    values = {"bonus": 3, "their_bonus": 5, **steps}
    results = [roll("melee-attack", list(faces), **values) for faces in product(range(1, 21), repeat=2)]
    counts = [
        sum(each["verdict"]["kind"] == "success" for each in results),
        sum(each["verdict"]["text"] == "Critical hit" for each in results),
        sum("Retaliate" in each["outcome"] for each in results),
    ]
    assert chances("melee-attack", **values) == [Fraction(count, 400) for count in counts]


@pytest.mark.parametrize(
    ("faces", "values", "verdict"),
    [
        ([11, 10], {}, "Hit"),
        ([10, 10], {}, "Miss, on a tie"),
        ([10, 10], {"attacker_wins_ties": 1}, "Hit, on a tie"),
        ([19, 10], {}, "Hit"),
        ([19, 9], {}, "Critical hit"),
        ([20, 20], {"their_bonus": 15}, "Critical hit"),
        ([19, 9], {"stepped_down": 1}, "Hit"),
        ([19, 10], {"stepped_down": 1}, "Miss"),
        ([16, 19], {}, "Miss"),
        ([16, 19], {"stepped_down": 1, "their_stepped_down": 1}, "Miss"),
    ],
)
def test_attack_verdicts(faces, values, verdict):
    assert roll("ranged-attack", faces, **values)["verdict"]["text"] == verdict


def test_the_books_intimidate_example_deals_1():
    result = roll("ranged-attack", [16, 19], their_stepped_down=1)
    assert (result["verdict"]["text"], result["outcome"]) == ("Hit", "They lose 1 HP.")


def test_retaliation_needs_resolve_and_a_lead_over_10():
    assert roll("defensive-roll", [15], their_total=5)["outcome"] == ""
    assert roll("defensive-roll", [16], their_total=5)["outcome"] == "You may Retaliate for 1 HP."
    assert roll("defensive-roll", [16], check=1, their_total=5)["outcome"] == ""
    assert roll("maul", [1, 19])["outcome"] == ""
    assert (
        roll("defensive-roll", [20], bonus=15, their_total=20, their_natural=1)["verdict"]["kind"]
        == "failure"
    )


def test_support_criticals_need_the_dc_and_10():
    assert roll("intimidate", [9])["verdict"]["kind"] == "failure"
    assert roll("intimidate", [10])["verdict"]["kind"] == "success"
    assert "Critically" not in roll("intimidate", [19])["outcome"]
    assert "Critically Intimidated" in roll("intimidate", [15], bonus=5)["outcome"]
    assert roll("heal", [20], dc=11)["verdict"]["text"] == "Success by 9"
    assert roll("heal", [20], stepped_down=1)["verdict"]["text"] == "Success"
    assert roll("heal", [19], stepped_down=1)["verdict"]["text"] == "Failure"


def test_advantage_disadvantage_and_luck():
    assert roll("wit", [4, 17], advantage=1)["total"] == 17
    assert roll("wit", [4, 17], disadvantage=1)["total"] == 4
    assert roll("wit", [4], advantage=1, disadvantage=1)["total"] == 4
    assert roll("wit", [4, 17], bonus=5, luck=1, luck_bonus=3, advantage=1)["total"] == 7


def test_ranges_and_skills_are_the_books():
    moves = book().moves
    assert list(book().skills) == ["charm", "sharp", "brutal", "resolve", "deft", "wit", "luck"]
    expected = {
        "ranged-attack": (16, "sharp"),
        "throw": (6, "sharp"),
        "maul": (6, "wit"),
        "instruct": (12, "wit"),
        **dict.fromkeys(("inspire", "intimidate", "taunt"), (12, "charm")),
        **dict.fromkeys(("heal", "enhanced-heal"), (1, "wit")),
        **dict.fromkeys(("melee-attack", "grapple", "attack-of-opportunity", "riposte"), (1, "brutal")),
    }
    found = {
        key: (book().number(move.range), move.checks[0].skill) for key, move in moves.items() if move.range
    }
    assert found == expected
    reach = moves["retaliation"].range_against
    assert {tag: book().number(tiles) for tag, tiles in reach.items()} == {"ranged": 16, "melee": 1}
    assert [moves[key].checks[0].skill for key in ("initiative", "perception")] == ["deft", "wit"]
    assert [moves[key].checks[0].against for key in ("grapple", "maul")] == ["deft", "deft"]


def test_worked_examples_come_out_as_their_text_says():
    played = {
        example.name: play_example(book(), example.roll)
        for rule in book().rules.values()
        for example in rule.examples
        if example.roll
    }
    assert {name: (each.total, each.verdict.text) for name, each in played.items()} == {
        "A tie": (14, "Miss, on a tie"),
        "Shooting while Wounded": (11, "Miss"),
        "Trusting to Luck": (12, "Success by 2"),
        "A natural 20": (20, "Critical hit"),
        "Winning by enough": (18, "Critical hit"),
        "A rousing speech": (20, "Critical success"),
        "16 against 19": (16, "Hit"),
        "One short": (18, "Defended"),
        "Enough": (19, "Defended"),
        "Patching up a friend": (10, "Success, exactly"),
        "A Maul": (14, "Hit"),
    }
    assert [name for name, each in played.items() if "Retaliate" in each.outcome] == ["Enough"]


def test_every_roller_rolls_with_each_switch_on():
    for pool, entry in {None: None, **book().usable}.items():
        for check in range(len(book().checks_of(entry))):
            view = ask("check.preview", pool=pool, check=check, values={"more": 1}, chart=True)
            assert len(view["chances"]) <= 3
            assert view["odds"]["maximum"] == 20
            for control in view["controls"]:
                result = ask("check.roll", pool=pool, check=check, values={control["id"]: 1}, seed=1)
                assert 1 <= result["total"] <= 21


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"pool": "dodge"}, "no skill, action or ability 'dodge'"),
        ({"pool": "dash"}, "takes no roll"),
        ({"pool": "wit", "check": 1}, "no check 1"),
        ({"pool": "wit", "faces": [21]}, "shows 1 to 20"),
        ({"pool": "wit", "faces": [1, 2]}, "Too many faces"),
    ],
)
def test_refusals_name_the_cause(request_, cause):
    with pytest.raises(RollbookError, match=cause):
        ask("check.roll", **request_)
