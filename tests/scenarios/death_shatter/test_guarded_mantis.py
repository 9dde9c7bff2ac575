"""The boons of Kali-Sudo's Guarded Mantis tradition."""

import pytest

from tests.scenarios.death_shatter.steps import (
    damage_dealt,
    judged,
    use,
)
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
