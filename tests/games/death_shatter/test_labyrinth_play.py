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
    go(gang, "shrine")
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
    go(gang, "shrine")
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
