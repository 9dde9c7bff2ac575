"""Reads plain English and the spellings of other rollers, by turning them into strict notation.

It runs only on text that strict notation refused. A spelling with one meaning is accepted, and the others
become rewrites to choose from.
"""

import re
from collections.abc import Callable
from typing import TypeAlias

from rollbook.dice.cleaning import clean
from rollbook.dice.expression import Part
from rollbook.dice.grammar import Grammar
from rollbook.errors import RollbookError

Match: TypeAlias = re.Match[str]

_NUMBER_WORDS = {
    **{word: str(at) for at, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)},
    **{word: str(at) for at, word in enumerate(("seven", "eight", "nine", "ten", "eleven", "twelve"), 7)},
    "twenty": "20",
}
_HIGH = "highest|higher|high|best|top"
_END = rf"({_HIGH}|lowest|lower|low|worst|bottom)"
_DICE = r"(?<![a-z\d])\d*d(?:\d+|%)"
_THEN = r"[\s,]*(?:(?:and|then)\s+)?(?<![a-z])"
# Stands in for a label while the rest is translated.
_LABEL = "\ue000"
_ADVANTAGE = (
    r"(?:^|(?<=[\d)\ue000,])\s*|\s*\b(?:with|at|w/)\s*)\(?(?<![a-z])(dis)?(?:advantage|adv|(?<=dis))\b\)?"
)
_ONE_D20 = r"(?<![a-z\d)])[12]?d20(?!\d)((?:(?:r[or]|min?)[<=]*\d+)*)(?!\s*[kdp!])"


def _selection(verb: str, end: str, amount: str | None) -> str:
    return verb[0].lower() + ("h" if re.fullmatch(_HIGH, end.lower()) else "l") + (amount or "1")


def _keep_or_drop(match: Match) -> str:
    verb, before, end, after = match.groups()
    if before and after:
        return match[0]
    return _selection("d" if verb.lower().startswith("d") else "k", end, before or after)


def _explode_from(match: Match) -> str:
    """Dice Maiden's `ie8` explodes on 8 or more."""
    sides = re.findall(r"[dD](\d+)", match.string[: match.start()])
    return "!" if not match[1] or sides[-1:] == [match[1]] else f"!>={match[1]}"


def _reroll(match: Match) -> str:
    faces = [int(face) for face in re.findall(r"\d+", match[1])]
    if len(faces) > 1 and faces != list(range(1, len(faces) + 1)):
        return match[0]
    return ("ro" if match[2] else "r") + ("<=" if len(faces) > 1 else "") + str(faces[-1])


Rules: TypeAlias = tuple[tuple[str, str | Callable[[Match], str]], ...]

# These look like labels, so they go first. The last three are AnyDice's functions.
_BRACKETED: Rules = (
    (r"""^\s*[`"'“‘]+([^`"“”]*?)[`"'”’]+\s*$""", r"\1"),
    (r"\[\[(?:/r(?:oll)?\s)?([^\[\]]*)\]\](?=\s*d[\d%f])", r"(\1)"),
    (r"^\s*\[\[(.*)\]\]\s*$", lambda match: match[0] if "[[" in match[1] else match[1]),
    (
        rf"\[(highest|lowest) (\d+) of ({_DICE})\]",
        lambda match: match[3] + _selection("k", match[1], match[2]),
    ),
    (
        r"\[(highest|lowest) of ([^\[\]]+) and ([^\[\]]+)\]",
        lambda match: f"{'max' if match[1].lower() == 'highest' else 'min'}({match[2]},{match[3]})",
    ),
    (r"\[explode (1?d\d+)\]", r"\1!"),
)
_SPELLINGS: Rules = (
    (
        r"^\s*(?:[/!.]\s*(?:gm?|[bsp])?r(?:oll)?(?![a-ce-z])|(?:please\s+)?(?:roll(?:\s+me)?|throw|output)\b:?)\s*",
        "",
    ),
    (r"\s*(?:[?,]|\bplease)\s*$", ""),
    (rf"\b(?:{'|'.join(_NUMBER_WORDS)})\b", lambda match: _NUMBER_WORDS[match[0].lower()]),
    (r"\ban?\s+(?=d\d|\d+[- ]sided)", ""),
    (r"(?:(\d+)\s+)?(\d+)[- ]sided(?:\s+(?:dice|die))?", r"\1d\2"),
    (r"\bpercentile(?:\s+(?:dice|die))?", "d%"),
    (r"(\d+)\s+(?:fate|fudge)\s+dice", r"\1dF"),
    # The letter for "die" in German, Russian and Ukrainian.
    (r"(?<![^\W\d])(?<!d\d)(?<!d\d\d)[wкКдД](?=\d)", "d"),
    # A plural, or a request to sort, which leaves the total as it is.
    (rf"({_DICE})(?:['’]?s|s[ad]|\s+dice)\b(?!\s*[\d<>=])", r"\1"),
    (rf"({_DICE})\s*-\s*([lh])\b", lambda match: f"{match[1]}d{match[2].lower()}1"),
    (
        rf"{_THEN}(keep|keeping|take|drop|dropping|discard)\s+(?:the\s+)?(?:(\d+)\s+)?{_END}\b"
        r"(?:\s+(\d+)\b(?!\s*times))?(?:\s+(?:dice|die|rolls?)\b)?",
        _keep_or_drop,
    ),
    (
        rf"{_THEN}(keep|drop)\s*(\d+)\b",
        lambda match: ("kh" if match[1].lower() == "keep" else "dl") + match[2],
    ),
    (
        rf"\b(?:the\s+)?{_END}\s+(?:(\d+)\s+)?of\s+({_DICE})",
        lambda match: match[3] + _selection("k", match[1], match[2]),
    ),
    (rf"{_THEN}re-?roll(?:ing)?\s+(?:all\s+|any\s+)?ones\b", " reroll 1s"),
    (
        rf"{_THEN}re-?roll(?:ing)?\s+(?:all\s+|any\s+)?(\d+(?:['’]?s)?(?:\s*(?:and|or|,)\s*\d+(?:['’]?s)?)*)(\s+once)?\b",
        _reroll,
    ),
    (rf"\bexploding\s+({_DICE})", r"\1!"),
    (rf"{_THEN}explod(?:es?|ing)\s+on\s+(\d+)s?\b(?!\s*\+)", r"e\1"),
    (rf"{_THEN}explod(?:es?|ing)\s+once\b", "xo"),
    (rf"{_THEN}explod(?:es?|ing)\b", "!"),
    # Dice Maiden's endless explosion, endless re-roll, and target with failures.
    (r"(?<=\d)\s*ie(\d*)\b", _explode_from),
    (r"(?<=[\d!])\s*ir(\d+)", r"rr<=\1"),
    (r"(d\d+[^-+*/;]*?)\s*(?<![a-z])t(\d+)\s*f([2-9])\b", r"\1cs>=\2f<=\3"),
    (r"(d\d+[^-+*/;]*?)\s*(?<![a-z])t(\d+)", r"\1cs>=\2"),
    # Foundry's "deduct failures".
    (r"(cs[<>=]*\d+)df(?=[<>=]*\d)", r"\1f"),
    (r"(?<![a-z])plus(?![a-ce-z])", "+"),
    (r"(?<![a-z])minus(?![a-ce-z])", "-"),
    (r"(?<![a-z])(?:times|multiplied by)(?=\s*\d+\b)", "*"),
    (r"(?<![a-z])divided by\b", "/"),
    (
        r"^(.*/.*?)[\s,]*\(?round(?:ed)?\s+(up|down)\)?\s*$",
        lambda match: f"{'ceil' if match[2].lower() == 'up' else 'floor'}({match[1]})",
    ),
    (r"\b(?:versus|against)\b", "vs"),
    (r"(?<![a-z])vs\.?\s*(?:an?\s+)?(?:ac|tn|target|difficulty)(?:\s+of)?\s*:?\s*(?=\d)", "vs "),
    (r"(?<=[\d)\ue000])\s+ac\s*:?\s*(?=\d)", " vs "),
    # After a pool these count successes, so they become a comparison, which is refused if it could.
    (r"(?<=[\d)!\ue000])[\s,]+(?:tn|target|diff|difficulty)\s*:?\s*(?=\d)", ">="),
    (r"(\bvs\s*\d+)(?:\+|\s+or\s+(?:more|higher|better))\s*$", r"\1"),
    (r"\bvs\s*(\d+)\s+or\s+(?:less|lower|under)\b", r"vs <=\1"),
    (r"^\s*dc\s*(\d+)[:,]?\s+(\d*d[\d%].*)$", r"\2 vs \1"),
)
_TIMES = (
    r"\s*!rr\s+(?P<times>\d+)\s+(?P<roll>.*d.*)",
    r"(?P<roll>.*[^-+*/\s,])[\s,]+(?:(?P<times>\d+)\s+times|twice)\s*",
)
_SEVERAL = 'To roll several times, use "repeat". To multiply, use "*".'
# Each is a pattern for the whole roll, the cause, and the rewrites.
_GUESSES: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    (r"(\d+)(?:\s*x\s*|\s+times\s+|\s+)(\d+d[\d%f].*)", _SEVERAL, (r"repeat(\2,\1)",)),
    (r"(\d+)\s*(?:x|times)\s*(d[\d%f].*)", _SEVERAL, (r"repeat(\2,\1)", r"\1\2")),
    (r"(.*d[\d%f].*(?:[-+]\s*\d+|[kd][hl]?\d+))\s*x\s*(\d+)", _SEVERAL, (r"repeat(\1,\2)", r"(\1)*\2")),
    (r"(.*d.*)\band\b(.*\d.*)", 'Use "+" to add, or ";" between separate rolls.', (r"\1+\2", r"\1;\2")),
    (
        r"(\d+)\s*k\s*(\d+)(.*)",
        'Write dice with "d" and then the keep, as in 7d10!!kh3 for roll and keep.',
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


def read_habits(text: str, refusal: RollbookError) -> Part:
    """The roll that `text` stands for. Otherwise raises `refusal`, or an error that explains more."""
    if _LABEL in text:
        raise refusal
    body, restore = _without_labels(_apply(_BRACKETED, _cleaned(text)))
    plain = _with_advantage(_apply(_SPELLINGS, body))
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
            return Part(expression.rewritten(lambda each: _repeated(each, times)), times)
    message, suggestions = refusal.message, refusal.suggestions
    for pattern, cause, rewrites in _GUESSES:
        if match := re.fullmatch(pattern, plain.strip(), re.IGNORECASE):
            message, suggestions = cause, tuple(restore(match.expand(each)) for each in rewrites)
            break
    suggestions = tuple(_repeated(each, times) for each in suggestions)
    raise RollbookError(message, column=refusal.column, suggestions=suggestions)


def _repeated(text: str, times: int) -> str:
    if times == 1:
        return text
    roll, mark, comment = text.partition("#")
    return f"repeat({roll.strip()},{times}) {mark}{comment}".rstrip()


def _apply(rules: Rules, text: str) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE | re.ASCII)
    return text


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

    def hide(match: Match) -> str:
        nonlocal comment
        if match[0].startswith("["):
            labels.append(match[0])
            return _LABEL
        comment = match[0]
        return ""

    def restore(body: str) -> str:
        waiting = iter(labels)
        return re.sub(_LABEL, lambda _: next(waiting), body) + comment

    return re.sub(r"\[[^\[\]]*\]|\s*#.*", hide, text, flags=re.DOTALL), restore


def _with_advantage(text: str) -> str:
    """`d20+5 adv` as `2d20kh1+5`. It needs exactly one d20 to apply to."""
    words = list(re.finditer(_ADVANTAGE, text, re.IGNORECASE))
    if len(words) != 1 or len(re.findall(r"d20(?!\d)", text, re.IGNORECASE)) != 1:
        return text
    [word] = words
    keep = "kl1" if word[1] else "kh1"
    rest = f"{text[: word.start()].rstrip(', ')} {text[word.end() :].strip()}".strip()
    doubled, found = re.subn(_ONE_D20, rf"2d20\1{keep}", rest, flags=re.IGNORECASE)
    return doubled if found else text
