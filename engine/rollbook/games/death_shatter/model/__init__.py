"""Death:Shatter's rulebook, as `content/death-shatter` writes it."""

from rollbook.games.death_shatter.model.book import (
    AUDIENCES,
    CITIZENS,
    Attitude,
    Attribute,
    Condition,
    DeathShatter,
    Example,
    ExamplePayment,
    ExampleRoll,
    Faction,
)
from rollbook.games.death_shatter.model.catalog import (
    LARGEST_STAT,
    Attack,
    Foe,
    ListedArmor,
    ListedGear,
    ListedItem,
    ListedWeapon,
    Loadout,
)
from rollbook.games.death_shatter.model.effects import Complexity, Consequence, Lasting
from rollbook.games.death_shatter.model.requirements import Requirement
from rollbook.games.death_shatter.model.skills import Check, Grant, Skill, Speed
