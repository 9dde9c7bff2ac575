"""The data that a book is made of. `typst/blocks.typ` and `typst/text.typ` draw each type of node."""

import re
from collections.abc import Iterator
from typing import Any

# A dict with a `type`. What it holds is under `body`: a list of nodes and, within a line, of strings.
Node = dict[str, Any]
Inline = list[str | Node]

# The most letters that a column can take with no place to break the line.
_LONGEST_WORD = 28
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufe00-\ufe0f\ufeff]")


def node(kind: str, body: Any = (), /, **fields: Any) -> Node:
    return {"type": kind, "body": list(body), **fields}


def walk(value: Any) -> Iterator[Node]:
    """Every node within some data, in reading order."""
    if isinstance(value, dict):
        if "type" in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from walk(each)


def text_of(value: str | Node | list[Any]) -> str:
    """The words of some nodes, without their styles."""
    if isinstance(value, str):
        return value
    return "".join(map(text_of, value["body"] if isinstance(value, dict) else value))


def for_print(text: str, before: str = " ") -> str:
    """Text with curly quotes, single spaces, and places to break any word too long for a column.

    `before` is the character that precedes it, which tells whether a quote at its start opens or closes.
    """
    text = before + re.sub(r"[ \t-\r]+", " ", _INVISIBLE.sub("", text))
    text = re.sub(r'(?<=[\s(\[—])"', "“", text)
    # One that is never closed is an apostrophe, as in 'em.
    text = re.sub(r"(?<=[\s(\[—“])'(?=$|.{0,300}?\S'(?!\w))", "‘", text)
    text = text[len(before) :].replace('"', "”").replace("'", "’")
    return breakable(text)


def breakable(text: str) -> str:
    return re.sub(
        rf"[^\s/-]{{{_LONGEST_WORD},}}", lambda word: "\u200b".join(re.findall(".{1,8}", word[0])), text
    )
