"""A YAML game's real saves open whole, also after its entries are renamed or removed."""

import json
import shutil

import pytest

from rollbook.api import Engine
from rollbook_site import project
from tests.support import yaml_games
from tests.support.player import GameMaster, Player

GAME = "rust-and-root"


def opened(book, kind):
    name = f"{GAME}-table" if kind is GameMaster else GAME
    saved = json.loads((project.ROOT / f"tests/fixtures/{name}-format-2.json").read_text("utf-8"))
    player = kind(Engine({GAME: book}), GAME)
    player.save = player.ask("character.open", save=saved)["save"]
    return player, saved


def edited(folder, **changes):
    shutil.copytree(yaml_games.EXAMPLES / GAME / "content", folder / "content")
    for name, (old, new) in changes.items():
        path = folder / "content" / GAME / f"{name}.yaml"
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), encoding="utf-8")
    return yaml_games.load(folder / "content", GAME)


@pytest.mark.parametrize("kind", [Player, GameMaster])
def test_a_real_save_opens_unchanged_and_can_be_undone(kind):
    player, saved = opened(yaml_games.example(GAME), kind)
    assert player.save == saved
    for way in ("undo", "redo"):
        for _ in saved["undo"]:
            player.do(way)
    assert player.save["character"] == saved["character"]


def test_a_renamed_ability_and_item_keep_their_numbers(tmp_path):
    book = edited(
        tmp_path,
        abilities=("{name: Will,", "{name: Resolve, former_ids: will,"),
        game=("will: 1", "resolve: 1"),
        foes=("will:", "resolve:"),
        armor=("{name: Sign shield,", "{name: Lid, former_ids: sign-shield,"),
    )
    values = opened(book, Player)[0].values
    # Will was 10, and was trained once and then drained by 3. The shield adds 1 to the plate's 2.
    assert (values["resolve"], values["max-resolve"], values["armor-value"]) == (8, 11, 3)


def test_a_removed_item_is_kept_and_named(tmp_path):
    player, _ = opened(edited(tmp_path, armor=("{name: Sign shield,", "{name: Lid,")), Player)
    rows = [item for block in player.view("sheet", "gear")["blocks"] for item in block.get("items", ())]
    assert [row.get("warning") for row in rows if row["label"] == "Sign shield"] == [
        "No longer in the rules."
    ]
    assert player.values["armor-value"] == 2


def test_a_resource_may_be_as_large_as_its_maximum(tmp_path):
    game = "name: T\nsummary: T.\nrolls: {test: {dice: d6}}\nhealth: hull\n"
    game += "resources: {hull: {maximum: 20000, start: full}}"
    player = Player(Engine({"trial": yaml_games.write(tmp_path, game=game)}), "trial")
    player.do("damage", amount=5)
    assert player.values["hull"] == 19_995
