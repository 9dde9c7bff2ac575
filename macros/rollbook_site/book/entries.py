"""Turns an entry's page into its part of a chapter."""

from collections.abc import Iterator

from bs4 import Tag

from rollbook.rules.content import Entry, Topic
from rollbook.rules.content.prose import LINK
from rollbook_site.book.html_reader import HtmlReader, parse
from rollbook_site.book.nodes import Inline, Node, for_print, node, text_of, walk
from rollbook_site.site.addresses import link_url
from rollbook_site.site.emblems import emblem_svg
from rollbook_site.site.game_site import Page
from rollbook_site.site.references import prose_of
from rollbook_site.site.whole_site import Site

# Sections that the site works out for looking things up. On paper the index does that job, and the
# rules' own chance tables stand in for one beside every skill.
_LOOK_UP_SECTIONS = {
    "death-shatter": {"chances", "cheapest-way", "drained-by", "the-scale", "attitudes"},
    "qstar": {"chances"},
}
_OUR_EMBLEM = 'aria-label="Our emblem'


def entry_nodes(site: Site, page: Page, level: int) -> list[Node]:
    """The entry's heading, at this level of the bookmarks, and all that follows it."""
    entry: Entry = page.context["entry"]
    game, reader = site.games[page.game_id], HtmlReader(page.url)
    source = site.render(page)
    html = parse(source)
    kind_line = html.select_one(".rb-kind")
    kind = reader.line(kind_line.extract().children) if kind_line else []
    singular = game.book.game.collections[page.context["collection"]].singular
    heading = node(
        "heading",
        [for_print(entry.name)],
        role="topic" if isinstance(entry, Topic) else "entry",
        level=level,
        anchor=page.url,
        kind=_kind_words(kind, for_print(singular), isinstance(entry, Topic)),
        emblem=str(emblem_svg(entry.emblem)) if entry.emblem else "",
        is_our_emblem=_OUR_EMBLEM in source,
    )
    left_out = {"referred-to-by", *_LOOK_UP_SECTIONS.get(page.game_id, ())}
    # A search's other spellings close the page. The index has those that suit a book.
    if entry.aliases and (last := html.find_all(recursive=False)[-1]).name == "p":
        last.extract()
    body: list[Node] = []
    for title, tags in _sections(html):
        name = str(title.get("id", "")) if title else ""
        if title is None:
            body += reader.blocks(tags)
        elif name == "flavor":
            body += _flavour(reader, tags)
        elif name == "our-rulings":
            body += _rulings(reader, title, tags)
        elif name not in left_out:
            body += reader.blocks([title, *tags])
    written = {link_url(game.id, found[1]) for text in prose_of(entry) for found in LINK.finditer(text)}
    for each in walk(body):
        if each["type"] == "link":
            each["is_written"] = each["to"] in written
    return [heading, *_without_lists_of_trees(with_run_in_lists(body))]


def with_run_in_lists(nodes: list[Node]) -> list[Node]:
    """Sets each list of other entries as one paragraph, which opens with the heading above it."""
    found: list[Node] = []
    for each in nodes:
        if each["type"] == "rows":
            each = node("run-in", [[row["name"]] for row in each["body"]], title=[])
        if each["type"] == "run-in" and not each["title"] and found and found[-1].get("role") == "section":
            heading = found.pop()
            each |= {"title": heading["body"], "anchor": heading["anchor"]}
        found.append(each)
    return found


def _without_lists_of_trees(body: list[Node]) -> list[Node]:
    """A tree gives the page of each skill in it, so a list of the same skills says nothing more."""

    def targets(blocks: object) -> set[str]:
        return {each["to"] for each in walk(blocks) if each["type"] == "link"}

    in_trees = targets([each for each in body if each["type"] == "tree"])
    return [
        each for each in body if not (in_trees and each["type"] == "run-in" and targets(each) <= in_trees)
    ]


def _kind_words(kind: Inline, singular: str, is_topic: bool) -> Inline:
    """What stands beside a heading, without what the chapter's title already says."""
    marks = [each for each in kind if isinstance(each, dict) and each.get("kind")]
    words = [text_of(each).strip() for each in kind if each not in marks]
    said = "" if is_topic else " · ".join(word for word in words if word not in ("", singular))
    parts: Inline = [said, *marks]
    return [part for each in parts if each for part in (" ", each)][1:]


def _sections(html: Tag) -> Iterator[tuple[Tag | None, list[Tag]]]:
    """The sections that the templates add, each with its heading. The author's own are in the first part."""
    title: Tag | None = None
    tags: list[Tag] = []
    for tag in html.find_all(recursive=False):
        if tag.name == "h2":
            yield title, tags
            title, tags = tag, []
        else:
            tags.append(tag)
    yield title, tags


def _flavour(reader: HtmlReader, tags: list[Tag]) -> list[Node]:
    """The site follows our flavour text with a sentence that says so. The book says it once."""
    flavour, *rest = reader.blocks(tags)
    if rest and rest[0].get("role") == "small":
        meaning = rest.pop(0)["body"]
        name = "Retold and edited" if "has changed" in text_of(meaning) else "Retold"
        flavour["mark"] = [node("badge", [name], kind="ours", meaning=meaning)]
    return [flavour, *rest]


def _rulings(reader: HtmlReader, title: Tag, tags: list[Tag]) -> list[Node]:
    """Rulings are printed once, at the back, so an entry only points to its own."""
    heading = reader.line(title.children)
    links = [
        node(
            "link",
            reader.line(tag.summary.children),
            to=reader.address(str(tag.select('a[href*="rulings/#"]')[-1]["href"])),
            in_prose=False,
        )
        for tag in tags
        if tag.summary
    ]
    if text_of(heading) == "Our rulings":
        # One mark will do for them all.
        heading = [node("badge", heading, kind="ours")]
        for link in links:
            link["body"] = [text_of(link["body"][1:]).strip()]
    return [node("run-in", [[link] for link in links], title=heading)]
