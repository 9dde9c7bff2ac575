"""In a project with one YAML game, the commands find that game without being told."""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rollbook_site import project
from rollbook_site.editions.published_schema import published_schema
from rollbook_site.project_games import load_project_games
from rollbook_site.site.published_data import published_data

EXAMPLE = project.ROOT / "examples/games/low-tide"


@pytest.fixture(autouse=True)
def inside_a_copy(rollbook):
    shutil.copytree(EXAMPLE, Path(), dirs_exist_ok=True)


def edit(name, old, new):
    path = Path("content/low-tide") / name
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_a_table_a_character_and_a_lookup(rollbook, monkeypatch):
    rollbook("character", "new", "--ready-made", "Sill", "--out", "sill.json")
    Path("table.json").write_text(rollbook("table", "new"))
    rollbook("table", "seat", "table.json", "sill.json")
    assert "Tide warden 1 and Tide warden 2" in rollbook(
        "table", "add-foes", "table.json", "tide", "warden", 2
    )
    assert "Partial" in rollbook("table", "do", "table.json", "use", "Sill", "Dive", "--faces", "4,2")
    assert "  Load: 1" in rollbook("lookup", "rope").splitlines()

    here = Path.cwd()
    monkeypatch.chdir(here.parent)
    assert "--project DIR" in rollbook("character", "show", here / "sill.json", code=2)
    assert rollbook("character", "show", here / "sill.json", "--project", here).startswith("Sill")


def test_its_mechanics_are_compared(rollbook):
    edit("game.yaml", "total >= 4", "total >= 5")
    edit("game.yaml", "carry: 4", "carry: 5")
    assert {
        "  Carry: 4 to 5",
        "  Kit: Summary: was “You can carry 4 load.”; now “You can carry 5 load.”",
        "  Action: Outcome “Partial”, holds when: was total ≥ 4; now total ≥ 5",
    } < {*rollbook("diff", EXAMPLE).splitlines()}


def test_its_schema_knows_its_own_fields():
    book = load_project_games()["low-tide"].book
    fits, data = Draft202012Validator(published_schema(book)).is_valid, published_data(book)
    assert fits(json.loads(json.dumps(data)))
    rope = next(each for each in data["entries"] if each["id"] == "rope")
    assert not fits({**data, "entries": [{**rope, "fields": {"weight": "heavy"}}]})
