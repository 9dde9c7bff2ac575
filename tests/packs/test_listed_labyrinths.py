"""Labyrinths in the rules: the starter kit's, and those that a pack adds."""

import re

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook_site import project
from tests.support.player import GameMaster

MANUAL = (project.ROOT / "docs/manual/labyrinths.md").read_text(encoding="utf-8")
DRY_WELL = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_manuals_labyrinth_can_be_sealed_and_outlasts_the_removal_of_a_kit_foe(pack):
    book = pack.load("death-shatter", labyrinths=DRY_WELL, foes="- remove: husk")
    gm = GameMaster(Engine({"death-shatter": book}), "death-shatter")
    assert "The Old Pump House" not in gm.items(tab="labyrinth")
    gm.do("run-labyrinth", labyrinth="labyrinths/dry-well")
    gm.do("face-trap", trap="rung", member="Wren", faces=[1, 6])
    gm.do("go-to-room", room="nest")
    gm.do("skip-fight")
    gm.do("cairn", cairn=1, deed="dismantle")
    gm.do("leave-labyrinth")
    assert gm.of("Wren", "resolve", "credits") == (6, 100)


def test_a_labyrinth_that_cannot_be_finished_fails_the_build(pack):
    broken = DRY_WELL.partition("  passages")[0].replace("boss: true", "boss: false")
    problems = pack.problems(labyrinths=broken.replace("credits: 60", "item: skills/dodge"))
    causes = ("from the entrance to Nest", "No room has a boss", "the loot 'purse' needs an `item`")
    assert len(problems) == 3 and all(any(cause in each for each in problems) for cause in causes)


def test_hiding_the_kit_hides_its_labyrinth_but_not_a_copy_in_play(engine):
    gm = GameMaster(engine, "death-shatter")
    assert "The Old Pump House" in gm.items(tab="fight")
    gm.do("setting", setting="starter-kit", option="hidden")
    assert "The Old Pump House" not in {**gm.items(tab="fight"), **gm.items(tab="labyrinth")}
    with pytest.raises(RollbookError, match="hides the starter kit"):
        gm.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")
    gm.do("undo")
    gm.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")
    gm.do("setting", setting="starter-kit", option="hidden")
    gm.do("go-to-room", room="break-room", allow=True)
    gm.do("take-loot", loot="medkit", member="Slag")
    assert "items/medkit" in [
        each.get("listed_as") for each in gm.handed_back("Slag").save["character"]["gear"]
    ]
