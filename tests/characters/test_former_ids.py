"""A save follows `former_ids` to an entry's new id, wherever it holds the old one."""

import copy
import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.games import GAME_IDS, game_code
from rollbook.rules.play import former_ids
from rollbook.rules.play.saves import read_save
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support.altered_content import engine_for
from tests.support.player import GameMaster, Player, ready_made

DS = "death-shatter"
FIXTURES = Path(__file__).parent.parent / "fixtures"
# Fields that hold no entry's id, although a word in them may be spelt like one.
OTHER_WORDS = {"name", "label", "command", "settings", "studies", "unlocked", "group", "range", "type", "id"}
FIELD_NAMES = {"resources", "speed", "initiative"}


def renamable(book):
    return [name for name in book.game.collections if name not in ("rules", "terms")]


def all_renamed(book):
    """An engine in which every entry used to have its id after `old-`."""
    collections = {
        name: {key: replace(each, former_ids=(f"old-{key}",)) for key, each in book.collection(name).items()}
        for name in renamable(book)
    }
    return engine_for(replace(book, **collections))


def aged(book, save):
    """Puts `old-` before every word that is an entry's id, with no knowledge of where ids belong."""
    ids = "|".join(key for name in renamable(book) for key in book.collection(name))
    word = re.compile(rf"(?:(?<![\w#-])|(?<=free-)|(?<=reputation-)|(?<=max-))({ids})(?![\w-])")

    def age(value):
        if isinstance(value, dict):
            return {
                key if key in FIELD_NAMES else age(key): item if key in OTHER_WORDS else age(item)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return list(map(age, value))
        return word.sub(r"old-\1", value) if isinstance(value, str) and " " not in value else value

    steps = {
        name: [{**step, "patch": age(step["patch"])} for step in save[name]] for name in ("undo", "redo")
    }
    return {**save, "character": age(save["character"]), **steps}


def opened(engine, save):
    return engine.answer({"op": f"{save['rollbook']}.open", "game": save["game"], "save": save})["save"]


@pytest.mark.parametrize("kind", ["character", "table"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_id_in_a_long_campaign_is_carried_over_with_all_its_steps(engine, books, game, kind):
    save = opened(engine, json.loads((FIXTURES / f"long-{game}-{kind}-format-1.json").read_text("utf-8")))
    old = aged(books[game], save)
    assert json.dumps(old).count("old-") > 10
    carried = opened(all_renamed(books[game]), old)
    assert re.findall(r".{0,60}\bold-[\w-]+", json.dumps(carried)) == []
    assert {**carried, "lineages": None} == {**save, "lineages": None}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_IDS)
def test_so_is_every_id_that_todays_sheet_can_save(engine, books, game):
    """A new field that holds an id fails here until the game's `saved_ids.py` lists it."""
    player, book = ready_made(engine, game), books[game]
    if game == DS:
        player.save["character"]["gained"] = dict.fromkeys(book.rollable, 6)
    start, renamed = player.save, all_renamed(book)
    taps = {json.dumps([each["action"], each.get("args", {})]) for each in player.buttons("sheet")}
    saves = []
    for action, args in map(json.loads, sorted(taps)):
        with suppress(RollbookError):
            controls = player.ask("character.plan", save=start, action=action, args=args)["controls"]
            final = {each["id"]: each["value"] for each in controls if each["value"] is not None}
            done = player.ask("character.do", save=start, action=action, args=final, seed=1, allow=True)
            saves.append(done["save"])
    assert len(saves) > 10
    for save in saves:
        old = read_save(aged(book, save))
        assert (
            former_ids.with_current_ids(game_code(game), renamed.books[game], old).character
            == save["character"]
        )


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_format_1_save_with_old_ids_keeps_its_numbers(engine, books, game):
    save = json.loads((FIXTURES / f"{game}-format-1.json").read_text("utf-8"))
    if game == "qstar":
        # Format 1 saved an Acquisition with its perk's bonus, which must not now be given twice.
        save["character"]["granted_perks"] += ["scientist"]
        save["character"]["perks"] += ["resourceful"]
    show = {"op": "character.show", "game": game}
    carried = all_renamed(books[game]).answer({**show, "save": aged(books[game], save)})
    assert carried == engine.answer({**show, "save": save})


def pack_engine(folder, skills):
    (folder / DS).mkdir(parents=True)
    (folder / DS / "skills.yaml").write_text(skills, encoding="utf-8")
    return Engine(load_content(project.CONTENT, DS, [folder]))


TALENT = """
- name: {}
  summary: A trick.
  kind: talent
  attribute: cool
  speed: [flash]
  daily_limit: 2
  checks: [{{dc: 2}}]
"""


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    before = pack_engine(folder / "1", TALENT.format("Wink") + TALENT.format("Nod"))
    return before, pack_engine(folder / "2", TALENT.format("Charm Offensive") + "  former_ids: [wink, nod]\n")


def test_a_packs_renamed_skill_keeps_its_dice_its_uses_and_its_undo(editions):
    player = Player(editions[0], DS, build={"name": "wink", "shards": {"wink": 2}})
    player.do("write", field="notes", text="wink skills/wink")
    player.do("use", skill="wink", faces=[3, 3], allow=True)
    player.engine = editions[1]
    assert player.values["charm-offensive"] == 2
    assert not any("no longer" in problem for problem in player.problems)
    player.do("use", skill="charm-offensive", faces=[3, 3], allow=True)
    assert player.save["character"]["uses"] == {"day": {"charm-offensive": 2}}
    player.do("undo")
    player.do("undo")
    state = player.save["character"]
    assert (state["name"], state["notes"], state.get("uses")) == ("wink", {"notes": "wink skills/wink"}, None)
    assert state["points"] == {"shards": {"charm-offensive": 2}}


@pytest.mark.parametrize("has_played", [True, False])
def test_copies_that_parted_before_the_rename_still_merge(editions, has_played):
    mine = Player(editions[0], DS, build={"shards": {"wink": 2}})
    theirs = copy.copy(mine)
    theirs.do("use", skill="wink", faces=[3, 3], allow=True)
    theirs.do("earn", amount=7)
    if has_played:
        mine.do("earn", amount=5)
    mine.engine = editions[1]
    merged = mine.ask("character.merge", save=mine.save, incoming=theirs.save)
    assert (merged["has_ancestor"], merged["conflicts"]) == (True, [])
    state = merged["save"]["character"]
    assert state["points"] == {"shards": {"charm-offensive": 2}}
    assert state["uses"] == {"day": {"charm-offensive": 1}}
    assert state["resources"]["credits"] == (12 if has_played else 7)


def test_two_entries_that_became_one_add_up(editions):
    player = Player(editions[0], DS, build={"shards": {"wink": 2, "nod": 1}})
    player.engine = editions[1]
    assert player.values["charm-offensive"] == 3


def test_an_old_link_joins_a_table_under_the_new_id(editions):
    gm = GameMaster(editions[1], DS)
    gm.seat(Player(editions[0], DS, build={"name": "Rose", "shards": {"wink": 2}}))
    assert gm.save["character"]["members"][gm.key("Rose")]["character"]["points"]["shards"] == {
        "charm-offensive": 2
    }


def test_a_running_effect_reads_and_changes_the_renamed_values(engine, books):
    player = Player(engine, DS, build={"shards": {"dodge": 1}})
    change = {"to": ["old-dodge"], "by": 2, "when": ["[known.old-dodge] and old-cool > 0"]}
    player.save["character"]["effects"] = [{"id": "effect-1", "name": "Quick", "changes": [change]}]
    before, player.engine = Player(engine, DS, build={"shards": {"dodge": 1}}).values, all_renamed(books[DS])
    assert player.values["dodge"] == before["dodge"] + 2


def test_a_replacement_keeps_the_former_ids_of_what_it_replaces(tmp_path):
    pack_engine(tmp_path / "a", TALENT.format("Charm Offensive") + "  former_ids: [wink]\n")
    (tmp_path / "b" / DS).mkdir(parents=True)
    (tmp_path / "b" / DS / "skills.yaml").write_text("- replaces: charm-offensive\n  former_ids: [nod]\n")
    book = load_content(project.CONTENT, DS, [tmp_path / "a", tmp_path / "b"])[DS]
    assert book.skills["charm-offensive"].former_ids == ("wink", "nod")


def test_a_damaged_save_is_still_refused_by_name(books):
    player = Player(all_renamed(books[DS]), DS)
    player.save["character"] = {"picks": ["old-dodge"], "effects": 3}
    with pytest.raises(RollbookError, match="picks: an object is needed"):
        player.view()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_site_that_renamed_nothing_does_no_renaming(books, game, monkeypatch):
    monkeypatch.delattr(former_ids, "with_current_ids")
    player = ready_made(engine_for(books[game]), game)
    assert player.do("damage", amount=1)["save"]["revision"] == 1
