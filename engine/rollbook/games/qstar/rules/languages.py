"""How well a language is known. Step 0 is not at all, and step 1 is the first of the game's fluencies."""

from dataclasses import replace

from rollbook.games.qstar.model import Fluency, QStar
from rollbook.games.qstar.rules.state import Language
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics.picks import spending


def at_starting_step(book: QStar, language: Language, step: int) -> Language:
    """The language with the Linguistics upgrades that bring it to a step at creation."""
    first = book.number("native-step") if language.is_native else 0
    return replace(
        language, upgrades=sum(each.upgrades for each in book.game.fluencies[first : max(0, step)])
    )


def starting_step(book: QStar, language: Language) -> int:
    steps = range(len(book.game.fluencies) + 1)
    return max(step for step in steps if at_starting_step(book, language, step).upgrades <= language.upgrades)


def current_step(book: QStar, language: Language) -> int:
    return min(starting_step(book, language) + language.studied, len(book.game.fluencies))


def next_fluency(book: QStar, language: Language) -> Fluency | None:
    return next(iter(book.game.fluencies[current_step(book, language) :]), None)


def add_language(update: QStarUpdate, name: str) -> None:
    is_new = all(each.name.casefold() != name.casefold() for each in update.character.languages)
    update.require(is_new, "language-known", name=name)
    update.save_item("languages", Language(name=name))


def upgrade_language(update: QStarUpdate, language: Language, price: int) -> None:
    left = spending(update.stats, "languages").left
    update.require(price <= left, "too-few-upgrades", cost=price, held=left)
    update.save_item("languages", language)
