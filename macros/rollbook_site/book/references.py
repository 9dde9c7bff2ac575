"""Points each link at a place in the book, and chooses which links print a page number."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollbook_site.book.chapters import Chapter
from rollbook_site.book.nodes import Node, node, walk

# Their links are the whole point of them, so each has its page.
_ALWAYS_NUMBERED = ("run-in", "row", "tree")
_FEW_ENTRIES = 5


def place_anchors(chapters: Sequence[Chapter]) -> set[str]:
    """The addresses that the book holds. Where two places claim one, the first keeps it."""
    placed: set[str] = set()
    for chapter in chapters:
        chapter.anchors = [each for each in chapter.anchors if each not in placed] or [f"#{len(placed)}"]
        placed.update(chapter.anchors)
        for each in walk(chapter.body):
            if each.get("anchor") in placed:
                each["anchor"] = None
            elif each.get("anchor"):
                placed.add(each["anchor"])
    return placed


def resolve_links(chapters: Sequence[Chapter], anchors: set[str]) -> None:
    """A page number after every term would bury the rules, so only some links have one.

    A link that the author wrote has it once in each entry, and one in a stat line once in every few
    entries. A term that links itself has it once in each chapter.
    """
    for chapter in chapters:
        # For each address, the number of the entry that last printed its page.
        printed: dict[str, int] = {}
        entry, here = 0, chapter.anchors[0]
        for block in (node("paragraph", chapter.summary), *chapter.body):
            if (
                block.get("level")
                or block["type"] == "row"
                or (chapter.is_appendix and block["type"] == "heading")
            ):
                entry, here = entry + 1, block.get("anchor") or chapter.anchors[0]
                printed[here] = entry
            possessives = list(_possessives(block))
            for link in _resolved_links(block, anchors):
                if block["type"] in _ALWAYS_NUMBERED and not link["in_prose"]:
                    continue
                gap = 1 if link.get("is_written") else len(chapter.body) if link["in_prose"] else _FEW_ENTRIES
                is_due = link["to"] not in printed or entry - printed[link["to"]] >= gap
                link["has_page"] = (
                    is_due and link["to"] != here and not any(link is each for each in possessives)
                )
                if link["has_page"]:
                    printed[link["to"]] = entry


def _possessives(block: Node) -> Iterator[Node]:
    """The links that are only the start of a word, as in "City's", which a page number would split."""
    for each in walk(block):
        for link, after in pairwise(each["body"]):
            if isinstance(link, dict) and isinstance(after, str) and re.match(r"[\w’-]", after):
                yield link


def _resolved_links(block: Node, anchors: set[str]) -> list[Node]:
    """The links that lead somewhere in the book. One to the roller, say, becomes plain words."""
    links = []
    for link in walk(block):
        if link["type"] == "link":
            # A section that the book leaves out is stood in for by its entry.
            to = next((each for each in (link["to"], link["to"].partition("#")[0]) if each in anchors), None)
            link |= {"to": to, "has_page": True} if to else {"type": "span"}
            links += [link] if to else []
    return links
