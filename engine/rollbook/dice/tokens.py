"""Cleaned text cut into tokens, with a cursor that can point back at what was typed."""

import re
from typing import NamedTuple

from rollbook.dice.cleaning import clean, one_line
from rollbook.dice.limits import MAX_NUMBER
from rollbook.errors import RollbookError

_KEYWORD = "floor|ceil|round|min|max|mi|ma|k[hl]?|d[hlfc]?|p[hl]|r[or]?|cs|vs|e(?![a-z])|xo?|f"
_PREFIX = re.compile(r"\s*[/!]\s*r(?:oll)?")
# A run of letters is keywords only if all of it is, so that `fire` is not `f` and a stray `ire`.
# `(?>...*)` stands for `*+`, which Python 3.11.2, as in Debian 12, gets wrong after a group.
_TOKEN = re.compile(
    rf"(?P<number>[0-9]+)|(?P<keyword>(?:{_KEYWORD})(?=(?>(?:{_KEYWORD})*)(?![a-z])))|(?P<word>[a-z]+)"
    r"|(?P<label>\[[^\[\]]*\])|(?P<comment>#[^\n\r\v\f]*)|[<>]\s*=|\S"
)


class Token(NamedTuple):
    """`kind` is number, word, label, comment or end; a keyword or symbol is its own kind."""

    kind: str
    text: str
    start: int
    stop: int


class Tokens:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        cleaned, places = clean(typed)
        prefix = _PREFIX.match(cleaned)
        self.all: list[Token] = []
        for match in _TOKEN.finditer(cleaned, prefix.end() if prefix else 0):
            kind, text = match.lastgroup, match[0]
            if kind is None or kind == "keyword":
                kind = text = "".join(text.split())
            self.all.append(Token(kind, text, places[match.start()], places[match.end() - 1] + 1))
        end = self.all[-1].stop if self.all else len(typed)
        self.all.append(Token("end", "", end, end))
        self.position = 0
        self.next = self.last = self.all[0]

    def take(self) -> Token:
        self.last = self.next
        if self.last.kind != "end":
            self.position += 1
            self.next = self.all[self.position]
        return self.last

    def skip(self, kind: str) -> bool:
        if self.next.kind != kind:
            return False
        self.take()
        return True

    @property
    def after_next(self) -> Token:
        return self.all[min(self.position + 1, len(self.all) - 1)]

    def digits_follow(self) -> bool:
        """Whether digits touch the right side of the next token."""
        after = self.after_next
        return after.kind == "number" and after.start == self.next.stop

    def take_number(self) -> int:
        token = self.take()
        # The length limit on the whole text keeps this within what `int` will read.
        number = int(token.text)
        if number > MAX_NUMBER:
            raise self.error(token, f"This number is too large: the limit is {MAX_NUMBER:,}.")
        return number

    def take_signed_number(self) -> int:
        """The number that the last token needs."""
        owner = self.last
        negative = self.skip("-")
        if self.next.kind != "number":
            raise self.error(self.next, f"A number must follow {self.quote(owner)}.")
        return -self.take_number() if negative else self.take_number()

    def take_text(self) -> str:
        """A label or comment as it was typed, without its marks."""
        token = self.take()
        return one_line(self.typed[token.start + 1 : token.stop - (token.kind == "label")])

    def quote(self, token: Token) -> str:
        text = self.typed[token.start : token.stop]
        if not one_line(text):
            return f"the character U+{ord(text[0]):04X}"
        text = one_line(text)
        return f'"{text}"' if len(text) <= 24 else f'"{text[:23]}…"'

    def rewrite(self, start: int, stop: int, replacement: str) -> str:
        return self.typed[:start] + replacement + self.typed[stop:]

    def error(self, token: Token, message: str, *suggestions: str) -> RollbookError:
        return RollbookError(message, column=token.start + 1, suggestions=suggestions)
