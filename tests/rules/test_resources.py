"""Declared resources: their bounds, how they follow a changed maximum, and when they come back."""

from random import Random

import pytest

from rollbook import RollbookError
from rollbook.rules.mechanics import Character
from rollbook.rules.mechanics.resources import check_saved_resources
from tests.support.toy_game import toy_book, toy_update, with_might


def test_any_run_of_changes_matches_plain_counters():
    update, random = toy_update(), Random(0)
    amounts, most = {"hp": 10, "nerve": 10, "focus": 0}, {"hp": 10, "nerve": 10, "focus": 3}
    for _ in range(300):
        key, by = random.choice(list(amounts)), random.randint(-7, 7)
        update.gain(key, by)
        amounts[key] = max(0, min(most[key], amounts[key] + by))
        assert {each: update.stats[each] for each in amounts} == amounts
        check_saved_resources(update.book, update.character)


def test_a_higher_maximum_raises_a_resource_unless_it_keeps_its_amount():
    update = toy_update()
    update.gain("hp", -4)
    update.gain("nerve", -4)
    update.change(**with_might(3))
    assert [update.stats[key] for key in ("max-hp", "hp", "nerve")] == [16, 12, 6]


def test_a_resource_back_at_its_start_leaves_nothing_in_the_save():
    update = toy_update()
    for by in (-3, 9):
        update.gain("hp", by)
        update.gain("nerve", by)
    assert update.character == Character()


def test_damage_reports_its_source_and_then_the_health_that_it_cost():
    update = toy_update()
    update.take_damage(12, "Fall")
    update.take_damage(1, "Kick")
    assert [event.as_json() for event in update.context.events] == [
        {"type": "damage-taken", "member": "", "amount": 12, "source": "Fall", "is_over_time": False},
        {"type": "resource-changed", "member": "", "resource": "hp", "before": 10, "after": 0, "maximum": 10},
        {"type": "damage-taken", "member": "", "amount": 1, "source": "Kick", "is_over_time": False},
    ]


def test_spending_more_than_you_have_is_an_objection():
    update = toy_update(resources={"coins": 5})
    update.spend("coins", 3)
    assert update.context.objections == []
    update.spend("coins", 3)
    [problem] = update.context.objections
    assert (problem.code, problem.subject, problem.details) == ("too-little", "coins", {"cost": 3, "held": 2})
    assert update.stats["coins"] == 0


def test_moments_add_to_resources_and_reset_them():
    update, seen = toy_update(resources={"hp": -6}), []
    for moment in ("turn", "turn", "fight", "day"):
        update.pass_moment(moment)
        seen.append((update.stats["focus"], update.stats["hp"]))
    assert seen == [(2, 4), (3, 4), (0, 4), (0, 10)]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ({"coins": 100}, "Coins runs from 0 to 99, not 100"),
        ({"coins": -1}, "Coins runs from 0 to 99, not -1"),
        ({"hp": 3}, "HP runs from -9,999 to 0, not 3"),
    ],
)
def test_a_saved_amount_out_of_range_is_refused(saved, cause):
    with pytest.raises(RollbookError, match=cause):
        check_saved_resources(toy_book(), Character(resources=saved))
