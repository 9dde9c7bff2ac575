"""Exact odds: integer weights for bounded rolls, and generating functions for exploding ones."""

from rollbook.dice.probability.contests import Contest, contest
from rollbook.dice.probability.distributions import CutOff
from rollbook.dice.probability.results import Odds, odds

__all__ = ["Contest", "CutOff", "Odds", "contest", "odds"]
