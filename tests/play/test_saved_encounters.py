"""Saving, editing, starting, exporting and importing encounters, in every game."""

import json
import shutil

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.games import GAME_IDS
from rollbook_site import project
from rollbook_site.content.loader import load_content, load_games
from rollbook_site.content.problems import ContentError
from tests.support.player import GameMaster, ready_made

GAME = "death-shatter"


def names(gm, *, foes=True):
    members = gm.ask("table.show", save=gm.save)["members"]
    return sorted(each["name"] for each in members if each["is_foe"] == foes)


def state(gm):
    return gm.save["character"]


def saved(gm):
    return {each["name"]: each for each in state(gm).get("encounters", {}).values()}


def exported(gm, **args):
    return gm.ask("table.export", save=gm.save, args=args)["text"]


def with_ambush(engine, game=GAME):
    """One player, and two Guards of the table's own who are saved as the Ambush and still seated."""
    gm = GameMaster(engine, game)
    gm.seat(ready_made(engine, game))
    gm.do("stat-block", name="Guard", count=2)
    gm.do("encounter", name="Ambush", notes="They want {3} [[credits]] & <b>more</b>.")
    return gm


@pytest.fixture
def gm(engine):
    return with_ambush(engine)


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_encounter_is_saved_and_then_started_in_one_step_that_one_undo_takes_back(engine, game):
    gm = with_ambush(engine, game)
    gm.do("clear-foes", all=1)
    before = state(gm)
    gm.do("start-encounter", encounter="Ambush", seed=1)
    assert (names(gm), state(gm)["round"], len(state(gm)["order"])) == (["Guard 1", "Guard 2"], 1, 3)
    assert gm.view(tab="fight")["blocks"][-1]["note"] == saved(gm)["Ambush"]["notes"]
    gm.do("undo")
    assert state(gm) == before


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_listed_encounter_starts_and_the_kits_setting_hides_it(engine, game):
    gm, listed = GameMaster(engine, game), engine.books[game].encounters
    gm.seat(ready_made(engine, game))
    assert len(listed) >= 2
    for key, entry in listed.items():
        others = {"others": "replace"} if names(gm) else {}
        gm.do("start-encounter", encounter=f"encounters/{key}", seed=1, **others)
        assert (len(names(gm)), state(gm)["round"], entry.starter_kit) == (entry.size, 1, True)
    assert gm.items(tab="foes")[entry.name]["is_starter_kit"]
    gm.do("setting", setting="starter-kit", option="hidden")
    assert [label for label in gm.items(tab="foes") if label not in names(gm)] == ["Rating"]


def test_starting_it_again_does_nothing_until_the_gm_says_what_becomes_of_the_foes(gm):
    with pytest.raises(RollbookError, match="Other foes are still standing"):
        gm.do("start-encounter", encounter="Ambush")
    gm.do("start-encounter", encounter="Ambush", others="replace", seed=1)
    with pytest.raises(RollbookError, match="has been started already"):
        gm.do("start-encounter", encounter="Ambush")
    assert gm.items(tab="foes")["Ambush"]["buttons"][0]["asks"]
    order = state(gm)["order"]
    gm.do("start-encounter", encounter="Ambush", others="join")
    assert state(gm)["order"] == [*order, gm.key("Guard 3"), gm.key("Guard 4")]


def test_beaten_foes_are_cleared_without_a_question_and_a_new_fight_starts(gm):
    gm.do("start-fight", seed=1)
    for name in names(gm):
        gm.do("damage", member=name, amount=99)
    gm.do("start-encounter", encounter="Ambush", seed=1)
    assert (names(gm), gm.view()["status"][2]["value"]) == (["Guard 1", "Guard 2"], "2 of 2")


def test_with_no_party_the_foes_are_only_seated(engine):
    gm = GameMaster(engine, GAME)
    done = gm.do("start-encounter", encounter="Alley mugging", seed=1)
    assert (len(names(gm)), "order" in state(gm)) == (3, False)
    assert done["notes"][-1] == "Seat the party, and then start the fight."


def test_the_map_comes_back_with_everyone_in_their_places(gm):
    gm.do("map", width=6, height=7)
    gm.do("walls", squares="A4 B4")
    gm.do("move", member="Guard 2", to="F1")
    board = state(gm)["map"]
    gm.do("encounter", encounter="Ambush", map="table")
    gm.do("clear-foes", all=1)
    gm.do("remove-map")
    gm.do("start-encounter", encounter="Ambush", seed=1)
    again = state(gm)["map"]
    assert (again["walls"], [*again["tokens"].values()]) == (board["walls"], [*board["tokens"].values()])
    assert again["tokens"][gm.key("Guard 2")] == "F1"


def test_editing_changes_the_groups_and_an_encounter_follows_its_stat_blocks_new_name(gm):
    gm.do("encounter", encounter="Ambush", count_1=1, foe_2="Husk", count_2=3)
    gm.do("stat-block", block="Guard", name="Sentry")
    assert saved(gm)["Ambush"]["foes"] == [{"stat_block": "Sentry"}, {"foe": "husk", "count": 3}]
    with pytest.raises(RollbookError, match="at least one foe"):
        gm.do("encounter", encounter="Ambush", foe_1="none", foe_2="none")
    assert gm.plan("stat-block", block="Sentry", remove=1)["warnings"] == [
        "It is still among the foes of Ambush."
    ]
    gm.do("stat-block", block="Sentry", remove=1)
    with pytest.raises(RollbookError, match="'Sentry' is no longer"):
        gm.do("start-encounter", encounter="Ambush", others="replace")
    key = next(iter(state(gm)["encounters"]))
    gm.do("remove-encounter", encounter=key)
    with pytest.raises(RollbookError, match="no longer there"):
        gm.plan("start-encounter", encounter=key)


def test_a_seated_foe_whose_stat_block_was_removed_is_saved_unhurt(gm):
    gm.do("damage", member="Guard 1", amount=3)
    block = state(gm)["stat_blocks"]["Guard"]
    gm.do("stat-block", block="Guard", remove=1)
    gm.do("encounter")
    assert (state(gm)["stat_blocks"], sorted(saved(gm))) == ({"Guard": block}, ["Ambush", "Guard"])


def test_listed_foes_roll_their_health_unless_the_gm_takes_the_average(engine):
    gm, average = GameMaster(engine, GAME), engine.books[GAME].foes["husk"]
    gm.do("add-foes", block="Husk", count=8, seed=1)
    assert len({gm.of(name, "resolve") for name in names(gm)}) > 1
    gm.do("clear-foes", all=1)
    gm.do("add-foes", block=average.name, count=8, average=1)
    assert len({gm.of(name, "resolve") for name in names(gm)}) == 1


def test_another_table_imports_the_file_once_and_keeps_its_own_stat_block_of_that_name(engine, gm):
    other = GameMaster(engine, GAME)
    other.do("stat-block", name="Guard", resolve=99, count=0)
    other.do("import", document=exported(gm))
    blocks = state(other)["stat_blocks"]
    assert (blocks["Guard"]["fixed_resolve"], blocks["Guard (2)"]) == (99, state(gm)["stat_blocks"]["Guard"])
    assert saved(other)["Ambush"] == {
        **saved(gm)["Ambush"],
        "foes": [{"stat_block": "Guard (2)", "count": 2}],
    }
    with pytest.raises(RollbookError, match="already has everything"):
        other.do("import", document=exported(gm))


def changed(**fields):
    return lambda file: json.dumps({**file, "encounters": [{**file["encounters"][0], **fields}]})


def test_a_bad_file_is_refused_with_its_cause(engine, gm):
    other, file = GameMaster(engine, GAME), json.loads(exported(gm))
    off_the_map = {"width": 5, "height": 5, "party": ["Z9"]}
    for damage, cause in [
        (lambda file: json.dumps(file)[:-9], "not whole JSON"),
        (lambda _: "[" * 100_000, "not whole JSON"),
        (lambda _: " " * 500_001, "may be 500,000 characters"),
        (lambda _: json.dumps(gm.save), "a whole table"),
        (lambda file: json.dumps({**file, "game": "qstar"}), "is for 'qstar'"),
        (lambda file: json.dumps({**file, "format": 2}), "format"),
        (lambda file: json.dumps({**file, "encounter": []}), "the nearest is 'encounters'"),
        (changed(stat_blocks={}), "its foe 'Guard' is neither"),
        (changed(stat_blocks={"Guard": {"fixed_resolve": "x"}}), "'Guard': fixed_resolve: a whole number"),
        (changed(foes=[{"foe": "husk", "count": 61}]), "encounter 1 cannot be read: foes: `count` runs"),
        (changed(map=off_the_map), "no square 'Z9'"),
    ]:
        with pytest.raises(RollbookError, match=cause):
            other.do("import", document=damage(file))


def test_a_pack_takes_an_exported_file_as_it_is_and_a_homebrew_foe_travels_without_its_pack(
    engine, gm, tmp_path
):
    (tmp_path / "Ambush.prepared (1).json").write_text(exported(gm, id="Ambush"), "utf-8")
    (tmp_path / "foes.yaml").write_text("- {name: Moth, summary: A moth., resolve: 7}", "utf-8")
    packed = GameMaster(Engine(load_content(project.CONTENT, GAME, [tmp_path])), GAME)
    packed.do("start-encounter", encounter="encounters/ambush")
    assert state(packed)["stat_blocks"] == state(gm)["stat_blocks"]
    packed.do("encounter", name="Moths", foe_1="Moth")
    gm.do("import", document=exported(packed))
    gm.do("start-encounter", encounter="Moths", others="replace", seed=1)
    assert gm.of("Moth 2", "resolve") == (7,)


def test_a_packs_encounter_is_checked_at_its_line(tmp_path):
    lines = [
        "- {name: A, summary: One., foes: [{stat_block: Ghost}]}",
        "- {name: B, summary: Two., foes: {foe: husk, squares: A1}, map: {width: 4, height: 4, walls: A1}}",
    ]
    (tmp_path / "encounters.yaml").write_text("\n".join(lines), "utf-8")
    with pytest.raises(ContentError, match=r"(?s)yaml:1: its foe 'Ghost'.*yaml:2: a square of the map"):
        load_content(project.CONTENT, GAME, [tmp_path])


def test_a_game_that_is_yaml_alone_lists_starts_and_saves_encounters(tmp_path):
    folder = tmp_path / "content/alone"
    shutil.copytree(project.STARTER_PACK.parent / "starter_game/content/game", folder)
    (folder / "foes.yml").write_text("- {name: Wolf, summary: A wolf.}", "utf-8")
    (folder / "encounters.yaml").write_text(
        "- {name: Pack, summary: Two., foes: {foe: Wolf, count: 2}}", "utf-8"
    )
    book = load_games(project.CONTENT, own=folder.parent)["alone"].book
    gm = GameMaster(Engine({"alone": book}), "alone")
    gm.seat(ready_made(gm.engine, "alone"))
    gm.do("start-encounter", encounter="Pack", seed=1)
    gm.do("encounter", name="Again")
    assert (names(gm), saved(gm)["Again"]["foes"]) == (["Wolf 1", "Wolf 2"], [{"foe": "wolf", "count": 2}])


def test_the_foes_tab_hides_and_shows_the_kit_and_says_why_no_encounter_can_be_made(engine):
    gm = GameMaster(engine, GAME)

    def press(label):
        buttons = (each for block in gm.view(tab="foes")["blocks"] for each in block.get("buttons", ()))
        (button,) = (each for each in buttons if each["label"] == label)
        gm.do(button["action"], **button["args"])
        return json.dumps(gm.view(tab="foes"))

    hidden = press("Hide the starter kit")
    assert "New encounter" not in hidden and "Tap New foe below, or show the starter kit." in hidden
    assert "New encounter" in press("Show the starter kit")


def test_an_encounters_form_shows_threats_and_its_page_adds_up_those_of_rated_foes(gm, book):
    foe, rating = next(iter(book.game.foe_ratings.items()))
    controls = gm.ask("table.plan", save=gm.save, action="encounter", args={})["controls"]
    options = dict(next(each for each in controls if each["id"] == "foe-1")["options"])
    assert options[f"foes/{foe}"].endswith(f"{rating.threat:g})") and options["Guard"] == "Guard"
    gm.do("encounter", name="Pack", **{"foe-1": f"foes/{foe}", "count-1": 10})
    totals = {
        each["name"]: [
            item["value"]
            for item in gm.view(tab=key)["blocks"][0]["items"]
            if item["label"] == "Total threat"
        ]
        for key, each in state(gm)["encounters"].items()
    }
    assert totals == {"Ambush": [], "Pack": [f"about {10 * rating.threat:g}"]}


def test_the_order_is_told_before_the_rolls_that_broke_its_ties(gm):
    gm.do("clear-foes", all=1)
    notes = gm.do("start-encounter", encounter="Ambush", seed=1)["notes"]
    assert notes[1].startswith("Order:") and notes[-1].startswith("Rolled to break a tie")
