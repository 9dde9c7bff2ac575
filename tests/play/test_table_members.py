"""A member acts by the table's rules, and its undo or re-roll is its own affair."""

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from tests.support.player import GameMaster, Objection, ready_made

each_game = pytest.mark.parametrize("game", GAME_IDS)
HEALTH = {"death-shatter": "resolve", "qstar": "health", "skirmish": "hp"}


def table(engine, game):
    """Ann, Ben and one foe."""
    gm = GameMaster(engine, game, seed=1)
    for place, name in enumerate(("Ann", "Ben")):
        player = ready_made(engine, game, place)
        player.do("rename", text=name)
        gm.seat(player)
    gm.do("stat-block", name="Rat", count=1)
    return gm


def anns_turn(engine, game):
    gm = table(engine, game)
    gm.do("start-fight", seed=1)
    for _ in range(3):
        if shown(gm)["turn"] != gm.key("Ann"):
            gm.do("next-turn")
    return gm


def shown(gm):
    return gm.ask("table.show", save=gm.save)


def health(gm):
    return {each["name"]: each["values"][HEALTH[gm.game]] for each in shown(gm)["members"]}


def as_member(gm, name, action, **args):
    return gm.do("as-member", member=gm.key(name), do=action, **args)


@pytest.mark.parametrize(
    ("game", "action", "args"),
    [("death-shatter", "attack", {}), ("skirmish", "use", {"skill": "ranged-attack"})],
)
def test_an_attack_from_a_members_sheet_spends_its_action(engine, game, action, args):
    gm = anns_turn(engine, game)
    start, attack = gm.save, {"target": gm.key("Rat 1"), "seed": 3, **args}
    from_the_table = gm.do("attack", member=gm.key("Ann"), **attack)["save"]["character"]
    gm.save = start
    assert as_member(gm, "Ann", action, **attack)["save"]["character"] == from_the_table
    with pytest.raises(Objection, match="action"):
        as_member(gm, "Ann", action, **attack)


@pytest.mark.parametrize(
    ("game", "action"), [("death-shatter", "next-turn"), ("qstar", "turn"), ("skirmish", "end-turn")]
)
def test_a_members_own_turn_button_moves_the_table_on(engine, game, action):
    gm = anns_turn(engine, game)
    with pytest.raises(Objection, match="This ends Ann's turn"):
        as_member(gm, "Ben", action)
    start = gm.save
    from_the_table = gm.do("next-turn")["save"]["character"]
    gm.save = start
    assert as_member(gm, "Ann", action)["save"]["character"] == from_the_table


@each_game
def test_a_table_shows_its_order_and_who_is_down(engine, game):
    gm = anns_turn(engine, game)
    as_member(gm, "Rat 1", "damage", amount=health(gm)["Rat 1"] + 1)
    answer = shown(gm)
    assert answer["order"] == [each["id"] for each in answer["members"]]
    assert answer["turn"] == gm.key("Ann")
    assert {each["name"]: (each["is_foe"], each["is_down"]) for each in answer["members"]} == {
        "Ann": (False, False),
        "Ben": (False, False),
        "Rat 1": (True, True),
    }


@each_game
def test_a_members_undo_leaves_what_others_did_since(engine, game):
    gm = table(engine, game)
    start, whole = gm.save["character"], health(gm)
    as_member(gm, "Ann", "damage", amount=2)
    as_member(gm, "Ben", "damage", amount=1)
    both = gm.save["character"]
    as_member(gm, "Ann", "undo")
    assert health(gm) == whole | {"Ben": whole["Ben"] - 1}
    assert gm.do("redo")["save"]["character"] == both
    gm.do("undo", member="Ben")
    assert health(gm) == whole | {"Ann": whole["Ann"] - 2}
    assert gm.do("undo")["save"]["character"] == start


@each_game
def test_a_step_cannot_be_undone_once_its_member_has_changed_again(engine, game):
    gm = table(engine, game)
    step = as_member(gm, "Ann", "damage", amount=2)["command"]["command_id"]
    as_member(gm, "Ann", "write", field="notes", text="Limping.")
    with pytest.raises(RollbookError, match="First undo the last step: Ann"):
        gm.do("undo", step=step)
    with pytest.raises(RollbookError, match="nothing to undo"):
        as_member(gm, "Ben", "undo")


@pytest.fixture
def rolled(engine):
    """A table at which Ann has just failed a roll, and has Karma to spend."""
    gm = table(engine, "death-shatter")
    as_member(gm, "Ann", "learn", pool="karma", allow=True)
    done = as_member(gm, "Ann", "use", skill="cool", dc=7, faces=[1, 2, 1])
    assert done["result"]["verdict"]["kind"] == "failure"
    return gm, done


def test_another_member_earning_a_credit_blocks_neither_a_karma_reroll_nor_its_undo(rolled):
    gm, done = rolled
    [karma], [credits] = gm.of("Ann", "karma"), gm.of("Ben", "credits")
    as_member(gm, "Ben", "earn", amount=1)
    assert gm.reroll(done, 0, 6)["result"]["total"] == 9
    assert (*gm.of("Ann", "karma"), *gm.of("Ben", "credits")) == (karma - 1, credits + 1)
    as_member(gm, "Ben", "earn", amount=1)
    as_member(gm, "Ann", "undo")
    assert (*gm.of("Ann", "karma"), *gm.of("Ben", "credits")) == (karma, credits + 2)


def test_a_later_change_to_the_same_member_blocks_a_karma_reroll(rolled):
    gm, done = rolled
    as_member(gm, "Ann", "earn", amount=1)
    with pytest.raises(RollbookError, match="so the roll stands"):
        gm.reroll(done, 0, 6)


def test_a_reroll_never_takes_the_place_of_another_copys_step_with_the_same_revision(rolled):
    gm, done = rolled
    gm.save["undo"][-1]["id"] = "made-on-another-device"
    with pytest.raises(RollbookError, match="so the roll stands"):
        gm.reroll(done, 0, 6)


def test_one_result_cannot_be_rerolled_twice(rolled):
    gm, done = rolled
    gm.reroll(done, 0, 2)
    with pytest.raises(RollbookError, match="so the roll stands"):
        gm.reroll(done, 0, 6)
