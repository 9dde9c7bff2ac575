"""Dice notation with a character's values in it, such as `2d6 + grit` or `(wits + bonus)d6kh1`.

A name stands for its value, and so does anything in brackets that holds no dice.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, NamedTuple

from rollbook.errors import RollbookError
from rollbook.rules.content import Holds
from rollbook.rules.content.formula import MAX_DEPTH, MAX_LENGTH

DiceText = Annotated[int | str, Holds("dice-text")]

_NAME = re.compile(r"[a-z][a-z0-9]*(?:[-.][a-z][a-z0-9]*)*")
_DIE = re.compile(r"(?<![a-z])d(?:[0-9%({]|f(?![a-z]{3}))")
_LABEL = re.compile(r"\[[^\]]*\]")
_CLOSERS = {"(": ")", "{": "}"}


class Slot(NamedTuple):
    """A formula whose value goes into the notation."""

    formula: str


def has_dice(text: int | str) -> bool:
    return bool(_DIE.search(str(text)))


@lru_cache(maxsize=1024)
def pieces(text: str) -> tuple[str | Slot, ...]:
    """The notation's own characters, and the formulas between them."""
    if len(text) > MAX_LENGTH:
        raise RollbookError(f"dice may be {MAX_LENGTH} characters long, and these have {len(text)}")
    found = tuple(_pieces(text, 0)) if has_dice(text) else (Slot(_without_braces(text)),)
    for one, other in pairwise(found):
        if (isinstance(one, Slot) or one[-1].isdigit()) and isinstance(other, Slot):
            raise RollbookError(f"in '{text}', '{other.formula}' needs a sign such as + before it")
        if isinstance(one, Slot) and other[0].isdigit():
            raise RollbookError(f"in '{text}', '{one.formula}' needs a sign such as + after it")
    return found


def _pieces(text: str, depth: int) -> Iterator[str | Slot]:
    at = 0
    while at < len(text):
        # Letters straight after dice are the notation's own, as in `4d6kh3`.
        starts_a_word = not (at and (text[at - 1].isalnum() or text[at - 1] in ")}]!%"))
        name = _NAME.match(text, at) if starts_a_word and not _DIE.match(text, at) else None
        opens = name.end() if name else at
        if text[opens : opens + 1] in ("(", *(() if name else "{")):
            closes = _closing(text, opens)
            inner = text[opens + 1 : closes]
            if not has_dice(inner):
                yield Slot(_without_braces(text[at : closes + 1] if name else inner))
            elif depth >= MAX_DEPTH:
                raise RollbookError(f"these dice nest deeper than {MAX_DEPTH}")
            else:
                yield from (text[at : opens + 1], *_pieces(inner, depth + 1), text[closes])
            at = closes + 1
        elif name:
            yield Slot(name[0])
            at = name.end()
        else:
            label = _LABEL.match(text, at)
            yield label[0] if label else text[at]
            at = label.end() if label else at + 1


def _without_braces(text: str) -> str:
    return text.replace("{", "(").replace("}", ")")


def _closing(text: str, opens: int) -> int:
    depth = 0
    for at in range(opens, len(text)):
        depth += (text[at] == text[opens]) - (text[at] == _CLOSERS[text[opens]])
        if not depth:
            return at
    raise RollbookError(f"in '{text}', a bracket is not closed")


def formulas_in(text: int | str) -> list[str]:
    return [each.formula for each in pieces(str(text)) if isinstance(each, Slot)]


def with_dice_fields(text: int | str, dice: Mapping[str, str]) -> str:
    """Puts an entry's own dice, such as a weapon's `damage`, in the place of their field's id."""

    def replacement(name: re.Match[str]) -> str:
        own = dice.get(name[0], name[0]).lower()
        is_one_term = not re.search(r"[-+*/ ]", own)
        return own if is_one_term or name[0] not in dice or name[0] == str(text) else f"({own})"

    return _NAME.sub(replacement, str(text)) if dice else str(text)


def filled(text: int | str, value_of: Callable[[str], str | int]) -> str:
    """Plain notation. A number of dice below zero is zero, and adding 0 is left out."""
    parts, written = pieces(str(text)), ""
    for part, following in zip(parts, (*parts[1:], ""), strict=True):
        value = value_of(part.formula) if isinstance(part, Slot) else part
        written += str(max(0, value) if isinstance(value, int) and following == "d" else value)
    # A step die of 0 is no die. Any size will do for none of it.
    written = re.sub(r"(?<![a-z0-9])[0-9]*d0(?![0-9])", "0d12", written)
    written = re.sub(r"([-+])\s*-(?=[0-9])", lambda signs: "+ " if signs[1] == "-" else "- ", written)
    return re.sub(r"(?<=[\w)}\]!%])\s*[-+]\s*0(?=\s*(?:[-+,)}]|$))", "", written)
