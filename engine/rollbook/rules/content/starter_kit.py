"""The starter kit: gear and foes of our own that fill a book's gaps, and that a table may hide."""

from collections.abc import Mapping
from typing import TypeVar

from rollbook.rules.content.entry import Entry
from rollbook.rules.content.rulebook import Rulebook

EntryT = TypeVar("EntryT", bound=Entry)

KIT_SETTING = "starter-kit"
# What a list says beside its entries from the kit.
KIT_NOTE = "The starter kit is ours, not the book's, and no people have playtested it."


def is_on_offer(book: Rulebook, settings: Mapping[str, str], entry: Entry) -> bool:
    """Whether lists and pickers offer an entry to a save with these `settings`.

    Rules never ask this, so hiding the kit takes away nothing that is already carried or seated.
    """
    setting = book.settings.get(KIT_SETTING)
    if not (entry.starter_kit and setting):
        return True
    chosen = settings.get(KIT_SETTING, "")
    return (chosen if chosen in setting.options else setting.default) != "hidden"


def on_offer(book: Rulebook, settings: Mapping[str, str], entries: Mapping[str, EntryT]) -> dict[str, EntryT]:
    """The entries of a collection that are on offer, by id."""
    return {key: entry for key, entry in entries.items() if is_on_offer(book, settings, entry)}
