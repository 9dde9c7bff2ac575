"""Rolls the health of foes whose entries give it as dice. Until it is rolled, a foe has the average."""

from rollbook.rules.content.foes import health_dice
from rollbook.rules.mechanics import Character
from rollbook.rules.play.table_session import TableSession
from rollbook.rules.play.update import CharacterUpdate

HEALTH = "health"


def roll_health(update: CharacterUpdate) -> None:
    """Rolls a seated foe's health with the command's dice. Fixed health stays as it is."""
    if foe_dice := update.character.health_dice:
        dice, sides, bonus = health_dice(foe_dice)
        total = update.roll_total(HEALTH, dice, sides) + bonus
        update.change(**vars(update.character.with_max_health(update.book, total)))


def seat_foes(
    session: TableSession[CharacterUpdate],
    foe: Character,
    many: int,
    block: str = "",
    *,
    takes_average: bool = False,
) -> list[str]:
    """Seats foes that each roll their own health, and returns their keys."""
    before = set(session.table.members)
    session.seat_foes(foe, many, block)
    seated = [key for key in session.table.members if key not in before]
    for key in () if takes_average else seated:
        roll_health(session[key])
    return seated
