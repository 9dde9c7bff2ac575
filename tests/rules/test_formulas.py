import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import RollbookError
from rollbook.rules.content import formula


@pytest.mark.parametrize(
    ("text", "value", "words"),
    [
        ("14 - shroud-claw", 11, "14 − SHROUD-CLAW"),
        ("a-2", 3, "A − 2"),
        ("10 - (a - 1)", 6, "10 − (A − 1)"),
        ("2 * 6 * (a + a)", 120, "12 × (A + A)"),
        ("10 + half(a)", 13, "10 + half A (rounded up)"),
        ("a / 2 * 2", 5, "A ÷ 2 × 2"),
        ("step(30 + a - 1, 5)", 30, "30 + A − 1, rounded down to a multiple of 5"),
        ("max(4 - a, 1)", 1, "4 − A (at least 1)"),
    ],
)
def test_formulas_are_worked_out_and_put_into_words(text, value, words):
    node = formula.parse(text)
    assert formula.evaluate(node, {"a": 5, "shroud-claw": 3}) == value
    assert formula.describe(node, str.upper) == words


def test_a_number_defined_by_itself_is_refused():
    with pytest.raises(RollbookError, match="a -> b -> a"):
        formula.expand("a", {"a": "b + 1", "b": "a"})


@given(st.lists(st.sampled_from([*"()+-*/,0 7é", "a", "half", "max"]), max_size=12).map("".join))
def test_any_text_gives_a_whole_number_or_a_refusal(text):
    try:
        assert isinstance(formula.evaluate(formula.parse(text), {"a": 1}), int)
    except RollbookError as error:
        assert "formula" in error.message
