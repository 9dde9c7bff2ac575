"""A whole evening with fixed dice, a saved table, and every button on the screen."""

import json

import pytest

from rollbook_site import project
from tests.games.skirmish.skirmish_fight import Director

SAVE = project.ROOT / "tests/fixtures/skirmish-table-format-1.json"


def first_round():
    gm = Director("Marta", "Osei", "Rex", "Vivian", thugs=2, hp=3, brutal=5)
    # Marta 6+6, Osei 4+4, Rex 12+4, Vivian 18+2, Thug 1 12+2, Thug 2 8+2.
    gm.do("start-fight", faces=[6, 4, 12, 18, 12, 8])
    assert gm.order == ["Vivian", "Rex", "Thug 1", "Marta", "Thug 2", "Osei"]

    gm.act("use", "Vivian", skill="rallying-cry")
    gm.act("support", "Vivian", "Rex", [8], skill="instruct")  # 8+2 reaches DC 10.
    gm.act("support", "Vivian", "Thug 2", [5])  # 5+7 Intimidates.
    gm.press(gm.reactions["Vivian: Bring 'Em Down"][0])
    gm.next()
    gm.act("attack", "Rex", "Thug 2", [6, 19, 10], distance=9, defence="resolve")  # 13 beats the lower, 12.
    assert (gm.hp("Thug 2"), gm.conditions("Rex")) == ((1,), [])
    gm.next()
    gm.act("attack", "Thug 1", "Marta", [11, 10], distance=1, defence="resolve")  # 16 beats 15.
    gm.next()
    return gm


def finish(gm):
    assert gm.hp("Marta", "Thug 1", "Thug 2") == (4, 3, 1)
    gm.press(gm.reactions["Marta: Riposte"][0], faces=[7, 11])  # 14 beats 13.
    gm.press(gm.rows["Thug 1"]["buttons"][0], faces=[1, 17])  # 8 is 11 short of 19.
    gm.press(gm.reactions["Thug 1: Retaliation"][0])
    assert gm.hp("Marta", "Thug 1") == (3, 2)
    gm.next()
    assert not gm.reactions
    assert gm.conditions("Thug 2") == ["Intimidated", "Hopeless", "Wounded"]
    gm.next()
    gm.press(gm.rows["Thug 2"]["buttons"][0], faces=[4, 8])  # A Maul: 11 beats 10.
    assert gm.next()["label"] == "Round 2: Vivian"
    gm.next(2)
    assert gm.conditions("Thug 2") == ["Intimidated", "Wounded", "Unconscious"]
    gm.act("attack", "Thug 1", "Marta", [20, 20, 20])  # Wounded, and still a natural 20.
    gm.next()
    gm.act("attack", "Marta", "Thug 1", [18, 9, 10])  # Wounded too: 9+7 beats 12.
    assert gm.next()["label"] == "Round 2: Osei"
    gm.press(gm.rows["Marta"]["buttons"][0], faces=[3])  # Heal: 3+7.
    gm.next(2)
    gm.press(gm.rows["Thug 1"]["buttons"][0], faces=[10, 10])
    assert gm.hp("Marta", "Osei", "Rex", "Vivian", "Thug 1", "Thug 2") == (3, 5, 5, 5, 0, 0)
    gm.do("end-fight")
    vivian = gm.handed_back("Vivian")
    assert not vivian.plan("use", skill="rallying-cry")["objections"]
    assert gm.hp("Marta") == (3,)


def test_an_evening():
    finish(first_round())


def saved_table():
    gm = Director(thugs=0)
    gm.save = gm.ask("character.open", save=json.loads(SAVE.read_text(encoding="utf-8")))["save"]
    return gm


def test_a_table_saved_in_mid_fight_plays_on():
    finish(saved_table())


def deserted():
    gm = saved_table()
    for name in ("Thug 1", "Vivian", "Rex", "Osei"):
        gm.act("leave", name)
    return gm


def cut_in_on():
    gm = Director("Penny", "Tor").fight("Thug 1", "Penny", "Tor")
    gm.hurt("Tor", 5)
    gm.next()
    return gm


@pytest.mark.parametrize(
    "table",
    [
        saved_table,
        deserted,
        cut_in_on,
        lambda: Director("Osei", thugs=0),
        lambda: Director("Vivian", thugs=0).fight("Vivian"),
        lambda: Director().fight("Thug 1"),
    ],
)
def test_every_button_works_with_its_defaults(table):
    gm, pressed = table(), set()
    save = gm.save = {**gm.save, "undo": [], "journal": []}
    blocks = gm.view()["blocks"]
    for key in list(save["character"]["members"])[:2]:
        blocks += gm.view(tab=f"member-{key}")["blocks"]
    items = [item for block in blocks for item in block.get("items", ())]
    buttons = [button for holder in (*blocks, *items) for button in holder.get("buttons", ())]
    for button in [*buttons, *(item["tap"] for item in items if "tap" in item)]:
        if not button["action"].startswith("@"):
            gm.save = save
            assert gm.press(button, allow=True)["save"]["revision"] == save["revision"] + 1
            pressed.add(button["action"])
    assert pressed >= {"attack", "support", "use", "sheet-turn"}
