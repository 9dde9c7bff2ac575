"""An entry's stat line as plain text."""

from typing import Any, cast

from markupsafe import escape

from rollbook.rules.content import Entry
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.writer import Writer


def stat_text(game: GameSite[Any], collection: str, entry: Entry) -> list[tuple[str, str]]:
    """The rows that its page shows, each as a label and a value."""
    write = Writer(game.book, game.mentions, "")
    # Each game supplies its own `stat_rows`.
    rows = [*cast("Any", game).stat_rows(entry, write), *game.field_rows(collection, entry, write)]
    return [(str(label), escape(value).striptags()) for label, value in rows]
