import json
import shlex
from pathlib import Path

import pytest

from rollbook.games import GAME_IDS


@pytest.fixture
def table(rollbook):
    """Runs a verb on a Death:Shatter table where Slag faces two guards."""

    def command(line, code=0):
        verb, *words = shlex.split(line)
        return rollbook("table", verb, "friday.json", *words, code=code)

    rollbook("table", "new", "Death:Shatter", "--name", "Friday", "--out", "friday.json")
    command("seat --ready-made slag")
    command("add-foes Gate Guard 2 resolve=12 armor=10")
    return command


def resolve(table):
    return {each["name"]: each["values"]["resolve"] for each in json.loads(table("show --json"))["members"]}


def test_a_fight_from_the_first_blow_to_undo(table):
    table("do start-fight --seed 1")
    assert "--dice attack=" in table("do attack --plan Slag Gate Guard 2")
    said = table("do attack Slag Gate Guard 2 --dice attack=2,5,5,2 --dice damage=3")
    assert "Gate Guard 2: Resolve 12 → 9." in said
    table("do damage slag 5")
    table("do heal Slag 2")
    assert resolve(table) == {"Slag": 15, "Gate Guard 1": 12, "Gate Guard 2": 9}
    assert "> Slag: Resolve 15/18" in table("show")
    assert table("undo") == "Undo: Slag: Heal 2\n"
    assert resolve(table)["Slag"] == 13
    table("redo")
    table("do map 8 8")
    table("do move Gate Guard 1 C4 place=yes")
    assert "  Gate Guard 1: C4" in table("show map").splitlines()
    assert "Resolve: 9/12" in table("show gate guard 2")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("do atack", "the nearest is 'attack'"),
        ("do attack Slag Gate", "'Gate' could be Gate Guard 1 or Gate Guard 2"),
        ("do damage Slug 2", "the table has Slag, Gate Guard 1 and Gate Guard 2"),
        ("do heal 2", "name them first: heal Slag amount"),
        ("do start-fight now", "'start-fight' takes no 'now'"),
        ("do damage Slag lots", "must be a whole number"),
        ("add-foes Gate Gaurd", "the nearest is 'gate-guard'"),
        ("add-foes Gate Guard resolve=3", "already has a stat block"),
        ("add-foes Rat resolv=3", "the nearest is 'resolve'"),
        ("seat --ready-made Wren --ready-made Nobody", "it has Wren, Slag"),
        ("seat friday.json", "not a Rollbook character but a table"),
        ("hand-back Gate Guard 1", "is a foe"),
    ],
)
def test_a_refusal_changes_nothing(table, line, cause):
    before = Path("friday.json").read_bytes()
    assert cause in table(line, code=2)
    assert Path("friday.json").read_bytes() == before


def test_a_character_goes_back_and_forth_and_a_conflict_waits_for_a_choice(table, rollbook):
    table("hand-back Slag --out slag.json")
    rollbook("character", "do", "slag.json", "rename", "Cinders")
    table("do as-member Slag rename Ash Grey")
    table("do damage Ash 4")
    assert "--keep name=incoming" in table("seat slag.json", code=2)
    table("seat slag.json --keep name=incoming")
    assert resolve(table)["Cinders"] == 14


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_can_seat_add_fight_and_list_its_actions(rollbook, books, game):
    Path("t.json").write_text(rollbook("table", "new", game))
    Path("c.json").write_text(rollbook("character", "new", "--random", game, "--seed", 1))
    rollbook("table", "seat", "t.json", "c.json")
    assert "Rat 1, Rat 2 and Rat 3" in rollbook("table", "add-foes", "t.json", 3, "Rat")
    done = json.loads(rollbook("table", "do", "t.json", "start-fight", "--json"))
    assert len(done["order"]) == 4 and done["turn"] == done["order"][0]
    actions = json.loads(rollbook("table", "actions", "t.json", "--json"))["actions"]
    assert (actions["attack"][:2], actions["heal"]) == (["member", "target"], ["member", "amount"])


def test_an_encounter_is_exported_to_a_new_file_and_imported_at_another_table(table, rollbook):
    table("do encounter name=Ambush")
    assert "Exported 1 encounter" in table("export Ambush --out a.prepared.json")
    assert "already exists" in table("export --out a.prepared.json", code=2)
    assert "with rollbook table import" in rollbook("table", "show", "a.prepared.json", code=2)
    rollbook("table", "new", "death-shatter", "--out", "other.json")
    rollbook("table", "import", "other.json", "a.prepared.json")
    assert "Gate Guard 1 and Gate Guard 2" in rollbook(
        "table", "do", "other.json", "start-encounter", "Ambush"
    )
