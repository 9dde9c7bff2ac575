"""Weaknesses, the labyrinth's DC shift, a defender's Karma, and what a result says."""

import pytest

from tests.scenarios.death_shatter.steps import (
    PLATE,
    effects,
    judged,
    notes,
    use,
)
from tests.support.player import Objection


def test_the_dc_shift_changes_only_the_gangs_dcs(gm, seat, foe):
    seat("Rose", muscle=2, regeneration=1)
    ghoul = foe()
    gm.do("enter-labyrinth", name="The Sump", cairns=2)
    gm.do("shift-dcs", by=2)
    goals = [
        gm.plan("attack", member="Rose")["goal"],
        gm.plan("use", member="Rose", skill="search", dc=6)["goal"],
        gm.plan("use", member="Rose", skill="search", dc=6, shifted=0)["goal"],
        gm.plan("use", member="Rose", skill="regeneration")["goal"],
        gm.plan("attack", member=ghoul, armor=5)["goal"],
    ]
    assert "Armor 8 (10 with the DC shift)" in gm.items()[ghoul]["detail"]
    assert goals == ["DC 10", "DC 8", "DC 6", "DC 11", "DC 5"]
    assert judged(gm.do("attack", member="Rose", faces=[4, 5])) == (9, "failure")


def test_the_damage_form_meets_a_foes_saved_weaknesses(gm, seat, foe):
    seat("Rose", muscle=3)
    ghoul = foe(resolve=40, vulnerable_fire=1, vulnerable_blunt=1)
    # Vulnerable to Fire, 4 damage burns for 4 turns and not 2.
    gm.do("damage", member=ghoul, amount=4, energy="fire")
    assert effects(gm.handed_back(ghoul)) == {"Fire": 4}
    # Blunt damage adds the attacker's Muscle, which is asked for if they are not at the table.
    gm.do("damage", member=ghoul, amount=4, physical="blunt", from_="Rose")
    gm.do("damage", member=ghoul, amount=4, physical="blunt", their_dice=2)
    assert gm.of(ghoul, "resolve") == (40 - 4 - 7 - 6,)


def test_a_foe_is_vulnerable_to_its_own_ruptured_weapon(gm, seat, foe):
    seat("Rose")
    ghoul = foe(complexity="energy", energy="fire", vulnerable_fire=1)
    gm.do("attack", member=ghoul, armor=9, faces=[1])
    dice = [
        {"purpose": purpose, "member": gm.key(ghoul), "sides": sides, "faces": faces}
        for purpose, sides, faces in (("attack", 6, [1]), ("mishap", 100, [10]), ("rupture", 6, [2, 2, 2]))
    ]
    gm.send("attack", {"member": ghoul}, dice=dice)
    assert effects(gm.handed_back(ghoul)) == {"Fire": 6}


@pytest.mark.parametrize("home", [0, 1])
def test_sleep_is_no_way_out_of_falling(make, home):
    rose = make()
    rose.do("damage", amount=12)
    with pytest.raises(Objection, match="must respawn or go home"):
        rose.do("sleep", home=home)
    rose.do("go-home")
    assert rose.has("resolve") == (12,)


def test_a_result_names_who_hit_whom_and_the_defense(gm, seat, foe):
    seat("Rose")
    ghoul = foe()
    hit = gm.do("attack", member=ghoul, check="against-a-dodge", faces=[5, 2, 3])["result"]
    assert (hit["verdict"]["text"], hit["outcome"]) == (
        "Hits Rose",
        "Ghoul 1 hits Rose, who reacted with Dodge.",
    )
    assert (hit["verdict"]["kind"], hit["verdict"]["tone"]) == ("success", "failure")
    assert "against Rose's Dodge roll of 2" in hit["text"]
    miss = gm.do("attack", member="Rose", faces=[5])["result"]
    assert miss["outcome"] == "Rose misses Ghoul 1, who relied on armor."


@pytest.mark.parametrize("defence", ["against-a-dodge", "against-a-parry"])
def test_a_defender_spends_karma_to_turn_a_hit_into_a_miss(gm, seat, foe, defence):
    seat("Rose", karma=2)
    done = gm.do("attack", member=foe(), check=defence, faces=[5, 2, 3])
    attack, reaction = (row["dice"][0].get("reroll") for row in done["result"]["rows"][:2])
    assert (attack, gm.of("Rose", "resolve")) == (None, (9,))
    assert "Rose's dice" in done["result"]["hint"]
    again = gm.reroll(done, reaction, 6)
    assert (judged(again), gm.of("Rose", "resolve", "karma")) == ((5, "failure"), (12, 1))
    assert again["result"]["hint"] == ""


def test_karma_can_save_a_river_step_and_a_foe_has_none(gm, seat, foe):
    seat("Rose", karma=3, river_step=2, balance=4)
    done = gm.do("attack", member=foe(), check="against-river-step", armor=1, faces=[5, 1, 5, 3])
    gm.reroll(done, done["result"]["rows"][1]["dice"][0]["reroll"], 5)
    assert gm.of("Rose", "resolve", "karma") == (12, 3 - 1 - 1)
    theirs = gm.do("attack", member="Rose", check="against-a-dodge", faces=[1, 2])["result"]["rows"][1]
    assert theirs["dice"][0].get("reroll") is None


def test_a_heavy_armor_roll_with_no_dc_says_that_it_changed_nothing(make):
    slag = make(heavy_armor=2)
    slag.do("armor", **PLATE)
    assert "Type the GM's DC" in " ".join(slag.plan("use", skill="heavy-armor")["warnings"])
    assert "nothing has changed" in notes(use(slag, "heavy-armor", 6, 6))
    assert "nothing has changed" not in notes(use(slag, "heavy-armor", 6, 6, dc=9))


@pytest.mark.parametrize("step", [{"again": 1}, {"check": "damage"}])
def test_a_skill_that_is_not_running_cannot_be_continued_for_free(make, step):
    with pytest.raises(Objection, match="Mind Prison is not active"):
        use(make(mind_prison=2), "mind-prison", **step)


@pytest.mark.parametrize("skill", ["shroud-claw", "dark-strike", "death-leap"])
def test_a_roll_made_just_before_an_attack_lapses_with_the_turn(make, skill):
    rose = make(**{skill: 4})
    use(rose, skill, 6, 6, 6, 6)
    assert len(effects(rose)) == 1
    rose.do("next-turn")
    assert effects(rose) == {}
