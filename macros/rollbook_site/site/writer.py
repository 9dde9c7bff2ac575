"""Prose as HTML for one page: links, roll buttons, and terms linked at first mention."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from rollbook.games import code_for
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.content.prose import LINK, link_name
from rollbook.rules.views.plain_sums import plain_sum
from rollbook_site.site.addresses import link_url, relative
from rollbook_site.site.mentions import Mentions
from rollbook_site.site.prose_rolls import find_rolls


class Writer:
    """Remembers what it has linked, so use one for each page and call it in reading order."""

    def __init__(self, book: Rulebook, mentions: Mentions, page_url: str) -> None:
        self.book, self.mentions, self.page_url = book, mentions, page_url
        self.linked: set[str] = set()

    def block(self, text: str) -> Markup:
        return Markup(_MARKDOWN.render(text, {"writer": self}).strip())

    def inline(self, text: str) -> Markup:
        return Markup(_MARKDOWN.renderInline(text, {"writer": self}))

    def href(self, address: str) -> str:
        return relative(link_url(self.book.game.id, address), self.page_url)

    def link(self, address: str, words: str | None = None, *, preview: bool = False) -> Markup:
        """A link that opens its page, or with `preview` one that first shows the entry in place."""
        self.linked.add(address.partition("#")[0])
        is_elsewhere = not link_url(self.book.game.id, address).startswith(self.page_url + "#")
        is_entry = "/" in address and address.partition("/")[0] in self.book.game.collections
        mark = Markup(" data-peek") if preview and is_entry and is_elsewhere else ""
        words = words or link_name(self.book, address)
        return Markup('<a href="{}"{}>{}</a>').format(self.href(address), mark, words)

    def rolls(self, notation: str) -> Markup:
        """The HTML attributes that make a button roll. With `data-sum` it need not wait for the engine."""
        attributes = Markup('data-roll="{0}" aria-label="Roll {0}"').format(notation)
        if dice := plain_sum(notation):
            attributes += Markup(' data-sum="{}"').format(json.dumps(encode_sparse(dice)))
            if request := code_for(self.book.game.id).dice_request(self.book, dice):
                attributes += Markup(' data-request="{}"').format(json.dumps(request))
        return attributes

    def roll_button(self, notation: str, words: str | None = None) -> Markup:
        button = '<button type="button" class="rb-inline-roll" {}><span>{}</span></button>'
        return Markup(button).format(self.rolls(notation), words or notation)

    def with_buttons(self, text: str, before: str = "", after: str = "") -> Markup:
        pieces, done = [], 0
        for start, end, notation in find_rolls(text, before, after):
            pieces += [text[done:start], self.roll_button(notation, text[start:end])]
            done = end
        return Markup("").join([*pieces, text[done:]])

    def words(self, text: str, before: str, after: str = "") -> Markup:
        return Markup("").join(self._pieces(text, before, after))

    def _pieces(self, text: str, before: str, after: str) -> Iterator[Markup]:
        done = 0
        for mention in self.mentions.find(text, before):
            is_this_page = link_url(self.book.game.id, mention.address) == self.page_url
            if mention.address not in self.linked and not is_this_page:
                yield self.with_buttons(
                    text[done : mention.start], before + text[:done], text[mention.start :] + after
                )
                yield self.link(mention.address, text[mention.start : mention.end], preview=True)
                done = mention.end
        yield self.with_buttons(text[done:], before + text[:done], after)


def _read_link(state: StateInline, silent: bool) -> bool:
    match = LINK.match(state.src, state.pos)
    if match is None:
        return False
    if not silent:
        token = state.push("entry_link", "a", 0)
        token.content, token.meta = match[2] or "", {"address": match[1]}
    state.pos = match.end()
    return True


def _join_lines(state: StateCore) -> None:
    """Turns soft line breaks into spaces, so that a name split over two lines of YAML is still found."""
    for token in (child for block in state.tokens for child in block.children or ()):
        if token.type == "softbreak":
            token.type, token.content = "text", " "


def _draw_link(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    token = tokens[index]
    return str(env["writer"].link(token.meta["address"], token.content, preview=True))


def _draw_text(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    earlier = tokens[:index]
    if sum(token.nesting for token in earlier if token.tag == "a"):
        return str(escape(tokens[index].content))
    return str(env["writer"].words(tokens[index].content, _plain(earlier), _plain(tokens[index + 1 :])))


def _plain(tokens: Sequence[Token]) -> str:
    return "".join("link" if token.type == "entry_link" else token.content for token in tokens)


def _draw_image(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, _env: Any) -> str:
    token = tokens[index]
    return str(Markup('<a href="{}">{}</a>').format(token.attrs["src"], token.content or "Image"))


# No HTML, and an image is only a link: content can neither run scripts nor call another host.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("lheading")
_MARKDOWN.add_render_rule("image", _draw_image)
# Sections are a page's own headings, so any in the text stand below them.
_MARKDOWN.add_render_rule("heading_open", lambda *_: "<h3>")
_MARKDOWN.add_render_rule("heading_close", lambda *_: "</h3>")
_MARKDOWN.inline.ruler.before("link", "entry_link", _read_link)
_MARKDOWN.add_render_rule("entry_link", _draw_link)
_MARKDOWN.add_render_rule("text", _draw_text)
_MARKDOWN.core.ruler.before("text_join", "join_lines", _join_lines)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="rb-scroll"><table class="rb-table">')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")
