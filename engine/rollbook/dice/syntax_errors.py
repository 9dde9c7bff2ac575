"""Explains a token that fits nowhere, and guesses what was meant.

A guess never drops part of the roll, turns notation into a comment, or puts in a number that nobody typed.
"""

import re
import unicodedata
from fractions import Fraction

from rollbook.dice.modifiers import COMPARISONS, MODIFIERS
from rollbook.dice.tokens import Token, Tokens
from rollbook.errors import RollbookError

_OPERAND_STARTS = ("number", "d", "df", "(", "{")
_OPERATORS = ("+", "-", "*", "/")
# Near misses of the other rules, such as "ra" and "cf", are rules of their own in other rollers.
_RULE_SPELLINGS = ("kh", "kl")
_FUNCTIONS = ("floor", "ceil", "round", "min", "max")
# Words that may change a roll, and so are never offered as a label or comment.
_RULE_WORDS = (
    "(dis)?adv.*|dis|with|keep.*|kept|drop.*|discard.*|re-?roll.*|explod.*|compound.*|penetrat.*"
    "|crit.*|half|halve.*|doubl.*|tripl.*|twice|thrice|once|times|again|plus|minus|add.*|subtract.*|divid.*"
    "|multipl.*|round.*|floor|ceil|abs|max.*|min(imum)?|average|avg|sum|count.*|success.*|fail.*|botch.*"
    "|hits|high(e(r|st))?|low(e(r|st))?|best|worst|middle|mod(ifier)?|bonus|penalty|prof.*|level|per|each|wild"
    "|not?|without|or|and|if|under|over|above|below|versus|against|ac|tn|repeat.*|unique|die|dice"
    "|one|two|three|four|five|six|seven|eight|nine|ten|ones|twos|sixes|tens|[a-z]|ie|ir|cf|sf|ms|kh.|kl."
)
_OFTEN_MISSPELLED = ("advantage", "disadvantage", "highest", "lowest", "reroll", "explode", "keep", "drop")


def missing_operand(tokens: Tokens) -> RollbookError:
    """The error for a place where dice or a number should begin."""
    token, before = tokens.next, tokens.last
    at_start = token is before
    if token.kind in ("end", "comment", ")", "}", ",") and not at_start:
        return tokens.error(token, f"Dice or a number must follow {tokens.quote(before)}.")
    if token.kind in ("end", "comment"):
        return tokens.error(token, "There is nothing to roll. Type some dice, such as 2d6+3.")
    if token.kind == "label":
        return tokens.error(token, "A label goes after the dice or number that it names, as in 2d6[fire].")
    if token.text == "repeat":
        return tokens.error(token, '"repeat" takes a whole roll and then a number, as in repeat(4d6dl1,6).')
    if token.kind == "word" and tokens.after_next.kind == "(" and tokens.after_next.start == token.stop:
        return tokens.error(
            token,
            f"There is no function {tokens.quote(token)}. The functions are {', '.join(_FUNCTIONS)}.",
            *_respellings(tokens, token, _FUNCTIONS),
        )
    if token.kind in ("@", "$", "?") or (token.kind == "word" and not at_start):
        name = tokens.quote(token) if token.kind == "word" else "this name"
        return tokens.error(token, f"Type the number that {name} stands for.")
    return _odd_character(tokens, token) or tokens.error(
        token, f"Expected dice or a number, but found {tokens.quote(token)}.", *_title_as_comment(tokens)
    )


def left_over(tokens: Tokens) -> RollbookError:
    """The error for a token after a complete roll."""
    token, before = tokens.next, tokens.last
    if before.kind == "comment":
        return tokens.error(token, "A comment ends with its line. Roll one line at a time.")
    if token.kind in (")", "}"):
        start, opening = tokens.all[0].start, "(" if token.kind == ")" else "{"
        return tokens.error(
            token, f'This "{token.kind}" closes nothing.', tokens.rewrite(start, start, opening)
        )
    if token.kind in _OPERATORS:
        return tokens.error(token, "A test comes last, and its target is one plain number.")
    if token.kind == "x":
        return tokens.error(token, 'Use "*" to multiply.', tokens.rewrite(token.start, token.stop, "*"))
    if token.kind == ",":
        return tokens.error(
            token,
            'Use "+" to add, or ";" between separate rolls.',
            *(
                tokens.rewrite(token.start, token.stop, separator)
                for separator in _separators(tokens, tokens.position + 1)
            ),
        )
    if token.kind in _OPERAND_STARTS or (token.kind in _FUNCTIONS and tokens.after_next.kind == "("):
        return _missing_operator(tokens)
    if token.kind in MODIFIERS:
        return tokens.error(token, f"{tokens.quote(token)} must come straight after dice, as in 4d6kh3+2.")
    if token.kind == "[":
        words = _plain_words(tokens, tokens.position + 1)
        closed = [tokens.rewrite(words[-1].stop, words[-1].stop, "]")] if words else []
        return tokens.error(token, 'This label needs a "]" before any other "[".', *closed)
    if token.kind == "word":
        return _unknown_word(tokens)
    return _odd_character(tokens, token) or tokens.error(token, f"Cannot read {tokens.quote(token)} here.")


def die_or_drop(tokens: Tokens, letter: Token) -> RollbookError:
    return tokens.error(
        letter,
        "This could be another die, or could drop the lowest.",
        tokens.rewrite(letter.start, letter.start, "+ "),
        tokens.rewrite(letter.start, letter.stop, "dl"),
    )


def split_number(tokens: Tokens, whole: Token) -> RollbookError:
    """The error for `1.5` or `1,000`, with the cursor on the digits after the mark."""
    mark, digits = tokens.last, tokens.next
    if tokens.after_next.kind in ("d", "df"):
        if mark.kind == "," and len(digits.text) != 3:
            separate = tokens.rewrite(mark.start, mark.stop, "; ")
            return tokens.error(mark, 'Use ";" between separate rolls.', separate)
        if mark.kind == ".":
            return tokens.error(mark, "The number of dice must be whole.")
    if mark.kind == "," and len(digits.text) == 3:
        return tokens.error(mark, "Write numbers without commas.", tokens.rewrite(mark.start, mark.stop, ""))
    fraction = Fraction(f"{whole.text}.{digits.text}")
    return tokens.error(
        mark,
        "Numbers must be whole. Divide to get a fraction.",
        tokens.rewrite(whole.start, digits.stop, f"({fraction})"),
    )


def _missing_operator(tokens: Tokens) -> RollbookError:
    token, before = tokens.next, tokens.last
    if token.kind == "(" and (words := _plain_words(tokens, tokens.position + 1)):
        closing = tokens.all[tokens.position + 1 + len(words)]
        label = tokens.rewrite(before.stop, closing.stop, f"[{tokens.typed[token.stop : closing.start]}]")
        offered = [label] if closing.kind == ")" else []
        return tokens.error(token, "A label goes in square brackets, as in 2d6[fire].", *offered)
    if (
        token.kind in ("d", "df")
        and before.stop == token.start
        and any(each.kind in ("vs", "dc", *COMPARISONS) for each in tokens.all[: tokens.position])
    ):
        return tokens.error(token, "A target is one plain number. To roll against dice, use a contest.")
    if token.kind == "(" and before.stop == token.start:
        separators = ["*"]
    elif token.kind == "(" or not _has_dice(tokens.all[: tokens.position]):
        # `7 (2d6)` gives an average and its roll, and `5 3d6` may ask for five rolls.
        separators = []
    else:
        separators = _separators(tokens, tokens.position)
    return tokens.error(
        token,
        f'An operator such as "+" is missing before {tokens.quote(token)}.',
        *(tokens.rewrite(before.stop, token.start, separator) for separator in separators),
    )


def _separators(tokens: Tokens, position: int) -> list[str]:
    """What may be missing between the text before this token and the text from it on."""
    if not _has_dice(tokens.all[:position]):
        return []
    if _has_dice(tokens.all[position : position + 2]):
        return ["+", "; "]
    # After a modifier, as in `d20+5 15`, a number is as likely to be a target or a count.
    return [] if any(token.kind in _OPERATORS for token in tokens.all[:position]) else ["+"]


def _has_dice(tokens: list[Token]) -> bool:
    return any(token.kind in ("d", "df") for token in tokens)


def _unknown_word(tokens: Tokens) -> RollbookError:
    token, before = tokens.next, tokens.last
    unknown = f"{tokens.quote(token)} is not dice notation."
    if tokens.digits_follow() or before.stop == token.start:
        return tokens.error(token, unknown, *_respellings(tokens, token, _RULE_SPELLINGS))
    words = _plain_words(tokens, tokens.position)
    after = tokens.all[tokens.position + len(words)]
    rewrites = []
    if words and _has_dice(tokens.all[: tokens.position]):
        has_labels = any(each.kind == "label" for each in tokens.all)
        if after.kind == "end" and (not has_labels or before.kind == "label"):
            rewrites.append(tokens.rewrite(token.start, token.start, "# "))
        elif after.kind in (*_OPERATORS, "end", "comment", "vs", "dc", ")", "}", ","):
            label = f"[{tokens.typed[token.start : words[-1].stop]}]"
            rewrites.append(tokens.rewrite(before.stop, words[-1].stop, label))
    if rewrites:
        advice = 'A comment starts with "#", and a label goes in square brackets.'
    elif re.fullmatch("(dis)?adv(antage)?|dis", token.text):
        advice = "Advantage needs exactly one d20. For other dice, keep one of two, as in 2d8kh1 or 2d8kl1."
    else:
        advice = "Write the whole roll with signs and numbers, as in 4d6kh3+2."
    return tokens.error(token, f"{unknown} {advice}", *rewrites)


def _title_as_comment(tokens: Tokens) -> list[str]:
    """`Attack: d20+5` with its first words moved to a comment."""
    words = _plain_words(tokens, 0) if tokens.position == 0 else []
    rest = tokens.all[len(words) + (tokens.all[len(words)].kind == ":") :]
    if not words or words[-1].stop == rest[0].start or not _has_dice(rest[:2]):
        return []
    return [f"{tokens.typed[rest[0].start :]} # {tokens.typed[words[0].start : words[-1].stop]}"]


def _plain_words(tokens: Tokens, position: int) -> list[Token]:
    """The run of words from this token on, or none if any of them may be a rule."""
    words = []
    for token in tokens.all[position:]:
        if token.kind != "word":
            break
        is_misspelled_rule = any(_one_typo_apart(each, token.text) for each in _OFTEN_MISSPELLED)
        if is_misspelled_rule or re.fullmatch(_RULE_WORDS, token.text):
            return []
        words.append(token)
    return words


def _odd_character(tokens: Tokens, token: Token) -> RollbookError | None:
    if len(token.text) == 1 and unicodedata.category(token.text) in ("No", "Nl"):
        return tokens.error(token, f"{tokens.quote(token)} is not a plain digit.")
    return None


def _respellings(tokens: Tokens, token: Token, spellings: tuple[str, ...]) -> list[str]:
    word = token.text
    near = [each for each in spellings if each[0] == word[0] and _one_typo_apart(each, word)]
    return [tokens.rewrite(token.start, token.stop, each) for each in near]


def _one_typo_apart(first: str, second: str) -> bool:
    """Whether one wrong, missing, extra or swapped letter separates two words."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}

    return len(second) > 1 and bool(shortened(first) & shortened(second))
