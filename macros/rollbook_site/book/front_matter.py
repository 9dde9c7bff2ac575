"""The cover, the credits, the key to the book's marks, and the contents."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.rules.content import Rulebook
from rollbook.rules.content.prose import plain
from rollbook.rules.words import listing
from rollbook_site.book.chapters import Chapter
from rollbook_site.book.html_reader import HtmlReader, parse
from rollbook_site.book.nodes import Inline, Node, for_print, node, text_of, walk
from rollbook_site.site.whole_site import Site

_MEANINGS = {
    "ours": "Our own addition, where the book is silent or disagrees with itself.",
    "homebrew": "Added or changed by a homebrew pack, and no part of the original rules.",
    "kit": "Part of our starter kit, which is not in the original rules. No people have playtested it.",
    "draft": "An entry that is not finished.",
    "unwritten": "A note of what the rules do not say.",
}


def cover(site: Site, book: Rulebook, chapters: Sequence[Chapter]) -> dict[str, Any]:
    game, title = book.game, site.own.title if site.own else ""
    notes = []
    if not game.by_author and not game.revised:
        notes.append("An unofficial retelling of the rules.")
    if packs := [pack.name for pack in game.packs]:
        notes.append(f"With homebrew from {listing(packs)}.")
    sides = Counter(re.findall(r"(?<![a-z])d([0-9]+)", text_of([chapter.body for chapter in chapters])))
    return {
        "is_d20": max(sides, key=sides.__getitem__, default="") == "20",
        "title": for_print(game.name),
        "series": for_print(title) if title.casefold() != game.name.casefold() else "",
        "summary": for_print(plain(book, game.summary)),
        "authors": for_print(listing(game.authors)) if game.authors else "",
        "note": for_print(" ".join(notes)),
    }


def credits_page(site: Site, chapters: Sequence[Chapter]) -> list[Node]:
    credits = HtmlReader("credits/").blocks(
        parse(site.render_part(("parts/credits.html",), "credits/")).children
    )
    # A game with no `authors` is only named, which the cover has done.
    names = [for_print(each.book.game.name) for each in site.games.values()]
    credits = [each for each in credits if text_of(each) not in names]
    if site.own and site.own.footer:
        credits.append(node("paragraph", [for_print(site.own.footer)], role="small"))
    blocks = [*_under("Reading this book", list(_key(site, chapters))), *_under("Credits", credits)]
    for link in walk(blocks):
        if link["type"] == "link":
            link["type"] = "span"
    return blocks


def _under(title: str, blocks: list[Node]) -> list[Node]:
    return (
        [node("heading", [title], role="topic", anchor=None, kind=[], emblem=""), *blocks] if blocks else []
    )


def _key(site: Site, chapters: Sequence[Chapter]) -> Iterator[Node]:
    """Explains only the marks that this book uses."""
    nodes = list(walk([chapter.body for chapter in chapters]))
    (game,) = (each.book.game for each in site.games.values())
    sentences = ["A page number follows a term where a chapter first uses it, and the index has the rest."]
    sentences += ["On a screen, you can click any page number."]
    if not game.by_author:
        sentences.append(f"“The book” means the original {for_print(game.name)} rulebook.")
    if any(each.get("is_our_emblem") for each in nodes):
        sentences.append("The emblems beside some headings are ours, not the book’s.")
    yield node("paragraph", [" ".join(sentences)], role="")
    marks: dict[str, tuple[Node, Inline]] = {}
    for each in nodes:
        # A note that its author has made their own keeps its colour, but is no longer ours.
        is_mark = each["type"] == "badge" or (each["type"] == "box" and text_of(each["title"]) != "Note")
        if is_mark and each["kind"] in _MEANINGS:
            name = text_of(each) if "meaning" in each else each["kind"].capitalize()
            meaning = each.get("meaning", [_MEANINGS[each["kind"]]])
            marks[name] = node("badge", [name], kind=each["kind"]), meaning
    rows = [
        node("definition", [node("paragraph", meaning, role="")], term=[badge])
        for _, (badge, meaning) in sorted(marks.items())
    ]
    if rows:
        yield node("definitions", rows, role="outcomes")


def contents_line(name: str, to: str, number: str = "", body: Sequence[Node] = ()) -> dict[str, Any]:
    """A chapter in the contents, with its rules, groups or entries."""
    headings = (each for each in body if each.get("level") == 2 and each["anchor"])
    return {
        "name": name,
        "number": number,
        "to": to,
        "is_rules": bool(body) and body[0].get("role") == "topic",
        "lines": [{"name": text_of(each), "to": each["anchor"]} for each in headings],
    }
