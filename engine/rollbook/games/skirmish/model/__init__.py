"""Skirmish's rulebook, as `content/skirmish` writes it."""

from rollbook.games.skirmish.model.book import Example, ExampleRoll, Profession, Skill, Skirmish, facts_of
from rollbook.games.skirmish.model.catalog import Foe, ListedGear
from rollbook.games.skirmish.model.conditions import ANYTHING, DAMAGE, MOVEMENT, RESULT, Condition
from rollbook.games.skirmish.model.move_parts import Check, CheckKind, MoveEffect, Tag
from rollbook.games.skirmish.model.moves import Ability, CommonAction, Move
from rollbook.games.skirmish.model.shorthands import BETWEEN_PLAYERS, HAS_DOG, IN_REACH, POSITION_FACTS
