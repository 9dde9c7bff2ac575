"""The boons of the City College of Technology and Industry."""

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    judged,
    over_rounds,
    over_turns,
    use,
)
from tests.support.player import Objection
from tests.support.scenarios import scenario


@scenario("death-shatter", "skills/mass-reprogram", at="sheet")
def test_mass_reprogram_adds_two_to_the_dc_for_each_further_system(make):
    patch = make(balance=7, mass_reprogram=3)
    with pytest.raises(Objection, match="3"):
        use(patch, "mass-reprogram", 6, 6, 6, dc=10, systems=4)
    # 10 + 2 × 2 = 14, for 6 Balance.
    assert judged(use(patch, "mass-reprogram", 5, 5, 4, dc=10, systems=3)) == (14, "success")
    assert patch.has("balance", "resolve") == (1, 12)


@scenario("death-shatter", "skills/mass-reprogram", at="sheet")
def test_a_failed_mass_reprogram_deals_disruption_damage(make):
    patch = make(balance=8, nerd=4, mass_reprogram=3)
    # 3 systems deal 3 damage, which takes 1 die from every pool for half of 3 turns, rounded up.
    assert judged(use(patch, "mass-reprogram", 5, 4, 4, dc=10, systems=3)) == (13, "failure")
    assert patch.has("resolve", "balance", "mass-reprogram") == (9, 8 - 6 - 1, 2)
    assert over_turns(patch, "nerd", 3) == [3, 3, 4]


@scenario("death-shatter", "skills/mass-reprogram", at="table")
def test_a_failed_mass_reprogram_hurts_the_hacker_and_not_the_guardian(gm, seat, foe):
    seat("Patch", balance=6, nerd=4, mass_reprogram=2)
    guardian = foe("Guardian")
    gm.do("start-fight")
    # DC 10 + 2 = 12. 2 systems deal 2 damage, which disrupts for 1 turn.
    assert judged(use(gm, "mass-reprogram", 5, 6, member="Patch", target=guardian, dc=10, systems=2)) == (
        11,
        "failure",
    )
    assert (gm.of("Patch", "resolve", "bad-luck"), gm.of(guardian, "resolve")) == ((10, 0), (20,))
    assert (actions_spent(gm, "Patch"), over_rounds(gm, "Patch", "nerd", 2)) == (["flash"], [3, 4])


def test_reprogram_works_once_a_turn(gm, seat):
    seat("Patch", balance=6, reprogram=1)
    gm.do("start-fight")
    use(gm, "reprogram", 4, member="Patch", dc=4)
    with pytest.raises(Objection, match="turn"):
        use(gm, "reprogram", 4, member="Patch", dc=4)
    gm.do("next-turn")
    use(gm, "reprogram", 4, member="Patch", dc=4)
    assert gm.of("Patch", "balance") == (6 - 2 - 2,)
