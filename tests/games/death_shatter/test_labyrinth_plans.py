"""Making and editing a labyrinth's plan, and refusing one that is damaged."""

import pytest

from rollbook import RollbookError
from tests.games.death_shatter.small_labyrinth import (
    PLAN,
    go,
    progress,
    rooms,
)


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
        "Shaft. 3 foes (the boss's room), trap, loot, locked"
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


def test_a_room_states_its_own_limit_of_foes(gang):
    with pytest.raises(RollbookError, match="1 to 30"):
        gang.do("edit-foes", room="gate", foe_1="Rat", count_1=61)
