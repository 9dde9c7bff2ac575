"""An entry's stat line as plain text."""

from typing import Any

from markupsafe import escape

from rollbook.rules.content import Entry
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.writer import Writer


def stat_text(game: GameSite[Any], collection: str, entry: Entry) -> list[tuple[str, str]]:
    """The rows that its page shows, each as a label and a value."""
    site: Any = game
    write = Writer(game.book, game.mentions, "")
    rows = [
        *site.stat_rows(entry, write),
        *(site.field_rows(collection, entry, write) if hasattr(site, "field_rows") else ()),
    ]
    return [(str(label), escape(value).striptags()) for label, value in rows]
