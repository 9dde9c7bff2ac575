"""The boons of Ultraviolet's Touch."""

import re

import pytest

from tests.scenarios.death_shatter.steps import (
    SIXES,
    actions_spent,
    controls,
    effects,
    go_to_turn_of,
    judged,
    notes,
    sheet,
    start_fight,
    table,
    turns,
    use,
)
from tests.support.player import Objection


@sheet("regeneration")
@pytest.mark.parametrize(
    ("faces", "damage", "resolve"), [((3, 3, 2), 5, 10), ((3, 2, 2), 5, 7), ((3, 3, 2), 1, 12)]
)
def test_regeneration_heals_x_up_to_the_maximum(make, faces, damage, resolve):
    indigo = make(conduit=4, muscle=2, regeneration=3)
    indigo.do("damage", amount=damage)
    # DC 12 − Conduit 4 = 8, for 1 Muscle. It heals X = 3.
    use(indigo, "regeneration", *faces)
    assert indigo.has("resolve", "muscle") == (resolve, 1)


@sheet("regeneration")
def test_regeneration_on_someone_else_leaves_the_healer_hurt(make):
    indigo = make(conduit=4, regeneration=3)
    indigo.do("damage", amount=5)
    done = use(indigo, "regeneration", 3, 3, 2, heal_myself=0)
    assert (done["result"]["outcome"], indigo.has("resolve")) == (
        "Whoever you touch regains 3 Resolve.",
        (7,),
    )


@table("regeneration")
def test_regeneration_heals_the_one_who_is_touched(gm, seat):
    seat("Indigo", balance=2, conduit=4, muscle=2, regeneration=3)
    seat("Rose")
    for name in ("Indigo", "Rose"):
        gm.do("damage", member=name, amount=5)
    gm.do("start-fight")
    # Rose has 12 − 5 + 3.
    use(gm, "regeneration", 3, 3, 2, member="Indigo", target="Rose")
    assert (gm.of("Rose", "resolve", "muscle"), gm.of("Indigo", "resolve", "muscle")) == ((10, 1), (7, 1))
    assert actions_spent(gm, "Indigo") == ["flash"]


@table("regeneration")
def test_regeneration_does_not_raise_the_fallen(gm, seat):
    seat("Indigo", conduit=4, regeneration=3)
    seat("Rose")
    gm.do("damage", member="Rose", amount=12)
    with pytest.raises(Objection, match="Rose"):
        use(gm, "regeneration", 3, 3, 2, member="Indigo", target="Rose")


# With Conduit 4, Aura Sense has DC 12 − 4 and costs 1 Acrobatics. Projected Senses has DC 14 − 4 and costs 2.
SENSES = pytest.mark.parametrize(
    ("skill", "name", "dc", "cost"),
    [("aura-sense", "Aura Sense", 8, 1), ("projected-senses", "Projected Senses", 10, 2)],
)


@sheet("aura-sense", "projected-senses")
@SENSES
def test_a_sense_lasts_a_minute_of_six_turns(make, skill, name, dc, cost):
    indigo = make(conduit=4, acrobatics=5, **{skill: 2})
    assert judged(use(indigo, skill, 5, dc - 6)) == (dc - 1, "failure")
    assert (indigo.has("acrobatics"), effects(indigo)) == ((5 - cost,), {})
    assert judged(use(indigo, skill, 5, dc - 5)) == (dc, "success")
    assert (indigo.has("acrobatics"), effects(indigo)) == ((5 - 2 * cost,), {name: 6})


@table("aura-sense", "projected-senses")
@SENSES
def test_a_sense_counts_rounds_and_not_everyones_turns(gm, seat, foe, skill, name, dc, cost):
    seat("Indigo", balance=2, conduit=4, acrobatics=2, **{skill: 2})
    ghoul = foe()
    gm.do("start-fight")
    use(gm, skill, 5, dc - 5, member="Indigo", target=ghoul)
    assert (gm.of("Indigo", "acrobatics"), actions_spent(gm, "Indigo")) == ((2 - cost,), ["focus"])
    is_running = []
    for _ in range(7):
        go_to_turn_of(gm, "Indigo")
        is_running.append(name in effects(gm.handed_back("Indigo")))
    assert (is_running, effects(gm.handed_back(ghoul))) == ([True] * 6 + [False], {})


@sheet("sunder")
def test_sunder_is_paid_for_once_and_grows_harder_each_turn(make):
    indigo = make(conduit=5, sunder=3)
    # DC 20 − Conduit 5 = 15, then 16 and 17. The cost of 4 Conduit changes neither the DC nor X.
    assert judged(use(indigo, "sunder", 5, 5, 5)) == (15, "success")
    indigo.do("next-turn")
    assert judged(use(indigo, "sunder", 5, 5, 6, again=1)) == (16, "success")
    # The sphere is 11 − 5 or 11 + 5 feet across.
    sphere = use(indigo, "sunder", 3, 4, 4, check="diameter")
    assert sphere["result"]["total"] == 11
    assert {"6", "16"} <= set(re.findall(r"\d+", " ".join([sphere["result"]["outcome"], *sphere["notes"]])))
    assert use(indigo, "sunder", 1, 2, 3, 4, check="damage")["result"]["total"] == 10
    indigo.do("next-turn")
    assert judged(use(indigo, "sunder", 5, 5, 6, again=1)) == (16, "failure")
    assert (indigo.has("conduit", "resolve", "bad-luck"), effects(indigo)) == ((1, 12, 0), {})


@sheet("sunder")
@pytest.mark.parametrize("check", ["diameter", "damage"])
def test_a_failed_sunder_makes_no_sphere(make, check):
    indigo = make(conduit=5, sunder=3)
    assert judged(use(indigo, "sunder", 5, 5, 4)) == (14, "failure")
    assert indigo.has("conduit") == (1,)
    with pytest.raises(Objection, match="Sunder"):
        use(indigo, "sunder", check=check)


@table("sunder")
def test_sunder_harms_everyone_in_the_sphere_but_its_maker(gm, seat, foe):
    seat("Indigo", balance=3, conduit=5, sunder=3)
    seat("Rose", balance=2)
    near, far = foe(), foe("Rat", balance=0)
    gm.do("start-fight")
    use(gm, "sunder", 5, 5, 5, member="Indigo")
    assert actions_spent(gm, "Indigo") == ["focus"]
    go_to_turn_of(gm, "Indigo")
    use(gm, "sunder", 5, 5, 6, member="Indigo", again=1)
    inside = {f"in-{gm.key(name)}": 1 for name in ("Rose", near)}
    # 4d6 = 10: Rose 12 − 10, and the ghoul 20 − 10. Maintaining it takes no action.
    use(gm, "sunder", 1, 2, 3, 4, member="Indigo", check="damage", **inside)
    assert [gm.of(name, "resolve") for name in ("Indigo", "Rose", near, far)] == [(12,), (2,), (10,), (20,)]
    assert actions_spent(gm, "Indigo") == []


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
    assert "Indigo: Shatter ends. They are in the Great Cave." in gm.do("next-turn")["notes"]
    assert gm.save["character"]["turn"] == gm.key(ghoul)


def test_ending_the_fight_does_not_escape_shatters_cost(gm, seat, foe):
    seat("Indigo", shatter=4, conduit=2)
    start_fight(gm, "Indigo", foe())
    use(gm, "shatter", 5, 5, 5, 5, member="Indigo")
    gm.do("next-turn")
    assert "in the Great Cave" in notes(gm.do("end-fight"))
