"""The YAML of a game that has no code of its own."""

from rollbook.games.generic.model.book import GenericBook, GenericGame
from rollbook.games.generic.model.declarations import GameCollection, GamePick, GameResource, GameStat, Rating
from rollbook.games.generic.model.effects import GameConsequence
from rollbook.games.generic.model.entries import ExampleRoll, GameEntry, GameExample
from rollbook.games.generic.model.rolls import FaceCount, GameOutcome, Reroll, RollInput, RollKind
