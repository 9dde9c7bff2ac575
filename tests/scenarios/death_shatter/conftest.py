"""Scenarios build their characters and tables as the other Death:Shatter tests do."""

from tests.games.death_shatter.conftest import gm, make, seat

__all__ = ["gm", "make", "seat"]
