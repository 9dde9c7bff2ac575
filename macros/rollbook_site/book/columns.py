"""Evens the two columns above each chapter's title or wide table, which Typst does not do itself.

The body of the book is a series of bands. Each is as wide as the page, or else flows in two columns.
A trial layout tells where a band's blocks fall, and so at which block its last page should change column.
"""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from typing import Any

from rollbook_site.book.nodes import Node, node, text_of, walk

# Where a trial layout put a band: the `marks` of its blocks and its end, and the page's `top` and `bottom`.
Trial = dict[str, Any]
# Space between blocks, in points, that is lost at a column's end and comes back when the blocks move.
_SLACK = 24
# A box with more letters than this may run on into the next column.
_LONGEST_UNBROKEN = 450


def bands_of(opening: Node, body: Sequence[Node]) -> list[Node]:
    """A chapter as bands, each with what stands `above` its two columns at the page's full width."""
    bands = [node("band", above=[opening], break_at=None, starts_page=False)]
    for is_wide, run in groupby(body, lambda each: bool(each.get("is_wide"))):
        if not is_wide:
            bands[-1]["body"] = list(run)
            continue
        headings: list[Node] = []
        while bands[-1]["body"] and bands[-1]["body"][-1]["type"] == "heading":
            headings.insert(0, bands[-1]["body"].pop())
        bands.append(node("band", above=[*headings, *run], break_at=None, starts_page=False))
    return bands


def keep_together(blocks: Sequence[Node]) -> None:
    """Marks the blocks that must stay with the next, and those too long to stay in one piece."""
    for block, after in pairwise(blocks):
        block["leads_on"] = len(text_of(block)) < _LONGEST_UNBROKEN / 2 and _belongs_with(block, after)
    for each in walk(list(blocks)):
        if each["type"] in ("box", "definitions", "row"):
            parts = sum(part["type"] in ("paragraph", "cell", "die") for part in walk(each))
            each["is_long"] = len(text_of(each)) > _LONGEST_UNBROKEN or parts > 30


def _belongs_with(block: Node, after: Node) -> bool:
    if block["type"] == "tree":
        return after.get("role") == "small"
    if block["type"] == "row":
        return bool(after.get("is_indented"))
    if block["type"] != "paragraph" or after.get("level"):
        return False
    is_introduction = block["role"] in ("summary", "case") or text_of(block).endswith(":")
    return is_introduction or after["type"] in ("run-in", "table", "dice")


def balance(bands: Sequence[Node], lay_out: Callable[[Sequence[Node], float], Trial]) -> float:
    """Sets each band's `break_at`, and returns how far down its page the last band starts.

    `lay_out` tries some bands from so far down a page, and reports on the last of them.
    """
    start = 0.0
    for at, band in enumerate(bands):
        # The band before is laid out again, now balanced, since this one begins where it ends.
        tried = bands[max(0, at - 1) : at + 1]
        trial = lay_out(tried, start)
        if (
            band["body"]
            and trial["marks"][1]["page"] > trial["start"]["page"]
            and not band["above"][-1].get("is_wide")
        ):
            # A tall picture, say, would leave the chapter's title alone at the foot of a page.
            band["starts_page"] = True
            trial = lay_out(tried, start)
        start = trial["start"]["y"] - trial["top"]
        band["break_at"] = _best_break(band["body"], trial)
    return start


def _best_break(blocks: Sequence[Node], trial: Trial) -> int | None:
    if not blocks:
        return None
    first, *_, end = marks = trial["marks"]
    top = first["y"] if first["page"] == end["page"] else trial["top"]
    room = trial["bottom"] - top
    length = end["y"] - top + (room if end["is_right"] else 0)
    tallest, best = min(length, room - _SLACK), None
    for at in range(1, len(blocks)):
        mark, left = marks[at], marks[at]["y"] - top
        can_start_column = not _leads_on(blocks[at - 1]) and blocks[at]["type"] != "run-in"
        if mark["page"] == end["page"] and not mark["is_right"] and can_start_column:
            # A left column that is the longer looks right, and so does one that ends with an entry.
            height = max(left, length - left + _SLACK) - (_SLACK * 1.5 if blocks[at].get("level") else 0)
            if left > 0 and height < tallest and length - left < room - _SLACK:
                tallest, best = height, at
    return best


def _leads_on(block: Node) -> bool:
    return block["type"] == "heading" or bool(block.get("leads_on"))
