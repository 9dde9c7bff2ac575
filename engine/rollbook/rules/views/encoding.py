"""Turns a screen's blocks into JSON, with what each item takes from the entry that it links to."""

from collections.abc import Sequence

from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Entry, Rulebook
from rollbook.rules.copying import with_fields
from rollbook.rules.views.screens import Block, Item


def encode_blocks(book: Rulebook, blocks: Sequence[Block]) -> list[Block]:
    """Empty blocks are left out."""
    can_search = any(block.search for block in blocks)

    def linked(item: Item) -> Item:
        record = book.record(item.link)
        if can_search and isinstance(record, Entry):
            item = with_fields(item, keywords=" ".join((*record.aliases, *record.asks)))
        return with_fields(item, is_homebrew=True) if record and record.homebrew else item

    if can_search or book.game.packs:
        blocks = [with_fields(block, items=list(map(linked, block.items))) for block in blocks]
    encoded: list[Block] = encode_sparse(
        [block for block in blocks if block.items or block.buttons or block.note or block.search]
    )
    return encoded
