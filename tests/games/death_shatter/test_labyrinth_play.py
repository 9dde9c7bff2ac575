"""Running a labyrinth that has a plan: moving, fights, traps, loot, resets and sealing."""

import json

import pytest

from rollbook import RollbookError
from tests.games.death_shatter.small_labyrinth import (
    beat,
    credits,
    foes,
    go,
    main_button,
    progress,
    rooms,
    win,
)
from tests.support.player import Objection


def to_the_shrine_by_the_duct(gm):
    """From the Core or the Vault."""
    if progress(gm)["room"] == "core":
        go(gm, "vault")
    gm.do("find-passage", room="shrine")
    go(gm, "shrine")


def test_a_labyrinth_is_played_from_its_entrance_to_its_sealing(gang):
    before = credits(gang)
    go(gang, "den")
    assert "dropped 40 credits" in " ".join(win(gang)["notes"])
    gang.do("share-spoils")
    go(gang, "vault")
    assert foes(gang) == {} and "Locked cairn" in rooms(gang)["Core"]
    gang.do("fight-room", seed=1)
    beat(gang, "Warden 1")
    assert progress(gang)["cairns"] == ["found", "locked"]
    assert "The last cairn is unlocked." in beat(gang, "Rat 1")["notes"]
    gang.do("end-fight")
    go(gang, "core")
    gang.do("cairn", cairn=2, deed="dismantle")
    with pytest.raises(Objection, match="That is in Shrine"):
        gang.do("cairn", cairn=1, deed="dismantle")
    to_the_shrine_by_the_duct(gang)
    gang.do("cairn", cairn=1, deed="dismantle")
    assert "Pit collapses and is sealed." in gang.do("leave-labyrinth")["notes"]
    assert credits(gang) == (before[0] + 120, before[1] + 120)
    assert gang.items(tab="labyrinth")["Pit"]["detail"] == "Sealed"
    gang.do("undo")
    assert progress(gang)["room"] == "shrine" and "sealed" not in gang.save["character"]


@pytest.mark.parametrize(
    ("room", "action", "args", "objection"),
    [
        ("shrine", "go-to-room", {"room": "core"}, "No passage"),
        ("den", "go-to-room", {"room": "vault"}, "Foes still stand in Den"),
        ("den", "take-loot", {"loot": "box"}, "Foes still stand in Den"),
        ("core", "cairn", {"cairn": 2, "deed": "dismantle"}, "locked"),
        ("core", "cairn", {"cairn": 2, "deed": "unlock"}, "when the boss is beaten"),
    ],
)
def test_the_gm_is_advised_and_may_go_ahead(gang, room, action, args, objection):
    go(gang, room, allow=True)
    with pytest.raises(Objection, match=objection):
        gang.do(action, **args)
    before = progress(gang)
    gang.do(action, allow=True, **args)
    assert progress(gang) != before


def test_foes_keep_their_wounds_when_the_gang_flees_and_a_standing_boss_gets_its_guards_back(gang):
    go(gang, "den")
    win(gang)
    go(gang, "vault")
    gang.do("fight-room", seed=1)
    beat(gang, "Rat 1")
    gang.do("damage", member="Warden 1", amount=10)
    gang.do("find-passage", room="shrine")
    go(gang, "shrine", allow=True)
    assert foes(gang) == {} and "order" not in gang.save["character"]
    go(gang, "vault")
    gang.do("fight-room", seed=1)
    assert foes(gang) == {"Warden 1": 20}
    go(gang, "shrine", allow=True)
    gang.do("cairn", cairn=1, deed="honour")
    assert "2 foes, trap" in rooms(gang)["Den"]
    go(gang, "vault")
    gang.do("fight-room", seed=1)
    assert foes(gang) == {"Warden 1": 30, "Rat 1": 5}


def test_a_long_walk_stops_where_foes_have_come_back(gang):
    go(gang, "den")
    gang.do("skip-fight")
    assert go(gang, "vault", "gate", allow=True)["label"] == "Go to Den"
    assert progress(gang)["room"] == "den", "the trap is still set"
    gang.do("disarm-trap", trap="saw")
    go(gang, "shrine")
    assert progress(gang)["room"] == "shrine"


def test_a_trap_is_rolled_against_its_shifted_dc_and_karma_can_save_its_victim(gang):
    go(gang, "den")
    gang.do("shift-dcs", by=1)
    row = gang.items(tab="labyrinth")["Trap: Saw"]
    assert "Dodge against DC 5, or 2d6 damage" in row["detail"] and row["buttons"][0]["hint"] == "33%"
    gang.do("face-trap", trap="saw", member="Rose", faces=[5])
    failed = gang.do("face-trap", trap="saw", member="Wren", faces=[4, 3, 2])
    assert (gang.of("Rose", "resolve"), gang.of("Wren", "resolve")) == ((12,), (7,))
    assert failed["notes"][0] == "Saw hits Wren, and its 2d6 damage comes to 5."
    gang.reroll(failed, 0, 6)
    assert gang.of("Wren", "resolve", "karma") == (12, 1)
    assert "trap" not in rooms(gang)["Den"]


def test_loot_is_taken_once_and_no_reset_brings_it_back(gang):
    before, (shards,) = credits(gang), gang.of("Wren", "shards")
    go(gang, "den")
    gang.do("skip-fight")
    gang.do("take-loot", loot="box")
    taken = gang.do("take-loot", loot="key", member="Wren")
    assert (taken["label"], taken["notes"]) == ("Wren: Take Key", ["Key is now on their sheet."])
    assert credits(gang) == (before[0] + 6, before[1] + 5) and gang.of("Wren", "shards") == (shards + 1,)
    assert gang.handed_back("Wren").save["character"]["gear"][0]["name"] == "Key"
    go(gang, "shrine")
    gang.do("cairn", cairn=1, deed="honour")
    go(gang, "den")
    with pytest.raises(RollbookError, match="taken already"):
        gang.do("take-loot", loot="box", allow=True)


def test_the_players_map_and_the_journal_hold_nothing_that_players_should_not_know(gang):
    go(gang, "shrine", "den")
    gang.do("edit-room", room="core", name="SECRET core")
    shown = json.dumps([gang.view(tab="players-map")["blocks"], gang.save["journal"]])
    assert [*rooms(gang, "players-map")] == ["Shrine", "Gate", "Den"]
    assert not any(word in shown for word in ("SECRET", "Vault", "Saw", "Box", "foes"))
    assert "SECRET" in json.dumps(gang.view(tab="labyrinth"))


def test_entering_in_the_middle_of_a_fight_ends_it(gang):
    gang.do("leave-labyrinth")
    gang.do("start-fight", seed=1)
    gang.do("run-labyrinth", labyrinth="other", allow=True)
    assert progress(gang)["room"] == "gate" and "order" not in gang.save["character"]


def test_the_main_button_leads_to_foes_who_bar_the_way_out_and_a_won_boss_room_stays_won(gang):
    go(gang, "den")
    win(gang)
    go(gang, "vault")
    assert "The last cairn is unlocked." in win(gang)["notes"]
    to_the_shrine_by_the_duct(gang)
    gang.do("cairn", cairn=1, deed="honour")
    assert "must go home" in " ".join(gang.do("cairn", cairn=1, deed="dismantle")["notes"])
    assert "foe" not in rooms(gang)["Vault"]
    gang.do("edit-passage", room="shrine", to="gate", remove=1)
    go(gang, "vault", "core")
    gang.do("cairn", cairn=2, deed="dismantle")
    assert main_button(gang) == "Go to Den"
    go(gang, "den")
    win(gang)
    assert main_button(gang) == "Leave and seal it"
    gang.do("leave-labyrinth")
    assert main_button(gang) is None


def test_a_sealed_labyrinth_is_started_again_as_a_fresh_copy(gang):
    gang.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")
    gang.do("seal", allow=True)
    assert "fresh copy" in " ".join(gang.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")["notes"])


@pytest.mark.parametrize(("others", "count"), [("replace", 2), ("join", 3)])
def test_a_rooms_fight_asks_what_becomes_of_other_foes(gang, others, count):
    gang.do("add-foes", block="Warden", count=1)
    go(gang, "den")
    items = gang.items(tab="labyrinth")
    assert "1 other foe" in items["2 × Rat"]["warning"] and items["2 × Rat"]["buttons"][0]["asks"]
    assert items["How hard is this fight?"]["after"]["args"] == {"others": "replace"}
    with pytest.raises(RollbookError, match="Other foes are still standing"):
        gang.do("fight-room", seed=1)
    assert "Warden 1" in " ".join(gang.do("fight-room", others=others, seed=1)["notes"])
    assert len(foes(gang)) == count


def test_a_secret_passage_is_taken_only_once_it_is_found(gang):
    go(gang, "shrine")
    with pytest.raises(Objection, match="only way to Vault is a secret passage"):
        go(gang, "vault")
    go(gang, "den")
    gang.do("skip-fight")
    gang.do("disarm-trap")
    go(gang, "vault")
    gang.do("skip-fight")
    go(gang, "shrine")
    assert "found" not in progress(gang), "they went round by the Den"
    (find,) = gang.items(tab="labyrinth")["Vault"]["buttons"]
    assert "has found a secret passage" in " ".join(gang.send(find["action"], find["args"])["notes"])
    assert progress(gang)["room"] == "shrine", "finding it moves nobody"
    assert [each["label"] for each in gang.items(tab="labyrinth")["Vault"]["buttons"]] == ["Go"]
    with pytest.raises(RollbookError, match="No secret passage is left to find in Shrine"):
        gang.send(find["action"], find["args"])
    assert "secret" not in " ".join(go(gang, "vault")["notes"])


def test_sealing_names_the_credits_that_it_would_lose_and_asks_first(gang):
    go(gang, "den")
    win(gang)
    go(gang, "vault")
    gang.do("skip-fight")
    go(gang, "core")
    gang.do("cairn", cairn=2, deed="dismantle")
    to_the_shrine_by_the_duct(gang)
    gang.do("cairn", cairn=1, deed="dismantle")
    row = gang.items(tab="labyrinth")["Every cairn is dismantled"]
    assert "left inside: 40 credits, Box and Key in Den." in row["warning"] and row["buttons"][0]["asks"]
    told = gang.do("leave-labyrinth")["notes"]
    assert "Sealing it buries 40 credits that beaten foes dropped in Den." in told


def test_sealing_counts_the_credits_in_the_gangs_own_room_and_the_fallen_can_only_go_home(gang):
    go(gang, "shrine")
    gang.do("cairn", cairn=1, deed="dismantle")
    gang.do("find-passage", room="vault")
    go(gang, "vault")
    gang.do("skip-fight")
    go(gang, "core")
    gang.do("cairn", cairn=2, deed="dismantle")
    go(gang, "vault", "den")
    win(gang)
    for loot in ("box", "key"):
        gang.do("take-loot", loot=loot, **({"member": "Rose"} if loot == "key" else {}))
    assert "dropped credits" in rooms(gang)["Den"]
    row = gang.items(tab="labyrinth")["Every cairn is dismantled"]
    assert row["warning"].endswith("left inside: 40 credits in Den.") and row["buttons"][0]["asks"]
    beat(gang, "Rose")
    assert "Sealing it buries 40 credits" in " ".join(gang.do("leave-labyrinth")["notes"])
    assert [each["label"] for each in gang.items(tab="fight")["Rose"]["buttons"]] == ["Go home"]
    gang.do("run-labyrinth", labyrinth="other")
    assert "credits" not in rooms(gang)["Gate"], "they do not follow the Gang"


def test_the_main_button_leads_on_from_an_empty_room_with_one_new_way(gang):
    assert main_button(gang) is None, "the Gate has two"
    go(gang, "shrine", "gate")
    assert main_button(gang) == "Go to Den"
    go(gang, "den")
    gang.do("skip-fight")
    assert main_button(gang) is None, "the Den has a trap and loot"
