"""What the table does to a member, and what goes back to the player."""

import json

import pytest

from tests.support.player import Objection

SIXES = [6] * 3


def rat(gm, **block):
    gm.do("stat-block", block="new", name="Rat", more=1, **({"resolve": 30, "armor": 2} | block))


def test_a_member_goes_back_with_its_own_settings(gm, seat):
    player = seat("Rose", settings={"attribute-dice": "rolled"})
    gm.do("setting", setting="reacting", option="higher")
    gm.do("award", credits=5)
    assert gm.handed_back("Rose").save["character"] == player.save["character"] | {
        "resources": {"credits": 5}
    }


def test_the_same_link_again_does_not_silently_wipe_an_award(gm, seat):
    player = seat("Rose")
    gm.seat(player)
    gm.do("award", credits=500)
    with pytest.raises(Objection, match="older"):
        gm.do("join", document=json.dumps(player.save))
    gm.seat(gm.handed_back("Rose"))
    assert gm.of("Rose", "credits") == (500,)


def test_going_home_leaves_the_fight_and_resets_the_area(gm, seat):
    seat("Rose", balance=3)
    seat("Wren", balance=2)
    rat(gm)
    gm.do("enter-labyrinth")
    gm.do("start-fight")
    gm.do("damage", member="Rat 1", amount=5)
    gm.do("damage", member="Rose", amount=99)
    assert gm.do("go-home", member="Rose")["label"].endswith(". Round 1: Wren")
    labels = [gm.do("next-turn")["label"] for _ in range(3)]
    assert (labels, gm.of("Rat 1", "resolve")) == (
        ["Round 1: Rat 1", "Round 2: Wren", "Round 2: Rat 1"],
        (25,),
    )
    gm.do("end-fight")
    assert gm.of("Rat 1", "resolve") == (30,)


def test_only_the_labyrinth_offers_a_cairn_rest(gm, seat):
    seat("Rose")
    offered = {button.get("args", {}).get("do") for button in gm.buttons("sheet")}
    assert "sleep" in offered
    assert "cairn-rest" not in offered


def test_disposition_reaches_cool_and_can_bar_a_flirt(gm, seat):
    seat("Rose")
    rat(gm, disposition=-5)
    assert gm.do("use", member="Rose", skill="cool", target="Rat 1", faces=SIXES)["result"]["total"] == 13
    with pytest.raises(Objection, match=r"needs a disposition of \+1"):
        gm.do("use", member="Rose", skill="flirt", target="Rat 1")


def test_the_cap_on_fire_covers_typed_damage_and_ruptures(gm, seat):
    seat("Rose", cool=20)
    rat(gm, complexity="energy", energy="fire")
    gm.do("setting", setting="fire-duration", option="capped")
    gm.do("cap-fire", turns=2)
    assert "Fire for 2 turns." in gm.do("damage", member="Rose", amount=10, energy="fire")["notes"]
    gm.do("attack", member="Rat 1", target="Rose", armor=9, faces=[1])
    burst = gm.do("attack", member="Rat 1", target="Rose", faces=[1, 1, 4, 4, 4])
    assert "Fire for 2 turns." in burst["notes"]


def test_a_fallen_member_holds_no_focus_and_cannot_react(gm, seat):
    seat("Rose", hypnotic_sway=3)
    rat(gm, armor=8)
    gm.do("use", member="Rose", skill="hypnotic-sway", target="Rat 1", faces=SIXES)
    assert gm.of("Rat 1", "armor") == (6,)
    gm.do("damage", member="Rose", amount=99)
    assert gm.of("Rat 1", "armor") == (8,)
    with pytest.raises(Objection, match="cannot react"):
        gm.do("attack", member="Rat 1", target="Rose", check="against-a-dodge")


def test_command_reaches_the_whole_gang_and_no_foe(gm, seat):
    seat("Ace", command=3)
    gm.do("as-member", member="Ace", do="role", role="ace")
    seat("Rose")
    rat(gm)
    gm.do("use", member="Ace", skill="command", dc=5, faces=SIXES)
    rolls = [gm.plan("use", member=name, skill="muscle")["button"] for name in ("Ace", "Rose", "Rat 1")]
    assert rolls == ["Roll 1d6+3", "Roll 1d6+3", "Roll 1d6"]


def test_share_fate_returns_what_it_spares_and_more(gm, seat):
    seat("Rose", balance=2, karma=2, share_fate=3)
    rat(gm)
    gm.do("use", member="Rose", skill="share-fate", target="Rat 1", faces=SIXES)
    bound = {"share-fate-damage-reduction": 1}
    gm.do("attack", member="Rat 1", target="Rose", armor=1, faces=[6, 5], **bound)
    assert (gm.of("Rose", "resolve"), gm.of("Rat 1", "resolve")) == ((12 - 3,), (30 - 2 - 3,))
