"""What was saved keeps opening, and what cannot be read is refused."""

import json
from pathlib import Path

import pytest

from rollbook import RollbookError
from rollbook.rules.play import saves
from tests.support.player import Player

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def player(engine):
    played = Player(engine, "death-shatter")
    played.save = json.loads((FIXTURES / "death-shatter-format-1.json").read_text(encoding="utf-8"))
    return played


def test_format_1_opens_whole_and_undoes_to_its_start(player):
    old, player.save = player.save, player.ask("character.open", save=player.save)["save"]
    assert (player.save["format"], player.save["journal"]) == (saves.FORMAT, old["journal"])
    assert player.view()["name"] == "Zoë Ångström 龍"
    assert player.has("resolve", "max-resolve", "shroud-claw", "mettle", "armor", "credits") == (
        4,
        11,
        4,
        1,
        7,
        25,
    )
    while player.save["undo"]:
        player.do("undo")
    assert player.view()["name"] == "Moth"
    assert player.has("resolve", "mettle", "armor") == (12, 2, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": saves.FORMAT + 1}, "newer Rollbook"),
        ({"rollbook": "map"}, "not a Rollbook character"),
        ({"game": "skirmish"}, "is for 'skirmish'"),
        ({"character": {"bad_luck": -1}}, "runs from 0"),
        ({"character": {"wings": 2}}, "wings: this field is unknown"),
        ({"character": {"name": "x" * 121}}, "120 characters"),
    ],
)
def test_refusals_name_the_cause(player, changes, cause):
    with pytest.raises(RollbookError, match=cause):
        player.ask("character.open", save=player.save | changes)


def test_a_skill_that_left_the_content_is_kept(player):
    player.save["character"]["creation"]["shards"]["superior-intellect"] = 2
    player.do("sleep")
    assert player.save["character"]["points"]["shards"]["superior-intellect"] == 2
    assert player.items(tab="pools")["superior-intellect"]["value"] == "2"
    assert "'superior-intellect' is no longer in the rules. Its dice are kept." in player.problems


def test_steps_are_labelled_and_a_new_one_drops_redo(player):
    player.do("damage", amount=1)
    assert player.do("undo")["label"] == "Undo: Take 1 damage"
    assert player.view()["redo"] == "Take 1 damage"
    player.do("heal", amount=1)
    with pytest.raises(RollbookError, match="nothing to redo"):
        player.do("redo")


def test_long_notes_never_grow_a_save_past_what_can_be_read(player):
    for letter in "abcdefghijklmnopqrstuvwxyz" * 2:
        player.do("write", field="notes", text=letter * 10_000)
    assert len(json.dumps(player.save, ensure_ascii=False)) < saves.LONGEST_SAVE / 4
    assert player.do("undo")["save"]["character"]["notes"]["notes"] == "y" * 10_000
