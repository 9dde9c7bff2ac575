"""The boons of the City College of Technology and Industry."""

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    controls,
    effects,
    judged,
    notes,
    over_rounds,
    over_turns,
    sheet,
    start_fight,
    table,
    tap,
    turns,
    use,
)
from tests.support.player import Objection


@sheet("mass-reprogram")
def test_mass_reprogram_adds_two_to_the_dc_for_each_further_system(make):
    patch = make(balance=7, mass_reprogram=3)
    with pytest.raises(Objection, match="3"):
        use(patch, "mass-reprogram", 6, 6, 6, dc=10, systems=4)
    # 10 + 2 × 2 = 14, for 6 Balance.
    assert judged(use(patch, "mass-reprogram", 5, 5, 4, dc=10, systems=3)) == (14, "success")
    assert patch.has("balance", "resolve") == (1, 12)


@sheet("mass-reprogram")
def test_a_failed_mass_reprogram_deals_disruption_damage(make):
    patch = make(balance=8, nerd=4, mass_reprogram=3)
    # 3 systems deal 3 damage, which takes 1 die from every pool for half of 3 turns, rounded up.
    assert judged(use(patch, "mass-reprogram", 5, 4, 4, dc=10, systems=3)) == (13, "failure")
    assert patch.has("resolve", "balance", "mass-reprogram") == (9, 8 - 6 - 1, 2)
    assert over_turns(patch, "nerd", 3) == [3, 3, 4]


@table("mass-reprogram")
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


@sheet("netrunning")
@pytest.mark.parametrize("dc", [{"dc": 8}, {}])
def test_netrunning_stops_moving_and_reacting_until_it_ends(make, dc):
    bishop = make(netrunning=2, balance=2)
    use(bishop, "netrunning", 4, 4, **dc)
    assert bishop.has("movement", "balance") == (0, 1)
    with pytest.raises(Objection, match="No reaction can be taken, because of Netrunning"):
        use(bishop, "dodge")
    bishop.do("end")
    assert (judged(use(bishop, "dodge", 6, their_total=5)), bishop.has("movement")) == ((6, "success"), (30,))


@table("netrunning")
def test_a_netrunner_cannot_dodge_until_the_connection_fails(gm, seat, foe):
    seat("Bishop", netrunning=2, balance=2)
    ghoul = foe()
    use(gm, "netrunning", 4, 4, member="Bishop", dc=8)
    with pytest.raises(Objection, match="Bishop: No reaction"):
        gm.do("attack", member=ghoul, check="against-a-dodge")
    use(gm, "netrunning", 4, 3, member="Bishop", dc=8, again=1)
    assert judged(gm.do("attack", member=ghoul, check="against-a-dodge", faces=[2, 6])) == (2, "failure")


ALTERS = {"probability_alteration": 3, "nerd": 5, "karma": 2}


@sheet("probability-alteration")
def test_probability_alteration_gives_x_changes_of_x(make):
    bishop = make(**ALTERS)
    # The DC is 20 - Nerd 5, and X is half of 3, rounded up.
    use(bishop, "probability-alteration", 5, 5, 5)
    told = [notes(tap(bishop, "Probability Alteration", "Change a value", lower=each)) for each in (1, 0)]
    assert [each.replace("−", "-") for each in told] == [
        "Change to that value: -2.",
        "Change to that value: 2.",
    ]
    assert (effects(bishop), bishop.has("nerd", "karma")) == ({}, (2, 0))


@table("probability-alteration")
def test_probability_alteration_changes_one_pool_of_each_target(gm, seat, foe):
    seat("Bishop", **ALTERS)
    seat("Rose")
    start_fight(gm, "Bishop", "Rose", ghoul := foe(muscle=3))
    use(gm, "probability-alteration", 5, 5, 5, member="Bishop")
    row = ("Bishop: Probability Alteration", "Change a value")
    tap(gm, *row, target=ghoul, boost="muscle")
    with pytest.raises(Objection, match="already used Probability Alteration on Ghoul 1"):
        tap(gm, *row, target=ghoul, boost="dodge")
    tap(gm, *row, target="Rose", boost="dodge", lower=0)
    assert row[0] not in gm.items()
    turns(gm, 4)
    assert (gm.of(ghoul, "muscle"), gm.of("Rose", "dodge")) == ((3 - 2,), (1 + 2,))
    turns(gm, 2)
    assert (gm.of(ghoul, "muscle"), gm.of("Rose", "dodge")) == ((3,), (1,))


SINGULAR, PERFECT = (
    {"statistical_singularity": 3, "nerd": 5, "karma": 2},
    {"statistical-singularity-perfect-rolls": 1},
)


@sheet("statistical-singularity")
def test_statistical_singularity_gives_one_perfect_roll_a_turn(make):
    bishop = make(search=2, **SINGULAR)
    # The DC is 22 - Nerd 5, and it lasts 5 turns.
    use(bishop, "statistical-singularity", 6, 6, 5)
    assert effects(bishop) == {"Statistical Singularity": 5}
    assert not set(PERFECT) & set(controls(bishop.plan("use", skill="search")))
    for _ in range(5):
        bishop.do("next-turn")
        assert use(bishop, "search", **PERFECT)["result"]["total"] == 12
        with pytest.raises(Objection, match="already made your perfect roll"):
            use(bishop, "search", **PERFECT)
    bishop.do("next-turn")
    assert effects(bishop) == {}


@table("statistical-singularity")
def test_a_failed_singularity_goes_to_an_enemy_for_half_as_long(gm, seat, foe):
    seat("Bishop", **SINGULAR)
    ghoul = foe(muscle=3)
    use(gm, "statistical-singularity", 6, 5, 5, member="Bishop")
    assert [effects(gm.handed_back(name)) for name in ("Bishop", ghoul)] == [
        {},
        {"Statistical Singularity": 3},
    ]
    assert not set(PERFECT) & set(controls(gm.plan("use", skill="muscle", member=ghoul)))
    start_fight(gm, "Bishop", ghoul)
    gm.do("next-turn")
    assert use(gm, "muscle", member=ghoul, **PERFECT)["result"]["total"] == 18
    assert not set(PERFECT) & set(controls(gm.plan("attack", member=ghoul)))
