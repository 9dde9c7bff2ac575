"""Explains a token that fits nowhere, and guesses what was meant."""

import unicodedata
from fractions import Fraction

from rollbook.dice.modifiers import MODIFIERS
from rollbook.dice.tokens import Token, Tokens
from rollbook.errors import RollbookError

_OPERAND_STARTS = ("number", "d", "df", "(", "floor", "ceil")
_SPELLINGS = ("kh", "kl", "dh", "dl", "ro", "rr", "cs", "vs", "dc", "min", "max", "floor", "ceil")
_OTHER_WORDS = {"keep": "kh", "drop": "dl", "plus": "+", "minus": "-", "times": "*", "and": "+", "w": "d"}


def missing_operand(tokens: Tokens) -> RollbookError:
    """The error for a place where dice or a number should begin."""
    token, before = tokens.next, tokens.last
    at_start = token is before
    if token.kind in ("end", "comment", ")") and not at_start:
        return tokens.error(
            token,
            f"Dice or a number must follow {tokens.quote(before)}.",
            tokens.rewrite(before.start, before.stop, ""),
        )
    if token.kind in ("end", "comment"):
        return tokens.error(token, "There is nothing to roll. Type some dice, such as 2d6+3.")
    if token.kind == "label":
        return tokens.error(token, "A label goes after the dice or number that it names, as in 2d6[fire].")
    return _odd_character(tokens, token) or tokens.error(
        token,
        f"Expected dice or a number, but found {tokens.quote(token)}.",
        *(_respellings(tokens, token) or [tokens.without(token)]),
    )


def left_over(tokens: Tokens) -> RollbookError:
    """The error for a token after a complete roll."""
    token, before = tokens.next, tokens.last
    without = tokens.without(token)
    if before.kind == "comment":
        return tokens.error(token, "A comment ends with its line. Roll one line at a time.")
    if token.kind == ")":
        return tokens.error(token, 'This ")" closes nothing.', without)
    if token.kind in ("+", "-", "*", "/"):
        return tokens.error(token, "A test comes last, and its target is one plain number.")
    if token.kind == "x":
        return tokens.error(token, 'Use "*" to multiply.', tokens.rewrite(token.start, token.stop, "*"))
    if token.kind == "d" and before.kind == ")":
        return tokens.error(token, "The number of dice must be a plain number.")
    if token.kind in _OPERAND_STARTS:
        return tokens.error(
            token,
            f'An operator such as "+" is missing before {tokens.quote(token)}.',
            *(
                tokens.rewrite(before.stop, token.start, sign)
                for sign in ("*+" if token.kind == "(" else "+")
            ),
        )
    if token.kind in MODIFIERS:
        return tokens.error(token, f"{tokens.quote(token)} must come straight after dice, as in 4d6kh3+2.")
    if token.kind == "[":
        return tokens.error(
            token, 'This label needs a "]" before any other "[".', tokens.typed.rstrip() + "]"
        )
    if token.kind == "word":
        return tokens.error(
            token,
            f'{tokens.quote(token)} is not dice notation. A comment starts with "#".',
            *(_respellings(tokens, token) or [tokens.rewrite(token.start, token.start, "# ")]),
        )
    return _odd_character(tokens, token) or tokens.error(
        token, f"Cannot read {tokens.quote(token)} here.", without
    )


def split_number(tokens: Tokens, whole: Token) -> RollbookError:
    """The error for `1.5` or `1,000`, with the cursor on the digits after the mark."""
    mark, digits = tokens.last, tokens.next
    if mark.kind == "," and len(digits.text) == 3:
        return tokens.error(mark, "Write numbers without commas.", tokens.rewrite(mark.start, mark.stop, ""))
    fraction = Fraction(f"{whole.text}.{digits.text}")
    return tokens.error(
        mark,
        "Numbers must be whole. Divide to get a fraction.",
        tokens.rewrite(whole.start, digits.stop, f"({fraction})"),
    )


def _odd_character(tokens: Tokens, token: Token) -> RollbookError | None:
    if len(token.text) == 1 and unicodedata.category(token.text) in ("No", "Nl"):
        return tokens.error(
            token,
            f"{tokens.quote(token)} is not a plain digit.",
            tokens.without(token),
        )
    return None


def _respellings(tokens: Tokens, token: Token) -> list[str]:
    word = token.text
    if word in _OTHER_WORDS:
        near = [_OTHER_WORDS[word]]
    else:
        near = [each for each in _SPELLINGS if each[0] == word[0] and _one_slip_apart(each, word)]
    return [tokens.rewrite(token.start, token.stop, each) for each in near]


def _one_slip_apart(first: str, second: str) -> bool:
    """Whether one wrong, missing, extra or swapped letter separates two words."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}

    return len(second) > 1 and bool(shortened(first) & shortened(second))
