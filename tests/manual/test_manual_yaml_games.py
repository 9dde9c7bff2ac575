"""The tutorial runs as written, and the field reference is whole and its examples load."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import jsonschema
import pytest
import yaml

from rollbook.api import Engine
from rollbook.games.generic import model
from rollbook.games.generic.model import declarations
from rollbook.games.generic.views.kit import KIT
from rollbook.rules.content import Budget, CustomEntry, custom_fields
from rollbook_site.cli import main
from rollbook_site.content.game_schemas import field_descriptions, game_schemas
from rollbook_site.content.raw_records import SET_BY_LOADER
from rollbook_site.content.yaml_file import read_yaml
from rollbook_site.site.whole_site import Site
from tests.support import yaml_games
from tests.support.manual import blocks, page, section

TABLES = dict(re.findall(r"<!-- fields of (\w+) -->\n((?:\|.*\n)+)", page("game-fields")))
# The fields that the shared models have and that validation refuses in a YAML game.
REFUSED = {"GenericGame": {"id", "inputs", "outcomes"}, "GameConsequence": {"ask"}}


def parsed(text, folder):
    (folder / "part.yaml").write_text(text, encoding="utf-8")
    return read_yaml(folder / "part.yaml", "part").data


def examples(name, folder):
    cells = (re.split(r"(?<!\\)\|", row)[3].strip() for row in TABLES[name].splitlines()[2:])
    return [parsed(cell.strip("`").replace("\\|", "|"), folder) for cell in cells if cell]


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {**old, **{key: merged(old.get(key), value) for key, value in new.items()}}
    return new


def test_the_tutorial_reaches_a_playable_sheet(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ran = []
    for language, text in blocks("add-a-game"):
        if language == "yaml":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text, encoding="utf-8")
        for step in text.split("$ ")[1:] if language == "console" else ():
            line, _, shown = step.partition("\n")
            command, _, file = line.partition(" > ")
            program, *words = shlex.split(command)
            ran.append(program)
            if program == "cd":
                monkeypatch.chdir(words[0])
            elif program == "rm":
                assert [path.unlink() for path in Path().glob(words[0])]
            else:
                assert main(words) == 0
                printed = capsys.readouterr().out
                assert Path(file).write_text(printed, encoding="utf-8") if file else printed == shown
    assert ran == ["rollbook", "cd", "rm", "rollbook", "rollbook", "rollbook"]


@pytest.mark.parametrize("name", TABLES)
def test_every_field_has_a_row(name):
    [found] = {getattr(home, name, None) for home in (model, declarations, custom_fields)} - {None} or [
        Budget
    ]
    own = {each.name for each in fields(found)} - {*SET_BY_LOADER, *REFUSED.get(name, ())}
    if found is model.GameEntry:
        own -= {each.name for each in fields(CustomEntry)} - {"table"}
    assert set(field_descriptions()[name]) == own


def test_every_action_is_listed():
    listed = section("game-fields", "Sheet and table actions")
    assert [
        key
        for key, each in KIT.actions.items()
        if f"`{' '.join([key, *map(str.upper, each.words)])}`" not in listed.replace(" [STAT]", " STAT")
    ] == []


def test_every_example_loads_has_a_page_and_can_be_used(tmp_path):
    """Each example is added to the starter game, in a record of its own where it is one of many."""
    files = {name: parsed(text, tmp_path) for name, text in yaml_games.starter_files().items()}
    game, letters = (
        files["game"],
        iter(f"x{one}{other}" for one in "abcdefgh" for other in "abcdefghijklmnopqrstuvwxyz"),
    )

    def each(name, **given):
        return {next(letters): merged(given, example) for example in examples(name, tmp_path)}

    def entries(records):
        return [{"name": key, "summary": "A sample.", **record} for key, record in records.items()]

    for example in examples("GenericGame", tmp_path):
        game = merged(game, example)
    for key, name in {"damage": "Damage", "inventory": "Inventory", "turns": "GameTurns"}.items():
        for example in examples(name, tmp_path):
            game[key] = merged(game[key], example)
    game["collections"]["gear"]["fields"] |= each("CustomField") | {"slots": {"kind": "number"}}
    for field in game["collections"]["gear"]["fields"].values():
        field.pop("required", None)
    collections = each("GameCollection") | {key: {"rating": rating} for key, rating in each("Rating").items()}
    for key, collection in collections.items():
        files[key] = entries({next(letters): {} for _ in range(3 if "array" in str(collection) else 1)})
    game["collections"] |= collections
    game["inventory"]["collections"] = ["gear", *(key for key, one in collections.items() if one.get("worn"))]
    outcomes = [
        {"name": key, "kind": "success", "when": f"total > {at}", **one}
        for at, (key, one) in enumerate(each("GameOutcome").items())
    ]
    recipes, advances = (parsed(text, tmp_path) for _, text in blocks("game-fields"))
    game["rolls"] |= each("RollKind", dice="2d6") | recipes
    game["rolls"]["asking"] = {
        "dice": "d6",
        "inputs": each("RollInput"),
        "outcomes": [*outcomes, {"name": "Last", "kind": "tie"}],
    }
    for roll in game["rolls"].values():
        if "on" in roll.get("then", ()):
            roll.setdefault("target", 7)
    game["rolls"] |= {key: {"dice": "2d6", "reroll": one} for key, one in each("Reroll").items()}
    game["stats"] |= each("GameStat")
    game["resources"] |= each("GameResource")
    game["picks"] |= each("GamePick", collection="talents")
    game["budgets"] |= each("Budget", collections="stats", total=1)
    game["moments"] |= each("Moment")
    del game["ready_made"]
    homes = {
        "when": "conditions",
        "until": "conditions",
        "values": "foes",
        "tactics": "foes",
        "how_to_play": "foes",
        "worn": "gear",
        "consumed": "gear",
    }
    for entry in entries(each("GameEntry")):
        files[next((home for key, home in homes.items() if key in entry), "talents")].append(entry)
    files["talents"] += entries(
        {key: {"roll": "check", "then": one} for key, one in each("GameConsequence").items()}
    )
    files["tables"] += entries({key: {"table": one} for key, one in each("RandomTable").items()})
    files["tables"] += entries(
        {key: {"table": [one]} for key, one in each("TableRow", text="A row.").items()}
    )
    files["advances"] += advances
    files["game"] = game

    book = yaml_games.write(
        tmp_path, **{name: yaml.safe_dump(data, sort_keys=False) for name, data in files.items()}
    )
    site, engine, schemas = Site({"trial": book}), Engine({"trial": book}), game_schemas(book)
    assert all("<h1" in site.render(each) for each in site.pages.values())
    for name, data in files.items():
        jsonschema.Draft7Validator(schemas[name]).validate(data)
    save = engine.answer({"op": "character.new", "game": "trial", "random": True, "seed": 1})["save"]
    usable = [key for key, entry in book.by_id.items() if book.is_usable(entry)]
    for key in (*usable, *recipes):
        ask = {"op": "character.do", "game": "trial", "save": save, "action": "use", "allow": True, "seed": 1}
        learns = {"learns": "battle-cry"} if key in book.by_id and book.by_id[key].learns else {}
        form = engine.answer({**ask, "op": "character.plan", "args": {"entry": key, **learns}})
        args = {control["id"]: control["value"] for control in form["controls"]}
        assert engine.answer({**ask, "args": args})["save"]["revision"] == 1
