"""Real format 2 files keep opening whole. They are never rewritten: a new format gets files of its own.

Each game's files have an override, a running effect, undo steps and one redo step. Each table is in a fight.
"""

import json
from pathlib import Path

import pytest

from rollbook.games import GAME_IDS
from tests.games.death_shatter.small_labyrinth import beat, foes, progress, rooms
from tests.support.copies import handed_back, merge, update_at
from tests.support.player import GameMaster, Player

FIXTURES = Path(__file__).parent.parent / "fixtures"
NAME = "Zoë Ångström 龍"
# What the sheet showed when the file was saved.
VALUES = {
    "death-shatter": {"resolve": 8, "credits": 25, "armor": 5, "karma": 1},
    "qstar": {"health": 27, "wounds": 4, "xp": 25},
    "skirmish": {"hp": 3, "dogs": 1, "luck": 1},
}
# What the table showed, in turn order.
HEALTH = {
    "death-shatter": ("resolve", [("Rat 2", 3), (NAME, 6), ("Rat 1", 3)]),
    "qstar": ("health", [("Rat 2", 22), (NAME, 27), ("Rat 1", 23)]),
    "skirmish": ("hp", [("Rat 1", 4), (NAME, 3), ("Rat 2", 4)]),
}

each_game = pytest.mark.parametrize("game", GAME_IDS)


def opened(engine, game, kind):
    player, name = kind(engine, game), f"{game}-table" if kind is GameMaster else game
    saved = json.loads((FIXTURES / f"{name}-format-2.json").read_text(encoding="utf-8"))
    player.save = player.ask("character.open", save=saved)["save"]
    assert saved["format"] == 2 and player.save == saved
    return player


@each_game
def test_a_character_shows_what_it_did(engine, game):
    player = opened(engine, game, Player)
    assert player.values.items() >= VALUES[game].items()
    assert (player.view()["name"], player.problems) == (NAME, [])
    player.do("undo")
    assert len(player.problems) == 1


@each_game
def test_a_table_shows_what_it_did(engine, game):
    gm, (health, members) = opened(engine, game, GameMaster), HEALTH[game]
    shown = gm.ask("table.show", save=gm.save)
    assert [(each["name"], each["values"][health]) for each in shown["members"]] == members
    assert shown["turn"] == gm.key(NAME)


@each_game
@pytest.mark.parametrize("kind", [Player, GameMaster])
def test_its_steps_can_all_be_undone_and_redone(engine, game, kind):
    player = opened(engine, game, kind)
    saved = player.save
    assert player.send("undo", command_id=saved["undo"][0]["id"])["repeated"]
    for _ in saved["undo"]:
        player.do("undo")
    assert NAME not in json.dumps(player.save["character"], ensure_ascii=False)
    for _ in saved["undo"]:
        player.do("redo")
    assert player.save["character"] == saved["character"]
    assert player.do("redo")["save"]["character"] != saved["character"]


def test_a_player_and_a_table_that_have_merged_once_merge_again(engine):
    """Since they merged, the GM has awarded 50 credits and the player has spent 30 of 100."""
    player, gm = Player(engine, "death-shatter"), GameMaster(engine, "death-shatter")
    for holder, name in ((player, "player"), (gm, "table")):
        holder.save = json.loads((FIXTURES / f"merging-{name}-format-2.json").read_text(encoding="utf-8"))
        assert holder.ask("character.open", save=holder.save)["save"] == holder.save
    assert merge(player, handed_back(gm, player))["journal_lines"] == 1
    update_at(gm, player.save)
    assert player.has("credits", "shards") == gm.of("Wren", "credits", "shards") == (120, 2)


def test_a_table_that_was_saved_in_a_labyrinths_fight_plays_on(engine):
    gm = GameMaster(engine, "death-shatter")
    gm.save = json.loads((FIXTURES / "labyrinth-table-format-2.json").read_text(encoding="utf-8"))
    assert gm.ask("character.open", save=gm.save)["save"] == gm.save
    assert foes(gm) == {"Rat 1": 0, "Rat 2": 5}
    assert "The Gang is here. 1 foe, trap, loot, dropped credits." in rooms(gm)["Den"]
    assert progress(gm)["cairns"] == ["honoured", "locked"]
    beat(gm, "Rat 2")
    gm.do("end-fight")
    assert "foe" not in rooms(gm)["Den"]
    gm.do("start-encounter", encounter="Ambush", seed=1)
    assert list(foes(gm).values()) == [5, 5]


def test_a_file_of_encounters_and_labyrinths_is_imported_whole(engine):
    gm, text = GameMaster(engine, "death-shatter"), (FIXTURES / "prepared-format-1.json").read_text("utf-8")
    gm.do("import", document=text)
    assert json.loads(gm.ask("table.export", save=gm.save)["text"]) == json.loads(text)
