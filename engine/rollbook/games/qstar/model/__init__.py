"""Q*'s rulebook, as `content/qstar` writes it."""

from rollbook.games.qstar.model.book import Fluency, QStar
from rollbook.games.qstar.model.catalog import Attack, Foe, ListedGear
from rollbook.games.qstar.model.effects import DieRequirement, Effect, ModifierType
from rollbook.games.qstar.model.entries import (
    Acquisition,
    Attribute,
    Check,
    Condition,
    Example,
    ExampleRoll,
    Feature,
    Perk,
    Race,
    Skill,
    Trait,
)
from rollbook.games.qstar.model.tasks import HIGHEST_DIFFICULTY, MOST_SUCCESSES, Goal, parse_task
