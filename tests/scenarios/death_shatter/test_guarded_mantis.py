"""The boons of Kali-Sudo's Guarded Mantis tradition."""

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    damage_dealt,
    go_to_turn_of,
    judged,
    use,
)
from tests.support.player import Objection
from tests.support.scenarios import scenario


@scenario("death-shatter", "skills/counter-strike", at="sheet")
def test_counter_strike_hits_for_half_and_pays_with_lift(make):
    rose = make(balance=3, lift=2, counter_strike=2)
    # It rolls its own 2 dice. Half of 5 damage, rounded up, is 3.
    done = use(rose, "counter-strike", 4, 4, 5, dc=8)
    assert (judged(done), damage_dealt(done), rose.has("lift", "balance")) == ((8, "success"), 3, (1, 3))


@scenario("death-shatter", "skills/counter-strike", at="sheet")
@pytest.mark.parametrize("against", [{"dc": 9}, {"check": "against-a-dodge", "their_total": 8}])
def test_a_missed_or_tied_counter_strike_pays_with_balance(make, against):
    rose = make(balance=3, lift=2, counter_strike=2)
    use(rose, "counter-strike", 4, 4, **against)
    assert rose.has("lift", "balance") == (2, 2)


@scenario("death-shatter", "skills/counter-strike", at="table")
def test_counter_strike_is_free_once_in_each_enemys_turn(gm, seat, foe):
    seat("Rose", balance=3, lift=3, parry=2, counter_strike=2)
    foes = foe(balance=2), foe("Rat")
    gm.do("start-fight")
    for name in foes:
        go_to_turn_of(gm, name)
        gm.do("attack", member=name, target="Rose", check="against-a-parry", faces=[4, 2, 2])
        aimed = {"member": "Rose", "target": name}
        assert gm.plan("use", skill="counter-strike", **aimed)["warnings"] == []
        # 8 meets armor 8, for half of 5, rounded up.
        use(gm, "counter-strike", 4, 4, 5, **aimed)
        assert gm.of(name, "resolve") == (20 - 3,)
        with pytest.raises(Objection, match="turn"):
            use(gm, "counter-strike", 4, 4, 5, **aimed)
    # Only the two Parries took actions.
    assert (gm.of("Rose", "lift", "resolve"), actions_spent(gm, "Rose")) == ((1, 12), ["flash", "flash"])
