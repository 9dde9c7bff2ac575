"""Falling, resting, the Great Cave, and growing between sessions."""

import pytest

from tests.support.player import Objection


def fall_and_respawn(player):
    player.do("damage", amount=99)
    player.do("respawn")


def with_shards(player, shards):
    player.do("shards", by=shards - player.values["shards"])
    return player


def weeks_left(player):
    return player.save["character"]["course"]["days_left"] / 7


def test_respawning_drops_credits_and_lowers_the_maximum(make):
    player = make()
    player.do("earn", amount=340)
    fall_and_respawn(player)
    assert player.has("resolve", "max-resolve", "credits") == (11, 11, 0)
    fall_and_respawn(player)
    player.do("collect")
    assert player.has("max-resolve", "credits") == (10, 340)


@pytest.mark.parametrize(("cool", "respawns"), [(1, 3), (2, 7), (3, 11)])
def test_reaching_the_cave(make, cool, respawns):
    player = make(cool=cool)
    for _ in range(respawns):
        fall_and_respawn(player)
    player.do("earn", amount=50)
    player.do("damage", amount=1)
    assert (player.save["character"]["resources"]["in-great-cave"], player.values["credits"]) == (1, 0)
    player.do("leave-cave")
    assert player.values["resolve"] == 4 * cool


@pytest.mark.parametrize(
    ("action", "args", "after"),
    [
        ("cairn-rest", {}, (0, 10, 10, 1)),
        ("sleep", {}, (2, 10, 10, 1)),
        ("sleep", {"home": 1}, (2, 12, 12, 1)),
        ("go-home", {}, (2, 12, 12, 1)),
    ],
)
def test_what_each_rest_restores(make, action, args, after):
    player = make(dodge=2, draconic_rage=1)
    for _ in range(3):
        player.do("use", skill="draconic-rage")
    fall_and_respawn(player)
    fall_and_respawn(player)
    player.do("damage", amount=4)
    player.do(action, **args)
    assert player.has("dodge", "resolve", "max-resolve", "bad-luck") == after


def test_karma_may_return_by_the_session(make):
    player = make(karma=3, settings={"karma-returns": "session"})
    player.do("drain", pool="karma", dice=2)
    player.do("sleep")
    assert player.values["karma"] == 1
    player.do("new-session")
    assert player.values["karma"] == 3


def test_revival_gives_half_and_keeps_credits(make):
    player = make()
    fall_and_respawn(player)
    player.do("earn", amount=9)
    player.do("damage", amount=99)
    player.do("revive")
    assert player.has("resolve", "max-resolve", "credits") == (6, 11, 9)


def test_changes_in_the_cave(make):
    player = make(stat="karma", karma=3, nerd=2, dodge=3)
    player.do("enter-cave", allow=True)
    player.do("cave-swap", first="nerd", second="muscle")
    player.do("cave-swap", first="dodge", second="swim")
    assert player.has("karma", "bad-luck", "max-resolve", "muscle", "nerd", "swim", "dodge") == (
        1,
        2,
        4,
        2,
        1,
        3,
        1,
    )
    with pytest.raises(Objection, match="Resolve stat with no dice"):
        player.do("cave-swap", first="nerd", second="muscle")
    player.do("cave-resolve-stat", attribute="cool")
    player.do("cave-swap", first="nerd", second="muscle")
    assert player.has("karma", "bad-luck", "max-resolve") == (0, 5, 12)


@pytest.mark.parametrize(("stat", "before", "after"), [("muscle", 10, 14), ("karma", 4, 8)])
def test_bronson_levels_up(make, stat, before, after):
    """His free die of Armorless is worth 2 more Resolve on Muscle."""
    player = with_shards(make(stat=stat, muscle=2, draconic_rage=1, heavy_armor=3, lift=2), 5)
    player.do("damage", amount=1)
    assert player.values["max-resolve"] == before
    pools = ("muscle", "draconic-rage", "heavy-armor", "lift", "karma")
    for pool in pools:
        player.do("learn", pool=pool)
    assert player.has(*pools, "armorless", "shards", "max-resolve", "resolve") == (
        3,
        2,
        4,
        3,
        2,
        1,
        0,
        after,
        after - 1,
    )
    with pytest.raises(Objection, match="you have 0"):
        player.do("learn", pool="dodge")


@pytest.mark.parametrize(("balance", "weeks"), [(1, 6), (3, 4), (4, 3), (6, 1), (7, 1), (9, 1)])
def test_rose_trains_for(make, balance, weeks):
    player = with_shards(
        make("kali-sudo", balance=balance, tigers_paw=1, choices={"tigers-paw": "shroud-claw"}), 1
    )
    player.do("master", skill="shroud-claw")
    assert (weeks_left(player), player.values["shards"]) == (weeks, 0)


def test_shepard_masters_bluff_level_by_level(make):
    player, prices = with_shards(make(cool=4, bluff=3), 10), []
    for _ in range(3):
        held = player.values["shards"]
        player.do("master", skill="bluff")
        prices.append((held - player.values["shards"], weeks_left(player)))
        player.do("downtime")
    assert prices == [(1, 3), (2, 3), (3, 3)]
    assert player.do("use", skill="bluff", faces=[])["result"]["total"] == 18
    with pytest.raises(Objection, match="needs 4 dice"):
        player.do("master", skill="bluff")


def test_a_tier_takes_a_shard_and_a_week(make):
    player = with_shards(make("omen-pact", clairvoyance=1), 2)
    player.do("learn", pool="soultap")
    player.do("downtime", days=6)
    assert player.has("soultap", "shards") == (0, 1)
    with pytest.raises(Objection, match="one thing at a time"):
        player.do("master", skill="dodge")
    player.do("downtime", days=1)
    assert player.values["soultap"] == 1


def test_a_further_tradition(make):
    player = make("kali-sudo", balance=3, tigers_paw=1, choices={"tigers-paw": "shroud-claw"})
    with pytest.raises(Objection, match="Mastery 1 in a first-tier boon"):
        player.do("learn", pool="graceful-crane", pick="river-step")
    player.do("master", skill="shroud-claw")
    player.do("downtime")
    player.do("learn", pool="graceful-crane", pick="river-step")
    assert weeks_left(player) == 4
    player.do("downtime")
    assert player.has("graceful-crane", "river-step", "karma", "dodge") == (1, 1, 2, 2)


@pytest.mark.parametrize(("wage", "week", "days_for_a_shard"), [(20, 100, 25), (80, 400, 7)])
def test_wages(make, book, wage, week, days_for_a_shard):
    player = make()
    for days in (3, 4):
        player.do("downtime", days=days, wage=wage)
    assert player.values["credits"] == week
    assert book.number("days-to-earn-a-shard", {"daily-wage": wage}) == days_for_a_shard


def test_the_exchange(make):
    player = with_shards(make(), 0)
    player.do("earn", amount=1240)
    with pytest.raises(Objection, match="costs 1,500 credits, and you have 1,240"):
        player.do("exchange", shards=3)
    player.do("exchange", shards=2)
    assert player.has("shards", "credits") == (2, 240)


def test_reputation_starts_from_each_view_of_your_patron(make):
    rows = make("phoenix-united", street_sense=1, street_cred=1).items(tab="about")
    names = ("Phoenix United", "Black Dragon Ring", "Empire", "Ordinary citizens")
    assert [rows[name]["value"] for name in names] == ["+5", "+3", "−5", "+1"]


def test_changing_patron_freezes_old_boons(make):
    player = make("kali-sudo", tigers_paw=1, choices={"tigers-paw": "shroud-claw"})
    with pytest.raises(Objection, match="at least Neutral"):
        player.do("change-patron", patron="black-dragon-ring")
    player.do("change-patron", patron="ccti", loss=4)
    assert player.items(tab="about")["Kali-Sudo"]["detail"] == "Hesitant"
    player.do("use", skill="shroud-claw")
    player.do("learn", pool="netrunning")
    for action, args in (("learn", {"pool": "shroud-claw"}), ("master", {"skill": "shroud-claw"})):
        with pytest.raises(Objection, match="former patron"):
            player.do(action, **args)
