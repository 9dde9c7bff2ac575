"""Plays whole fights with the real rules and simple tactics, and counts how they go."""

from rollbook.rules.simulation.fight import MOST_ROUNDS, Fight, Move, Tactician
from rollbook.rules.simulation.runs import MOST_FIGHTS, MOST_SEED, Simulation, simulate, table_of
from rollbook.rules.simulation.tally import Tally

__all__ = [
    "MOST_FIGHTS",
    "MOST_ROUNDS",
    "MOST_SEED",
    "Fight",
    "Move",
    "Simulation",
    "Tactician",
    "Tally",
    "simulate",
    "table_of",
]
