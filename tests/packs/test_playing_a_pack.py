"""The example pack in the builder, on the sheet and at the GM's table."""

import json

import pytest

from rollbook_site import project
from rollbook_site.cli import main
from rollbook_site.content.loader import load_content
from tests.support.altered_content import engine_for, tap_everything
from tests.support.player import GameMaster, Player

GAME = "death-shatter"
PILOT = {
    "name": "Pilot",
    "patron": "Ferrymen",
    "resolve_stat": "cool",
    "attributes": {"conduit": 3, "cool": 3},
    "shards": {"Undertow": 3, "sea-legs": 1, "pay-the-fare": 2},
}


@pytest.fixture(scope="module")
def ferry(example_pack):
    return engine_for(load_content(project.CONTENT, GAME, [example_pack])[GAME])


@pytest.fixture
def pilot(ferry):
    return Player(ferry, GAME, build=PILOT)


def marked(player, screen, tab):
    return {label for label, item in player.items(screen, tab).items() if item.get("is_homebrew")}


def test_the_builder_offers_homebrew_and_marks_it(pilot):
    assert pilot.problems == []
    assert marked(pilot, "builder", "patron") == {"Ferrymen"}
    assert marked(pilot, "builder", "boons") == {"Undertow", "Sea Legs", "Pay the Fare", "Last Crossing"}
    assert "Undertow at Mastery 1" in pilot.items("builder", "boons")["Last Crossing"]["warning"]


def test_random_characters_stay_legal_and_find_the_new_patron(ferry):
    players = [Player(ferry, GAME, random=True, seed=seed) for seed in range(25)]
    assert [player.problems for player in players] == [[]] * 25
    assert any(player.save["character"]["picks"]["patron"] == ["ferrymen"] for player in players)


def test_a_patron_with_no_boons_yet_makes_a_legal_character(pack):
    engine = engine_for(pack.load(patrons="- {name: Nobody, summary: New., attribute: cool}"))
    build = PILOT | {"patron": "nobody", "shards": {"dodge": 7}}
    assert Player(engine, GAME, build=build).problems == []


def test_a_conditions_effects_last_as_long_as_it_does(ferry):
    player = Player(ferry, GAME, build=PILOT | {"shards": {"undertow": 1, "dodge": 2}})
    player.do("condition", condition="Waterlogged", turns=1)
    assert player.has("movement", "dodge") == (20, 2)
    assert player.items()["Waterlogged"]["detail"] == "−10 ft of movement, −1 Dodge, 1 more turn"
    player.do("next-turn")
    player.do("next-turn")
    assert player.has("movement", "dodge") == (30, 3)


def test_listed_gear_is_copied_and_the_house_setting_counts_its_weight(pilot):
    choices = dict(pilot.plan("weapon", item="new")["controls"][1]["options"])
    assert choices["harpoon-gun"] == "Harpoon Gun (homebrew)"
    pilot.do("weapon", item="new", listed="Harpoon Gun")
    assert pilot.items("sheet", "gear")["Harpoon Gun"]["detail"] == "2d6 Piercing · fired 60 ft · focus"
    assert pilot.items()["Harpoon Gun"]["value"] == f"{pilot.values['intuition']}d6"
    pilot.do("armor", item="new", listed="diving-rig")
    assert marked(pilot, "sheet", "gear") == {"Harpoon Gun", "Diving Rig"}
    assert pilot.has("armor", "load", "capacity", "movement") == (9, 34, 24, 5)
    pilot.do("setting", setting="weight-capacity", option="off")
    assert pilot.has("movement") == (20,)


@pytest.mark.slow
def test_a_character_opens_whole_where_its_pack_is_gone(pilot, engine):
    pilot.do("weapon", item="new", listed="boat-hook")
    pilot.do("condition", condition="waterlogged", allow=True)
    pilot.engine = engine
    assert pilot.ask("character.open", save=pilot.save)["save"] == pilot.save
    assert "'undertow' is no longer in the rules. Its dice are kept." in pilot.problems
    assert "link" not in pilot.items()["Boat Hook"]
    assert tap_everything(pilot)


@pytest.mark.slow
def test_a_listed_foe_fights_with_its_dice_weapons_and_boons(ferry, pilot):
    gm = GameMaster(ferry, GAME)
    gm.seat(pilot)
    assert marked(gm, "sheet", "foes") == {"Bilge Eel", "Fare Dodger"}
    gm.do("add-foes", block="Fare Dodger", count=2)
    assert gm.of("Fare Dodger 2", "resolve", "armor", "muscle", "undertow", "dodge") == (12, 5, 3, 2, 1)
    gm.do("use", member="Pilot", skill="undertow", target="Fare Dodger 1", faces=[6, 6, 6, 1])
    assert gm.of("Fare Dodger 1", "movement", "dodge") == (20, 0)
    done = gm.do("use", member="Fare Dodger 2", skill="undertow", target="Pilot", faces=[6, 6, 1])
    assert "Sea Legs gives immunity to being Waterlogged." in " ".join(done["notes"])
    hit = {"weapon": "Boat Hook", "check": "against-armor", "faces": [2, 2, 2, 4]}
    gm.do("attack", member="Fare Dodger 2", target="Pilot", **hit)
    assert gm.of("Pilot", "resolve") == (8,)
    gm.do("start-fight", seed=1)
    assert tap_everything(gm)


@pytest.mark.slow
def test_every_button_of_a_homebrew_sheet_works(pilot):
    assert ("use", "pay-the-fare") in [(action, args.get("skill")) for action, args in tap_everything(pilot)]


def test_the_character_commands_take_packs(example_pack, tmp_path, capsys):
    build, save, content = tmp_path / "pilot.yaml", tmp_path / "pilot.json", ["--content", str(example_pack)]
    build.write_text(json.dumps({"game": "Death:Shatter", **PILOT}))
    assert main(["character", "new", str(build), *content]) == 0
    save.write_text(capsys.readouterr().out)
    assert main(["character", "do", str(save), "use", "Pay", "the", "Fare", "--faces", "3,4", *content]) == 0
    assert "[3, 4] = 7" in capsys.readouterr().out


def test_a_new_tradition_is_an_option_and_not_a_duty(pack):
    tradition = (
        "- {name: Ember Fist, summary: New., kind: tradition, patron: phoenix-united, attribute: cool, "
    )
    engine = engine_for(pack.load(skills=tradition + "speed: passive}"))
    assert Player(engine, GAME, ready_made="cinder").problems == []
    build = PILOT | {"patron": "phoenix-united", "shards": {"ember-fist": 1, "dodge": 7}}
    assert Player(engine, GAME, build=build).problems == []


def test_random_characters_follow_the_house_settings(pack):
    engine = engine_for(pack.load(settings="attribute-dice: rolled\ngang-roles: yes"))
    players = [Player(engine, GAME, random=True, seed=seed) for seed in range(8)]
    assert [player.problems for player in players] == [[]] * 8
    assert len({player.save["character"]["attribute_roll"] for player in players}) > 1
