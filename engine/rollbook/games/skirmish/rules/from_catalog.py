"""Copies of the gear and foes that the rules list. A copy outlives its entry."""

from rollbook.games.skirmish.model import Foe, ListedGear, Skirmish
from rollbook.games.skirmish.rules.state import Fighter
from rollbook.rules.content.foes import health_dice
from rollbook.rules.mechanics.state import put, without_empty

# The free-text field of the sheet that holds weapons and gear.
GEAR_FIELD = "gear"


def with_item(fighter: Fighter, listed: ListedGear) -> Fighter:
    """Writes the gear's name at the end of the sheet's weapons and gear."""
    written = fighter.notes.get(GEAR_FIELD, "").rstrip(", \n")
    text = f"{written}, {listed.name}" if written else listed.name
    return fighter.with_fields(notes={**fighter.notes, GEAR_FIELD: text})


def foe_from_catalog(book: Skirmish, foe: Foe) -> Fighter:
    health = health_dice(foe.hp)
    fighter = Fighter(
        name=foe.name,
        listed_as=f"foes/{foe.id}",
        tactics=foe.tactics,
        health_dice=health.notation,
        max_hp=health.average,
        picks={"profession": (foe.profession,)} if foe.profession else {},
        points=put({}, "skills", without_empty(foe.skills)),
        resources=put({}, "dogs", foe.dogs),
        reach=foe.reach,
    )
    for key in foe.gear:
        fighter = with_item(fighter, book.gear[key])
    return fighter
