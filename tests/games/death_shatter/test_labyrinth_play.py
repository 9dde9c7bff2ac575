"""Running a labyrinth that has a plan: moving, fights, traps, loot, resets, respawning and sealing."""

import json

import pytest

from rollbook import RollbookError
from tests.support.player import GameMaster, Objection, Player

GAME = "death-shatter"
# Gate - Den - Vault - Core, with the Shrine off the Gate and a secret way from there to the Vault.
PLAN = {
    "name": "Pit",
    "reward": 100,
    "notes": "SECRET plot",
    "rooms": [
        {"id": "gate", "name": "Gate", "column": 2, "row": 1, "description": "Rust.", "notes": "SECRET key"},
        {"id": "shrine", "name": "Shrine", "column": 1, "row": 1, "cairn": "ordinary"},
        {
            **{"id": "den", "name": "Den", "column": 2, "row": 2},
            "foes": [{"stat_block": "Rat", "count": 2}],
            "traps": [{"id": "saw", "name": "Saw", "dc": 4, "damage_dice": 2, "notes": "SECRET switch"}],
            "loot": [{"id": "box", "name": "Box", "credits": 11, "shards": 1}, {"id": "key", "name": "Key"}],
        },
        {
            **{"id": "vault", "name": "Vault", "column": 2, "row": 3, "boss": True},
            "foes": [{"stat_block": "Warden"}, {"stat_block": "Rat"}],
        },
        {"id": "core", "name": "Core", "column": 2, "row": 4, "cairn": "last"},
    ],
    "passages": [
        *({"rooms": pair.split()} for pair in ("gate shrine", "gate den", "den vault", "vault core")),
        {"rooms": ["shrine", "vault"], "secret": True, "notes": "SECRET duct"},
    ],
}


@pytest.fixture(scope="module")
def at_the_gate(engine):
    gm = GameMaster(engine, GAME)
    for name in ("Rose", "Wren"):
        build = {
            "name": name,
            "patron": "ccti",
            "resolve_stat": "cool",
            "attributes": {"cool": 3, "karma": 2},
        }
        gm.seat(Player(engine, GAME, build=build))
    gm.do("stat-block", name="Rat", resolve=5, more=1, credits=20, count=0)
    gm.do("stat-block", name="Warden", resolve=30, count=0)
    gm.save["character"]["labyrinth_plans"] = {"pit": PLAN, "other": {**PLAN, "name": "Other"}}
    gm.do("run-labyrinth", labyrinth="pit")
    return json.dumps(gm.save)


@pytest.fixture
def gang(gm, at_the_gate):
    gm.save = json.loads(at_the_gate)
    return gm


def go(gm, *rooms, allow=False):
    return [gm.do("go-to-room", room=room, allow=allow) for room in rooms][-1]


def foes(gm):
    members = gm.ask("table.show", save=gm.save)["members"]
    return {each["name"]: each["values"]["resolve"] for each in members if each["is_foe"]}


def beat(gm, *names):
    return [gm.do("damage", member=name, amount=99) for name in names][-1]


def win(gm):
    gm.do("fight-room", seed=1)
    beat(gm, *foes(gm))
    return gm.do("end-fight")


def progress(gm):
    return gm.save["character"]["labyrinth"]


def rooms(gm, tab="labyrinth"):
    drawn = next(each for each in gm.items(tab=tab).values() if each.get("kind") == "rooms")
    return {room["label"]: room["about"] for room in drawn["rooms"]}


def credits(gm):
    return gm.of("Rose", "credits")[0], gm.of("Wren", "credits")[0]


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


def test_the_players_map_and_the_journal_hold_nothing_that_players_should_not_know(gang):
    go(gang, "shrine", "den")
    gang.do("edit-room", room="core", name="SECRET core")
    shown = json.dumps([gang.view(tab="players-map")["blocks"], gang.save["journal"]])
    assert [*rooms(gang, "players-map")] == ["Shrine", "Gate", "Den"]
    assert not any(word in shown for word in ("SECRET", "Vault", "Saw", "Box", "foes"))
    assert "SECRET" in json.dumps(gang.view(tab="labyrinth"))


def test_progress_follows_its_rooms_through_edits(gang):
    go(gang, "shrine")
    gang.do("cairn", cairn=1, deed="honour")
    gang.do("edit-room", room="gate", cairn="ordinary")
    assert (progress(gang)["cairns"], progress(gang)["last_honoured"]) == (["found", "honoured", "locked"], 2)
    with pytest.raises(RollbookError, match="The Gang is in that room"):
        gang.do("remove-room", room="shrine")
    go(gang, "gate")
    gang.do("remove-room", room="shrine")
    assert progress(gang)["visited"] == ["gate"] and "last_honoured" not in progress(gang)


def test_a_labyrinth_is_built_from_blank_until_nothing_is_wrong_with_it(gm):
    def problems():
        blocks = gm.view(tab="plan-labyrinth-1")["blocks"]
        found = [each for each in blocks if each.get("title") == "Before it can be sealed"]
        return [item["label"][:14] for block in found for item in block["items"]]

    gm.do("stat-block", name="Rat", count=0)
    gm.do("new-labyrinth", name="Mine")
    gm.do("add-room", name="Shaft", to="none")
    assert problems() == ["No passage lea", "It has no last", "No room has a "]
    gm.do("edit-passage", room="Shaft", to="Entrance", secret=1)
    gm.do("edit-room", room="Shaft", cairn="last", row=1)
    gm.do("edit-foes", room="Shaft", foe_1="Rat", count_1=3, boss=1)
    gm.do("edit-trap", room="Shaft", name="Pit", dc=9)
    gm.do("edit-loot", room="Shaft", credits=5)
    assert problems() == []
    assert rooms(gm, "plan-labyrinth-1")["Shaft"].startswith(
        "Shaft. 3 foes with the boss, trap, loot, locked"
    )
    assert [*rooms(gm, "plan-labyrinth-1")] == ["Shaft", "Entrance"], "they swapped places"
    gm.do("edit-trap", room="Shaft", trap="Pit", remove=1)
    assert "Pit" not in gm.items(tab="plan-labyrinth-1.room-2")
    with pytest.raises(RollbookError, match="both in column 3, row 1"):
        gm.do("add-room", column=3, row=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rooms": PLAN["rooms"][:1]}, "a passage leads to 'shrine'"),
        ({"rooms": PLAN["rooms"] * 2}, "'gate' is used twice"),
        ({"passages": PLAN["passages"] * 2}, "only one passage"),
        ({"notes": "x" * 2001}, "2,000 characters"),
        ({"rooms": [{**PLAN["rooms"][0], "column": 6}]}, "`column` runs from 1 to 5"),
    ],
)
def test_a_table_with_a_damaged_plan_is_refused_with_the_cause(gang, change, cause):
    gang.save["character"]["labyrinth_plans"]["other"] |= change
    with pytest.raises(RollbookError, match=cause):
        gang.ask("table.open", save=gang.save)


@pytest.mark.parametrize(
    "change", [{"room": "nowhere"}, {"cairns": []}, {"piles": {"a": "b"}}, {"visited": []}]
)
def test_a_table_whose_progress_does_not_fit_its_plan_is_refused(gang, change):
    gang.save["character"]["labyrinth"] |= change
    with pytest.raises(RollbookError, match="does not fit its plan"):
        gang.ask("table.open", save=gang.save)


def test_entering_in_the_middle_of_a_fight_ends_it(gang):
    gang.do("leave-labyrinth")
    gang.do("start-fight", seed=1)
    gang.do("run-labyrinth", labyrinth="other", allow=True)
    assert progress(gang)["room"] == "gate" and "order" not in gang.save["character"]


def main_button(gm):
    return (gm.view(tab="fight")["status"][-1].get("tap") or {}).get("label")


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


def test_the_fallen_are_not_forgotten_and_are_offered_only_what_they_can_do(gang):
    with pytest.raises(RollbookError, match="Nobody is waiting"):
        gang.do("respawn-all")
    assert "With no cairn to respawn at" in " ".join(beat(gang, "Rose")["notes"])
    assert main_button(gang) == "Rose: Go home"
    assert "Rose is still at zero Resolve." in go(gang, "shrine")["notes"]
    gang.do("cairn", cairn=1, deed="honour")
    gang.do("start-fight", seed=1)
    beat(gang, "Wren")
    assert main_button(gang) == "Respawn them all"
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


def test_a_room_states_its_own_limit_of_foes(gang):
    with pytest.raises(RollbookError, match="1 to 30"):
        gang.do("edit-foes", room="gate", foe_1="Rat", count_1=61)


def test_a_sealed_labyrinth_is_started_again_as_a_fresh_copy(gang):
    gang.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")
    gang.do("seal", allow=True)
    assert "fresh copy" in " ".join(gang.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")["notes"])
