"""Comparisons, `and`, `or` and `not` in formulas, and what a formula is refused for."""

import math
import re
from fractions import Fraction
from random import Random

import pytest

from rollbook import RollbookError
from rollbook.rules.content import formula

VALUES = {"a": 5, "b": 0, "max-hp": 9, "tier": 7, "tier-2": 1, "die.3d-printing": 8}


def value_of(text):
    return formula.evaluate(formula.parse(text), VALUES)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a * 2 > max-hp", 1),
        ("a<=5 and a>=5 and a=5 and a!=4", 1),
        ("a < 5 or a > 5", 0),
        ("max-hp / 2 > 4", 1),
        ("a or b and b", 1),
        ("(a or b) and b", 0),
        ("not a = 4", 1),
        ("not b and b", 0),
        ("not not a", 1),
        ("10 + 2 * (a > 3)", 12),
        ("b and 1 / b", 0),
        ("a or unknown", 1),
        ("tier-2", 5),
        ("[tier-2]", 1),
        ("[die.3d-printing] >= 8", 1),
    ],
)
def test_predicates_are_worked_out(text, value):
    assert value_of(text) == value


def random_sum(random, depth):
    if not depth:
        return random.choice(["a", "b", "2", "3"])
    left, right = random_sum(random, depth - 1), random_sum(random, random.randrange(depth))
    return random.choice(["{} + {}", "{} - {}", "{} * {}", "({}) / 3 + {}", "-({} - {})"]).format(left, right)


def random_predicate(random, depth):
    if not depth:
        sign = random.choice(["<", "<=", ">", ">=", "=", "!="])
        return f"{random_sum(random, 1)} {sign} {random_sum(random, random.randrange(2))}"
    left, right = (random_predicate(random, random.randrange(depth)) for _ in range(2))
    return random.choice(["{} and {}", "{} or {}", "not {} or {}", "not ({} and {})"]).format(left, right)


def test_random_formulas_come_to_what_python_makes_of_them():
    random = Random(0)
    for _ in range(300):
        for text in (random_predicate(random, 2), random_sum(random, 3)):
            python = re.sub("([0-9])", r"Fraction(\1)", text).replace(" = ", " == ")
            assert value_of(text) == math.floor(eval(python, {"Fraction": Fraction, **VALUES})), text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a >= 2 and b != 1", "A ≥ 2 and B ≠ 1"),
        ("(a or b) and tier", "(A or B) and TIER"),
        ("not (a < 3)", "not (A < 3)"),
    ],
)
def test_predicates_are_put_into_words(text, words):
    assert formula.describe(formula.parse(text), str.upper) == words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 < a < 9", "join two comparisons with `and`"),
        ("a == 5", "'=' is not a number or a lower-case name"),
        ("a and", "it ends too soon"),
        ("a b", "'b' needs a sign before it"),
        ("(a > 1", "a bracket is not closed"),
        ("[tier-2", "'[' is not a number"),
        ("A > 1", "'A' is not a number or a lower-case name"),
        ("sqrt(a)", "'sqrt' is not one of the functions half, ceil"),
        ("max(a)", "max() takes 2, not 1 values"),
        ("b or luck > 1", "needs a value for 'luck'"),
        ("a / b", "divides by zero"),
        ("a" + " + 1" * 50, "may be 200 characters long, and this one has 201"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(RollbookError, match=re.escape(cause)):
        value_of(text)


@pytest.mark.parametrize(
    ("before", "after", "value"), [("(", ")", 5), ("-", "", 5), ("not ", "", 1), ("ceil(", ")", 5)]
)
def test_a_formula_may_nest_twenty_deep(before, after, value):
    assert value_of(f"{before * 20}a{after * 20}") == value
    with pytest.raises(RollbookError, match="nests deeper than 20"):
        value_of(f"{before * 21}a{after * 21}")


@pytest.mark.parametrize(
    ("step", "count", "cause"),
    [("{0} + {0}", 10, "may have 250 parts"), ("{0}", 30, "more than 20 other numbers")],
)
def test_named_numbers_cannot_grow_a_formula_without_end(step, count, cause):
    numbers = {f"n{at}": step.format(f"n{at + 1}") for at in range(count)}
    with pytest.raises(RollbookError, match=cause):
        formula.expand("n0", numbers)
