"""Reads the site's HTML into the book's nodes, so that no stat line or figure is written twice."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from bs4.element import Comment, PageElement, Tag

from rollbook_site.book.nodes import Inline, Node, breakable, for_print, node, text_of
from rollbook_site.book.tables import read_table
from rollbook_site.book.trees import read_tree

_SCREEN_TAGS = {"form", "script", "style", "svg", "nav", "select", "input", "template", "noscript"}
_SCREEN_CLASSES = {
    *("rb-screen-only", "rb-head", "rb-anchor", "rb-actions", "rb-button", "rb-quick", "rb-emblem"),
    "rb-note--automation",
    "rb-labyrinth__map",
}
# The other custom elements are rollers and advice, but this one only narrows a list.
_LIST_FILTER = "rb-finder"
_INLINE_TAGS = {
    "a",
    "b",
    "strong",
    "i",
    "em",
    "span",
    "small",
    "code",
    "button",
    "br",
    "s",
    "del",
    "ins",
    "abbr",
}
_STYLES = {"b": "strong", "strong": "strong", "i": "emph", "em": "emph", "small": "small"}
_DICE = re.compile(r"[0-9]*d[0-9]+[-+−×0-9d ]*")
_PARAGRAPH_ROLES = ("summary", "small", "case", "kind")


def parse(html: str) -> Tag:
    """A page without the parts that only make sense on a screen."""
    page = BeautifulSoup(html, "html.parser")
    for tag in page.find_all(_is_screen_only):
        tag.extract()
    return page


def classes(tag: Tag) -> list[str]:
    return tag.get_attribute_list("class")


def _is_screen_only(tag: Tag) -> bool:
    if tag.name == "svg" and tag.parent and "rb-tree" in classes(tag.parent):
        return False
    is_widget = tag.name.startswith("rb-") and tag.name != _LIST_FILTER
    return is_widget or tag.name in _SCREEN_TAGS or not _SCREEN_CLASSES.isdisjoint(classes(tag))


def _variant(tag: Tag, prefix: str) -> str:
    """The end of a class such as `rb-note--ours`."""
    return next((name.removeprefix(prefix) for name in classes(tag) if name.startswith(prefix)), "")


def _is_inline(element: PageElement) -> bool:
    return not isinstance(element, Tag) or (element.name in _INLINE_TAGS and not element.img)


def _joined(blocks: list[Node]) -> list[Node]:
    """Makes one line of the dice of a contest's two sides, and one box of an entry's stats and fields."""
    found: list[Node] = []
    for each in blocks:
        kinds = {(block["type"], block.get("role")) for block in (*found[-1:], each)}
        if found and kinds in ({("dice", None)}, {("definitions", "stats")}):
            found[-1]["body"] += each["body"]
        else:
            found.append(each)
    return found


class HtmlReader:
    """Reads the parts of the page at `url`. Links and anchors become addresses from the site's root."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._last_character = " "

    def address(self, href: str) -> str:
        return urljoin(f"/{self.url}", href).removeprefix("/")

    def blocks(self, elements: Iterable[PageElement]) -> list[Node]:
        found: list[Node] = []
        for is_inline, group in groupby(elements, _is_inline):
            run = list(group)
            if not is_inline:
                found += (each for tag in run if isinstance(tag, Tag) for each in self._block(tag))
            elif words := self.line(run):
                found.append(node("paragraph", words, role=""))
        return _joined(found)

    def line(self, elements: Iterable[PageElement]) -> Inline:
        """Inline elements, with no space at either end."""
        self._last_character = " "
        words = self._inline(elements)
        while words and isinstance(words[-1], str) and not words[-1].strip():
            words.pop()
        if words and isinstance(words[-1], str):
            words[-1] = words[-1].rstrip()
        return words

    def _inline(self, elements: Iterable[PageElement]) -> Inline:
        words: Inline = []
        for element in elements:
            if isinstance(element, Tag):
                words += self._span(element)
            elif not isinstance(element, Comment):
                text = for_print(str(element), self._last_character)
                if text := text.lstrip(" ") if self._last_character == " " else text:
                    words.append(text)
                    self._last_character = text[-1]
        return words

    def _span(self, tag: Tag) -> Inline:
        if tag.name == "br":
            self._last_character = " "
            return [node("line-break")]
        if tag.name == "code":
            self._last_character = "x"
            # Dice are put in backticks to keep a roll button off them, which paper has no need of.
            code = breakable(tag.get_text())
            return [code if _DICE.fullmatch(code) else node("code", [code])]
        body = self._inline(tag.children)
        if "rb-badge" in classes(tag):
            return [node("badge", body, kind=_variant(tag, "rb-badge--"))]
        if tag.name == "a":
            return self._link(tag, body)
        if tag.name in ("p", "li", "div"):
            return [*body, *self._inline(BeautifulSoup(" ", "html.parser").children)]
        return [node(_STYLES[tag.name], body)] if tag.name in _STYLES else body

    def _link(self, tag: Tag, body: Inline) -> Inline:
        href = str(tag.get("href", ""))
        if re.match(r"(https?://|mailto:)\S", href, re.IGNORECASE):
            # Paper cannot be clicked, so the address is printed unless the words are the address.
            shown = re.sub(r"^\w+:(//)?", "", href).removesuffix("/")
            is_shown = shown in text_of(body).replace("\u200b", "")
            return [node("web-link", body, url=href, shown="" if is_shown else breakable(shown))]
        if href.startswith("//") or urlsplit(href).scheme:
            return body
        return [node("link", body, to=self.address(href), in_prose=tag.has_attr("data-peek"))]

    def _block(self, tag: Tag) -> Iterator[Node]:
        names = classes(tag)
        anchor = self.address(f"#{tag['id']}") if tag.get("id") else None
        if re.fullmatch("h[1-6]", tag.name):
            yield node(
                "heading",
                self.line(tag.children),
                role="section" if tag.name <= "h2" else "minor",
                anchor=anchor,
            )
        elif tag.name == "p":
            role = next((role for role in _PARAGRAPH_ROLES if f"rb-{role}" in names), "")
            if words := self.line(tag.children):
                yield node("paragraph", words, role=role)
        elif tag.name in ("ul", "ol"):
            yield self._list(tag)
        elif tag.name == "dl":
            yield self._definitions(tag)
        elif tag.name == "table":
            yield read_table(tag, self.line)
        elif "rb-tree" in names:
            yield read_tree(tag, self.line, self.address)
        elif "rb-dice" in names:
            yield self._dice(tag)
        elif "rb-note" in names or "rb-example" in names:
            title = tag.find("strong", recursive=False)
            words = self.line(title.extract().children) if title else []
            yield node(
                "box", self.blocks(tag.children), title=words, kind=_variant(tag, "rb-note--") or "example"
            )
        elif "rb-flavour" in names:
            yield node("flavour", self.blocks(tag.children), mark=[])
        elif tag.name == "blockquote":
            yield node("quote", self.blocks(tag.children))
        elif tag.name == "pre":
            yield node("code-block", [breakable(tag.get_text().rstrip())])
        elif tag.name == "hr":
            yield node("rule")
        elif tag.name == "details":
            words = self.line(tag.summary.extract().children) if tag.summary else []
            yield node("heading", words, role="minor", anchor=anchor)
            yield from self.blocks(tag.children)
        elif image := (tag if tag.name == "img" else tag.img if tag.name == "figure" else None):
            caption = self.line(tag.figcaption.children) if tag.figcaption else []
            yield node("picture", caption, src=self.address(str(image["src"])), alt=str(image.get("alt", "")))
        else:
            yield from self.blocks(tag.children)

    def _list(self, tag: Tag) -> Node:
        items = tag.find_all("li", recursive=False)
        if "rb-rows" in classes(tag):
            return node("rows", map(self._row, items))
        if "rb-scale" in classes(tag):
            marks = (text_of(self.line(item.children)).replace(" ", "\u00a0") for item in items)
            return node("run-in", [[mark] for mark in marks], title=[])
        if "rb-chips" in classes(tag):
            return node("run-in", [self.line(item.children) for item in items], title=[])
        start = int(str(tag.get("start", "1"))) if tag.name == "ol" else None
        return node("list", [self.blocks(item.children) for item in items], start=start)

    def _row(self, item: Tag) -> Node:
        """A list's row: a link that holds an entry's name and summary, and perhaps a note."""
        link = item.a or item
        name, summary, note = (link.find(name, recursive=False) for name in ("strong", "span", "small"))
        return node(
            "row",
            self.line(summary.children) if summary else [],
            name=node(
                "link",
                self.line((name or link).children),
                to=self.address(str(link.get("href", ""))),
                in_prose=False,
            ),
            note=self.line(note.children) if note else [],
        )

    def _definitions(self, tag: Tag) -> Node:
        rows: list[Node] = []
        for each in tag.find_all(("dt", "dd")):
            if each.name == "dt":
                # When an outcome applies can be a whole sentence, which needs the wider side.
                when = [node("paragraph", self.line(each.small.extract()), role="when")] if each.small else []
                rows.append(node("definition", when, term=self.line(each.children)))
            elif rows:
                rows[-1]["body"] += self.blocks(each.children)
        role = next((role for role in ("stats", "ruling") if f"rb-{role}" in classes(tag)), "outcomes")
        return node("definitions", rows, role=role)

    def _dice(self, tag: Tag) -> Node:
        label = tag.select_one(".rb-dice__label")
        dice = [
            node(
                "die",
                self.line(die.b or ()),
                mark=self.line(die.small or ()),
                counts="rb-die--dropped" not in classes(die),
            )
            for die in tag.select(".rb-die")
        ]
        return node("dice", [node("throw", dice, title=self.line(label or ()))])
