"""Declared stats: how they add up, what they remember of their sources, and what formulas may read."""

import pytest

from rollbook import RollbookError
from rollbook.rules.content import Adjustment, Requirement
from rollbook.rules.mechanics import Change, Character, Effect, Feature, Stats
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.mechanics.stats import LARGEST_FACTOR
from tests.support.toy_game import toy_book, toy_stats, with_might


def on_speed(**change):
    return Effect(name="Spell", changes=(Change(to=("speed",), **change),))


def test_a_stat_lists_each_step_with_its_source():
    value = toy_stats(**with_might(3), effects=(on_speed(by=4),)).value("speed")
    assert value.total == 16
    assert [(step.operation, step.source, step.amount) for step in value.steps] == [
        ("base", "for everyone", 10),
        ("add", "for Might 3", 3),
        ("add", "Spell", 4),
        ("round", "", 2),
        ("cap", "the limit", 30),
    ]


@pytest.mark.parametrize(
    ("changes", "speed"),
    [
        ([{"times": 2}, {"by": 3}], 26),
        ([{"by": -50}], 2),
        ([{"by": -50}, {"times": 3}], 6),
        ([{"times": "1 / 2"}], 4),
        ([{"times": "1 / 4"}, {"times": 4}], 10),
        ([{"times": 9}], 30),
        ([{"by": 4, "when": ("hurt",)}], 10),
        ([{"by": 4, "when": ("not hurt",)}], 14),
    ],
)
def test_a_stat_is_summed_raised_multiplied_rounded_and_capped_in_that_order(changes, speed):
    assert toy_stats(effects=tuple(on_speed(**each) for each in changes))["speed"] == speed


@pytest.mark.parametrize(("lost", "speed"), [(0, 12), (7, 12), (8, 10), (14, 0)])
def test_parts_and_caps_count_only_while_their_predicates_hold(lost, speed):
    stats = toy_stats(**with_might(2), resources={"hp": -lost})
    assert (stats["speed"], stats.is_down) == (speed, lost == 14)


def test_a_situational_modifier_is_offered_and_not_counted():
    stats = toy_stats(effects=(on_speed(by=6, ask="Downhill"),))
    assert stats["speed"] == 10
    assert [(each.ask, each.amount) for each in stats.situational("speed")] == [("Downhill", 6)]


def test_an_adjustment_to_two_values_counts_once_when_both_are_asked_for():
    class Climber(Stats):
        def features(self):
            both = Adjustment(to=("speed", "max-hp"), by="base-speed / 5")
            yield Feature("knacks/climb", self.book.knacks["climb"], [both])

    stats = Climber(toy_book(), Character())
    assert (stats["speed"], stats["max-hp"]) == (12, 12)
    assert [(each.source, each.amount) for each in stats.modifiers("speed", "max-hp")] == [("Climb", 2)]


def test_many_factors_cannot_make_a_number_too_large_to_save():
    doubling = Effect(name="Growth", changes=(Change(to=("max-hp",), times=2),))
    assert toy_stats(effects=(doubling,) * 100)["max-hp"] == 10 * LARGEST_FACTOR


def test_formulas_read_picks_points_and_uses():
    stats = toy_stats(**with_might(2), picks={"knack": ("swim",)}, uses={"day": {"sing": 3}})
    names = ("knack.swim", "knack.sing", "points.training", "uses.day.sing", "uses.turn.sing", "stat.max-hp")
    assert [stats.number(name) for name in names] == [1, 0, 2, 3, 0, 14]
    with pytest.raises(RollbookError, match=r"needs a value for 'stat\.luck'"):
        stats.number("1 + stat.luck")


@pytest.mark.parametrize("name", ["egg", "tired"])
def test_a_value_that_reads_itself_is_refused_by_name(name):
    stats = {
        "egg": {"name": "Egg", "parts": [{"by": "hen"}]},
        "hen": {"name": "Hen", "parts": [{"by": "egg"}]},
    }
    book = toy_book(stats=stats, predicates={"tired": "not tired"})
    with pytest.raises(RollbookError, match=f"'{name}' depends on itself"):
        toy_stats(book)[name]


STRONG, RICH, FIT = (Requirement(when=text) for text in ("might >= 2", "coins > 0", "not hurt"))


@pytest.mark.parametrize(
    ("needed", "missing"),
    [
        (None, None),
        (FIT, None),
        (STRONG, STRONG),
        (Requirement(gear="A rope"), None),
        (Requirement(all=(FIT, STRONG, RICH)), Requirement(all=(STRONG, RICH))),
        (Requirement(any=(STRONG, FIT)), None),
        (
            Requirement(any=(STRONG, Requirement(all=(FIT, RICH)))),
            Requirement(any=(STRONG, Requirement(all=(RICH,)))),
        ),
    ],
)
def test_a_requirement_gives_only_the_parts_that_are_missing(needed, missing):
    assert unmet(toy_stats(), needed) == missing


def test_a_requirement_is_of_exactly_one_kind():
    with pytest.raises(ValueError, match="this has when and gear"):
        Requirement(when="hurt", gear="A rope")
