"""Stack the Deck changes the last roll, either way. Penny's Luck is +8, and a thug has +2 in everything."""

import pytest

from rollbook import RollbookError
from tests.games.skirmish.skirmish_fight import Director
from tests.games.skirmish.skirmish_table import Player
from tests.support.scenarios import scenario

STACK = "stack-the-deck"


@scenario("skirmish", "abilities/stack-the-deck", at="sheet")
@pytest.mark.parametrize(
    ("choice", "totals", "hp"),
    [
        ({}, (13, 12), 5),
        ({"direction": "subtract"}, (3, 12), 4),
        ({"roll": "theirs"}, (8, 7), 5),
        ({"roll": "theirs", "direction": "add"}, (8, 17), 4),
    ],
)
def test_it_changes_either_side_of_the_sheets_last_roll(choice, totals, hp):
    # With Luck 2 + 3, after a defense of 8 has failed against 12.
    penny = Player("gambit", luck=2)
    penny.use("defensive-roll", [8], their_total=12)
    (button,) = penny.ask("character.advise", save=penny.save, collection="abilities", id=STACK)["advice"][
        "buttons"
    ]
    done = penny.send(button["action"], {**button["args"], **choice})
    check = next(each for each in done["events"] if each["type"] == "check-judged")
    assert ((check["total"], check["against"]), penny.has("hp")) == (totals, (hp,))
    assert "already used" in penny.objections(STACK)
    penny.do("undo")
    assert penny.has("hp") == (4,) and not penny.objections(STACK)


def test_its_form_foresees_the_result_and_a_gambit_may_undo_their_own_fall():
    penny = Player("gambit", luck=2)
    penny.do("damage", amount=4)
    penny.use("defensive-roll", [8], their_total=12)
    form = penny.form(STACK)
    assert "Defended" in form["notes"][0] and not form["objections"] and penny.has("hp") == (0,)
    penny.use(STACK)
    assert penny.has("hp") == (1,)


def test_it_says_so_when_there_is_no_roll_to_change():
    penny = Player("gambit", luck=2)
    penny.use("wit", [8])
    penny.do("new-turn")
    assert "no roll here" in penny.form(STACK)["warnings"][0]
    with pytest.raises(RollbookError, match="mine"):
        penny.use(STACK, roll="mine")
    assert penny.use(STACK)["notes"] == ["Tell whoever rolled to change their total by +5."]


@scenario("skirmish", "abilities/stack-the-deck", at="table")
@pytest.mark.parametrize(
    ("faces", "whose", "direction", "hp"),
    [
        # The thug's 12 + 2 hits Rex's Deft of 8 + 4, unless it becomes 6 or his becomes 20.
        ([12, 8], "Thug 1", "subtract", 5),
        ([12, 8], "Rex", "add", 5),
        # 8 + 2 misses, unless it becomes 18 or his becomes 4.
        ([8, 8], "Thug 1", "add", 4),
        ([8, 8], "Rex", "subtract", 4),
    ],
)
def test_it_changes_a_friends_or_an_enemys_roll_either_way(faces, whose, direction, hp):
    gm = Director("Penny", "Rex").fight("Thug 1", "Rex", "Penny")
    gm.act("attack", "Thug 1", "Rex", faces)
    assert gm.hp("Rex") != (hp,) and "Penny: Stack the Deck" in gm.labels("Thug 1's turn")
    gm.act("use", "Penny", skill=STACK, roll=gm.key(whose), direction=direction)
    assert gm.hp("Rex") == (hp,) and "Penny: Stack the Deck" not in gm.labels("Thug 1's turn")
    (line,) = (each for each in gm.save["journal"] if "Thug 1: Ranged Attack on Rex" in each)
    assert f"8 to {whose}" in line and "Rex's Deft" in line


def test_it_changes_the_opening_initiative():
    gm = Director("Penny", "Rex").fight("Thug 1", "Rex", "Penny")
    # The totals were 17, 15 and 13, and the thug's becomes 9.
    gm.act("use", "Penny", skill=STACK, roll=gm.key("Thug 1"))
    assert (gm.order, next(iter(gm.rows))) == (["Rex", "Penny", "Thug 1"], "Rex")
    assert "already used" in gm.objections("use", member="Penny", skill=STACK)


def test_two_gambits_change_one_roll_and_each_pays():
    gm = Director("Penny", profession="gambit").fight("Thug 1", "Penny")
    gm.act("attack", "Thug 1", "Penny", [12, 8], skill="ranged-attack")
    # 12 + 2, less Penny's 8, and then plus the thug's own 2 + 3.
    gm.act("use", "Penny", skill=STACK)
    assert gm.act("use", "Thug 1", skill=STACK)["result"]["total"] == 11
    assert all("already used" in gm.objections("use", member=name, skill=STACK) for name in gm.order)


def test_it_keeps_real_dice_that_were_typed_in_their_fields():
    penny = Player("gambit", luck=2)
    fields = [each["id"] for each in penny.form("ranged-attack")["throws"]]
    penny.send("use", {"skill": "ranged-attack"}, throws=dict(zip(fields, ("9", "12"), strict=True)))
    result = penny.use(STACK, roll="theirs")
    assert ([row["dice"][0]["face"] for row in result["rows"]], result["verdict"]["text"]) == ([9, 12], "Hit")
