"""The titles and descriptions that depend on whose words a game's pages hold."""

from rollbook.rules.content import Rulebook
from rollbook.rules.content.prose import NAMED_PAGES

_ABOUT = {
    "glossary": "The game's words from A to Z, each in one line.",
    "reference": "The rules that a table asks about most, on one page that prints.",
    "rulings": "Where the book disagrees with itself or stops short: what it says, what we do, and why.",
    "settings": "The choices that each table makes for itself, with our defaults.",
    "unwritten": "Blank entries, missing chapters and sentences that stop short.",
}
# For a page that holds anyone's words besides ours.
_ABOUT_ANYONES = {
    "rulings": "Answers to the questions that the rules leave open.",
    "settings": "The choices that each table makes for itself, with their defaults.",
}


def are_all_ours(book: Rulebook, page: str) -> bool:
    """Whether every ruling, or every setting's default, is still Rollbook's."""
    if page == "rulings":
        return not book.game.by_author and not any(each.is_changed for each in book.rulings.values())
    return not book.game.by_author and all(
        book.game.is_ours(each, "default") for each in book.settings.values()
    )


def named_page(book: Rulebook, name: str) -> tuple[str, str]:
    """The title and the description of the glossary, the rulings or another page that every game has."""
    is_mixed = name in _ABOUT_ANYONES and not are_all_ours(book, name)
    return NAMED_PAGES[name], (_ABOUT_ANYONES if is_mixed else _ABOUT)[name]


def additions_heading(book: Rulebook) -> str:
    """The menu's heading over the rulings, the settings and the gaps."""
    is_ours = not book.game.revised and all(are_all_ours(book, page) for page in _ABOUT_ANYONES)
    return "Our additions" if is_ours else "Rulings and settings"


def homebrew_about(book: Rulebook) -> str:
    return (
        f"What this site's packs add to {'the game' if book.game.by_author else 'the book'} or change in it."
    )
