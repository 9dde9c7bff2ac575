"""Turns plain English and other rollers' spellings into strict notation, where they have one meaning."""

import re
from collections.abc import Callable
from typing import TypeAlias

Match: TypeAlias = re.Match[str]
Rules: TypeAlias = tuple[tuple[str, str | Callable[[Match], str]], ...]

# Stands in for a label while the rest is translated.
LABEL = "\ue000"

_NUMBER_WORDS = {
    **{word: str(at) for at, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)},
    **{word: str(at) for at, word in enumerate(("seven", "eight", "nine", "ten", "eleven", "twelve"), 7)},
    "twenty": "20",
}
_NUMBER_WORD = f"(?:{'|'.join(_NUMBER_WORDS)})"
_HIGH = "highest|higher|high|best|top"
_END = rf"({_HIGH}|lowest|lower|low|worst|bottom)"
_DICE = r"(?<![a-z\d])\d*d(?:\d+|%)"
_ONE_DIE = r"1?d\d+!*"
_THEN = r"[\s,]*(?:(?:and|then)\s+)?(?<![a-z])"
_FACES = r"\d+(?:['’]?s)?"
_ADVANTAGE = (
    rf"(?:^|(?<=[\d){LABEL},])\s*|\s*\b(?:with|at|w/)\s*)"
    r"(\()?(?<![a-z])(dis)?(?:advantage|adv|(?<=dis))\b(?(1)\))"
)
_ONE_D20 = r"(?<![a-z\d)])[12]?d20(?!\d)((?>(?:\s*(?:r[or]|min?)[\s<=]*\d+)*))(?!\s*[kdp!])"


def _selection(verb: str, end: str, amount: str | None) -> str:
    return verb + ("h" if re.fullmatch(_HIGH, end.lower()) else "l") + (amount or "1")


def _keep_or_drop(match: Match) -> str:
    verb, before, end, after = match.groups()
    if before and after:
        return match[0]
    # The space lets a keep at the end of a sum be warned about.
    return " " + _selection("d" if verb.lower().startswith("d") else "k", end, before or after)


def _best_of_dice(match: Match) -> str:
    end, amount, dice = match.groups()
    return dice + _selection("k", end, amount)


def _best_of_two(match: Match) -> str:
    end, first, second = match.groups()
    return f"{'max' if re.fullmatch(_HIGH, end.lower()) else 'min'}({first},{second})"


def _is_top_face(match: Match, face: str) -> bool:
    return re.findall(r"[dD](\d+)", match.string[: match.start()])[-1:] == [face]


def _explode_from(match: Match) -> str:
    return "!" if not match[1] or _is_top_face(match, match[1]) else f"!>={match[1]}"


def _reroll(match: Match) -> str:
    faces = [int(face) for face in re.findall(r"\d+", match[1])]
    if len(faces) > 1 and faces != list(range(1, len(faces) + 1)):
        return match[0]
    return ("ro" if match[2] else "r") + ("<=" if len(faces) > 1 else "") + str(faces[-1])


def _product_sign(match: Match) -> str:
    """After a sum, English does not say whether all of it is multiplied."""
    if re.search(r"[-+]", match.string[: match.start()]):
        return match[0]
    return "/" if match[0].lower().startswith("divided") else "*"


# Quotation marks, Roll20's inline rolls, and AnyDice's functions. The brackets would be taken for labels.
_BRACKETS: Rules = (
    (r"""^\s*[`"'“‘]+([^`"“”]*?)[`"'”’]+\s*$""", r"\1"),
    (r"\[\[(?:/r(?:oll)?\s)?([^\[\]]*)\]\](?=d[\d%f])", r"(\1)"),
    (r"^\s*\[\[(.*)\]\]\s*$", lambda match: match[0] if "[[" in match[1] else match[1]),
    (rf"\[(highest|lowest) (\d+) of ({_DICE})\]", _best_of_dice),
    (r"\[(highest|lowest) of ([^\[\]]+) and ([^\[\]]+)\]", _best_of_two),
    (r"\[explode (1?d\d+)\]", r"\1!"),
    (r'^(output .*) named "([^"]*)"\s*$', r"\1 # \2"),
)
_DICE_NAMES: Rules = (
    (r"^\s*[/!.]\s*(?:gm?|[bsp])?r(?:oll)?(?![a-ce-z])\s*", ""),
    (r"^\s*(?:please\s+)?(?:roll(?:\s+me)?|throw|output)\b:?\s*", ""),
    (r"\s*(?:[?,]|\bplease)\s*$", ""),
    (rf"(?<!twenty-)\b{_NUMBER_WORD}\b(?!-{_NUMBER_WORD})", lambda match: _NUMBER_WORDS[match[0].lower()]),
    (r"\ban?\s+(?=d\d|\d+[- ]sided)", ""),
    (r"(?:(\d+)\s+)?(\d+)[- ]sided(?:\s+(?:dice|die))?", r"\1d\2"),
    (r"\bpercentile(?:\s+(?:dice|die))?", "d%"),
    (r"(\d+)\s+(?:fate|fudge)\s+dice", r"\1dF"),
    # The letter for a die in German, Russian and Ukrainian.
    (r"((?:^|[-+*/(,{])\s*\d*\s*)[wкКдД](?=\d)", r"\1d"),
    # A plural, or a request to sort, which leaves the total as it is.
    (rf"({_DICE})(?:['’]?s|s[ad]|\s+dice)\b(?!\s*[\d<>=])", r"\1"),
)
_REROLL_EXPLODE: Rules = (
    (rf"{_THEN}re-?roll(?:ing)?\s+(?:all\s+|any\s+)?ones\b", " reroll 1s"),
    (
        rf"{_THEN}re-?roll(?:ing)?\s+(?:all\s+|any\s+)?({_FACES}(?:\s*(?:and|or|,)\s*{_FACES})*)(\s+once)?\b",
        _reroll,
    ),
    (rf"\bexploding\s+({_DICE})", r"\1!"),
    (rf"{_THEN}explod(?:es?|ing)\s+on\s+(\d+)(?:\+\s*$|\s+or\s+(?:more|higher)\b)", _explode_from),
    (
        rf"{_THEN}explod(?:es?|ing)\s+on\s+(\d+)s?\b",
        lambda match: "!" if _is_top_face(match, match[1]) else match[0],
    ),
    (rf"{_THEN}explod(?:es?|ing)\s+once\b", "xo"),
    (rf"{_THEN}explod(?:es?|ing)\b(?!\s+on\b)", "!"),
    # Dice Maiden's endless explosion and endless re-roll.
    (r"(?<=\d)\s*ie(\d*)\b", _explode_from),
    (r"(?<=[\d!])\s*ir(\d+)", r"rr<=\1"),
)
_KEEP_DROP: Rules = (
    (r"((?<![a-z\d])(?:[2-9]|[1-9]\d+)d\d+)-([lh])\b", lambda match: f"{match[1]}d{match[2].lower()}1"),
    (
        rf"{_THEN}(keep|keeping|take|drop|dropping|discard)\s+(?:the\s+)?(?:(\d+)\s+)?{_END}\b"
        r"(?:\s+(\d+)\b(?!\s*times))?(?:\s+(?:dice|die|rolls?)\b)?",
        _keep_or_drop,
    ),
    (rf"{_THEN}keep\s*(\d+)\b", r" kh\1"),
    (rf"{_THEN}drop\s*(\d+)\b", r" dl\1"),
    (rf"\b(?:the\s+)?{_END}\s+of\s+({_ONE_DIE})\s+(?:and|or)\s+({_ONE_DIE})\s*$", _best_of_two),
    (rf"\b(?:the\s+)?{_END}\s+(?:(\d+)\s+)?of\s+((?<!\d)(?:[2-9]|[1-9]\d+)d\d+)", _best_of_dice),
    (rf"^({_ONE_DIE})\s*(?:and|or|,)\s*({_ONE_DIE})\s+(k[hl]1)\b", r"{\1,\2}\3"),
    (rf"^({_DICE}(?:\s*[-+]\s*\d+)?)\s+twice\s+(k[hl]1)\b", r"{\1,\1}\2"),
    # Avrae's sets.
    (r"(?<![a-z])\(([^(),]+,[^()]+)\)(?=[kp][hl])", r"{\1}"),
)
_ARITHMETIC: Rules = (
    (r"(?<![a-z])plus(?![a-ce-z])", "+"),
    (r"(?<![a-z])minus(?![a-ce-z])", "-"),
    (r"(?<![a-z])(?:times|(?:multiplied|divided) by)(?=\s*\d+\b)", _product_sign),
    (r"^(.*/.*?)[\s,]*\(?round(?:ed)?\s+up\)?\s*$", r"ceil(\1)"),
    (r"^(.*/.*?)[\s,]*\(?round(?:ed)?\s+down\)?\s*$", r"floor(\1)"),
)
_TARGETS: Rules = (
    # Dice Maiden's target and failures, and Foundry's "deduct failures".
    (r"(d\d+[^-+*/;]*?)\s*(?<![a-z])t(\d+)\s*f([2-9]|[1-9]\d+)\b", r"\1cs>=\2f<=\3"),
    (r"(d\d+[^-+*/;]*?)\s*(?<![a-z])t(\d+)", r"\1cs>=\2"),
    (r"(cs[<>=]*\d+)df(?=[<>=]*\d)", r"\1f"),
    (r"\b(?:versus|against)\b", "vs"),
    (r"(?<![a-z])vs\.?\s*(?:an?\s+)?ac(?:\s+of)?\s*:?\s*(?=\d)", "vs "),
    (rf"(?<=[\d){LABEL}])\s+ac\s*:?\s*(?=\d)", " vs "),
    # After a pool these count successes. As a comparison, they are refused wherever they might.
    (rf"(?<=[\d)!{LABEL}])[\s,]+(?:vs\s+)?(?:tn|target|diff|difficulty)\s*:?\s*(?=\d)", ">="),
    (r"(\bvs\s*\d+)\s+or\s+(?:more|higher|better)\s*$", r"\1"),
    (r"\bvs\s*(\d+)\s+or\s+(?:less|lower|under)\b", r"vs <=\1"),
    (r"^\s*dc\s*(\d+)[:,]?\s+(\d*d[\d%].*)$", r"\2 vs \1"),
)


def without_brackets(text: str) -> str:
    return _apply(_BRACKETS, text)


def translate(text: str) -> str:
    """`text` has no comment, and `LABEL` in place of each label."""
    return _with_advantage(_apply(_DICE_NAMES + _REROLL_EXPLODE + _KEEP_DROP + _ARITHMETIC + _TARGETS, text))


def _apply(rules: Rules, text: str) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE | re.ASCII)
    return text


def _with_advantage(text: str) -> str:
    """`d20+5 adv` as `2d20kh1+5`. It needs exactly one d20 to apply to."""
    words = list(re.finditer(_ADVANTAGE, text, re.IGNORECASE))
    if len(words) != 1 or len(re.findall(r"d20(?!\d)", text, re.IGNORECASE)) != 1:
        return text
    [word] = words
    keep = "kl1" if word[2] else "kh1"
    rest = f"{text[: word.start()].rstrip(', ')} {text[word.end() :].strip()}".strip()
    doubled, found = re.subn(_ONE_D20, rf"2d20\1{keep}", rest, flags=re.IGNORECASE)
    return doubled if found else text
