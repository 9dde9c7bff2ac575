"""The starter kit: hiding it, what its items do, and foes whose health is rolled."""

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS, code_for
from rollbook.games.death_shatter.rules.from_catalog import loadout_of
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.rules.content.foes import check_health, health_dice
from rollbook.rules.play import CommandContext
from rollbook.rules.play.dice import CommandDice
from rollbook.rules.play.rolled_health import seat_foes
from rollbook.rules.request import RequestDice
from tests.support.player import GameMaster, Objection, Player
from tests.support.yaml_games import starter_files, write

GAME = "death-shatter"


def carrying(engine, *items, name="slag"):
    """Slag has 18 Resolve, and Wren has 12."""
    player = Player(engine, GAME, ready_made=name)
    for item in items:
        player.do("buy", item=f"items/{item}", price=0)
    return player


def counts(player):
    return {each["name"]: each.get("count", 1) for each in player.save["character"].get("gear", ())}


@pytest.mark.parametrize(
    ("written", "notation", "average"),
    [(7, "", 7), ("7", "", 7), ("3d6+2", "3d6+2", 12), ("D8", "1d8", 4), ("2d4 − 1", "2d4-1", 4)],
)
def test_health_is_a_number_or_dice(written, notation, average):
    assert (health_dice(written).notation, health_dice(written).average) == (notation, average)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *((text, "such as 3d6") for text in ("", "lots", "2d6!", "2d6+1d4", "d", "9" * 5000)),
        *(("0d6", "1 to 100 dice"), ("2d1", "2 to 100 sides"), ("1d6-1", "lowest roll"), ("20d6", "not 120")),
    ],
    ids=lambda each: each[:12],
)
def test_health_that_cannot_be_rolled_or_saved_is_refused(written, cause):
    with pytest.raises(ValueError, match=cause):
        check_health("hp", written, 99)


@pytest.mark.parametrize(
    ("game", "foe_id", "faces", "rolled", "average"),
    [
        (GAME, "tunnel-rat", [1, 4], [2, 5], 3),
        ("qstar", "duct-crawler", [1, 4], [2, 5], 3),
        ("skirmish", "bruiser", [1, 3], [3, 5], 4),
    ],
)
def test_each_seated_foe_rolls_its_own_health(books, game, foe_id, faces, rolled, average):
    kind, dice = code_for(game).table().session, CommandDice(RequestDice({"faces": faces}))
    session = kind(books[game], kind.table_type(), CommandContext(dice))
    foe = session.listed_foe(foe_id)
    keys = [*seat_foes(session, foe, 2), *seat_foes(session, foe, 1, takes_average=True)]
    assert [session[key].stats.health for key in keys] == [*rolled, average]
    assert [session[key].stats.max_health for key in keys] == [*rolled, average]
    assert [(each.member, each.faces) for each in dice.record()] == [(keys[0], (1,)), (keys[1], (faces[1],))]


@pytest.mark.parametrize("game", GAME_IDS)
def test_hiding_the_kit_leaves_seated_foes_and_offers_no_more(engine, books, game):
    gm, foe = GameMaster(engine, game), next(iter(books[game].foes.values()))
    gm.do("add-foes", block=f"foes/{foe.id}", seed=1)
    before = gm.handed_back(f"{foe.name} 1").values
    gm.do("setting", setting="starter-kit", option="hidden")
    assert gm.handed_back(f"{foe.name} 1").values == before
    with pytest.raises(RollbookError):
        gm.do("add-foes", block=f"foes/{foe.id}", seed=1)


def test_every_patron_suggests_a_weapon_until_the_kit_is_hidden(book):
    for patron in book.patrons:
        character = DeadRinger(picks={"patron": (patron,)})
        assert loadout_of(book, character)[0].id in book.weapons
        assert sum(each.price for each in loadout_of(book, character)) <= book.number("credits-per-shard")
        assert loadout_of(book, character.with_fields(settings={"starter-kit": "hidden"})) == []


def test_a_body_mod_counts_once_and_goes_on_working_when_the_kit_is_hidden(engine):
    player = carrying(engine, "second-heart", "second-heart", "runner-legs", "optic-implant")
    player.do("setting", setting="starter-kit", option="hidden")
    assert player.has("max-resolve", "movement", "perception") == (22, 40, 2)
    player.do("gear", item="Runner legs", remove=1)
    assert player.has("movement") == (30,)


def test_a_medkit_heals_its_roll_and_is_used_up(engine):
    player = carrying(engine, "medkit", "medkit")
    player.do("damage", amount=10)
    player.do("use-item", item="Medkit", faces=[3, 4])
    assert (player.has("resolve"), counts(player)) == ((15,), {"Medkit": 1})
    done = player.do("use-item", item="Medkit", on_another=1, faces=[1, 1])
    assert (player.has("resolve"), counts(player)) == ((15,), {})
    assert "Healing: 2." in done["notes"]
    with pytest.raises(RollbookError, match="no item that can be used"):
        player.do("use-item")


def test_at_a_table_an_item_takes_an_action_and_cannot_raise_the_fallen(engine):
    gm = GameMaster(engine, GAME)
    gm.seat(carrying(engine, "medkit", "medkit"), carrying(engine, name="wren"))
    gm.do("start-fight", seed=1)
    gm.do("damage", member="Wren", amount=8)
    gm.do("use-item", member="Slag", item="Medkit", target="Wren", faces=[2, 3])
    assert gm.of("Wren", "resolve") == (9,)
    gm.do("damage", member="Wren", amount=9)
    with pytest.raises(Objection, match=r"(?s)focus.*does not work on Wren"):
        gm.do("use-item", member="Slag", item="Medkit", target="Wren", faces=[2, 3])


def test_painkillers_soften_hits_until_they_wear_off(engine):
    player = carrying(engine, "painkillers")
    player.do("use-item")
    player.do("damage", amount=3)
    assert player.has("resolve") == (16,)
    for _ in range(6):
        player.do("next-turn")
    player.do("damage", amount=3)
    assert player.has("resolve") == (13,)


def test_skirmish_gear_is_written_after_what_the_sheet_already_says(engine):
    rex = Player(engine, "skirmish", ready_made="rex")
    rex.do("add-gear", item="tire-iron")
    assert rex.save["character"]["notes"]["gear"] == "Scoped rifle, throwing knives, Tire iron"
    advice = rex.ask("character.advise", save=rex.save, collection="gear", id="tire-iron")["advice"]
    assert advice["text"] == "carries this."


def test_an_item_is_applied_or_says_what_is_left_to_the_gm(book):
    for item in book.items.values():
        assert item.automation == ("applied" if item.effects or item.then else "narrative")
        assert item.automation == "applied" or "GM" in item.left_to_you


def test_a_yaml_games_foe_has_tactics_and_rolled_health(tmp_path):
    files = starter_files()
    files["foes"] = files["foes"].replace("health: 6", "health: 2d6+1") + "  tactics: {targets: weakest}\n"
    book, code = write(tmp_path, **files), code_for("trial")
    foe = code.listed_foe(book, "bandit")
    kind, dice = code.table().session, CommandDice(RequestDice({"faces": [6, 5]}))
    session = kind(book, kind.table_type(), CommandContext(dice))
    rolled = session[seat_foes(session, foe, 1)[0]].character
    assert [code.characters.stats(book, each).health for each in (foe, rolled)] == [8, 12]
    assert foe.tactics.targets == "weakest"
