"""Picks and point budgets, and the problems that a build can have with them."""

import pytest

from rollbook.rules.mechanics.picks import budget_problems, lost_ids, pick_problems
from tests.support.toy_game import toy_stats, toy_update, with_might


@pytest.mark.parametrize(
    ("picked", "might", "problems"),
    [
        ((), 0, ["pick-missing:knack"]),
        (("swim",), 0, []),
        (("swim", "sing"), 2, ["too-many-picks:knack:2"]),
        (("swim", "sing"), 3, []),
    ],
)
def test_a_pick_may_be_required_and_may_have_a_most(picked, might, problems):
    stats = toy_stats(picks={"knack": picked}, **with_might(might))
    assert [each.key for each in pick_problems(stats)] == problems


@pytest.mark.parametrize(
    ("points", "problems"),
    [
        ({"climb": 3, "swim": 2}, []),
        ({"climb": 3}, ["under-budget:training:2"]),
        ({"climb": 3, "swim": 3}, ["over-budget:training:1"]),
        ({"climb": 4, "swim": 1}, ["over-cap:knacks/climb:4:3"]),
    ],
)
def test_a_budget_has_a_total_and_a_cap(points, problems):
    assert [
        each.key for each in budget_problems(toy_stats(points={"training": points}), "training")
    ] == problems


def test_toggling_a_pick_twice_takes_it_back():
    update = toy_update()
    for key in ("swim", "sing", "swim"):
        update.toggle_pick("knack", key)
    assert update.character.picks == {"knack": ("sing",)}


def test_ids_that_left_the_rules_are_each_named_once():
    stats = toy_stats(
        picks={"knack": ("swim", "fly")}, points={"training": {"fly": 1, "dig": 1}}, resources={"mana": 2}
    )
    assert lost_ids(stats) == ["fly", "dig", "mana"]
