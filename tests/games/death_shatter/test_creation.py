"""Making a Dead-Ringer, and the values that follow from its dice."""

import pytest

from rollbook import RollbookError, odds
from tests.support.player import Objection, Player

SAMPLE = {
    "patron": "omen-pact",
    "resolve_stat": "cool",
    "attributes": {"intuition": 2, "muscle": 1, "balance": 2, "conduit": 1, "nerd": 1, "cool": 3, "karma": 1},
    "shards": {"clairvoyance": 3, "dream-projection": 3, "persuasion": 2},
}


def built(engine, **changes):
    return Player(engine, "death-shatter", build=SAMPLE | changes)


def test_the_repaired_sample(engine):
    player = built(engine)
    assert player.problems == []
    keys = ("resolve", "movement", "passive-perception", "capacity", "thrown-range", "persuasion", "shards")
    assert player.has(*keys) == (12, 30, 6, 24, 84, 3, 0)


def test_the_books_sample_is_made_but_illegal(engine):
    shards = {"Clairvoicance": "3d6", "Dream Projection": 2, "Street-sense": 2}
    player = built(
        engine,
        resolve_stat="Balance",
        attributes=SAMPLE["attributes"] | {"balance": 3, "cool": 2},
        shards=shards,
    )
    assert player.has("resolve", "shards") == (12, 1)
    assert player.problems == [
        "Choose Muscle, Cool or Karma as your Resolve stat.",
        "Street Sense needs Phoenix United as patron.",
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"attributes": {}}, "Place 4 attribute dice more."),
        ({"attributes": {"cool": 6}}, "Take back 1 attribute die."),
        ({"attributes": {"cool": 6, "nerd": 0}}, "Nerd needs at least 1 die."),
        ({"shards": {"clairvoyance": 9}}, "Take back 1 Shard."),
        ({"shards": {"dodge": 7}}, "Spend your Patron Shard on a boon."),
        ({"shards": {"soultap": 1}}, "Soultap needs Clairvoyance."),
        ({"shards": {"clairvoyance": 1}, "mastery": {"dodge": 1}}, "A new character cannot buy Mastery."),
        ({"patron": "kali-sudo", "shards": {"dodge": 1}}, "Spend your Patron Shard on a fighting tradition."),
        (
            {"patron": "kali-sudo", "shards": {"tigers-paw": 1}},
            "Choose the free pick of Tigers Paw: Shroud Claw or Student of the Moon.",
        ),
    ],
)
def test_each_illegal_build_has_its_own_problem(engine, changes, problem):
    assert built(engine, **changes).problems == [problem]


def test_what_else_is_legal(engine):
    mastered = {"shards": {"dream-projection": 1, "astral-travel": 1}, "mastery": {"dream-projection": 1}}
    assert built(engine, **mastered, settings={"Mastery at creation": "on"}).problems == []
    assert built(engine, shards={"clairvoyance": 1, "fabrication": 1, "netrunning": 1}).problems == []


def test_a_rolled_total_has_a_floor(engine):
    player = built(engine, attributes={}, settings={"attribute-dice": "rolled"})
    assert player.do("build-roll-attributes", faces=[1, 2, 2])["result"]["total"] == 7
    assert player.problems == []
    assert round(float(1 - odds("3d6").at_least(7)), 3) == 0.093


@pytest.mark.parametrize(
    ("patron", "stat", "shards", "choices", "resolve"),
    [
        ("omen-pact", "cool", {"clairvoyance": 1}, {}, 48),
        ("black-dragon-ring", "muscle", {"draconic-rage": 1}, {}, 50),
        ("kali-sudo", "karma", {"graceful-crane": 1}, {"graceful-crane": "river-step"}, 52),
    ],
)
def test_highest_starting_resolve(engine, patron, stat, shards, choices, resolve):
    fields = {"attributes": {stat: 5}, "shards": shards | {stat: 7}, "choices": choices}
    player = built(engine, patron=patron, resolve_stat=stat, **fields)
    assert (player.problems, player.values["max-resolve"]) == ([], resolve)


def test_going_back_flags_and_never_wipes(engine):
    player = built(engine)
    player.do("build-patron", patron="ccti")
    assert "Clairvoyance needs Omen Pact as patron." in player.problems
    assert player.items("builder", "boons")["Clairvoyance"]["value"] == "3"
    player.do("build-patron", patron="omen-pact")
    assert player.problems == []


def test_the_builder_says_what_is_locked_and_what_cannot_succeed(engine):
    rows = built(engine, shards={"dream-projection": 1}).items("builder", "boons")
    assert rows["Mind Swap"]["warning"] == "Needs Soultap at Mastery 1."
    assert rows["Dream Projection"]["warning"] == "It cannot succeed with these dice."
    changes = built(engine).items("builder", "boons")["Dream Projection"]["changes"]
    assert "Now 26% to reach DC 13, which can be higher in play" in changes


def test_there_is_a_ready_made_character_for_each_patron(book):
    assert [ready.build["patron"] for ready in book.game.ready_made] == list(book.patrons)


def test_a_build_reports_all_its_faults_at_once(engine):
    with pytest.raises(RollbookError) as refused:
        built(engine, patron="omen pack", shards={"dodge": -1, "doge": 1}, atributes={})
    assert [line.split(":")[0] for line in refused.value.message.splitlines()[:3]] == [
        "shards",
        "shards",
        "patron",
    ]
    assert "the nearest is 'omen-pact'" in refused.value.message
    assert "there is no field 'atributes'; the nearest is 'attributes'" in refused.value.message


@pytest.mark.parametrize(("intuition", "perception", "score"), [(1, 1, 4), (2, 1, 6), (3, 2, 10)])
def test_passive_perception(make, intuition, perception, score):
    assert make(intuition=intuition, perception=perception).values["passive-perception"] == score


@pytest.mark.parametrize(
    ("speed", "feet"), [(0, 30), (1, 30), (2, 30), (3, 35), (4, 35), (5, 40), (7, 40), (8, 45), (10, 50)]
)
def test_movement(make, speed, feet):
    player = make(speed=10)
    player.do("drain", pool="speed", dice=10 - speed)
    assert player.values["movement"] == feet


@pytest.mark.parametrize(("throwing", "feet"), [(1, 84), (3, 92), (5, 100)])
def test_thrown_range(make, throwing, feet):
    assert make(throwing=throwing).values["thrown-range"] == feet


@pytest.mark.parametrize(("stamina", "lift", "pounds"), [(1, 1, 24), (2, 2, 48), (3, 2, 60)])
def test_capacity_ignores_drain(make, stamina, lift, pounds):
    player = make(stamina=stamina, lift=lift)
    player.do("drain", pool="lift", dice=1)
    assert player.values["capacity"] == pounds


@pytest.mark.parametrize(("setting", "pounds", "feet"), [("on", 48, 30), ("on", 49, 5), ("off", 49, 30)])
def test_overloading(make, setting, pounds, feet):
    player = make(stamina=2, lift=2, settings={"weight-capacity": setting})
    player.do("gear", name="Anvil", weight=pounds - 2)
    player.do("gear", name="Trinket", weight=1, count=12, small=1)
    assert player.has("load", "movement") == (pounds, feet)


def test_going_without_armor(make):
    assert make(stat="muscle", muscle=3, armorless=3).values["max-resolve"] == 14
    assert make(stat="cool", muscle=3, armorless=1).values["max-resolve"] == 12
    player = make(stat="muscle", muscle=3, armorless=1, speed=3, movement_freedom=2)
    assert player.has("max-resolve", "movement") == (14, 45)
    assert "+10 Movement Freedom" in player.items()["Movement speed"]["sources"]
    player.do("armor", name="Jacket", value=6)
    assert player.has("max-resolve", "resolve", "movement", "armor") == (12, 12, 35, 6)


@pytest.mark.parametrize(("faces", "feet"), [(None, 20), ([6] * 5, 25), ([1] * 5, 5)])
def test_heavy_armor(make, faces, feet):
    player = make(heavy_armor=5)
    player.do("armor", name="Plate", heavy=1, penalty=10, weight=30)
    if faces:
        player.do("use", skill="heavy-armor", dc=12, faces=faces)
    assert player.values["movement"] == feet


def test_a_heavy_armor_check_is_retried_only_after_a_failure_and_a_sleep(make):
    player = make(heavy_armor=1)

    def check(face):
        player.do("use", skill="heavy-armor", dc=4, faces=[face])
        return player.values["movement"]

    player.do("armor", name="Plate", heavy=1, penalty=8, weight=20)
    assert check(1) == 10
    with pytest.raises(Objection, match="failed this check for Plate"):
        check(5)
    player.do("sleep")
    assert check(5) == 25
    player.do("sleep")
    with pytest.raises(Objection, match="passed this check for Plate"):
        check(1)
    player.do("armor", name="Slab", heavy=1, penalty=3, weight=20, worn=1)
    assert check(5) == 30


def test_changing_armor_says_what_changed(make):
    player = make(stat="muscle", muscle=3, armorless=1)
    added = player.do("armor", name="Plate", heavy=1, penalty=10)
    assert added["notes"] == ["You now move 20 feet.", "Your maximum Resolve is now 12."]
    swapped = player.do("armor", name="Jacket", worn=1)
    assert swapped["notes"] == ["You take off Plate.", "You now move 30 feet."]
    assert player.do("wear", item="Plate")["notes"] == ["You take off Jacket.", "You now move 20 feet."]
    removed = player.do("armor", item="Plate", remove=1)
    assert removed["notes"] == ["You now move 30 feet.", "Your maximum Resolve is now 14."]


def test_shadows_embrace_adds_an_action(make):
    assert (make().values["actions"], make(shadows_embrace=1).values["actions"]) == (2, 3)


def test_a_banked_shard_cannot_be_spent_in_play_and_in_the_build(make):
    player = make(shadows_embrace=1, stealth=7)
    player.do("learn", pool="dodge")
    before = player.problems
    player.do("build-shard", pool="lift", by=1)
    assert [text for text in player.problems if text not in before] == [
        "Take back 1 Shard already spent in play, or the next that you gain repay it."
    ]
