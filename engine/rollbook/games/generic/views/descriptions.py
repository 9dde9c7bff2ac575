"""A YAML game's stats, moments and fields in words."""

from dataclasses import replace

from rollbook.games.generic.model import GameEntry, GenericBook, Rating
from rollbook.games.generic.model.book import FOES
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import Usable
from rollbook.rules.views.custom_fields import field_phrase
from rollbook.rules.words import counted, joined, number_text, plural_of, signed

_MOMENTS = {
    "turn": "your next turn",
    "turn-end": "the end of your turn",
    "fight": "the end of the fight",
    "day": "the next day",
    "roll": "your next roll",
}


def rating_text(rating: Rating | None, value: int) -> str:
    """For example "3", "+1", "3d6" or "d8"."""
    if rating and str(value) in rating.names:
        return f"{rating.names[str(value)]} ({rating_text(replace(rating, names={}), value)})"
    match rating and rating.kind:
        case "modifier":
            return signed(value) if value else "+0"
        case "pool" if rating:
            return f"{max(0, value)}d{rating.sides}"
        case "step-die":
            return f"d{value}" if value else "none"
    return number_text(value)


def stat_text(stats: GenericStats, key: str) -> str:
    """A rating, a derived stat or a resource as the sheet shows it."""
    book = stats.book
    if key in book.resources:
        most = stats.maximum_of(key)
        return number_text(stats[key]) + ("" if most is None else f"/{most}")
    if called := book.stats[key].names.get(str(stats[key])):
        return called
    return joined(rating_text(book.ratings.get(key), stats[key]), book.stats[key].unit, by=" ")


def stat_name(book: GenericBook, key: str) -> str:
    named = book.by_id.get(key) or book.stats.get(key) or book.resources.get(key)
    return named.name if named else key


def use_name(usable: Usable) -> str:
    """What a foe's own entry does is its attack."""
    return "Attack" if usable.book.homes.get(usable.id) == FOES else usable.name


def moment_name(book: GenericBook, key: str) -> str:
    if key in book.game.moments:
        return f"“{book.game.moments[key].name}”"
    return f"your next {book.game.rolls[key].name} roll" if key in book.game.rolls else _MOMENTS.get(key, key)


def size_words(book: GenericBook, size: int) -> str:
    unit = book.game.inventory.unit if book.game.inventory else ""
    return counted(size, unit.partition("|")[0], plural_of(unit))


def field_texts(book: GenericBook, entry: GameEntry) -> list[str]:
    """The entry's own fields on one line each, such as "Damage d8"."""
    declared = book.kind_of(entry).fields
    return [
        field_phrase(book, declared[key], value)
        for key, value in entry.fields.items()
        if value or (value == 0 and value is not False)
    ]
