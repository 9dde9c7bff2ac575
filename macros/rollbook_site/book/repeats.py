"""Prints each table of odds once. In a game with one kind of roll, every move would have the same one."""

from collections.abc import Sequence

from rollbook_site.book.chapters import Chapter
from rollbook_site.book.nodes import Node, node, text_of


def point_to_repeated_odds(chapters: Sequence[Chapter]) -> None:
    """Replaces an entry's "Odds" section with a link, if the same figures have been printed before."""
    first_printed: dict[tuple[str, ...], Node] = {}
    for chapter in chapters:
        body: list[Node] = []
        name = chapter.title
        for block in chapter.body:
            if block.get("level"):
                name = text_of(block)
            if block["type"] == "table" and not chapter.is_appendix:
                # The corner names the stat that is rolled, which does not change the figures.
                cells = [cell for row in (*block["head"], *block["body"]) for cell in row][1:]
                figures = (text_of(block["caption"]), *map(text_of, cells))
                if figures not in first_printed:
                    block["anchor"] = f"#table-{len(first_printed)}"
                    first_printed[figures] = node("link", [name], to=block["anchor"], in_prose=False)
                elif (body[-1].get("anchor") or "").endswith("#odds"):
                    heading, link = body.pop(), dict(first_printed[figures])
                    block = node(
                        "run-in", [["As for ", link]], title=heading["body"], anchor=heading["anchor"]
                    )
            body.append(block)
        chapter.body = body
