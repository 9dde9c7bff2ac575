"""Makes a character from a foe that a YAML game lists."""

from rollbook.games.generic.model.book import GenericBook
from rollbook.games.generic.model.entries import GameEntry
from rollbook.games.generic.rules.creation import with_starting_gear
from rollbook.games.generic.rules.state import GenericCharacter
from rollbook.rules.content.foes import health_dice


def foe_from_catalog(book: GenericBook, entry: GameEntry) -> GenericCharacter:
    fixed = {
        book.stat_behind(key): value if isinstance(value, int) else health_dice(value).average
        for key, value in entry.values.items()
    }
    rolled = next((value for value in entry.values.values() if isinstance(value, str)), 0)
    foe = GenericCharacter(
        name=entry.name,
        is_foe=True,
        foe=entry.id,
        listed_as=book.address(entry.id),
        tactics=entry.tactics,
        health_dice=health_dice(rolled).notation,
        fixed=fixed,
    )
    return with_starting_gear(book, foe)
