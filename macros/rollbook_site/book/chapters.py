"""Puts a game's pages in the order of a book: the rules, a chapter for each list, then the appendices."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rollbook.rules.content import Topic
from rollbook.rules.names import slug
from rollbook_site.book.entries import entry_nodes, with_run_in_lists
from rollbook_site.book.html_reader import HtmlReader, parse
from rollbook_site.book.nodes import Inline, Node, for_print, node
from rollbook_site.site.addresses import entry_url
from rollbook_site.site.whole_site import Site

_APPENDICES = ("glossary", "reference", "homebrew", "settings", "rulings", "unwritten")


@dataclass(kw_only=True)
class Chapter:
    """`anchors` are the addresses on the site that this chapter's title stands for."""

    title: str
    anchors: list[str]
    body: list[Node]
    summary: Inline = field(default_factory=list)
    is_appendix: bool = False


def chapters_of(site: Site, game_id: str) -> list[Chapter]:
    reader = _ChapterReader(site, game_id)
    chapters = [*reader.rules(), *reader.lists(), *reader.appendices()]
    return [chapter for chapter in chapters if chapter.body]


class _ChapterReader:
    def __init__(self, site: Site, game_id: str) -> None:
        self.site, self.game = site, site.games[game_id]
        self.book = self.game.book

    def rules(self) -> Iterator[Chapter]:
        for number, (title, topics) in enumerate(self.game.chapters.items()):
            pages = (self.site.pages[entry_url(self.game.id, "rules", topic.id)] for topic in topics)
            list_url = f"{self.game.id}/rules/"
            yield Chapter(
                title=for_print(title),
                anchors=[f"{list_url}#{slug(title) or number}", *([list_url] if number == 0 else [])],
                body=[each for page in pages for each in entry_nodes(self.site, page, level=2)],
            )

    def lists(self) -> Iterator[Chapter]:
        for name in self.book.game.collections:
            entries = self.book.collection(name).values()
            if name != "terms" and not any(isinstance(entry, Topic) for entry in entries):
                chapter = self._page(name)
                chapter.body = with_run_in_lists(self._with_entries(name, chapter.body))
                yield chapter

    def appendices(self) -> Iterator[Chapter]:
        for name in _APPENDICES:
            if f"{self.game.id}/{name}/" not in self.site.pages:
                continue
            chapter = self._page(name)
            chapter.is_appendix = True
            if name == "glossary":
                chapter.anchors.append(f"{self.game.id}/terms/")
                chapter.body = list(self._glossary(chapter.body))
            elif name in ("reference", "homebrew"):
                # Their summaries speak of the site.
                chapter.summary = []
            elif name == "rulings":
                for each in chapter.body:
                    if each.get("role") == "section":
                        each |= {"role": "topic", "level": 2, "kind": [], "emblem": ""}
            chapter.body = [row for each in chapter.body for row in _one_row_each(each)]
            if any(each["type"] not in ("paragraph", "box") for each in chapter.body):
                yield chapter

    def _page(self, name: str) -> Chapter:
        page = self.site.pages[f"{self.game.id}/{name}/"]
        body = HtmlReader(page.url).blocks(parse(self.site.render(page)).children)
        summary = body.pop(0)["body"] if body and body[0].get("role") == "summary" else []
        return Chapter(title=for_print(page.title), anchors=[page.url], summary=summary, body=body)

    def _with_entries(self, collection: str, listed: list[Node]) -> list[Node]:
        """A list's page, with each entry in full in place of its row, so that the page's groups are kept."""
        waiting = [entry_url(self.game.id, collection, key) for key in self.book.collection(collection)]
        body: list[Node] = []
        for each in listed:
            urls = [row["name"]["to"] for row in each["body"]] if each["type"] == "rows" else []
            if not any(url in waiting for url in urls):
                body.append(each)
                continue
            is_group = bool(body) and body[-1].get("role") == "section"
            if is_group:
                body[-1] |= {"role": "group", "level": 2}
            for url in filter(waiting.__contains__, urls):
                waiting.remove(url)
                body += entry_nodes(self.site, self.site.pages[url], level=3 if is_group else 2)
        return body + [
            each for url in waiting for each in entry_nodes(self.site, self.site.pages[url], level=2)
        ]

    def _glossary(self, listed: list[Node]) -> Iterator[Node]:
        """A term has no chapter of its own, so it stands here in full. Other words point to their entries."""
        for row in (row for each in listed for row in _one_row_each(each)):
            url = row["name"]["to"] if row["type"] == "row" else ""
            if not url.startswith(f"{self.game.id}/terms/"):
                yield row
                continue
            _, summary, *rest = entry_nodes(self.site, self.site.pages[url], level=2)
            yield node("row", summary["body"], name=node("span", row["name"]["body"]), note=[], anchor=url)
            for each in rest:
                yield each | {"is_indented": True}


def _one_row_each(each: Node) -> list[Node]:
    """A list's rows as blocks of their own, between which a column may end."""
    return each["body"] if each["type"] == "rows" else [each]
