"""Parses text that strict notation refused, such as plain English or another roller's spelling.

A spelling with one meaning is accepted. The others are refused with rewrites to choose from.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from rollbook.dice.cleaning import clean
from rollbook.dice.expression import Part, RollWarning
from rollbook.dice.grammar import Grammar
from rollbook.dice.spellings import LABEL, translate, without_brackets
from rollbook.errors import RollbookError

_TIMES = (
    r"\s*!rr\s+(?P<times>\d+)\s+(?P<roll>.*d.*)",
    r"(?P<roll>.*[^-+*/\s,])[\s,]+(?:(?P<times>\d+)\s+times|twice)\s*",
)
_SEVERAL = 'To roll several times, use "repeat", as in repeat(4d6dl1,6). To multiply, use "*".'
_SEVERAL_OR_SUM = 'To roll several times, use "repeat". To add several dice, put their number before the "d".'
_ALL_OR_LAST = "This could apply to the whole sum or to its last part. Use parentheses to say which."
# Each is a pattern for the whole roll, the cause, and the rewrites.
_GUESSES: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    (r"(\d+)(?:\s*x\s*|\s+times\s+|\s+)(\d+d[\d%f].*)", _SEVERAL, (r"repeat(\2,\1)",)),
    (r"(\d+)\s*(?:x|times)\s*(d[\d%f].*)", _SEVERAL_OR_SUM, (r"repeat(\2,\1)", r"\1\2")),
    (
        r".*d\d+x\d+[<>=]+\d+.*",
        'A limit on explosions is not supported, though "xo" explodes once. To multiply, use "*".',
        (),
    ),
    (r"(.*d\d+)!o((?![a-z]).*)", 'Use "xo" to explode once.', (r"\1xo\2",)),
    (
        r"((?:[2-9]|[1-9]\d+)d\d+)\s*cf([<>=]*\d+)",
        'Use "cs" to count the dice that match, even when they are failures.',
        (r"\1cs\2",),
    ),
    (r"(.*d[\d%f].*(?:[-+]\s*\d+|[kd][hl]?\d+))\s*x\s*(\d+)", _SEVERAL, (r"repeat(\1,\2)", r"(\1)*\2")),
    (r"(.*d.*[-+].*?)\s*(?:times|multiplied by)\s*(\d+)", _ALL_OR_LAST, (r"(\1)*\2", r"\1*\2")),
    (r"(.*d.*[-+].*?)\s*divided by\s*(\d+)", _ALL_OR_LAST, (r"(\1)/\2", r"\1/\2")),
    (
        r"(.*d\d.*?)\s+and\s+(\d*d\d+(?:\s*[-+]\s*\d+)?)",
        'Use "+" to add, or ";" between separate rolls.',
        (r"\1+\2", r"\1; \2"),
    ),
    (
        r"(\d+)\s*k\s*(\d+)(.*)",
        'Write dice with "d" and then the keep, as in 7d10!!kh3 for roll and keep.',
        (),
    ),
    # Matches "d8 wild" and "wild d8", but not a name such as "d100 wild magic".
    (
        r"[^{]*\bwild(?: dic?e)?(?! ?[a-z]{3}|[a-z]).*",
        "Write a wild die beside the other die and keep the higher, as in {d8!,d6!}kh1.",
        (),
    ),
    (r"(\d*)t(\d+.*)", 'Write dice with "d".', (r"\1d\2",)),
    (r"(.*\dd\d+)\s*[hb](\d*(?![a-z]).*)", 'Use "kh" to keep the highest.', (r"\1kh\2",)),
    (
        r"(.*\dd\d+)\s*[lw](\d*(?![a-z]).*)",
        'Use "kl" to keep the lowest, or "dl" to drop it.',
        (r"\1kl\2", r"\1dl\2"),
    ),
    (r"(\d+d\d+)\s+(\d+)\+", 'Use "cs" to count successes or "vs" to test.', (r"\1cs>=\2", r"\1 vs \2")),
    (
        r"(.*d.*[-+/]\s*\d+)[\s,]*\(?min(?:imum)?\s*(?:of\s+)?(\d+)\)?",
        'To set the least that the whole roll can give, use "max".',
        (r"max(\2,\1)",),
    ),
    (
        r"(\d*d\d+)(\s*[-+]\s*\d+)\s*((?:k[hl]?|d[hl])\d*|!+)",
        "A keep, drop or explosion comes straight after the dice.",
        (r"\1\3\2",),
    ),
    (
        r"(.*\d)\s+!\s+([a-z]{3}[a-z ]*)",
        'Here "!" makes dice explode, and a comment starts with "#".',
        (r"\1 \2", r"\1! \2"),
    ),
)


def parse_leniently(text: str, refusal: RollbookError) -> Part:
    """The roll that `text` stands for. Otherwise raises `refusal`, or an error that explains more."""
    if LABEL in text:
        raise refusal
    body, restore = _without_labels(without_brackets(_cleaned(text)))
    plain = translate(body)
    times = 1
    for pattern in _TIMES:
        if match := re.fullmatch(pattern, plain, re.IGNORECASE):
            plain, times = match["roll"], times * int(match["times"] or 2)
    translated = restore(plain)
    if translated != _cleaned(text):
        try:
            expression = Grammar(translated).expression()
        except RollbookError as error:
            # Its column counts in the translation, and holds only as far as the two texts are the same.
            is_same = error.column and translated[: error.column] == text[: error.column]
            column = error.column if is_same else None
            refusal = RollbookError(error.message, column=column, suggestions=error.suggestions)
        else:
            if warning := _rule_for_every_die(body, plain, restore):
                expression = replace(expression, warnings=(*expression.warnings, warning))
            return Part(expression.rewritten(lambda each: _repeated(each, times)), times)
    message, suggestions = refusal.message, refusal.suggestions
    for pattern, cause, rewrites in _GUESSES:
        if match := re.fullmatch(pattern, plain.strip(), re.IGNORECASE):
            message, suggestions = cause, tuple(restore(match.expand(each)) for each in rewrites)
            break
    suggestions = tuple(_repeated(each, times) for each in suggestions)
    raise RollbookError(message, column=refusal.column, suggestions=suggestions)


def _rule_for_every_die(typed: str, plain: str, restore: Callable[[str], str]) -> RollWarning | None:
    """`d8+d6 exploding`, in which the word may be meant for both dice."""
    match = re.fullmatch(r"((?:\s*\d*d\d+\s*\+)+\s*\d*d\d+)(!(?:>=\d+)?|xo|ro(?:<=)?\d+)(.*)", plain)
    if not match or not re.search(r"\d[\s,]+(?:and\s+)?(?:explod|re-?roll)", typed, re.IGNORECASE):
        return None
    groups = [each.strip() for each in match[1].split("+")]
    action = "re-roll" if match[2].startswith("r") else "explosion"
    every = "+".join(each + match[2] for each in groups) + match[3]
    return RollWarning(
        f"The {action} applies only to {groups[-1]}, and not to the dice before it.", (restore(every),)
    )


def _repeated(text: str, times: int) -> str:
    if times == 1:
        return text
    roll, mark, comment = text.partition("#")
    return f"repeat({roll.strip()},{times}) {mark}{comment}".rstrip()


def _cleaned(text: str) -> str:
    """As `clean`, but it keeps capitals for the sake of labels and comments, and shortens runs of spaces."""
    cleaned, places = clean(text)
    cased = "".join(
        text[place] if text[place].lower() == plain else plain
        for plain, place in zip(cleaned, places, strict=False)
    )
    return re.sub(r"[^\S\n\r\v\f]+", " ", cased)


def _without_labels(text: str) -> tuple[str, Callable[[str], str]]:
    """The text without its labels and comment, and a function that puts them back."""
    labels: list[str] = []
    comment = ""

    def hide(match: re.Match[str]) -> str:
        nonlocal comment
        if match[0].startswith("["):
            labels.append(match[0])
            return LABEL
        comment = match[0]
        return ""

    def restore(body: str) -> str:
        waiting = iter(labels)
        return re.sub(LABEL, lambda _: next(waiting), body) + comment

    return re.sub(r"\[[^\[\]]*\]|\s*#.*", hide, text, flags=re.DOTALL), restore
