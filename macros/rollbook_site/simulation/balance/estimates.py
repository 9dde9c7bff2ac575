"""Intervals for the balance report, which allow for the luck of the builds as well as of the dice."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

# With fewer teams than this, `_student_t` is too rough, and an interval would say nothing anyway.
FEWEST_TEAMS = 6
# Each team fights from both seats.
FEWEST_FIGHTS = 2 * FEWEST_TEAMS
_Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A win rate, and the ends of its 95% interval."""

    rate: float
    low: float
    high: float
    fights: int

    @property
    def verdict(self) -> str:
        """How it compares with an even match."""
        return "better" if self.low > 0.5 else "worse" if self.high < 0.5 else "unclear"


def estimate(team_rates: Sequence[float], fights: int) -> Estimate:
    """Each team's win rate is one sample, since the fights of one team are not independent of each other.

    Samples that all agree would give no width at all. A kind of team that never came up among n may still
    be 3 in n of them, so the interval always leaves room for that many to differ by a half.
    """
    rate, teams = fmean(team_rates), len(team_rates)
    half = max(_student_t(teams - 1) * stdev(team_rates) / math.sqrt(teams), 1.5 / teams)
    return Estimate(rate, max(0.0, rate - half), min(1.0, rate + half), fights)


def _student_t(freedom: int) -> float:
    """The 97.5% point, by the first terms of its series. It is within 1% from 5 degrees of freedom."""
    z = _Z_95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
