"""Conditions, and what happens at the bottom of Health."""

import pytest

from tests.support.player import Objection
from tests.support.scenarios import scenario

# What each does to your shots, to shots at you, and to melee attacks on you.
MODIFIERS = [
    ("drunk", -1, 0, 0),
    ("fatigued", -1, 0, 0),
    ("exhausted", -2, 0, 0),
    ("kneeling", 1, -2, 2),
    ("prone", 2, -4, 4),
]


def total(done):
    return done["result"]["total"]


def having(player, *conditions):
    for condition in conditions:
        player.do("condition", condition=condition)
    return player


@scenario("qstar", "conditions/drunk", "conditions/fatigued", "conditions/exhausted", at="sheet")
@scenario("qstar", "conditions/kneeling", "conditions/prone", at="sheet")
def test_modifiers_on_a_sheet(make):
    for condition, by, *_ in MODIFIERS:
        assert total(having(make(), condition).do("use", skill="light-weapons", faces=[3])) == 3 + by
    # The worse of each pair counts: -2 for balance, and -2 for being tired.
    ada = having(make(), "drunk", "fatigued", "exhausted")
    assert total(ada.do("use", skill="athletics", speed_or_balance_matters=1, faces=[3])) == 3 - 4


@scenario("qstar", "conditions/drunk", "conditions/fatigued", "conditions/exhausted", at="table")
@scenario("qstar", "conditions/kneeling", "conditions/prone", at="table")
@pytest.mark.parametrize(("condition", "own", "shot_at", "swung_at"), MODIFIERS)
def test_modifiers_at_a_table(duel, condition, own, shot_at, swung_at):
    gm = duel()
    gm.act("condition", "Ada", condition=condition)
    assert total(gm.act("attack", "Ada", "Thug 1", skill="light-weapons", faces=[3])) == 3 + own
    gm.do("next-turn")
    assert total(gm.act("attack", "Thug 1", "Ada", skill="light-weapons", faces=[5])) == 5 + shot_at
    assert total(gm.act("attack", "Thug 1", "Ada", skill="melee", faces=[5])) == 5 + swung_at


@scenario("qstar", "conditions/slowed", "conditions/helpless", "conditions/stunned", at="sheet")
def test_hindrances_on_a_sheet(make):
    ada = having(make(body=10, melee=8), "slowed", "helpless", "stunned")
    ada.do("turn")
    # Half of Pace 5 rounds down.
    assert ada.has("pace", "parry", "action-points") == (2, 0, 0)
    with pytest.raises(Objection, match="Stunned"):
        ada.do("attack", cost=0, faces=[3])


@scenario("qstar", "conditions/slowed", "conditions/helpless", "conditions/stunned", at="table")
def test_hindrances_at_a_table(duel):
    gm = duel()
    for condition in ("slowed", "helpless", "stunned"):
        gm.act("condition", "Thug 1", condition=condition)
    # With no Parry, a 2 hits. Half of Pace 3 is 1.
    gm.act("attack", "Ada", "Thug 1", faces=[2])
    gm.do("next-turn")
    assert gm.of("Thug 1", "health", "pace", "action-points") == (19, 1, 0)
    with pytest.raises(Objection, match="stunned"):
        gm.act("attack", "Thug 1", "Ada", cost=0, faces=[5])


@scenario("qstar", "conditions/dying", at="sheet")
def test_the_dying_bleed_and_cannot_sleep_it_off(make):
    ada = make()
    ada.do("damage", amount=25)
    with pytest.raises(Objection, match="needs treatment"):
        ada.do("sleep", faces=[4, 2])
    ada.do("turn")
    assert ada.has("health") == (-1,)


@scenario("qstar", "conditions/dying", at="table")
def test_a_beaten_foe_bleeds_once_a_round_and_does_not_rest(duel):
    gm = duel(foe={"health": 4})
    gm.act("attack", "Ada", "Thug 1", faces=[7])
    for _ in range(4):
        gm.do("next-turn")
    with pytest.raises(Objection, match="Thug 2 is in a fight"):
        gm.own("Thug 2", "sleep")
    gm.do("end-fight")
    with pytest.raises(Objection, match="Thug 1 is beaten"):
        gm.own("Thug 1", "sleep", faces=[5])
    assert gm.of("Thug 1", "health") == (-2,)


def test_health_stops_at_death_even_in_a_save_that_went_past_it(make):
    ada = make()
    ada.do("damage", amount=992)
    assert ada.has("health", "wounds") == (-10, 35)
    ada.save["character"]["resources"]["health"] = -992
    ada.save = ada.ask("character.open", save=ada.save)["save"]
    assert ada.has("health") == (-10,)
    ada.do("heal", amount=3, allow=True)
    assert ada.has("health") == (-7,)


def test_the_log_names_both_sides_and_the_parry(duel):
    gm = duel()
    gm.act("attack", "Ada", "Thug 1", faces=[7])
    assert "Ada attacks Thug 1" in gm.save["journal"][-1] and "against Parry 6" in gm.save["journal"][-1]
    gm.own("Ada", "damage", amount=25)
    assert "Ada is incapacitated and dying." in gm.save["journal"][-1]
