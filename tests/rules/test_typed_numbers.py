"""A form reads a whole number as people type it, and refuses anything else in words."""

import pytest

from rollbook import RollbookError
from rollbook.rules.views.forms import Form


def read(typed, strict=True):
    return Form({"amount": typed}, strict=strict).stepper("amount", "Credits", 1, -9_999_999, 9_999_999)


@pytest.mark.parametrize(
    "typed", ["1500", "1,500", " +1,500 ", "1 500", "1\u202f500", "1'500", "１，５００", "१५००"]
)
def test_thousands_are_read_whole(typed):
    assert read(typed) == 1500


def test_longer_groups_and_minus_signs():
    assert [read(typed) for typed in ("1,234,567", "1,50,000", "−1,500")] == [1_234_567, 150_000, -1500]


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    "typed", ["2.5", 2.5, "2,5", "1.500", "0,500", "1,5000", "1,500 000", "1e3", "½", "9" * 5000]
)
def test_anything_else_is_refused_and_never_rounded(typed, strict):
    with pytest.raises(RollbookError, match="must be a whole number"):
        read(typed, strict)
