"""Levels, Acquisitions, gear, Spare Time and languages."""

import pytest

from tests.support.player import Objection


@pytest.mark.parametrize(
    ("xp", "level", "attribute_points"),
    [(0, 1, 3), (99, 1, 3), (100, 2, 3), (299, 2, 3), (300, 3, 4), (600, 4, 4), (1500, 6, 5), (6600, 12, 7)],
)
def test_levels(make, xp, level, attribute_points):
    player = make()
    player.do("xp", amount=xp)
    assert player.has("level", "attribute-points", "skill-points") == (
        level,
        attribute_points,
        13 + 3 * level,
    )
    assert player.has("max-influence", "max-resources", "max-technology") == (2 + level,) * 3
    assert player.has("max-spare-time", "influence") == (10, 3)


def test_a_level_up_in_body_rolls_more_health_and_refunds_nothing(make):
    player = make(body=6, mind=8, melee=8, xp=300)
    assert player.do("raise", skill="melee")["notes"] == ["Costs 2 Skill Points."]
    player.do("raise", skill="body", faces=[8, 2])
    assert (player.has("health", "body", "skill-points"), player.problems) == ((35, 8, 17), [])
    with pytest.raises(Objection, match="Not enough Attribute Points: this costs 1, and you have 0"):
        player.do("raise", skill="body")


def test_a_leftover_starting_point_earns_no_second_roll(make):
    player = make()
    player.do("raise", skill="body")
    player.do("roll-health", faces=[2])
    assert (player.has("health", "body"), player.problems) == ((22, 6), [])


def test_points_stop_at_the_top_die(make):
    with pytest.raises(Objection, match="cannot raise it above d12"):
        make(soul=12, xp=300).do("raise", skill="soul")


def test_buying_perks(make):
    player = make(melee=12, soul=8)
    player.do("perk", perk="martial-arts-master")
    assert player.values["influence"] == 1
    for perk, cause in [("martial-arts-master", "already"), ("healthy", "Needs Body d8")]:
        with pytest.raises(Objection, match=cause):
            player.do("perk", perk=perk)
    player.do("perk", perk="wealthy")
    player.do("perk", perk="healthy", granted=1)
    assert player.has("influence", "max-influence", "health") == (1, 4, 30)


def test_a_perk_granted_twice_claims_no_gain(make):
    player = make()
    player.do("perk", perk="healthy", granted=1)
    health = player.values["health"]
    again = player.do("perk", perk="healthy", granted=1, allow=True)
    assert again["notes"][0] == "Taking a perk twice adds nothing."
    assert player.values["health"] == health


def test_a_perk_both_bought_and_granted_is_lost_at_once(make):
    player = make(body=8, soul=8)
    without = player.values["max-health"]
    player.do("perk", perk="healthy")
    player.do("perk", perk="healthy", granted=1, allow=True)
    assert player.values["max-health"] == without + 5
    player.do("lose-perk", perk="healthy")
    assert player.values["max-health"] == without


def test_overflow_is_lost(make):
    player = make()
    assert player.plan("gain", acquisition="influence", amount=2)["warnings"] == [
        "2 will be lost, because you would go over your maximum."
    ]
    assert player.do("gain", acquisition="ST", amount=12)["notes"] == [
        "Spare Time 0 → 10.",
        "2 Spare Time lost, because your maximum is 10.",
    ]
    player.do("gain", acquisition="loot", amount=50)
    assert player.has("spare-time", "loot") == (10, 50)
    with pytest.raises(Objection, match="you have 3"):
        player.do("spend", acquisition="influence", amount=4)
    player.do("spend", acquisition="influence", amount=4, allow=True)
    assert player.values["influence"] == 0


def test_upkeep_lowers_the_maximum_for_a_time(make):
    player = make()
    player.do("add-gear", name="Rifle", upkeep=2)
    player.do("gain", acquisition="resources", amount=5)
    assert player.has("resources", "max-resources") == (1, 1)
    player.do("edit-gear", gear="rifle", remove=1)
    assert player.has("resources", "max-resources") == (1, 3)


def test_technology_is_spent_for_good(make):
    player = make()
    player.do("unlock", name="Railgun", cost=2)
    player.do("sleep")
    player.do("session")
    assert player.has("technology", "max-technology", "spare-time") == (1, 3, 1)
    with pytest.raises(Objection, match="unlocked already"):
        player.do("unlock", name="railgun", cost=0)


def test_bulk(make):
    player = make(body=8, gear=[{"name": "Cell", "count": 19}, {"name": "Safe", "bulk": 9, "stored": True}])
    assert player.has("bulk", "capacity", "pace") == (1, 6, 4)
    player.do("gain", acquisition="loot", amount=3)
    player.do("carry-loot", amount=2)
    assert player.has("bulk", "pace") == (9, 1)
    player.do("add-gear", name="Crate", bulk=3)
    assert player.items(tab="fight")["Pace"]["warning"] == "You cannot move."
    with pytest.raises(Objection, match="12 Bulk at most"):
        player.do("add-gear", name="Straw", bulk=1)
    player.do("spend", acquisition="loot", amount=3)
    assert player.values["bulk"] == 4


def test_the_black_market(make):
    player = make(commerce=6, acquisitions={"spare-time": 3})
    player.do("add-task", name="Find a relic", roll="2t4 (Commerce)")
    assert [each["fraction"] for each in player.plan("work")["chances"]] == ["1/2", "1/4", "1/2"]
    player.do("work", faces=[4])
    player.do("work", faces=[3])
    assert player.items(tab="assets")["Find a relic"]["value"] == "1 / 2"
    assert player.do("work", faces=[5])["notes"][-1] == "Find a relic is done, for 3 Spare Time in all."
    assert player.values["spare-time"] == 0
    assert "tasks" not in player.save["character"]


@pytest.mark.parametrize(("rule", "note"), [("fail", "The task fails."), ("twist", "The outcome changes.")])
def test_a_failed_roll_may_end_the_task(make, rule, note):
    player = make(acquisitions={"spare-time": 2})
    player.do("add-task", name="Forge", successes=2, dc=6, skill="engineering", on_failure=rule)
    assert player.do("work", faces=[2])["notes"] == ["Spare Time 2 → 1.", note]
    assert (player.values["spare-time"], player.save["character"].get("tasks")) == (1, None)


def test_a_language_in_three_steps(make):
    player, seen = make(linguistics=8, acquisitions={"spare-time": 6}), []
    assert player.items(tab="grow")["Native language"]["value"] == "Normal"
    player.do("add-language", name="Cant")
    for face in (4, 5, 5, 6, 6, 6):
        player.do("study", language="Cant", faces=[face])
        seen.append(player.items(tab="grow")["Cant"]["value"])
    assert seen == ["None yet", "Basic", "Basic", "Normal", "Normal", "Master"]
    with pytest.raises(Objection, match="1 Spare Time"):
        player.do("study", language="Native language")


def test_a_special_skill_rolls_and_cannot_be_bought(make):
    player = make()
    player.do("special-skill", name="Occultism", die="d8")
    assert player.do("use", skill="occultism", faces=[8, 2])["result"]["total"] == 10
    assert "Occultism" not in player.items(tab="grow")
