"""Conditions and attack dogs. Those that an ability causes are played at a table with that ability."""

import pytest

from tests.games.skirmish.skirmish_fight import Director
from tests.games.skirmish.skirmish_table import Player
from tests.support.scenarios import scenario


def having(*conditions):
    """A Gunman with Sharp +2 and 0 in Resolve and Deft, who moves 5 tiles."""
    rex = Player("gunman")
    for condition in conditions:
        rex.do("condition", condition=condition)
    return rex


@scenario("skirmish", "conditions/inspired", "conditions/intimidated", "conditions/engaged", at="sheet")
@pytest.mark.parametrize(
    ("condition", "kept", "lasts"), [("inspired", 15, False), ("intimidated", 4, False), ("engaged", 4, True)]
)
def test_advantage_and_disadvantage_on_a_shot(condition, kept, lasts):
    rex = having(condition)
    assert (rex.use("ranged-attack", [4, 15], their_total=10)["total"], bool(rex.conditions)) == (
        kept + 2,
        lasts,
    )


@scenario("skirmish", "conditions/wounded", "conditions/unconscious", at="sheet")
def test_wounded_and_unconscious():
    rex = having()
    rex.do("damage", amount=3)
    assert rex.use("ranged-attack", [4, 15], their_total=10)["total"] == 4 + 2
    rex.do("damage", amount=2)
    assert (rex.objections("taunt"), rex.has("movement")) == ("You are Unconscious.", (0,))


@scenario("skirmish", "conditions/instructed", "conditions/critically-intimidated", at="sheet")
def test_instructed_and_critically_intimidated():
    rex = having("instructed", "critically-intimidated")
    # The book's example: a defense of 19 against 16 fails. The next hit then deals 1 + 1.
    rex.use("defensive-roll", [19], their_total=16)
    assert rex.use("ranged-attack", [9], their_total=10)["outcome"] == "They lose 2 HP."
    assert (rex.has("hp"), rex.conditions) == ((4,), [])


@scenario("skirmish", "conditions/hopeless", "conditions/taunted", at="sheet")
def test_hopeless_and_taunted():
    rex = having("hopeless", "taunted")
    assert rex.objections("ranged-attack") == "You are Hopeless."
    assert rex.use("resolve", [15, 4])["total"] == 4
    assert "Taunted" in rex.form("intimidate")["warnings"][0] and not rex.form("inspire")["warnings"]


@scenario("skirmish", "conditions/grappled", "conditions/suppressed", "conditions/dashing", at="sheet")
@pytest.mark.parametrize(
    ("conditions", "before", "after"), [((), 5, 10), (["grappled"], 0, 0), (["suppressed"], 0, 5)]
)
def test_movement_before_and_after_a_dash(conditions, before, after):
    rex = having(*conditions)
    rex.do("new-turn")
    assert rex.has("movement") == (before,)
    rex.use("dash")
    assert rex.has("movement") == (after,)
    rex.do("new-turn")
    assert rex.has("movement") == (5,)


@scenario("skirmish", "conditions/intimidated", "conditions/critically-intimidated", at="table")
def test_a_critical_intimidate_at_a_table():
    gm = Director("Vivian", "Rex").fight("Vivian", "Rex", "Thug 1")
    # 13 + 7 is 10 over the DC. Then the book's example: 9 + 7 against 17 + 2 still deals 1.
    gm.act("support", "Vivian", "Thug 1", [13], skill="intimidate")
    gm.next()
    gm.act("attack", "Rex", "Thug 1", [9, 17], defence="resolve")
    gm.next()
    # The thug keeps the lower die, and 5 + 2 misses 5 + 4.
    gm.act("attack", "Thug 1", "Rex", [19, 5, 5])
    assert (gm.hp("Thug 1", "Rex"), gm.conditions("Thug 1")) == ((4, 5), [])


@scenario("skirmish", "conditions/taunted", "conditions/grappled", "conditions/engaged", at="table")
def test_taunted_grappled_and_engaged_at_a_table():
    gm = Director("Vivian", "Marta").fight("Vivian", "Marta", "Thug 1")
    # 3 + 7 meets DC 10, and 6 + 7 beats Deft 10 + 2.
    gm.act("support", "Vivian", "Thug 1", [3], skill="taunt")
    gm.next()
    gm.act("attack", "Marta", "Thug 1", [6, 10], skill="grapple")
    gm.next()
    assert "must be Vivian" in gm.objections("attack", member="Thug 1", target="Marta")
    assert gm.of("Thug 1", "movement") == (0,)
    # From 1 tile away the shot keeps the lower die, and 5 + 2 misses 5 + 3.
    gm.act("attack", "Thug 1", "Vivian", [19, 5, 5], skill="ranged-attack", distance=1)
    gm.next()
    assert (gm.hp("Vivian"), gm.conditions("Thug 1")) == ((5,), [])


@scenario("skirmish", "actions/maul", "actions/dog-defence", "actions/dismiss", at="sheet")
def test_dogs_on_a_sheet():
    osei = Player("medic", dogs=2, wit=3, resolve=5)
    # Two dogs are one attack with Wit 3 + 2. They defend with 0, so 11 fails against 12.
    assert osei.use("maul", [6], their_total=10)["outcome"] == "They lose 1 HP."
    osei.use("dog-defence", [11], their_total=12)
    osei.use("dismiss")
    assert osei.has("hp") == (4,) and "no dog" in osei.objections("maul")


@scenario("skirmish", "actions/maul", "actions/dog-defence", "actions/dismiss", at="table")
def test_dogs_at_a_table():
    gm = Director("Osei").fight("Osei", "Thug 1")
    assert "6 tiles" in gm.objections("attack", member="Osei", target="Thug 1", skill="maul", distance=7)
    # 6 + 7 beats Deft 10 + 2. Then 10 + 2 beats the dog's 11 + 0.
    gm.act("attack", "Osei", "Thug 1", [6, 10], skill="maul", distance=6)
    gm.next()
    gm.act("attack", "Thug 1", "Osei", [10, 11], defence="dog-defence")
    gm.press(gm.reactions["Osei: Dismiss"][0])
    gm.next()
    assert gm.hp("Thug 1", "Osei") == (4, 4)
    assert gm.objections("use", member="Osei", skill="maul") == "Osei has no dog in this combat."


def test_a_members_own_defense_is_told_by_name():
    gm = Director("Rex")
    result = gm.act("as-member", "Rex", do="use", skill="defensive-roll", their_total=12, faces=[4])["result"]
    assert (result["verdict"]["text"], result["outcome"]) == ("Rex is hit", "Rex loses 1 HP.")
