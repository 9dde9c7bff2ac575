"""Foes, initiative and attacks between members of a table."""

from fractions import Fraction
from itertools import product

import pytest

from tests.games.skirmish.skirmish_fight import Director
from tests.support.player import Objection


def test_a_stat_block_sets_hp_skills_and_reach_and_is_kept_when_edited():
    gm = Director("Rex", hp=2, brutal=6, reach=3, profession="brawler")
    assert gm.of("Thug 1", "hp", "max-hp", "brutal", "sharp") == (2, 2, 8, 2)
    assert gm.conditions("Thug 1") == []
    gm.hurt("Thug 1", 1)
    assert gm.conditions("Thug 1") == ["Wounded"]
    gm.do("stat-block", block="Thug", sharp=0, count=1)
    assert gm.of("Thug 2", "hp", "brutal", "sharp") == (2, 8, 0)
    assert not gm.objections("attack", member="Thug 2", target="Rex", skill="melee-attack", distance=3)
    assert "3 tiles" in gm.objections("attack", member="Thug 2", target="Rex", skill="grapple", distance=4)
    assert gm.starts("attack", member="Rex", target="Thug 2", skill="ranged-attack", distance=3)["engaged"]


def test_initiative_is_deft_and_a_tie_goes_to_the_higher_bonus_then_the_party():
    gm = Director("Marta", "Rex", "Vivian", thugs=2)
    # Marta 4+6, Rex 6+4, Vivian 8+2, Thug 1 8+2, Thug 2 9+2.
    gm.do("start-fight", faces=[4, 6, 8, 8, 9])
    assert gm.order == ["Thug 2", "Marta", "Rex", "Vivian", "Thug 1"]
    gm.do("add-foes", block="Thug")
    gm.act("use", "Thug 3", skill="initiative", faces=[20])
    assert gm.order[0] == "Thug 3"


def test_a_plain_attack_is_the_rows_button_and_roll():
    gm = Director("Rex").fight("Rex", "Thug 1")
    (button,) = gm.rows["Thug 1"]["buttons"]
    assert button["label"] == "Attack"
    done = gm.press(button, faces=[6, 10])
    assert (done["result"]["total"], done["result"]["verdict"]["text"]) == (13, "Hit")
    assert gm.hp("Rex", "Thug 1") == (5, 4)
    assert "Action taken" in gm.block("Rex's turn")["note"]
    with pytest.raises(Objection, match="taken their action"):
        gm.press(button)
    with pytest.raises(Objection, match="It is Rex's turn"):
        gm.act("attack", "Thug 1", "Rex")


def test_the_form_starts_at_the_best_attack_in_range_and_the_best_defence():
    gm = Director("Marta", "Osei", "Tor")

    def attack(member, **args):
        return gm.starts("attack", member=member, target="Thug 1", **args)["skill"]

    assert [attack("Marta"), attack("Marta", distance=2)] == ["melee-attack", "ranged-attack"]
    assert [attack("Osei", distance=6), attack("Osei", distance=7)] == ["maul", "ranged-attack"]
    assert attack("Tor", distance=1) == "melee-attack"
    defences = [gm.starts("attack", member="Thug 1", target=name)["defence"] for name in ("Marta", "Tor")]
    assert defences == ["deft", "resolve"]


def test_range():
    gm = Director("Rex", "Tor")
    assert not gm.objections("attack", member="Rex", target="Thug 1", distance=16)
    (objection,) = gm.plan("attack", member="Rex", target="Thug 1", distance=17)["objections"]
    assert objection == {"text": "Ranged Attack reaches 16 tiles.", "link": "rules/range", "code": "too-far"}
    at_foe = gm.plan("attack", member="Rex", target="Thug 1", skill="throw", distance=7)
    assert not at_foe["objections"] and "the Event Director decides" in at_foe["warnings"][0]
    assert "6 tiles" in gm.objections("attack", member="Rex", target="Tor", skill="throw", distance=7)


def test_the_odds_of_a_shot_at_close_quarters_match_a_count_of_the_faces():
    plan = Director("Rex").plan("attack", member="Rex", target="Thug 1", skill="ranged-attack", distance=1)
    rolls = [(min(a, b), min(a, b) + 7 - c - 2) for a, b, c in product(range(1, 21), repeat=3)]
    counts = [
        sum(face == 20 or lead > 0 for face, lead in rolls),
        sum(face == 20 or lead >= 10 for face, lead in rolls),
        sum(face < 20 and lead < -10 for face, lead in rolls),
    ]
    assert [Fraction(each["fraction"]) for each in plan["chances"]] == [Fraction(n, 8000) for n in counts]


@pytest.mark.parametrize(
    ("faces", "verdict", "hp"),
    [
        ([20, 20], "Critical hit", 3),
        ([17, 4], "Critical hit", 3),
        ([16, 4], "Hit", 4),
        ([7, 4], "Miss, on a tie", 5),
    ],
)
def test_both_kinds_of_critical(faces, verdict, hp):
    gm = Director("Rex", resolve=10)
    gm.do("setting", setting="critical-damage", option="1")
    assert gm.act("attack", "Rex", "Thug 1", faces)["result"]["verdict"]["text"] == verdict
    assert gm.hp("Thug 1") == (hp,)


def test_a_critical_intimidate_turns_19_against_16_into_a_hit():
    gm = Director("Rex", "Vivian").fight("Vivian", "Rex", "Thug 1")
    gm.act("support", "Vivian", "Thug 1", [13])
    assert gm.conditions("Thug 1") == ["Intimidated", "Critically Intimidated"]
    gm.next()
    gm.act("attack", "Rex", "Thug 1", [9, 17])
    assert (gm.hp("Thug 1"), gm.conditions("Thug 1")) == ((4,), ["Intimidated"])


def test_a_grapple_stops_the_next_turns_movement_unless_it_is_escaped():
    gm = Director("Marta").fight("Marta", "Thug 1")
    gm.act("attack", "Marta", "Thug 1", [5, 9], skill="grapple")
    gm.next()
    assert gm.of("Thug 1", "hp", "movement") == (5, 0)
    assert gm.labels("Thug 1's turn") == ["Attack…", "Support…", "Dash", "Escape Grapple"]
    gm.act("use", "Thug 1", skill="escape-grapple", faces=[10, 5])
    assert gm.of("Thug 1", "movement") == (6,)
    gm.next()
    gm.act("attack", "Marta", "Thug 1", [5, 9], skill="grapple")
    gm.next(2)
    assert gm.conditions("Thug 1") == []


def test_an_attack_of_opportunity_is_made_in_the_movers_turn_and_costs_no_action():
    gm = Director("Marta").fight("Thug 1", "Marta")
    button = gm.block("Thug 1's turn")["buttons"][-1]
    assert button["label"] == "Attack of Opportunity"
    gm.press(button, faces=[5, 9])
    assert gm.hp("Thug 1") == (4,)
    gm.next()
    assert not gm.objections("attack", member="Marta")
    assert "moves out of their reach" in gm.objections("parting-blow", member="Marta", target="Thug 1")


def test_dogs_maul_share_hp_and_are_dismissed_for_one_fight():
    gm = Director("Osei").fight("Osei", "Thug 1")
    gm.act("attack", "Osei", "Thug 1", [5, 9], skill="maul")
    assert "Dismiss" in gm.labels("Osei's turn")
    gm.next()
    assert "on their turn" in gm.objections("use", member="Osei", skill="dismiss")
    # 9+2 beats the dog's 10+0, where Osei's own 10+5 would have held.
    gm.act("attack", "Thug 1", "Osei", [9, 10], defence="dog-defence")
    assert gm.hp("Osei", "Thug 1") == (4, 4)
    gm.press(gm.reactions["Osei: Dismiss"][0])
    gm.next()
    assert "no dog" in gm.objections("attack", member="Osei", skill="maul")
    gm.do("end-fight")
    assert not gm.objections("attack", member="Osei", skill="maul")


def test_either_side_may_swap_for_luck():
    gm = Director("Penny")
    assert gm.act("attack", "Penny", "Thug 1", [15, 4, 9], luck=1)["result"]["total"] == 12
    gm.act("attack", "Thug 1", "Penny", [10, 15, 4], their_luck=1)
    assert gm.hp("Penny", "Thug 1") == (5, 4)
