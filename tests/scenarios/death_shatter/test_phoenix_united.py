"""The boons of Phoenix United."""

import re

import pytest

from tests.scenarios.death_shatter.steps import (
    sheet,
    table,
)


@sheet("street-cred")
@pytest.mark.parametrize(("dice", "shown"), [(0, ["0", "+3"]), (1, ["+1", "+5"]), (3, ["+1", "+5"])])
def test_street_cred_raises_two_reputations(make, dice, shown):
    # Citizens start Neutral (0) and gain 1. Your patron starts Friendly (+3) and gains 2.
    about = make(patron="phoenix-united", street_cred=dice).items(tab="about")
    assert [about[name]["value"] for name in ("Ordinary citizens", "Phoenix United")] == shown


@table("street-cred")
def test_street_cred_is_its_owners_alone(gm, seat):
    seat("Cinder", patron="phoenix-united", street_cred=1)
    seat("Lillith", patron="phoenix-united")
    # Both lose 1 with Phoenix United: 3 + 2 − 1, and 3 − 1.
    gm.do("reputation", with_="phoenix-united", by=-1)
    assert re.findall(r"\w+ \+\d", gm.items(tab="campaign")["Phoenix United"]["detail"]) == [
        "Cinder +4",
        "Lillith +2",
    ]
