"""The links that prose adds to Markdown, and prose as plain text."""

import re

from rollbook.rules.content.rulebook import Rulebook

# In a Markdown table the bar before a link's words is escaped.
LINK = re.compile(r"\[\[([^\[\]|\\]+)(?:\\?\|([^\[\]]+))?\]\]")

# The pages of a game that are neither entries nor collections. Prose links to them as `[[glossary]]`.
NAMED_PAGES = {
    "glossary": "Glossary",
    "reference": "Table reference",
    "rulings": "Rulings",
    "settings": "Table settings",
    "unwritten": "What the book leaves unwritten",
}

# Only paired asterisks are markup. A lone one is text, as in Q*.
_EMPHASIS = re.compile(r"(\*{1,3})(?=[^\s*'])([^*]+)(?<!\s)\1")
_MARKUP = re.compile(r"`|^\s*\* |^\s*[-#>]+ |^[-|: ]+$", re.MULTILINE)


def link_name(book: Rulebook, address: str) -> str:
    """What a link is called when it has no words of its own."""
    path, _, anchor = address.partition("#")
    collection, _, entry_id = path.partition("/")
    if not entry_id:
        return NAMED_PAGES.get(collection) or book.game.collections[collection].name
    entry = book.collection(collection)[entry_id]
    return next(section.name for section in entry.sections if section.id == anchor) if anchor else entry.name


def plain(book: Rulebook, text: str) -> str:
    """Prose on one line with no markup, for a tray, a chat preview or a terminal."""
    unlinked = LINK.sub(lambda match: match[2] or link_name(book, match[1]), text)
    # Twice, for italics inside bold.
    unmarked = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", unlinked))
    return " ".join(_MARKUP.sub("", unmarked).replace("|", " ").split())
