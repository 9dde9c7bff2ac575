"""Scenarios build their characters and tables as the other Death:Shatter tests do.

Unless a test says otherwise, a character has 3 Cool, 12 Resolve, and 1 die in each other attribute and knack.
"""

import pytest

from tests.games.death_shatter.conftest import gm, make, seat

__all__ = ["foe", "gm", "make", "seat"]


@pytest.fixture
def foe(gm):
    """Seats "Ghoul 1", who has 20 Resolve, armor 8, 1 die in each pool and a blunt attack for 1d6."""

    def seated(name="Ghoul", **block):
        gm.do("stat-block", block="new", name=name, count=1, more=1, **({"resolve": 20, "armor": 8} | block))
        return f"{name} 1"

    return seated
