"""When a site's rules change a character's numbers, the sheet says what changed."""

import copy
import json

import pytest

from rollbook.api import Engine
from rollbook.games import GAME_IDS
from rollbook.rules.codec import encode_book
from rollbook.rules.views.rule_changes import HEADING
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support.player import GameMaster, Player, ready_made

DS = "death-shatter"


def edition(books, game, change):
    """An engine whose published rules have been through `change`, which takes the game and its entries."""
    data = encode_book(books[game], lambda *_: "")
    change(data["game"], {f"{each['collection']}/{each['id']}": each for each in data["entries"]})
    engine = Engine()
    engine.load(json.dumps(data))
    return engine


def raised(stat, by):
    return lambda game, _: game["stats"][stat]["parts"].append({"by": by})


def notice(player, screen="sheet"):
    blocks = [each for each in player.view(screen)["blocks"] if each.get("title") == HEADING]
    return [f"{item['label']} {item['value']}" for block in blocks for item in block["items"]]


@pytest.fixture(scope="module")
def tougher(books):
    return edition(books, DS, raised("max-resolve", 2))


@pytest.fixture
def slag(engine, tougher):
    """Made under the book's rules, and now opened where Resolve is 2 higher."""
    player = Player(engine, DS, ready_made="slag")
    player.engine = tougher
    return player


def test_a_changed_formula_is_named_first_on_the_sheet_and_the_builder_but_not_on_paper(slag):
    assert notice(slag) == notice(slag, "builder") == ["Resolve maximum 18 → 20"]
    assert slag.view()["blocks"][0]["title"] == "The rules have changed since you last played"
    assert notice(slag, "print") == []


def test_it_outlasts_looking_importing_and_a_browser_that_reorders_keys(slag):
    slag.plan("damage", amount=1)
    slag.save = json.loads(json.dumps(slag.ask("character.open", save=slag.save)["save"], sort_keys=True))
    assert notice(slag) == ["Resolve maximum 18 → 20"]


def test_dismissing_it_leaves_undo_redo_and_the_journal_alone(engine, tougher):
    player = Player(engine, DS, ready_made="slag")
    player.do("damage", amount=5)
    player.do("damage", amount=1)
    player.do("undo")
    player.engine, before = tougher, player.save
    assert notice(player) == ["Resolve maximum 18 → 20"]
    (button,) = player.view()["blocks"][0]["buttons"]
    dismissed = player.send(button["action"], command_id="once")["save"]
    assert notice(player) == []
    assert all(dismissed[key] == before[key] for key in ("character", "undo", "redo", "journal"))
    assert player.send(button["action"], command_id="once")["save"] == dismissed


def test_acting_ends_it_and_undo_does_not_bring_it_back(slag):
    slag.do("damage", amount=3)
    assert notice(slag) == []
    slag.do("undo")
    assert notice(slag) == []


def test_a_pack_that_changes_a_cost_names_only_what_the_character_has(engine, tmp_path):
    player = Player(engine, DS, build={"patron": "kali-sudo", "shards": {"shroud-claw": 1}})
    (tmp_path / DS).mkdir()
    (tmp_path / DS / "skills.yaml").write_text(
        "- replaces: shroud-claw\n  cost: {mettle: 2}\n"
        "- replaces: search\n  summary: New words change no number.\n"
        "- replaces: dominate-time\n  cost: {conduit: 9}\n"
    )
    player.engine = Engine(load_content(project.CONTENT, DS, [tmp_path]))
    assert notice(player) == ["Shroud Claw cost 1 die → 2 dice"]


def test_a_new_price_shows_as_points_to_spend(engine, books):
    player = ready_made(engine, "qstar")
    steps, left = sum(player.save["character"]["points"]["starting-attributes"].values()), player.values
    player.engine = edition(
        books, "qstar", lambda game, _: game["numbers"].update({"attribute-step-cost": 0})
    )
    price = books["qstar"].number("attribute-step-cost")
    before = left["attribute-points"]
    assert notice(player) == [f"Attribute Points to spend {before} → {before + steps * price}"]


def test_a_changed_entry_shows_in_the_numbers_that_it_gives(engine, books):
    player = Player(engine, "skirmish", build={"profession": "gunman", "skills": {"luck": 2}})
    player.engine = edition(
        books, "skirmish", lambda _, at: at["professions/gunman"]["bonuses"].update(luck=3)
    )
    assert notice(player) == ["Luck 2 → 5"]


def test_a_number_that_the_save_never_knew_is_not_a_change(engine, books):
    player = Player(engine, DS, ready_made="slag")
    added = {"jump": {"name": "Jump", "parts": [{"by": 5}]}}
    player.engine = edition(books, DS, lambda game, _: game["stats"].update(added))
    assert notice(player) == []


def test_the_change_is_still_told_when_the_entry_is_renamed_too(engine, books):
    def rename(_, at):
        at["skills/search"] |= {"id": "rummage", "former_ids": ["search"]}
        at["skills/shroud-claw"] |= {"id": "night-claw", "former_ids": ["shroud-claw"], "cost": {"mettle": 3}}

    player = Player(engine, DS, build={"shards": {"shroud-claw": 1, "search": 1}})
    player.engine = edition(books, DS, rename)
    assert notice(player) == ["Shroud Claw cost 1 die → 3 dice"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_nothing_that_a_player_or_a_table_does_brings_it_up(engine, game):
    player, settings = ready_made(engine, game), engine.books[game].settings
    gm = GameMaster(engine, game)
    gm.seat(player)
    for key, setting in settings.items():
        other = next(option for option in setting.options if option != setting.default)
        gm.do("setting", setting=key, option=other)
    gm.do("as-member", member=player.save["id"], do="damage", amount=2)
    assert notice(gm.handed_back(player.save["character"]["name"])) == []
    for action, args in [("damage", {"amount": 2}), ("setting", {"setting": key, "option": other})]:
        for step in ((action, args), ("undo", {}), ("redo", {})):
            player.send(*step)
            assert notice(player) == []


def test_a_merge_does_not_bring_it_up_and_a_later_change_still_does(engine, tougher):
    mine = Player(engine, DS, ready_made="slag")
    theirs = copy.copy(mine)
    theirs.do("damage", amount=4)
    mine.do("earn", amount=5)
    mine.save = mine.ask("character.merge", save=mine.save, incoming=theirs.save)["save"]
    assert (mine.values["resolve"], notice(mine)) == (14, [])
    mine.engine = tougher
    assert notice(mine) == ["Resolve maximum 18 → 20"]


def test_a_state_changed_by_hand_is_not_blamed_on_the_rules(engine):
    player = Player(engine, DS, ready_made="slag")
    player.save["character"]["gained"] = {"muscle": 3}
    assert notice(player) == []


@pytest.mark.parametrize("numbers", [None, [], {"max:resolve": "many"}])
def test_damaged_numbers_are_ignored(slag, numbers):
    slag.save = copy.deepcopy(slag.save)
    slag.save["seen"]["numbers"] = numbers
    assert notice(slag) == []


def test_a_table_does_not_keep_its_members_numbers(engine):
    gm = GameMaster(engine, DS)
    gm.seat(Player(engine, DS, ready_made="slag"))
    assert "max:resolve" not in json.dumps(gm.save["character"])


def test_a_changed_daily_limit_is_named(tmp_path):
    def with_limit(uses):
        (tmp_path / DS).mkdir(exist_ok=True)
        (tmp_path / DS / "skills.yaml").write_text(f"- replaces: shroud-claw\n  daily_limit: {uses}\n")
        return Engine(load_content(project.CONTENT, DS, [tmp_path]))

    player = Player(with_limit(2), DS, build={"patron": "kali-sudo", "shards": {"shroud-claw": 1}})
    player.engine = with_limit(1)
    assert notice(player) == ["Shroud Claw uses a day 2 → 1"]
