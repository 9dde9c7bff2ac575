"""Dice notation, parsed into one syntax tree that is either rolled or turned into exact odds."""

from rollbook.dice.expression import Expression, Part, RollWarning
from rollbook.dice.parser import parse, parse_many
from rollbook.dice.probability import Contest, CutOff, Odds, contest, odds
from rollbook.dice.rolling import Die, Group, Roll, SubRoll, roll, roll_many, roll_with
from rollbook.dice.targets import Band, Target

__all__ = [
    "Band",
    "Contest",
    "CutOff",
    "Die",
    "Expression",
    "Group",
    "Odds",
    "Part",
    "Roll",
    "RollWarning",
    "SubRoll",
    "Target",
    "contest",
    "odds",
    "parse",
    "parse_many",
    "roll",
    "roll_many",
    "roll_with",
]
