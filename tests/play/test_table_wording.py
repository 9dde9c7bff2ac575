"""What the GM screen says, where a shorter label or silence would mislead."""

import pytest

from tests.support.player import GameMaster, Player

GAMES = ("death-shatter", "qstar", "skirmish")


def in_a_fight(engine, game):
    gm, player = GameMaster(engine, game), Player(engine, game, random=True, seed=1)
    player.do("rename", text="Ann")
    gm.seat(player)
    gm.do("stat-block", block="new", name="Rat", count=1)
    return gm, gm.do("start-fight", seed=1)


def turn_labels(gm):
    buttons = gm.buttons("sheet", [gm.key("Ann")])
    return {each["label"] for each in buttons if each["action"] == "sheet-turn"}


@pytest.mark.parametrize("game", GAMES)
def test_new_foes_are_named_in_the_log(engine, game):
    done = GameMaster(engine, game).do("stat-block", block="new", name="Rat", count=2)
    assert done["save"]["journal"][-1] == "Save Rat. Rat 1 and Rat 2 join the table."


@pytest.mark.parametrize("game", ["qstar", "skirmish"])
def test_a_members_turn_button_says_that_it_moves_the_fight_on(engine, game):
    gm, _ = in_a_fight(engine, game)
    assert turn_labels(gm) == {"Next turn"}
    gm.do("end-fight")
    assert "New turn" in turn_labels(gm)


@pytest.mark.parametrize("game", ["qstar", "skirmish"])
def test_a_member_has_one_turn_button(engine, game):
    gm, _ = in_a_fight(engine, game)
    for key in gm.save["character"]["order"]:
        blocks = gm.view("sheet", f"member-{key}")["blocks"]
        labels = [each["label"] for block in blocks for each in block.get("buttons", ())]
        assert labels.count("Next turn") == 1


def test_a_members_own_turn_order_roll_says_that_it_moves_nobody(engine):
    gm, _ = in_a_fight(engine, "qstar")
    order = gm.save["character"]["order"]
    done = gm.do("as-member", member="Ann", do="turn-order", seed=1)
    assert "does not change the table's order" in done["notes"][-1]
    assert gm.save["character"]["order"] == order


def test_initiative_shows_its_bonus(engine):
    _, done = in_a_fight(engine, "skirmish")
    rolled = next(each for each in done["events"] if each["type"] == "initiative-rolled")
    [face], total = rolled["faces"]["foe-1"], rolled["totals"]["foe-1"]
    assert f"Rat 1 [{face}]+{total - face} = {total}" in " ".join(done["notes"])


def test_a_skirmish_members_sheet_counts_its_turns_at_the_table(engine):
    gm, _ = in_a_fight(engine, "skirmish")
    for _ in range(2):
        gm.do("next-turn")
    assert gm.items(tab=f"member-{gm.save['character']['turn']}")["Turn"]["value"] == "2"


def test_an_attack_out_of_turn_says_whose_turn_it_is(engine):
    gm, _ = in_a_fight(engine, "death-shatter")
    first, second = (
        gm.save["character"]["members"][key]["character"]["name"] for key in gm.save["character"]["order"]
    )
    note = f"It is {first}'s turn. This spends one of {second}'s own actions."
    assert note in gm.plan("attack", member=second, target=first)["notes"]
    assert not any("turn." in each for each in gm.plan("attack", member=first, target=second)["notes"])
