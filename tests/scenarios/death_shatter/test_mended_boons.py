"""Boons of the Black Dragon Ring, Ultraviolet's Touch and CCTI that change turns, dice or later rolls."""

import pytest

from tests.scenarios.death_shatter.mended_steps import (
    SIXES,
    controls,
    notes,
    sheet,
    start_fight,
    table,
    tap,
    turns,
)
from tests.scenarios.death_shatter.steps import PLATE, actions_spent, effects, judged, use
from tests.support.player import Objection

KORIAST = "koriast-avatar-of-the-black-flame"
AVATAR = {KORIAST: 4, "muscle": 4, "karma": 4}


@sheet(KORIAST)
@pytest.mark.parametrize(("scales", "worn", "armor"), [(11, None, 11), (0, None, 0), (11, PLATE, 9)])
def test_koriast_may_put_on_the_black_flame_armor(make, scales, worn, armor):
    slag = make(**AVATAR)
    if worn:
        slag.do("armor", **worn)
    # The DC is 24 - Muscle 4.
    use(slag, KORIAST, 5, 5, 5, 5, scales=scales)
    assert slag.has("armor", "lift", "karma") == (armor, 1 + 4, 0)
    for _ in range(5):
        slag.do("next-turn")
    assert slag.has("armor", "lift") == (9 if worn else 0, 1)


@table(KORIAST)
def test_koriasts_armor_is_the_dc_and_damage_is_halved(gm, seat, foe):
    seat("Slag", **AVATAR)
    ghoul = foe(muscle=2)
    gm.do("attack", member=ghoul, armor=5, faces=[1, 1])
    use(gm, KORIAST, 5, 5, 5, 5, member="Slag", scales=11)
    assert judged(gm.do("attack", member=ghoul, faces=[5, 5])) == (10, "failure")
    gm.do("attack", member=ghoul, faces=[5, 6, 5])
    assert gm.of("Slag", "resolve") == (12 - 3,)


@sheet("revival")
def test_revival_costs_x_conduit_karma_and_resolve(make):
    indigo = make(revival=1, conduit=4, karma=4)
    use(indigo, "revival", **{"target.resolve-stat": 3})
    assert indigo.has("conduit", "karma", "resolve") == (1, 1, 9)


@table("revival")
def test_revival_asks_for_x_only_when_the_target_has_no_resolve_stat(gm, seat, foe):
    seat("Indigo", revival=1, conduit=6, karma=6)
    seat("Rose")
    dog = foe("Dog", resolve=9)
    with pytest.raises(Objection, match="only at 0 Resolve"):
        use(gm, "revival", member="Indigo", target="Rose")
    for name in (dog, "Rose"):
        gm.do("damage", member=name, amount=12)
    assert "target.resolve-stat" not in controls(gm.plan("use", member="Indigo", skill="revival"))
    use(gm, "revival", member="Indigo")
    use(gm, "revival", member="Indigo", target=dog, **{"target.resolve-stat": 2})
    # Rose's Cool is 3, and the GM says 2 for the dog.
    assert gm.of("Indigo", "conduit", "karma", "resolve") == (6 - 5, 6 - 5, 12 - 5)
    assert [gm.of(name, "resolve") for name in ("Rose", dog)] == [(6,), (5,)]


@sheet("true-sight")
def test_true_sight_grows_harder_with_each_day_of_failure(make):
    indigo, goals = make(true_sight=3, conduit=3), []
    for face in (1, 1, 6, 6):
        goals.append(indigo.plan("use", skill="true-sight")["goal"])
        use(indigo, "true-sight", face, face, face)
        assert ("Stuck on one frequency" in effects(indigo)) == (face == 1)
        indigo.do("sleep")
    # 14 - Conduit 3, and 1 for each failed day.
    assert goals == ["DC 11", "DC 12", "DC 13", "DC 11"]


@table("true-sight")
def test_true_sight_is_rolled_once_a_day(gm, seat):
    seat("Indigo", true_sight=2, conduit=3)
    use(gm, "true-sight", 5, 5, member="Indigo")
    with pytest.raises(Objection, match="no uses left today"):
        use(gm, "true-sight", member="Indigo")
    gm.do("as-member", member="Indigo", do="sleep")
    assert judged(use(gm, "true-sight", 6, 5, member="Indigo")) == (11, "failure")


@sheet("dominate-time")
def test_dominate_time_grows_harder_and_then_hurts(make):
    indigo = make(dominate_time=4, conduit=4)
    use(indigo, "dominate-time", 5, 5, 5, 5)
    # The second DC is 22, and failing it deals 2d6.
    assert judged(use(indigo, "dominate-time", 5, 5, 5, 6, 3, 4, again=1)) == (21, "failure")
    assert indigo.has("resolve", "conduit") == (12 - 7, 1)


def three_foes(gm, seat, foe, **dice):
    seat("Indigo", **dice)
    return [foe(name) for name in "ABC"]


@table("dominate-time")
def test_dominate_time_skips_one_turn_for_each_success(gm, seat, foe):
    a, b, c = three_foes(gm, seat, foe, dominate_time=4, conduit=4)
    start_fight(gm, "Indigo", a, b, c)
    use(gm, "dominate-time", *SIXES, member="Indigo", target=a)
    use(gm, "dominate-time", *SIXES, member="Indigo", target=c, again=1)
    assert "A 1: Dominate Time skips this turn" in notes(gm.do("next-turn"))
    assert turns(gm, 4) == [(2, "Indigo"), (2, a), (2, b), (2, c)]


@pytest.mark.parametrize(
    ("order", "successes", "expected"),
    [("IABC", 1, "CABI"), ("IABC", 2, "CBAI"), ("AIBC", 1, "CBAI"), ("ABCI", 2, "CBAI")],
)
def test_dominate_time_reverses_one_turn_for_each_success(gm, seat, foe, order, successes, expected):
    names = {each[0]: each for each in ("Indigo", *three_foes(gm, seat, foe, dominate_time=4, conduit=4))}
    start_fight(gm, *map(names.get, order))
    turns(gm, order.index("I"))
    for again in range(successes):
        use(gm, "dominate-time", *SIXES, member="Indigo", reverse=1, again=again)
    assert "".join(name[0] for _, name in turns(gm, 4)) == expected


@sheet("shatter")
@pytest.mark.parametrize(("face", "taps"), [(5, 3), (4, 0)])
def test_shatter_gives_its_turns_before_the_great_cave(make, face, taps):
    indigo = make(shatter=4, conduit=2)
    use(indigo, "shatter", *[face] * 4)
    # Conduit 2 gives 2 extra turns, so the third tap on Next turn ends them.
    for tapped in range(taps):
        assert "enter-cave" in [each["action"] for each in indigo.buttons("sheet")]
        assert "leave-cave" not in [each["action"] for each in indigo.buttons("sheet")]
        for action in ("attack", "cairn-rest") if tapped else ():
            with pytest.raises(Objection, match="because of Shatter"):
                indigo.do(action)
        indigo.do("next-turn")
    assert "leave-cave" in [each["action"] for each in indigo.buttons("sheet")]


@table("shatter")
def test_shatter_holds_the_turn_while_nobody_else_can_act(gm, seat, foe):
    seat("Indigo", shatter=4, conduit=2)
    start_fight(gm, "Indigo", ghoul := foe())
    use(gm, "shatter", 5, 5, 5, 5, member="Indigo")
    # Time is not frozen yet, so this turn's focus action can still deal damage.
    gm.do("attack", member="Indigo", armor=1, faces=[6, 4])
    assert turns(gm, 2) == [(1, "Indigo"), (1, "Indigo")]
    assert (gm.of(ghoul, "resolve"), actions_spent(gm, "Indigo")) == ((16,), [])
    for member in ("Indigo", ghoul):
        with pytest.raises(Objection, match="because of Shatter"):
            gm.do("attack", member=member)
    assert "Indigo: Shatter ends. You are in the Great Cave." in gm.do("next-turn")["notes"]
    assert gm.save["character"]["turn"] == gm.key(ghoul)


def test_ending_the_fight_does_not_escape_shatters_cost(gm, seat, foe):
    seat("Indigo", shatter=4, conduit=2)
    start_fight(gm, "Indigo", foe())
    use(gm, "shatter", 5, 5, 5, 5, member="Indigo")
    gm.do("next-turn")
    assert "in the Great Cave" in notes(gm.do("end-fight"))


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
    for _ in range(2):
        bishop.do("next-turn")
        assert use(bishop, "search", **PERFECT)["result"]["total"] == 12
        with pytest.raises(Objection, match="already made your perfect roll"):
            use(bishop, "search", **PERFECT)


@table("statistical-singularity")
def test_a_failed_singularity_goes_to_an_enemy_for_half_as_long(gm, seat, foe):
    seat("Bishop", **SINGULAR)
    ghoul = foe(muscle=3)
    use(gm, "statistical-singularity", 6, 5, 5, member="Bishop")
    assert [effects(gm.handed_back(name)) for name in ("Bishop", ghoul)] == [
        {},
        {"Statistical Singularity": 3},
    ]
    assert use(gm, "muscle", member=ghoul, **PERFECT)["result"]["total"] == 18
    assert not set(PERFECT) & set(controls(gm.plan("attack", member=ghoul)))
