"""Finds the rolls in a sentence. A roll is found whole or not at all, so no button rolls part of one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rollbook import RollbookError
from rollbook.dice import parse

_RULES = r"(?:(?:k[hl]?|[dp][hl]|r[or]|cs|f|min?|max?|xo|e|!!?)(?:[<>]?=?[0-9]+)?)*"
_DIE = rf"[dD](?:[0-9]+|%|F){_RULES}"
_NUMBER = r"[0-9]+(?:[.,][0-9]+)*"
_OPERATOR = r"(?:\s?[-+−–×*/÷]\s?|\s?x\s?(?=[0-9]))"
_SIMPLE = rf"(?:[0-9]*{_DIE}|{_NUMBER})"
_OPERAND = (
    rf"(?:\({_SIMPLE}(?:{_OPERATOR}{_SIMPLE})*\)(?:{_DIE})?|{_SIMPLE}|\{{[^{{}}]*\}}{_RULES}"
    r"|(?:max|min|floor|ceil|round)\((?:[^()]|\([^()]*\))*\))"
)
_CANDIDATE = re.compile(rf"{_OPERAND}(?:{_OPERATOR}{_OPERAND})*")
# Dice that are zero, or have one side and no count, and ranges or choices such as "d4–d12" and "1d8/1d10".
_NOT_A_ROLL = re.compile(r"(?<![0-9])(?:0d|d1(?![0-9]))|d[0-9]+(?:–|\s?/\s?)[0-9]*d", re.IGNORECASE)

_OCCASION = r"(?:turn|round|second|minute|hour|day|night|week|attack|hit|use|target)\b"
# What, just before or after some dice, shows that they are only part of a roll.
_ROLL_STARTS_EARLIER = re.compile(
    r"(?:[\w)}−–-]|[-−–×*/÷]\s|[×*/÷]|\S\+|\+\s|\b(?:plus|minus|times|twice|double|half(?: of)?)\s)$",
    re.IGNORECASE,
)
_ROLL_CONTINUES = re.compile(
    rf"[\w%²³½]|\s?[-−–—]\s?\w(?<![a-z])|\s?[-−–]|\s(?:x|times)\s(?!a\b|per\b)"
    rf"|(?:\s[a-z]+){{0,2}}?(?:\s?[+×*÷]|\s?/\s?(?!\s|{_OCCASION})"
    r"|\s(?:plus|minus|(?:multiplied|divided) by)\b"
    rf"|\s(?:per|for each|for every)\s(?!{_OCCASION}))"
    r"|,?\s(?:and\s|then\s)?(?:drop|keep|re-?roll|explod)(?:ping|ing|e)?"
    r"\s(?:the\s)?(?:high|low|best|worst|[0-9]|on)"
    r"|\swith (?:dis)?advantage"
)
# A die with no count is not a roll after a count in words, nor when it names a place on a map.
_COUNT_OR_PLACE = re.compile(
    r"\b(?:[0-9]+|X|(?i:two|three|four|five|six|seven|eight|nine|ten|many|door|room|area|square|hex|tile|deck))\s$"
)


class FoundRoll(NamedTuple):
    """Where a roll stands in the text, and the notation that rolls it."""

    start: int
    end: int
    notation: str


def find_rolls(text: str, before: str = "", after: str = "") -> Iterator[FoundRoll]:
    """`before` and `after` are the rest of the paragraph, where a roll may go on in a link or in bold."""
    if not re.search(_DIE, text):
        return
    paragraph = before + text + after
    for match in _CANDIDATE.finditer(paragraph):
        start, end = match.start() - len(before), match.end() - len(before)
        if start < 0 or end > len(text) or not re.search(_DIE, match[0]) or _NOT_A_ROLL.search(match[0]):
            continue
        left, right = paragraph[: match.start()][-20:], paragraph[match.end() :]
        if _ROLL_STARTS_EARLIER.search(left) or _ROLL_CONTINUES.match(right):
            continue
        if match[0][0] in "dD" and _COUNT_OR_PLACE.search(left):
            continue
        if re.fullmatch(r"\([^()]*\)", match[0]):
            start, end = start + 1, end - 1
        notation = re.sub(r"(?<=[0-9]),(?=000\b|[0-9]{3}(?![0-9d])[^)}]*$)", "", text[start:end])
        notation = re.sub(r"(?<![a-z])x(?=\s?[0-9])", "×", notation)
        if _parses_without_warnings(notation):
            yield FoundRoll(start, end, notation)


def _parses_without_warnings(notation: str) -> bool:
    try:
        return not parse(notation).warnings
    except RollbookError:
        return False
