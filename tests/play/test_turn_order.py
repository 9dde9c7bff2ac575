"""Each standing member acts exactly once a round, whatever is added, removed or moved."""

import json
from collections import Counter
from random import Random

import pytest

from rollbook import RollbookError
from tests.support.player import GameMaster, ready_made

each_game = pytest.mark.parametrize("game", ["death-shatter", "qstar", "skirmish"])


def table_of(engine, game, foes=3):
    gm = GameMaster(engine, game)
    gm.do("stat-block", name="Rat", count=foes)
    return gm


def shown(gm):
    return gm.ask("table.show", save=gm.save)


def turns_in(done):
    return [(each["round"], each["turn"]) for each in done["events"] if each["type"] == "turn-started"]


def beat(gm, key):
    return gm.do("as-member", member=key, do="damage", amount=900, allow=True)


@each_game
def test_moving_the_acting_member_to_last_skips_nobody(engine, game):
    gm = table_of(engine, game)
    gm.do("start-fight", seed=1)
    first, second, third = shown(gm)["order"]
    gm.do("reorder", member=first, place=3)
    turns = [turn for _ in range(5) for turn in turns_in(gm.do("next-turn"))]
    assert turns == [(1, second), (1, third), (2, second), (2, third), (2, first)]


@each_game
def test_removing_the_acting_member_starts_the_next_turn_and_says_so(engine, game):
    gm = table_of(engine, game)
    gm.do("start-fight", seed=1)
    first, second, _ = shown(gm)["order"]
    names = {each["id"]: each["name"] for each in shown(gm)["members"]}
    assert gm.do("leave", member=first)["label"] == f"Remove {names[first]}. Round 1: {names[second]}"
    assert (shown(gm)["turn"], gm.values["round"]) == (second, 1)


@each_game
def test_a_beaten_foe_neither_rolls_initiative_nor_opens_the_fight(engine, game):
    gm = table_of(engine, game, foes=2)
    beat(gm, "foe-1")
    done = gm.do("start-fight", seed=1)
    assert (shown(gm)["order"], turns_in(done)) == (["foe-2", "foe-1"], [(1, "foe-2")])
    assert "foe-1" not in {throw["member"] for throw in done["command"]["dice"]}
    gm.do("end-fight")
    beat(gm, "foe-2")
    with pytest.raises(RollbookError, match="Nobody can fight"):
        gm.do("start-fight")


def test_a_character_who_went_home_stays_out_of_fights_until_brought_back(engine):
    gm, player = table_of(engine, "death-shatter", foes=1), ready_made(engine, "death-shatter")
    gm.seat(player)
    key = player.save["id"]
    gm.do("go-home", member=key)
    assert "is away" in " ".join(gm.do("start-fight", seed=1)["notes"])
    assert shown(gm)["order"] == ["foe-1"]
    (button,) = gm.items()[player.save["character"]["name"]]["buttons"]
    gm.send(button["action"], button["args"])
    assert turns_in(gm.do("next-turn")) == [(1, key)]


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_each_standing_member_acts_once_a_round(engine, game, seed):
    random, gm, player = Random(seed), table_of(engine, game, foes=4), ready_made(engine, game)
    turns = turns_in(gm.do("start-fight", seed=seed))
    for _ in range(70):
        before = shown(gm)
        key, standing = (
            random.choice(before["order"]),
            [each for each in before["members"] if not each["is_down"]],
        )
        match random.choice(["next"] * 5 + ["move", "move", "add", "seat", "leave", "beat"]):
            case "move":
                done = gm.do("reorder", member=key, place=random.randint(1, len(before["order"])))
            case "add":
                done = gm.do("add-foes", block="Rat")
            case "seat" if player.save["id"] not in before["order"]:
                done = gm.do("join", document=json.dumps(player.save))
            case "leave" if len(standing) > 2:
                done = gm.do("leave", member=random.choice([key, before["turn"]]))
            case "beat" if len(standing) > 2 and key.startswith("foe-"):
                done = beat(gm, key)
            case _:
                done = gm.do("next-turn")
        after, ended = shown(gm), before["values"]["round"]
        turns += turns_in(done)
        assert after["values"]["round"] in (ended, ended + 1)
        if after["values"]["round"] > ended:
            still_here = {each["id"] for each in after["members"] if not each["is_down"]}
            assert still_here <= {key for number, key in turns if number == ended}
    assert set(Counter(turns).values()) == {1} and turns[-1][0] > 3


@each_game
def test_editing_a_stat_block_renames_its_seated_foes_unless_told_not_to(engine, game):
    gm = table_of(engine, game, foes=2)
    assert (
        "does not reach Rat 1 and Rat 2"
        in gm.do("stat-block", block="Rat", name="Cat", update_seated=0)["notes"][0]
    )
    gm.do("undo")
    assert "reaches Cat 1 and Cat 2" in gm.do("stat-block", block="Rat", name="Cat")["notes"][0]


def test_an_edited_foe_keeps_its_damage_and_a_beaten_one_stays_beaten(engine):
    gm = GameMaster(engine, "death-shatter")
    gm.do("stat-block", name="Rat", resolve=10, count=2)
    gm.do("damage", member="Rat 1", amount=4)
    gm.do("damage", member="Rat 2", amount=10)
    gm.do("stat-block", block="Rat", resolve=20, armor=6)
    assert [gm.of(name, "resolve", "armor") for name in ("Rat 1", "Rat 2")] == [(16, 6), (0, 6)]


def test_lowering_a_foes_resolve_never_beats_it(engine):
    gm = GameMaster(engine, "death-shatter")
    gm.do("stat-block", name="Rat", resolve=20, count=2)
    gm.do("damage", member="Rat 1", amount=14)
    gm.do("damage", member="Rat 2", amount=2)
    notes = gm.do("stat-block", block="Rat", resolve=12)["notes"]
    assert {"Rat 1: Resolve 6 → 1.", "Rat 2: Resolve 18 → 10."} <= set(notes)
    assert [gm.of(name, "resolve") for name in ("Rat 1", "Rat 2")] == [(1,), (10,)]
