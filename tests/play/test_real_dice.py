"""Real dice go in labelled fields, and a flat list of faces never spends a d6 on a d100."""

import pytest

from rollbook import RollbookError
from tests.support.player import GameMaster, Player, ready_made

ATTACK = {"weapon": "Laser", "dc": 10}


@pytest.fixture
def slag(engine):
    """He attacks with 4d6, and has fired his Energy weapon once, so the next shot may rupture it."""
    player = Player(engine, "death-shatter", ready_made="slag")
    player.do("weapon", item="new", name="Laser", complexity="energy")
    player.do("attack", seed=1, **ATTACK)
    return player


def labels(plan):
    return {each["id"]: each["label"] for each in plan["throws"]}


def dice_of(done):
    return {each["purpose"]: each["faces"] for each in done["command"]["dice"]}


def test_the_form_has_a_field_for_each_throw(slag):
    assert labels(slag.plan("attack", **ATTACK)) == {
        "attack": "Your attack (4d6)",
        "mishap": "Your jam or rupture check (1d100)",
        "damage": "Your damage, if needed (3d6)",
        "rupture": "Your rupture damage, if needed (3d6)",
    }
    assert labels(slag.plan("damage")) == {}


@pytest.mark.parametrize(
    ("attack", "mishap"), [("4 4 4 4", "50"), ("4444", "00"), ("4.4,4.4", 50), ([4] * 4, [99])]
)
def test_each_field_gives_its_own_dice(slag, attack, mishap):
    before = slag.values["resolve"]
    done = slag.send("attack", ATTACK, throws={"attack": attack, "mishap": mishap, "damage": "5 5 5"})
    assert (done["result"]["total"], slag.values["resolve"]) == (16, before)
    assert done["notes"][0].startswith("Deals 15 ")
    assert "damage [5, 5, 5]" in slag.save["journal"][-1]


def test_a_blank_field_is_rolled(slag):
    dice = dice_of(slag.send("attack", ATTACK, throws={"attack": " ", "mishap": "1", "rupture": "123"}))
    assert (len(dice["attack"]), dice["mishap"], dice["rupture"]) == (4, [1], [1, 2, 3])


@pytest.mark.parametrize(
    ("throws", "message"),
    [
        ({"attack": "4 4"}, r"Your attack \(4d6\): type 4 faces, not 2"),
        ({"attack": "4 4 4 4 5 5 5"}, r"Your attack \(4d6\): type 4 faces, not 7"),
        ({"attack": "4 4 4 7"}, "a d6 shows 1 to 6, not 7"),
        ({"mishap": "x"}, 'rupture check .*"x" is not a face'),
        ({"damag": "1 1 1"}, "no dice for 'damag'.*damage"),
    ],
)
def test_a_mistake_names_its_field(slag, throws, message):
    with pytest.raises(RollbookError, match=message):
        slag.send("attack", ATTACK, throws=throws)


def test_damage_typed_for_a_miss_is_used_when_karma_makes_it_a_hit(slag):
    missed = slag.send("attack", ATTACK, throws={"attack": "1 2 2 2", "mishap": "90", "damage": "5 5 5"})
    assert "damage" not in dice_of(missed)
    assert dice_of(slag.reroll(missed, 0, 6))["damage"] == [5, 5, 5]


def test_a_flat_list_without_the_d100_keeps_its_damage(slag):
    before, hundreds = slag.save, set()
    for _ in range(12):
        slag.save = before
        dice = dice_of(slag.do("attack", faces="4 4 4 4 5 5 5", **ATTACK))
        assert dice.get("damage", dice.get("rupture")) == [5, 5, 5]
        hundreds.update(dice["mishap"])
    assert len(hundreds) > 1


@pytest.mark.parametrize(("rest", "hundred"), [("50 5 5 5", 50), ("50", 50), ("5 1 2 3", 5), ("5", 5)])
def test_a_flat_list_that_has_the_d100_still_gives_it(slag, rest, hundred):
    assert dice_of(slag.do("attack", faces=f"4 4 4 4 {rest}", **ATTACK))["mishap"] == [hundred]


@pytest.mark.parametrize("game", ["death-shatter", "qstar", "skirmish"])
def test_initiative_has_a_field_for_each_member_who_rolls(engine, game):
    gm = GameMaster(engine, game)
    gm.do("stat-block", name="Rat", count=2)
    fields = gm.plan("start-fight")["throws"]
    assert [each["label"].partition(" (")[0] for each in fields] == [
        "Rat 1's initiative",
        "Rat 2's initiative",
    ]
    gm.send(
        "start-fight",
        throws={each["id"]: [face] * each["count"] for each, face in zip(fields, (2, 3), strict=True)},
    )
    assert gm.ask("table.show", save=gm.save)["order"] == ["foe-2", "foe-1"]


def test_an_exploding_die_takes_more_faces_and_rolls_those_left_out(engine):
    player = ready_made(engine, "qstar")
    (field,) = player.plan("use", skill="athletics")["throws"]
    top = field["sides"]
    assert dice_of(player.send("use", {"skill": "athletics"}, throws={"check": [top, 3]}))["check"] == [
        top,
        3,
    ]
    assert len(dice_of(player.send("use", {"skill": "athletics"}, throws={"check": [top]}))["check"]) > 1


@pytest.mark.parametrize("game", ["death-shatter", "qstar", "skirmish"])
def test_a_roller_refuses_a_value_that_it_does_not_take(engine, game):
    with pytest.raises(RollbookError, match=r"takes no .modifer.*modifier"):
        engine.answer({"op": "check.roll", "game": game, "values": {"modifer": 2}})


@pytest.mark.parametrize("game", ["death-shatter", "qstar", "skirmish"])
def test_every_page_rolls_with_a_characters_numbers_and_through_their_sheet(engine, game):
    player, tried = ready_made(engine, game), 0
    for collection, entry in engine.books[game].entries():
        advice = player.ask("character.advise", save=player.save, collection=collection, id=entry.id)[
            "advice"
        ]
        for check, values in enumerate(advice["values"] if advice else ()):
            player.ask("check.roll", pool=entry.id, check=check, values=values, in_page=True)
        for roll in advice["rolls"] if advice else ():
            plan = player.ask("character.plan", save=player.save, action=roll["action"], args=roll["args"])
            assert roll["args"].items() <= {each["id"]: each["value"] for each in plan["controls"]}.items()
        tried += bool(advice and advice["values"])
    assert tried > 10


@pytest.mark.parametrize("dice", [{"seed": 4}, {"faces": "4 4 4 4 50 5 5 5"}])
def test_a_request_that_fixes_its_dice_always_gives_the_same_answer(slag, dice):
    request = {"save": slag.save, "action": "attack", "args": ATTACK, **dice}
    assert slag.ask("character.do", **request) == slag.ask("character.do", **request)
