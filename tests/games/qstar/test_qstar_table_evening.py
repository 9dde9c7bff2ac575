"""A whole evening with fixed dice, a released table save, and every button on the GM screen."""

import json

import pytest

from rollbook import RollbookError
from rollbook.games.qstar.views.table_kit import TABLE_KIT
from rollbook_site import project
from tests.support.player import Objection, Player, chips

SAVE = project.ROOT / "tests/fixtures/qstar-table-format-1.json"


def first_round(gm):
    # Rook: 20 + 6 + 5 Health, Melee d10. Ilse: 23, Mind d10, Medicine d12. Juno: 25, Vigilant, pistol d8.
    gm.seat(*(Player(gm.engine, "qstar", ready_made=each) for each in ("boarder", "medic", "pilot")))
    gm.foe("Pirate", count=2, health=10, damage=5)
    gm.foe("Gunner", health=30, shooting="8", skill="heavy-weapons", damage=11, cost=4, armed=0)
    # Ilse 2, Juno 3 + 2, Rook 4! + 3, the gunner 5, the pirates 4 and 3. Juno wins her tie.
    gm.do("start-fight", faces=[2, 3, 4, 3, 5, 4, 3])
    assert gm.order == ["Rook Tamsin", "Juno Sable", "Gunner 1", "Pirate 1", "Pirate 2", "Ilse Marrow"]

    # 13 against Parry 6 is two Extras: 8 + 2 wounds. Bloodthirsty gives the 2 action points back.
    gm.act("attack", "Rook Tamsin", "Pirate 1", skill="melee", damage=8, faces=[10, 3])
    assert (gm.of("Pirate 1", "health"), gm.of("Rook Tamsin", "action-points")) == ((0,), (4,))
    gm.act("attack", "Rook Tamsin", "Pirate 2", faces=[5])
    gm.act("attack", "Rook Tamsin", "Pirate 2", faces=[6])
    assert gm.of("Pirate 2", "health") == (2,)
    with pytest.raises(Objection, match="has 0"):
        gm.act("attack", "Rook Tamsin", "Pirate 2", faces=[6])

    # Kneeling +1 and cover -2 make a 5 exactly 4.
    gm.do("next-turn")
    gm.own("Juno Sable", "condition", condition="kneeling")
    gm.act("attack", "Juno Sable", "Gunner 1", target_in_cover=1, faces=[5])
    gm.own("Gunner 1", "condition", condition="fatigued", turns=2)
    assert gm.of("Gunner 1", "health") == (26,)

    # 8 + 7, -1 for fatigue and -2 at a kneeling target, is 12: 11 + 2 wounds, which is over 12.
    gm.do("next-turn")
    gm.act("attack", "Gunner 1", "Juno Sable", faces=[8, 7])
    juno = gm.items(tab="fight")["Juno Sable"]
    assert (juno["value"], juno["warning"]) == ("12/25", "Incapacitated")


def test_an_evening(gm):
    first_round(gm)
    # The first pirate is passed over, and bleeds. Ilse has d4 and no weapon, so Parry 2.
    assert gm.do("next-turn")["label"] == "Round 1: Pirate 2"
    gm.act("attack", "Pirate 2", "Ilse Marrow", faces=[2])
    assert (gm.of("Pirate 1", "health"), gm.of("Ilse Marrow", "health")) == ((-1,), (18,))

    # A 9 heals 1 and an Extra, which gets Juno up.
    gm.do("next-turn")
    gm.act("treat", "Ilse Marrow", faces=[9])
    assert (gm.of("Juno Sable", "health"), gm.view()["status"][1]["value"]) == ((14,), "3 of 3")

    assert gm.do("next-turn")["label"] == "Round 2: Rook Tamsin"
    gm.act("attack", "Rook Tamsin", "Pirate 2", faces=[7])
    assert gm.of("Pirate 2", "health") == (-6,)
    # Intimidate d8 against Soul d6, less 1 for fatigue: the tie goes to Rook.
    done = gm.act("contest", "Rook Tamsin", "Gunner 1", skill="intimidate", their_skill="soul", faces=[4, 5])
    assert done["result"]["outcome"] == "Rook Tamsin wins."

    gm.do("end-fight")
    gm.do("clear-foes", all=1)
    gm.do("award", amount=100)
    gm.do("award", what="resources", amount=9)
    gm.do("award", to=gm.key("Juno Sable"), what="loot", amount=2)
    # Level 2 holds 4 Resources, less 1 for the pistol's upkeep.
    keys = ("level", "health", "resources", "loot", "action-points")
    juno = gm.handed_back("Juno Sable")
    assert (juno.has(*keys), juno.problems) == ((2, 14, 3, 2, 0), [])


def test_a_released_table_still_opens_and_plays(gm):
    gm.save = json.loads(SAVE.read_text(encoding="utf-8"))
    gm.save = gm.ask("table.open", save=gm.save)["save"]
    assert gm.ask("table.open", save=gm.save)["save"] == gm.save
    assert gm.of("Juno Sable", "health", "action-points", "resources") == (12, 2, 2)
    row = gm.items(tab="fight")["Gunner 1"]
    assert (row["is_turn"], row["detail"], chips(row)) == (True, "Parry 4", [("Fatigued", 1)])
    assert gm.plan("attack", member="Rook Tamsin")["working"] == "wounds: 8 + Extras"
    assert gm.do("next-turn")["label"] == "Round 1: Pirate 2"
    assert gm.of("Pirate 1", "health") == (-1,)


def test_a_weapon_out_of_range_is_refused(gm):
    gm.save["character"]["weapons"] = {"someone": [{"skill": "melee", "damage": 100, "cost": 1}]}
    with pytest.raises(RollbookError, match="damage: this runs from 0 to 99"):
        gm.ask("table.open", save=gm.save)


def tap_everything(gm):
    """Each button with its defaults, and as the page sends it. Gives the actions that it met."""
    buttons = list(gm.buttons("sheet"))
    for key in gm.save["character"].get("members", ()):
        for block in gm.view(tab=f"member-{key}")["blocks"]:
            buttons += block.get("buttons", ())
    actions = set()
    for button in {json.dumps(each): each for each in buttons if each["action"][0] != "@"}.values():
        request = {"save": gm.save, "action": button["action"], "args": button.get("args", {})}
        plan = gm.ask("table.plan", **request)
        assert len(plan["chances"]) <= 3
        # These have no default for which foe to add, or for what becomes of those who are standing.
        if not (button.get("asks") and button["action"] in ("add-foes", "start-encounter", "encounter")):
            gm.ask("table.do", seed=1, allow=True, **request)
        if button.get("asks"):
            request["args"] = {each["id"]: each["value"] for each in plan["controls"]} | request["args"]
        assert (
            gm.ask("table.do", seed=1, allow=True, **request)["save"]["revision"] == gm.save["revision"] + 1
        )
        actions.add(button["action"])
    return actions


@pytest.mark.slow
def test_every_button_works_as_members_leave(gm):
    first_round(gm)
    actions = tap_everything(gm)
    for names in (["Gunner 1", "Rook Tamsin", "Ilse Marrow", "Pirate 2"], ["Juno Sable"], ["Pirate 1"]):
        for name in names:
            gm.act("leave", name)
        actions |= tap_everything(gm)
    # The screen gives conditions with the shared form, and `condition` is kept for programs.
    assert actions >= set(TABLE_KIT.actions) - {"condition"} | {"set-condition"}


def test_every_button_works_for_a_lone_blank_character(gm):
    gm.seat(Player(gm.engine, "qstar"))
    assert "start-fight" in tap_everything(gm)
    gm.do("start-fight", seed=1)
    assert {"next-turn", "treat", "award"} <= tap_everything(gm)


def test_the_manual_names_every_table_action():
    manual = (project.ROOT / "docs/manual/qstar.md").read_text(encoding="utf-8")
    assert [name for name in TABLE_KIT.actions if f"`{name}`" not in manual] == []
