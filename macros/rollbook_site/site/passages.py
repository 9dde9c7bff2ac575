"""Cuts a rendered page into the sentences, stats and table rows that search can show as an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

# A table row is a pair: how a result shows it, with its column names, and the words that stand in the row.
Passage = str | tuple[str, str]

_VOID_TAGS = {"br", "hr", "img", "input", "wbr"}
_SKIPPED_TAGS = {"details", "form", "header", "noscript", "svg"}
_LISTS_OF_LINKS = {"rb-chips", "rb-route", "rb-rows"}
_SKIPPED_CLASSES = {
    *_LISTS_OF_LINKS,
    *("rb-case", "rb-flavour", "rb-kind", "rb-note--automation", "rb-small", "rb-summary"),
}
_ASIDE_CLASSES = {"rb-example", "rb-note", "rb-price", "rb-table--links"}
_BLOCK_TAGS = {"blockquote", "dd", "div", "dl", "li", "ol", "p", "table", "ul"}

# Most of a page's bytes answer nothing, and cutting them first makes parsing several times quicker.
_PAGE_END = re.compile(r'<h2 id="(?:how-it-fights|foe-rating|our-rulings|flavor|see-also|referred-to-by)"')
_NUMBER_GRIDS = re.compile(r'<table class="[^"]*rb-(?:chances|attitudes).*?</table>', re.DOTALL)

_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z\d\"“])")
_REFERS_BACK = re.compile(r"(?:It|Its|That|This|These|They|Then|Otherwise|So|But|For example)\b")
_SHORTEST_PASSAGE = 30
_LONGEST_JOINED = 200


@dataclass
class Part:
    """What stands under one heading. Asides are examples and notes, which count for less."""

    id: str = ""
    name: str = ""
    lines: list[Passage] = field(default_factory=list)
    asides: list[Passage] = field(default_factory=list)


def parts_of(html: str) -> list[Part]:
    """The first part is what comes before any heading."""
    parser = _TreeParser()
    parser.feed(f"<div>{_NUMBER_GRIDS.sub('', _PAGE_END.split(html, maxsplit=1)[0])}</div>")
    parts = [Part()]
    _collect(parser.tree.close(), parts, is_aside=False)
    return parts


class _TreeParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in _VOID_TAGS:
            self.tree.end(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID_TAGS:
            self.tree.end(tag)

    def handle_data(self, data: str) -> None:
        self.tree.data(data)


def _collect(element: Element, parts: list[Part], is_aside: bool) -> None:
    classes = set(element.get("class", "").split())
    if element.tag in _SKIPPED_TAGS or element.tag.startswith("rb-") or classes & _SKIPPED_CLASSES:
        return
    is_aside = is_aside or bool(classes & _ASIDE_CLASSES)
    passages = parts[-1].asides if is_aside else parts[-1].lines
    if element.tag == "h2":
        parts.append(Part(element.get("id", ""), _text(element)))
    elif element.tag == "table":
        passages.extend(_rows(element))
    elif element.tag == "div" and (label := element.find("dt")) is not None:
        passages.append(f"{_text(label)}: {' '.join(map(_text, element.iterfind('dd')))}")
    elif element.tag in ("p", "li", "dd") and not any(child.tag in _BLOCK_TAGS for child in element):
        if not _is_a_button(element):
            passages.extend(_sentences(_text(element)))
    else:
        for child in element:
            _collect(child, parts, is_aside)


def _is_a_button(element: Element) -> bool:
    return any("rb-button" in child.get("class", "") for child in element)


def _text(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _rows(table: Element) -> Iterator[Passage]:
    columns = [_text(cell) for cell in table.iterfind("thead/tr/*")]
    for row in table.iterfind("tbody/tr"):
        cells = [_text(cell) for cell in row]
        names = columns if len(columns) == len(cells) else [""] * len(cells)
        named = [f"{name}: {cell}" if name else cell for name, cell in zip(names, cells, strict=True) if cell]
        yield " · ".join(named), " ".join(cells)


def _sentences(text: str) -> list[str]:
    """Splits text into sentences. One that is very short, or refers back, is joined to its neighbour."""
    sentences: list[str] = []
    for sentence in filter(None, _SENTENCE_END.split(text)):
        last = sentences[-1] if sentences else ""
        is_bound = len(last) < _SHORTEST_PASSAGE or _REFERS_BACK.match(sentence)
        if last and is_bound and len(last) + len(sentence) < _LONGEST_JOINED:
            sentences[-1] = f"{last} {sentence}"
        else:
            sentences.append(sentence)
    return sentences
