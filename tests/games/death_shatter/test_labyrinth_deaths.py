"""Falling in a labyrinth: respawning, going home and the credits that are dropped."""

import json

import pytest

from rollbook import RollbookError
from tests.games.death_shatter.small_labyrinth import (
    beat,
    credits,
    go,
    main_button,
    progress,
    rooms,
)
from tests.support.player import Objection


def test_a_beaten_gang_wakes_at_its_cairn_and_its_credits_stay_where_it_fell(gang):
    gang.do("award", credits=50)
    held = credits(gang)
    go(gang, "shrine")
    gang.do("cairn", cairn=1, deed="honour")
    go(gang, "den")
    gang.do("fight-room", seed=1)
    beat(gang, "Rat 1", "Rose", "Wren")
    gang.do("respawn", member="Rose")
    assert progress(gang)["room"] == "shrine" and "order" not in gang.save["character"]
    gang.do("respawn-all")
    assert (
        "2 foes, trap, loot, dropped credits" in rooms(gang)["Den"] and "dropped" not in rooms(gang)["Shrine"]
    )
    pile = gang.handed_back("Wren").save["character"]["dropped_credits"][0]["id"]
    with pytest.raises(Objection, match="That is in Den"):
        gang.do("pick-up", member="Wren", pile=pile)
    go(gang, "den")
    gang.do("pick-up", member="Wren", pile=pile)
    assert credits(gang) == (0, held[1])

    gang.do("run-labyrinth", labyrinth="other")
    gang.do("seal", allow=True)
    assert gang.handed_back("Rose").save["character"]["dropped_credits"], "they lie in the Pit"
    gang.do("run-labyrinth", labyrinth="pit")
    assert progress(gang)["cairns"] == ["honoured", "locked"] and "dropped credits" in rooms(gang)["Den"]


def test_the_last_one_to_go_home_takes_the_gang_out(gang):
    beat(gang, "Rose", "Wren")
    gang.do("go-home", member="Rose")
    assert progress(gang)["resets"] == 1
    assert "The Gang is out of Pit, which stays open." in gang.do("go-home", member="Wren")["notes"]
    assert not {"labyrinth", "away"} & gang.save["character"].keys()


def test_a_visit_to_the_great_cave_resets_the_area(gang):
    gang.do("as-member", member="Rose", do="enter-cave", allow=True)
    assert progress(gang)["resets"] == 1


@pytest.fixture
def rose_respawned(gang):
    """The Gang has rested in the Shrine, and Wren fights on alone in the Den."""
    gang.do("award", credits=50)
    go(gang, "shrine")
    gang.do("cairn", cairn=1, deed="honour")
    go(gang, "den")
    gang.do("fight-room", seed=1)
    beat(gang, "Rose")
    row = gang.items(tab="fight")["Rose is at zero Resolve"]
    assert [each["label"] for each in row["buttons"]] == ["Respawn", "Go home"]
    assert "when the fight ends, or" in " ".join(gang.do("respawn", member="Rose")["notes"])
    return gang


def test_one_who_respawns_is_out_of_the_fight_and_its_end_explains_the_reset(rose_respawned):
    gang = rose_respawned
    assert len(gang.save["character"]["order"]) == 3 and gang.view()["status"][1]["value"] == "1 of 2"
    assert "At a cairn until the fight ends" in gang.items(tab="fight")["Rose"]["detail"]
    assert not any("dropped" in label for label in gang.items(tab="labyrinth"))
    beat(gang, "Rat 1", "Rat 2")
    assert main_button(gang) == "End the fight"
    notes = gang.do("end-fight")["notes"]
    assert "because someone respawned. The foes in Den are back" in notes[0]
    assert "No foe is left" not in " ".join(notes) and "away" not in gang.save["character"]
    assert "reset when someone respawned" in json.dumps(gang.view(tab="labyrinth"))


@pytest.mark.parametrize("way_back", ["respawn", "go-home"])
def test_when_the_last_fighter_falls_the_gang_is_with_whoever_respawned(rose_respawned, way_back):
    gang = rose_respawned
    beat(gang, "Rat 1", "Wren")
    assert main_button(gang) == "Wren: Respawn"
    gang.do(way_back, member="Wren")
    assert progress(gang)["room"] == "shrine" and "order" not in gang.save["character"]
    assert len(gang.save["character"].get("away", ())) == (way_back == "go-home")
    assert progress(gang)["spoils"] == {"den": 20} and "loot" not in gang.save["character"]
    go(gang, "den")
    assert "20 credits from beaten foes" in gang.items(tab="labyrinth")


def test_picking_up_credits_takes_a_flash_action_of_ones_own_turn(rose_respawned):
    gang = rose_respawned
    (rose,) = gang.save["character"]["away"]
    with pytest.raises(Objection, match="Rose is away"):
        gang.do("as-member", member="Rose", do="collect")
    gang.do("come-back", member="Rose")
    with pytest.raises(Objection, match="wait for their turn"):
        gang.do("pick-up", member="Rose")
    while gang.save["character"]["turn"] != rose:
        gang.do("next-turn")
    gang.do("pick-up", member="Rose")
    assert gang.save["character"]["spent"][rose] == ["flash"] and "woke_in" not in progress(gang)


def test_the_fallen_are_not_forgotten_and_are_offered_only_what_they_can_do(gang):
    with pytest.raises(RollbookError, match="Nobody is waiting"):
        gang.do("respawn-all")
    assert "With no cairn to respawn at" in " ".join(beat(gang, "Rose")["notes"])
    assert main_button(gang) == "Rose: Go home"
    assert "Rose is still at zero Resolve." in go(gang, "shrine")["notes"]
    gang.do("cairn", cairn=1, deed="honour")
    gang.do("start-fight", seed=1)
    beat(gang, "Wren")
    assert main_button(gang) == "Respawn all"
    assert "credit" in gang.items(tab="party")["Rose"]["detail"]
    assert "on the Labyrinth tab" in gang.view(tab="map")["blocks"][0]["note"]


def test_a_sheets_own_form_still_picks_up_credits_where_there_is_no_map(gang):
    gang.do("award", credits=50)
    held = credits(gang)
    gang.do("enter-labyrinth", name="On paper")
    gang.do("cairn", cairn=1, deed="honour")
    gang.do("start-fight", seed=1)
    beat(gang, "Rose")
    gang.do("respawn", member="Rose")
    gang.do("as-member", member="Rose", do="collect")
    assert credits(gang) == held and not {"away", "spent"} & gang.save["character"].keys()


def test_going_home_from_a_lost_fight_is_told_without_contradiction(gang):
    go(gang, "den")
    gang.do("fight-room", seed=1)
    beat(gang, "Rat 1", "Rose", "Wren")
    members = gang.ask("table.show", save=gang.save)["members"]
    rose = next(each["id"] for each in members if each["name"] == "Rose")
    while gang.save["character"]["turn"] != rose:
        gang.do("next-turn")
    panel = next(each for each in gang.view(tab=f"member-{rose}")["blocks"] if each.get("is_urgent"))
    assert [each["label"] for each in panel["buttons"] if each.get("is_primary")] == ["Go home"]
    assert gang.do("go-home", member="Rose")["notes"][0].startswith("Rose: Resolve 0 →")
    told = " ".join(gang.do("go-home", member="Wren")["notes"])
    assert "The Gang is out of Pit" in told and told.count("Beaten foes have dropped") == 1
    assert not any(words in told for words in ("is away", "are back.", "when the fight ends", "wait at home"))
