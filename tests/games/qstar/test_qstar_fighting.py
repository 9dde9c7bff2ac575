"""The sheet in a fight."""

import pytest

from tests.support.player import Objection

BLADE = {"name": "Blade", "melee": True}


def total(player, action="use", **args):
    return player.do(action, faces=[3], **args)["result"]["total"]


def test_wounds_down_to_death(make):
    player = make()
    player.do("damage", amount=12)
    assert player.view()["subtitle"] == "Level 1 Human"
    player.do("damage", amount=12)
    assert "You are incapacitated and dying." in player.do("damage", amount=1)["notes"]
    with pytest.raises(Objection, match="Incapacitated"):
        player.do("use", skill="melee")
    for _ in range(9):
        player.do("turn")
    assert player.has("health", "action-points") == (-9, 0)
    assert "You are dead." in player.do("turn")["notes"]
    player.do("turn")
    assert player.values["health"] == -10
    with pytest.raises(Objection, match="dead"):
        player.do("heal", amount=1)


def test_thirteen_wounds_at_once_incapacitate_until_healed(make):
    player = make()
    player.do("damage", amount=13)
    player.do("turn")
    assert (player.view()["subtitle"], player.values["health"]) == ("Level 1 Human · Incapacitated", 12)
    player.do("heal", amount=99)
    assert (player.view()["subtitle"], player.values["health"]) == ("Level 1 Human", 25)


@pytest.mark.parametrize(("faces", "change"), [([3], 0), ([4, 4, 2], 1), ([1, 2], 0), ([1, 1], -1)])
def test_the_daily_body_roll(make, faces, change):
    player = make()
    assert player.do("sleep")["result"] is None
    player.do("damage", amount=5)
    player.do("sleep", faces=faces)
    assert player.values["health"] == 20 + change


def test_medicine_heals_one_and_extras(make):
    player = make(medicine=8)
    player.do("damage", amount=9)
    player.do("use", skill="medicine", faces=[8, 5])
    assert player.values["wounds"] == 9
    player.do("use", skill="medicine", self_=1, faces=[8, 5])
    assert player.values["wounds"] == 6


def test_parry(make):
    assert make(melee=8).values["parry"] == 6
    assert make(melee=8, gear=[BLADE], settings={"parry": "half"}).values["parry"] == 4
    for perks, melee, expected in [
        ([], 12, [12, 11, 8, 8]),
        (["fighter"], 12, [12, 12, 9, 8]),
        ([], 4, [4, 3, 2, 2]),
    ]:
        player, parries = make(melee=melee, gear=[BLADE], perks=perks), []
        for enemies in (1, 2, 5, 9):
            player.do("nearby", enemies=enemies)
            parries.append(player.values["parry"])
        assert parries == expected
    sources = player.items(tab="fight")["Parry"]["sources"]
    assert sources == ["4 from Melee d4", "−4 for additional enemies", "Never under 2"]


@pytest.mark.parametrize(("allies", "perception"), [(0, 4), (2, 6), (7, 8)])
def test_perception(make, allies, perception):
    player = make(mind=8)
    player.do("nearby", allies=allies)
    assert player.values["perception"] == perception


def test_action_points(make):
    player = make(body=8, melee=8, perks=["blood-rush", "bloodthirsty"])
    player.do("turn")
    assert player.values["action-points"] == 4
    player.do("turn")
    assert player.values["action-points"] == 6
    with pytest.raises(Objection, match="This costs 7 action points, and you have 6"):
        player.do("act", amount=7)
    player.do("act", amount=6)
    player.do("use-perk", perk="bloodthirsty")
    assert player.values["action-points"] == 2
    with pytest.raises(Objection, match="no uses left this round"):
        player.do("use-perk", perk="bloodthirsty")
    player.do("damage", amount=12)
    assert player.values["max-action-points"] == 6
    player.do("damage", amount=1)
    player.do("turn")
    assert player.values["action-points"] == 7
    player.do("heal", amount=1)
    assert player.values["action-points"] == 6


def test_turn_order_and_light_feet(make):
    assert total(make(), "turn-order") == 3
    assert total(make(traits=["vigilant"], melee=8, perks=["lightning-reflexes"]), "turn-order") == 7
    assert total(make(body=8, perks=["light-footed"]), skill="stealth") == 4


@pytest.mark.parametrize(
    ("conditions", "args", "modifier"),
    [
        (["drunk"], {"skill": "science"}, -1),
        (["drunk"], {"skill": "athletics", "speed_or_balance_matters": 1}, -2),
        (["fatigued"], {"skill": "soul"}, -1),
        (["fatigued", "exhausted"], {"skill": "melee"}, -2),
        (["drunk", "exhausted"], {"skill": "melee"}, -3),
        (["kneeling"], {"skill": "light-weapons"}, 1),
        (["prone"], {"skill": "heavy-weapons"}, 2),
        (["prone"], {"skill": "melee"}, 0),
    ],
)
def test_conditions_change_rolls(make, conditions, args, modifier):
    player = make()
    for key in conditions:
        player.do("condition", condition=key)
    assert total(player, **args) == 3 + modifier


@pytest.mark.parametrize(("flaw", "modifier"), [("blind", -4), ("one-eyed", -2)])
def test_sight(make, flaw, modifier):
    player = make(flaws=[flaw])
    assert [total(player, skill="search", sight_matters=on) for on in (0, 1)] == [3, 3 + modifier]


def test_slowed_helpless_and_stunned(make):
    player = make(body=10)
    player.do("condition", condition="slowed")
    player.do("condition", condition="helpless")
    player.do("condition", condition="stunned", turns=1)
    assert player.has("pace", "parry") == (2, 0)
    with pytest.raises(Objection, match="Stunned"):
        player.do("use", skill="melee")
    assert total(player, skill="soul") == 3
    assert player.do("turn")["notes"] == ["Stunned ends."]
    assert player.values["action-points"] == 0
    assert player.do("turn")["notes"] == ["Action points 0 → 4."]


def test_typed_modifiers_stack_by_type_and_origin_and_run_out(make):
    player = make()
    player.do("add-modifier", name="Stim", type="enhancement", amount=2, turns=1)
    player.do("add-modifier", name="stim", type="enhancement", amount=1)
    player.do("add-modifier", name="Stim", type="morale", to="melee", amount=1)
    assert total(player, skill="melee") == 6
    player.do("turn")
    assert total(player, skill="melee") == 5


def test_steps_off_either_end(make):
    player = make(body=8, melee=12, perks=["healthy"])
    player.do("grant", skill="melee", steps=2)
    assert player.plan("use", skill="melee")["button"] == "Roll d12+2"
    player.do("grant", skill="force", steps=-1)
    with pytest.raises(Objection, match="below d4"):
        player.do("use", skill="force")
    player.do("add-modifier", name="Poison", to="body", amount=0, steps=-5)
    assert (player.has("body", "max-health"), player.problems) == ((4, 25), [])
    assert player.items(tab="about")["Healthy"]["warning"] == "Dormant: needs Body d8."


def test_the_table_may_reroll_ties(make):
    assert make().do("use", skill="search", contest=1, faces=[3, 3])["result"]["verdict"]["kind"] == "success"
    done = make(settings={"ties": "re-roll"}).do("use", skill="search", contest=1, faces=[3, 3, 2, 3])
    assert done["result"]["verdict"]["kind"] == "failure"
