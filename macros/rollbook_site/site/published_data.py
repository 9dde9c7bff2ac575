"""A game as `api/v1/<game>.json` holds it, for the engine in the page and for other programs."""

from functools import partial
from typing import Any

from rollbook.rules.codec import encode_book
from rollbook.rules.content import Rulebook
from rollbook_site.site.addresses import entry_url


def published_data(book: Rulebook) -> dict[str, Any]:
    """Leaves out the words that only search reads, since the first sheet waits for this file."""
    data = encode_book(book, partial(entry_url, book.game.id))
    del data["game"]["search"]
    for record in (*data["entries"], *data["rulings"], *data["settings"]):
        for part in (record, *record.get("sections", ())):
            part.pop("asks", None)
    return data
