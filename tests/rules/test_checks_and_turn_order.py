"""Checks with any number of outcomes, and who acts next."""

from fractions import Fraction
from itertools import product

import pytest

from rollbook.rules.mechanics import judge, outcome_chances, turn_order
from rollbook.rules.mechanics.turn_order import Turn
from tests.support.toy_game import toy_book, toy_stats, with_might


def test_the_first_outcome_that_fits_applies():
    outcomes = [judge(toy_book(), "move", {"total": total}).id for total in (6, 7, 9, 10)]
    assert outcomes == ["miss", "weak", "weak", "strong"]


def test_each_outcome_has_its_exact_chance():
    rolls = [({"total": sum(faces)}, 1) for faces in product(range(1, 7), repeat=2)]
    chances = outcome_chances(toy_book(), "move", rolls)
    assert chances == {"strong": Fraction(6, 36), "weak": Fraction(15, 36), "miss": Fraction(15, 36)}


def test_members_are_sorted_by_each_rank_in_turn():
    members = {"slow": (4, 3), "weak": (9, 1), "strong": (9, 2)}
    ranks = {
        key: turn_order.rank_of(toy_stats(**with_might(might)), {"total": total})
        for key, (total, might) in members.items()
    }
    assert turn_order.ranked(ranks, None) == ["strong", "weak", "slow"]


def test_only_those_who_are_still_tied_roll_again():
    rolls, asked = iter([(2, 5, 5), (1, 6)]), []

    def roll_off(tied):
        asked.append(tied)
        return {key: (total,) for key, total in zip(tied, next(rolls), strict=True)}

    order = turn_order.ranked({"a": (3,), "b": (3,), "c": (3,), "d": (4,)}, roll_off)
    assert (order, asked) == (["d", "c", "b", "a"], [["a", "b", "c"], ["b", "c"]])


def test_a_tie_that_never_breaks_keeps_its_order():
    assert turn_order.ranked({"a": (1,), "b": (1,)}, lambda tied: dict.fromkeys(tied, (1,))) == ["a", "b"]


@pytest.mark.parametrize(
    ("now", "leaving", "following"),
    [
        ("a", "", ("b", 3)),
        ("c", "", ("a", 4)),
        ("a", "a", ("b", 3)),
        ("b", "b", ("c", 3)),
        ("c", "c", ("a", 4)),
        ("b", "ab", ("c", 3)),
        ("b", "c", ("a", 4)),
    ],
)
def test_nobody_loses_a_turn_when_others_leave(now, leaving, following):
    turn = turn_order.next_turn(
        turn_order.without(Turn(tuple("abc"), now, 3, turn_order.up_to("abc", now)), list(leaving))
    )
    assert (turn.member, turn.round) == following


def test_the_fight_ends_when_everyone_has_left():
    assert turn_order.without(Turn(("a",), "a", 3), ["a"]) == Turn()


@pytest.mark.parametrize(("member", "place", "order"), [("c", 1, "cab"), ("a", 3, "bca"), ("d", 2, "adbc")])
def test_moving_a_member_keeps_whose_turn_it_is(member, place, order):
    assert turn_order.moved(Turn(tuple("abc"), "b", 2), member, place) == Turn(tuple(order), "b", 2)
