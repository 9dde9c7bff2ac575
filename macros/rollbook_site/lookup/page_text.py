"""The rules on an entry's page as plain text, so that a terminal says just what the page says."""

import re
from html.parser import HTMLParser
from itertools import pairwise
from typing import NamedTuple

_VOID_TAGS = {"br", "hr", "img", "input", "source", "wbr"}
_SKIPPED_TAGS = {"form", "noscript", "script", "svg", "template"}
# The kind, the summary and the stat line are given apart from the text.
_SKIPPED_CLASSES = {"rb-actions", "rb-button", "rb-chances", "rb-kind", "rb-summary", "rb-tree"}
_PARAGRAPHS = {"blockquote", "caption", "dl", "h2", "h3", "ol", "p", "section", "table", "ul"}
_LINES = {"br", "div", "dt", "figcaption", "li", "summary", "tr"}
# Stand-ins for line breaks, until the page's own white space has been tidied.
_LINE, _PARAGRAPH = "\x01", "\x02"
# These depend on what comes next: a heading needs text under it, and a label's colon needs words after it.
_HEADING, _COLON = "\x03", "\x04"
_STAND_INS = re.compile("[\x01-\x04]")


class PageText(NamedTuple):
    stat_line: list[tuple[str, str]]
    text: str


class _Open(NamedTuple):
    tag: str
    classes: frozenset[str]
    is_shown: bool
    is_skipped: bool
    is_stat: bool


def page_text(html: str) -> PageText:
    """Takes the top of the page, its sections and its examples. The rest only lists other pages."""
    parser = _TextParser()
    parser.feed(html)
    written = "".join(parser.pieces).split(_PARAGRAPH)
    paragraphs = [
        text for each in written if (text := "\n".join(filter(None, map(_tidied, each.split(_LINE)))))
    ]
    kept = (
        each.replace(_HEADING, "")
        for each, following in pairwise([*paragraphs, _HEADING])
        if not (each.startswith(_HEADING) and following.startswith(_HEADING))
    )
    rows = [(" ".join(label.split()), " ".join(value.split())) for label, value in parser.stats]
    return PageText(rows, "\n\n".join(kept))


def _tidied(line: str) -> str:
    return " ".join(line.split()).removesuffix(" |").removesuffix(_COLON).replace(_COLON, ":")


class _TextParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.stats: list[list[str]] = []
        self._open = [_Open("", frozenset(), is_shown=False, is_skipped=False, is_stat=False)]
        self._numbers: list[int] = []
        self._is_aside = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named, parent = dict(attrs), self._open[-1]
        classes = frozenset((named.get("class") or "").split())
        starts = "data-peek-body" in named or tag == "section" or "rb-example" in classes
        is_skipped = tag in _SKIPPED_TAGS or tag.startswith("rb-") or bool(classes & _SKIPPED_CLASSES)
        here = _Open(
            tag,
            classes,
            is_shown=parent.is_shown or starts,
            is_skipped=parent.is_skipped or is_skipped,
            is_stat=parent.is_stat or "rb-stats" in classes,
        )
        if tag not in _VOID_TAGS:
            self._open.append(here)
        if here.is_stat and tag == "dt":
            self.stats.append(["", ""])
        elif here.is_shown and not (here.is_skipped or here.is_stat):
            self.pieces.append(self._opening(here, parent, named))

    def _opening(self, here: _Open, parent: _Open, named: dict[str, str | None]) -> str:
        if here.tag == "img":
            return f"{_PARAGRAPH}Picture: {named.get('alt') or ''}{_LINE}"
        if here.tag == "ol":
            self._numbers.append(0)
        if here.tag == "li" and parent.tag == "ol":
            self._numbers[-1] += 1
            return f"{_LINE}{self._numbers[-1]}. "
        if here.tag == "li":
            return f"{_LINE}- "
        if here.tag == "h2":
            return _PARAGRAPH + _HEADING
        if here.tag == "small":
            # Small print is an aside, unless it is all that its label has.
            self._is_aside = not "".join(self.pieces[-6:]).rstrip().endswith(_COLON)
            return " (" if self._is_aside else " "
        if here.tag == "dd" or "rb-die" in here.classes:
            return " "
        # These paragraphs run on from their label or their bullet.
        if here.tag == "p" and (parent.tag in ("li", "dd") or "rb-note" in parent.classes):
            return " "
        if here.tag in _PARAGRAPHS or here.classes & {"rb-note", "rb-example"}:
            return _PARAGRAPH
        return _LINE if here.tag in _LINES else ""

    def handle_endtag(self, tag: str) -> None:
        if tag in _VOID_TAGS or len(self._open) == 1:
            return
        here, parent = self._open.pop(), self._open[-1]
        if not here.is_shown or here.is_skipped or here.is_stat:
            return
        if tag == "ol":
            self._numbers.pop()
        is_label = tag == "strong" and ("rb-note" in parent.classes or parent.tag == "a")
        if tag == "dt" or is_label:
            self.pieces.append(f"{_COLON} ")
        elif tag == "small" and self._is_aside:
            self.pieces.append(")")
        elif tag in ("td", "th"):
            self.pieces.append(" | ")
        elif tag in ("h2", "h3", "table", "caption", "ol", "ul", "dl"):
            self.pieces.append(_PARAGRAPH)

    def handle_data(self, data: str) -> None:
        here = self._open[-1]
        if here.is_stat and self.stats and not here.is_skipped:
            self.stats[-1][0 if any(each.tag == "dt" for each in self._open) else 1] += data
        elif here.is_shown and not (here.is_skipped or here.is_stat):
            self.pieces.append(_STAND_INS.sub(" ", data))
