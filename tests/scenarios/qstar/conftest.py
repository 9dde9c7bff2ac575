"""Scenarios build their characters and tables as the other Q* tests do.

A character from `make` is a human with 25 Health, Soul d6 and a d4 in everything else. In a `duel`, Ada has
Melee d8, a blade and 4 action points, and each thug has 23 Health, Parry 6 and a d4 in non-weapon skills.
"""

from tests.games.qstar.conftest import duel, gm, make, qengine, qstar

__all__ = ["duel", "gm", "make", "qengine", "qstar"]
