"""Reactions, support and whatever else depends on whose turn it is."""

import pytest

from rollbook import RollbookError
from tests.games.skirmish.skirmish_fight import Director


@pytest.mark.parametrize(
    ("faces", "args", "is_offered"),
    [
        ([1, 7], {}, True),
        ([1, 6], {}, False),
        ([1, 20], {"defence": "deft"}, False),
        ([1, 7], {"distance": 16}, True),
        ([1, 7], {"distance": 2, "skill": "melee-attack"}, False),
    ],
)
def test_retaliation_needs_resolve_a_lead_of_11_and_range(faces, args, is_offered):
    gm = Director("Tor", reach=2).fight("Thug 1", "Tor")
    gm.act("attack", "Thug 1", "Tor", faces, **args)
    assert list(gm.reactions) == ["Tor: Retaliation"] * is_offered
    assert bool(gm.objections("use", member="Tor", skill="retaliation")) != is_offered


@pytest.mark.parametrize(("ending", "hp"), [("Use", 4), ("Pass", 5), ("Next", 5)])
def test_retaliation_is_taken_passed_or_lapses(ending, hp):
    gm = Director("Tor", thugs=2).fight("Thug 2", "Tor", "Thug 1")
    gm.act("attack", "Thug 2", "Tor", [1, 7])
    assert "must be on Thug 2" in gm.objections("use", member="Tor", skill="retaliation", target="Thug 1")
    buttons = {each["label"]: each for each in gm.reactions["Tor: Retaliation"]}
    gm.press(buttons.get(ending, {"action": "next-turn"}))
    assert (gm.hp("Thug 1", "Thug 2"), gm.reactions) == ((5, hp), {})


@pytest.mark.parametrize("order", [("Thug 1", "Marta", "Rex"), ("Thug 1", "Rex", "Marta")])
def test_riposte_waits_for_the_turns_end_and_then_skips_a_round(order):
    gm, offered = Director("Marta", "Rex").fight(*order), []
    for _ in range(3):
        gm.act("attack", "Thug 1", "Marta", [10, 4], skill="melee-attack")
        assert not gm.reactions
        assert "once that turn ends" in gm.objections("use", member="Marta", skill="riposte")
        gm.do("as-member", member=gm.key("Marta"), do="heal")
        gm.next()
        offered.append(bool(gm.reactions))
        if gm.reactions:
            gm.press(gm.reactions["Marta: Riposte"][0], faces=[10, 10])
        assert not gm.objections("attack", member=order[1])
        gm.next(2)
    assert (offered, gm.hp("Thug 1")) == ([True, False, True], (3,))


def test_riposte_lapses_when_the_next_member_acts_and_answers_a_retaliation():
    gm = Director("Marta", "Rex", resolve=9).fight("Marta", "Rex", "Thug 1")
    gm.act("attack", "Marta", "Thug 1", [1, 10])
    gm.press(gm.reactions["Thug 1: Retaliation"][0])
    gm.next()
    assert list(gm.reactions) == ["Marta: Riposte"]
    gm.act("use", "Rex", skill="dash")
    assert not gm.reactions


def test_suppressing_fire_follows_a_miss_once_per_fight():
    gm = Director("Rex").fight("Rex", "Thug 1")
    gm.act("attack", "Rex", "Thug 1", [1, 10])
    gm.press(gm.reactions["Rex: Suppressing Fire"][0])
    gm.next()
    assert gm.of("Thug 1", "movement") == (0,)
    gm.act("use", "Thug 1", skill="dash")
    assert gm.of("Thug 1", "movement") == (6,)
    gm.next()
    gm.act("attack", "Rex", "Thug 1", [1, 10])
    assert (gm.reactions, gm.conditions("Thug 1")) == ({}, [])
    gm.do("end-fight")
    gm.fight("Rex", "Thug 1").act("attack", "Rex", "Thug 1", [1, 10])
    assert list(gm.reactions) == ["Rex: Suppressing Fire"]


def hopeless_thug():
    gm = Director("Rex", "Vivian").fight("Vivian", "Thug 1", "Rex")
    gm.act("support", "Vivian", "Thug 1", [3])
    gm.press(gm.reactions["Vivian: Bring 'Em Down"][0])
    gm.next()
    return gm


def test_hopeless_ends_with_the_negotiators_next_turn():
    gm = hopeless_thug()
    assert "Hopeless" in gm.objections("attack", member="Thug 1", skill="ranged-attack")
    assert gm.starts("attack", member="Rex", target="Thug 1")["defence"] == "deft"
    gm.next(2)
    assert "Hopeless" in gm.conditions("Thug 1")
    assert gm.next()["notes"] == ["Thug 1: No longer Hopeless."]


def test_hopeless_does_not_outlast_a_negotiator_who_leaves():
    gm = hopeless_thug()
    gm.act("leave", "Vivian")
    gm.next()
    assert gm.conditions("Thug 1") == ["Intimidated"]


def test_a_taunt_binds_the_next_turn_only():
    gm = Director("Rex", "Tor").fight("Tor", "Thug 1", "Rex")
    gm.act("support", "Tor", "Thug 1", [7], skill="taunt")
    gm.next()
    assert "must be Tor" in gm.objections("attack", member="Thug 1", target="Rex")
    assert gm.starts("attack")["target"] == gm.key("Tor")
    gm.next(3)
    assert not gm.objections("attack", member="Thug 1", target="Rex")


def test_rallying_cry_inspire_and_instruct():
    gm = Director("Rex", "Vivian").fight("Vivian", "Rex", "Thug 1")
    gm.act("use", "Vivian", skill="rallying-cry")
    assert gm.rows["Thug 1"]["buttons"][0]["label"] == "Support"
    gm.act("support", "Vivian", "Rex", [3])
    gm.act("support", "Vivian", "Rex", [8], skill="instruct")
    assert "taken their action" in gm.objections("support", member="Vivian")
    gm.next()
    gm.act("attack", "Rex", "Thug 1", [1, 2, 10])
    assert gm.conditions("Rex") == ["Instructed"]
    gm.next()
    assert gm.conditions("Rex") == []


def test_a_failed_support_action_does_nothing():
    gm = Director("Vivian").fight("Vivian", "Thug 1")
    gm.act("support", "Vivian", "Thug 1", [2])
    assert (gm.conditions("Thug 1"), gm.reactions) == ([], {})


def test_heal_and_the_medics_revival():
    gm = Director("Osei", "Rex", "Vivian")
    gm.hurt("Rex", 2)
    assert "1 to 2 HP" in gm.objections("support", member="Osei", target="Rex", skill="heal")
    gm.hurt("Rex", 3)
    assert "1 to 2 HP" in gm.objections("support", member="Vivian", target="Rex")
    gm.act("support", "Osei", "Rex", [2])
    assert gm.hp("Rex") == (0,)
    gm.act("support", "Osei", "Rex", [3])
    assert gm.hp("Rex") == (2,)
    gm.act("support", "Vivian", "Rex", [8])
    assert gm.hp("Rex") == (3,)
    gm.hurt("Rex", 3)
    assert "on Rex in this combat" in gm.objections("support", member="Osei", target="Rex")


def test_second_wind_cuts_in_when_the_turn_ends_once_per_fight():
    gm = Director("Rex", "Tor").fight("Thug 1", "Rex", "Tor")
    gm.hurt("Tor", 4)
    gm.act("attack", "Thug 1", "Tor", [15, 1])
    assert gm.hp("Tor") == (0,)
    gm.next()
    assert (gm.hp("Tor"), gm.labels("First: Tor")) == ((1,), ["Attack…", "Support…", "Pass"])
    assert gm.press(gm.rows["Thug 1"]["buttons"][0], faces=[12, 9, 10])["label"].startswith("Tor")
    assert (gm.hp("Thug 1"), gm.block("First: Tor")) == ((4,), {})
    assert gm.rows["Thug 1"]["buttons"][0]["args"]["member"] == gm.key("Rex")
    gm.hurt("Tor", 1)
    gm.next()
    assert gm.hp("Tor") == (0,)


def test_stack_the_deck_takes_back_an_enemys_hit_once():
    gm = Director("Penny", "Rex").fight("Thug 1", "Rex", "Penny")
    done = gm.act("attack", "Thug 1", "Rex", [12, 8])
    assert gm.hp("Rex") == (4,)
    assert [row["dice"][0]["verb"] for row in done["result"]["rows"]] == ["Stack the Deck"] * 2
    done = gm.stack(done, 0)
    assert (done["result"]["total"], gm.hp("Rex")) == (6, (5,))
    with pytest.raises(RollbookError, match="no ability left"):
        gm.stack(done, 1)
    assert "already used" in gm.objections("use", member="Penny", skill="stack-the-deck")


def test_stack_the_deck_adds_to_a_friends_defence_or_skill_roll():
    gm = Director("Penny", "Tor").fight("Thug 1", "Tor", "Penny")
    gm.stack(gm.act("attack", "Thug 1", "Tor", [5, 3]), 1)
    assert list(gm.reactions) == ["Tor: Retaliation"]
    gm.do("start-fight", allow=True)
    assert gm.stack(gm.act("roll", "Tor", skill="charm", faces=[5]), 0)["result"]["total"] == 16


def test_the_negotiators_turn_does_not_end_twice_when_the_next_member_leaves():
    gm = Director("Rex", "Vivian").fight("Vivian", "Rex", "Thug 1")
    gm.act("support", "Vivian", "Thug 1", [3])
    gm.press(gm.reactions["Vivian: Bring 'Em Down"][0])
    gm.next()
    gm.act("leave", "Rex")
    gm.next()
    assert "Hopeless" in gm.conditions("Thug 1")
