"""The boons of Ultraviolet's Touch."""

import re

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    effects,
    go_to_turn_of,
    judged,
    use,
)
from tests.support.player import Objection
from tests.support.scenarios import scenario


@scenario("death-shatter", "skills/regeneration", at="sheet")
@pytest.mark.parametrize(
    ("faces", "damage", "resolve"), [((3, 3, 2), 5, 10), ((3, 2, 2), 5, 7), ((3, 3, 2), 1, 12)]
)
def test_regeneration_heals_x_up_to_the_maximum(make, faces, damage, resolve):
    indigo = make(conduit=4, muscle=2, regeneration=3)
    indigo.do("damage", amount=damage)
    # DC 12 − Conduit 4 = 8, for 1 Muscle. It heals X = 3.
    use(indigo, "regeneration", *faces)
    assert indigo.has("resolve", "muscle") == (resolve, 1)


@scenario("death-shatter", "skills/regeneration", at="sheet")
def test_regeneration_on_someone_else_leaves_the_healer_hurt(make):
    indigo = make(conduit=4, regeneration=3)
    indigo.do("damage", amount=5)
    done = use(indigo, "regeneration", 3, 3, 2, heal_myself=0)
    assert (done["result"]["outcome"], indigo.has("resolve")) == (
        "Whoever you touch regains 3 Resolve.",
        (7,),
    )


@scenario("death-shatter", "skills/regeneration", at="table")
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


@scenario("death-shatter", "skills/regeneration", at="table")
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


@scenario("death-shatter", "skills/aura-sense", "skills/projected-senses", at="sheet")
@SENSES
def test_a_sense_lasts_a_minute_of_six_turns(make, skill, name, dc, cost):
    indigo = make(conduit=4, acrobatics=5, **{skill: 2})
    assert judged(use(indigo, skill, 5, dc - 6)) == (dc - 1, "failure")
    assert (indigo.has("acrobatics"), effects(indigo)) == ((5 - cost,), {})
    assert judged(use(indigo, skill, 5, dc - 5)) == (dc, "success")
    assert (indigo.has("acrobatics"), effects(indigo)) == ((5 - 2 * cost,), {name: 6})


@scenario("death-shatter", "skills/aura-sense", "skills/projected-senses", at="table")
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


@scenario("death-shatter", "skills/sunder", at="sheet")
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


@scenario("death-shatter", "skills/sunder", at="sheet")
@pytest.mark.parametrize("check", ["diameter", "damage"])
def test_a_failed_sunder_makes_no_sphere(make, check):
    indigo = make(conduit=5, sunder=3)
    assert judged(use(indigo, "sunder", 5, 5, 4)) == (14, "failure")
    assert indigo.has("conduit") == (1,)
    with pytest.raises(Objection, match="Sunder"):
        use(indigo, "sunder", check=check)


@scenario("death-shatter", "skills/sunder", at="table")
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
