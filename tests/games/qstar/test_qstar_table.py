"""The GM's table: foes, turns, treatment, contests and awards."""

from fractions import Fraction

import pytest

from tests.support.player import Objection, chips


def test_a_stat_block_is_a_character_and_keeps_its_numbers_when_edited(gm):
    numbers = {"health": 9, "body": "10", "mind": "4", "melee": "8", "shooting": "12", "other_skills": "6"}
    gm.foe("Drone", skill="heavy-weapons", damage=7, cost=3, armed=0, **numbers)
    keys = ("max-health", "pace", "perception", "parry", "heavy-weapons", "stealth")
    assert gm.of("Drone 1", *keys) == (9, 5, 2, 6, 12, 6)
    before = gm.save["character"]["stat_blocks"]
    gm.do("stat-block", block="Drone")
    assert gm.save["character"]["stat_blocks"] == before


def test_turn_order_counts_modifiers_and_a_player_wins_a_tie(gm, make):
    gm.seat(make(name="Ada"), make(name="Bo", traits=["vigilant"]), make(name="Cy", mind=8))
    gm.foe(count=2, mind="12")
    gm.do("start-fight", faces=[3, 2, 3, 3, 4])
    assert gm.order == ["Bo", "Thug 2", "Cy", "Ada", "Thug 1"]


def test_a_critical_failure_goes_last_and_the_dead_do_not_roll(gm, make):
    gm.seat(make(name="Ada"), make(name="Bo", traits=["vigilant"]))
    gm.foe()
    gm.own("Ada", "damage", amount=99)
    gm.do("start-fight", faces=[1, 1, 1, 2])
    assert gm.order == ["Thug 1", "Bo", "Ada"]


def next_round(gm):
    ending = gm.values["round"]
    notes = []
    while gm.values["round"] == ending:
        notes += gm.do("next-turn")["notes"]
    return notes


def test_action_points_are_shown_spent_and_regained_up_to_6(duel):
    gm = duel()
    points = gm.items(tab="fight")["Action points"]
    assert (points["value"], points["meter"]) == ("4", [4, 6])
    gm.do(points["less"]["action"], **points["less"]["args"])
    assert gm.of("Ada", "action-points") == (3,)
    next_round(gm)
    assert gm.of("Ada", "action-points") == (6,)
    gm.do("end-fight")
    assert gm.of("Ada", "action-points") == gm.of("Thug 1", "action-points") == (0,)


def test_timers_tick_and_expire(duel):
    gm = duel()
    gm.act("condition", "Thug 1", condition="stunned", turns=2)
    gm.own("Ada", "add-modifier", name="Stim", amount=2, turns=1)
    assert gm.plan("attack")["button"] == "Roll d8+2"
    assert "Ada: Action points 4 → 6. Stim ends." in next_round(gm)
    assert gm.plan("attack")["button"] == "Roll d8"
    row = gm.items(tab="fight")["Thug 1"]
    assert (row["detail"], chips(row)) == ("Parry 6", [("Stunned", 1)])
    assert "Thug 1: Stunned ends." in next_round(gm)
    assert gm.of("Thug 1", "action-points") == (0,)
    next_round(gm)
    assert gm.of("Thug 1", "action-points") == (4,)


@pytest.mark.parametrize(("name", "wounds"), [("Ada", 25), ("Thug 1", 23), ("Thug 2", 23)])
def test_the_dying_take_a_wound_a_round_until_dead(duel, name, wounds):
    gm = duel()
    gm.own(name, "damage", amount=wounds)
    healths = []
    for _ in range(11):
        next_round(gm)
        healths += gm.of(name, "health")
    assert healths == [*range(-1, -11, -1), -10]


def test_a_lone_dying_foe_bleeds_once_a_turn(gm):
    gm.foe()
    gm.do("start-fight", faces=[2])
    gm.own("Thug 1", "damage", amount=23)
    gm.do("next-turn")
    assert gm.of("Thug 1", "health") == (-1,)


def test_medicine_heals_another_by_1_and_extras(gm, make):
    gm.seat(make(name="Ada", medicine=8), make(name="Bo"))
    gm.own("Bo", "damage", amount=27)
    assert gm.odds("treat", "Ada", "Bo")["to succeed"] == Fraction(5, 8)
    gm.act("treat", "Ada", faces=[3])
    assert gm.of("Bo", "health") == (-2,)
    assert gm.act("treat", "Ada", faces=[8, 5])["notes"] == ["Bo: Health −2 → 1."]
    gm.own("Bo", "damage", amount=11)
    with pytest.raises(Objection, match="dead"):
        gm.act("treat", "Ada", "Bo", faces=[5])


def test_treating_yourself_costs_action_points_too(duel):
    gm = duel()
    gm.own("Ada", "damage", amount=5)
    gm.act("treat", "Ada", "Ada", faces=[4, 1])
    assert gm.of("Ada", "health", "action-points") == (21, 2)


def test_a_contest_uses_both_members_dice_and_the_tables_rule_for_ties(gm, make):
    gm.seat(make(name="Ada", bluffing=8), make(name="Bo", empathy=6, traits=["forceful"]))
    plan = gm.plan("contest", member="Ada", skill="bluffing")
    assert (plan["title"], plan["working"]) == ("Ada's Bluffing against Bo's Empathy", "Against d6−2")
    assert gm.act("contest", "Ada", skill="bluffing", faces=[3, 5])["result"]["outcome"] == "Ada wins."
    gm.do("setting", setting="ties", option="re-roll")
    result = gm.act("contest", "Ada", skill="bluffing", faces=[3, 5, 2, 5])["result"]
    assert (result["outcome"], [row["label"] for row in result["rows"][:2]]) == ("Bo wins.", ["Ada", "Bo"])


def test_stealth_against_perception(gm, make):
    gm.seat(make(name="Ada", stealth=8), make(name="Bo", mind=10, flaws=["one-eyed"]))
    sneak = {"skill": "stealth", "their_skill": "perception"}
    assert gm.odds("contest", "Ada", "Bo", **sneak)["to succeed"] == Fraction(4, 8)
    assert gm.odds("contest", "Ada", "Bo", for_them_sight_matters=1, **sneak)["to succeed"] == Fraction(6, 8)


def test_awards_reach_the_party_or_one_and_keep_within_limits(gm, make):
    gm.seat(make(name="Ada"), make(name="Bo", xp=90))
    gm.foe()
    assert gm.do("award", amount=10)["notes"] == [
        "Ada: XP 0 → 10.",
        "Bo: XP 90 → 100. Level 2: they gain 3 Skill Points.",
    ]
    assert gm.of("Thug 1", "xp") == (0,)
    assert gm.do("award", what="influence")["notes"] == [
        "Ada: 1 Influence lost, because the maximum is 3.",
        "Bo: Influence 3 → 4.",
    ]
    gm.do("award", to=gm.key("Ada"), what="influence", amount=-9)
    assert (gm.of("Ada", "influence"), gm.of("Bo", "influence")) == ((0,), (4,))
    assert gm.items(tab="awards")["Bo"]["detail"].startswith("XP 100/300 · Loot 0 · Spare Time 0/10")


def test_a_members_own_turn_button_moves_the_table_on(duel):
    gm = duel()
    assert gm.own("Ada", "turn")["label"] == "Round 1: Thug 1"
    assert gm.of("Ada", "action-points") == gm.of("Thug 1", "action-points") == (4,)
    with pytest.raises(Objection, match="This ends Thug 1's turn"):
        gm.own("Ada", "turn")


def test_a_member_ends_the_fight_for_everyone_or_not_at_all(duel):
    gm = duel()
    with pytest.raises(Objection, match="for everyone"):
        gm.own("Thug 1", "end-fight")
    gm.own("Thug 1", "end-fight", allow=True)
    assert (gm.values["round"], gm.of("Ada", "action-points")) == (0, (0,))


def test_between_fights_a_members_turn_buttons_are_its_own(gm, make):
    gm.seat(make(name="Ada"), make(name="Bo"))
    gm.own("Ada", "turn")
    gm.own("Bo", "turn")
    gm.own("Bo", "end-fight")
    assert (gm.values["round"], gm.of("Ada", "action-points"), gm.of("Bo", "action-points")) == (
        0,
        (4,),
        (0,),
    )


def test_a_member_who_acts_is_the_commands_actor(duel):
    gm = duel()
    for action in ("attack", "contest", "treat", "condition", "sheet-turn"):
        assert gm.act(action, "Ada", seed=1)["command"]["actor"] == gm.key("Ada")
