"""Cuts text into the separate rolls that it asks for: `d20+4; d8+2`, `6#4d6dl1` or `repeat(4d6dl1,6)`."""

import re
from typing import NamedTuple

from rollbook.dice.cleaning import clean

# These are compiled on first use, since most rolls never need them.
_LABEL_OR_SEPARATOR = r"\[[^\[\]]*\]|[;#]"
_PREFIX = r"\s*(?:[/!]\s*r(?:oll)?\s*)?"
_HASH = _PREFIX + r"(?P<times>[0-9]+)#\s*(?=(?:[-+({0-9\s]|max|min|floor|ceil|round)*d\s*(?:[0-9%]|f\b))"
_REPEAT = _PREFIX + r"repeat\s*\((?P<roll>.*),\s*(?P<times>[0-9]+)\s*\)\s*\.?\s*(?P<comment>#.*)?"


class Piece(NamedTuple):
    """Where the text of one roll stands in the whole, how often it is rolled, and a comment outside it."""

    start: int
    stop: int
    times: int = 1
    comment: str = ""


def split(text: str) -> list[Piece]:
    if text.isascii() and ";" not in text and "#" not in text and "repeat" not in text.lower():
        return [Piece(0, len(text))]
    cleaned, places = clean(text)
    pieces = []
    start = 0
    while True:
        repeated = re.compile(_HASH).match(cleaned, start)
        first = repeated.end() if repeated else start
        stop = _end_of_roll(cleaned, first)
        if call := re.compile(_REPEAT).fullmatch(cleaned[:stop].rstrip(), start):
            comment = text[places[call.start("comment")] + 1 : places[stop]] if call["comment"] else ""
            pieces.append(
                Piece(places[call.start("roll")], places[call.end("roll")], int(call["times"]), comment)
            )
        else:
            pieces.append(
                Piece(places[first] if first else 0, places[stop], int(repeated["times"]) if repeated else 1)
            )
        start = stop + 1
        if not cleaned[start:].strip():
            return pieces


def _end_of_roll(cleaned: str, start: int) -> int:
    """A comment runs to the end of the text, even past a semicolon."""
    for match in re.compile(_LABEL_OR_SEPARATOR).finditer(cleaned, start):
        if match[0] == ";":
            return match.start()
        if match[0] == "#":
            break
    return len(cleaned)
