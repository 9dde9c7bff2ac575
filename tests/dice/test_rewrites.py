"""Whatever is typed, a rewrite parses, keeps all of the roll, hides no notation and invents no number."""

import re
from collections import Counter
from random import Random

import pytest

from rollbook import RollbookError
from rollbook.dice import parse, parse_many
from tests.dice.generators import expression
from tests.dice.test_lenient_parser import ACCEPTED, CAUSES, OFFERED

TYPED = [*OFFERED, *(text for texts in (*ACCEPTED.values(), *CAUSES.values()) for text in texts)]
SLIPS = [
    *" ,;()[]{}+-*/x!%<>=dr#:?",
    *(
        " 7",
        "7",
        " d12",
        " 9d12",
        "kh",
        "dl",
        " vs ",
        " AC 17",
        "f1",
        " fire",
        " MOD",
        " adv",
        "-L",
        " and ",
        "²",
    ),
]
# Words that stand for a number, and the 2 and 1 of "roll two and keep one".
IMPLIED = r"adv|dis|one|two|three|six|twice|percentile|high|low|best|-[lh]|round"


def mutated(random):
    text = random.choice(TYPED) if random.random() < 0.6 else expression(random, 1, sides=(4, 6, 8, 20))
    for _ in range(random.choice([1, 1, 2])):
        at = random.choice([len(text), random.randrange(len(text) + 1)])
        text = text[:at] + random.choice([*SLIPS, "", "", ""]) + text[at + (random.random() < 0.3) :]
    return text


def numbers(text):
    return Counter(int(digits) for digits in re.findall("[0-9]+", text))


def rolled_part(text):
    """The text outside labels and the comment, counting the `6#` of a repeat as notation."""
    text = re.sub(r"(^|;)((?:/r )?\s*[0-9]+)#", r"\1\2 ", text)
    return re.sub(r"\[[^\[\]]*\]|#.*", " ", text)


def letters(text):
    return re.findall("[a-z]{4,}", text.lower())


def faults(typed, rewrite):
    before, after = numbers(typed), numbers(rewrite)
    # These respell a number: `>4` as `>=5`, `1,000` as `1000`, `1,5` as `3/2`, `d00` as `d%`, `ie8` as `!`.
    if re.search(r"[0-9][.,][0-9]|d00|ie[0-9]|explodes? on|1s and", typed):
        return
    strict = {
        int(n) + (1 if sign == ">" else -1): int(n) for sign, n in re.findall(r"([<>])\s*(-?[0-9]+)", typed)
    }
    implied = {1, 2, 3, 6} if re.search(IMPLIED, typed, re.IGNORECASE) else set()
    if set(after) - set(before) - set(map(abs, strict)) - implied:
        yield "invents a number"
    if set(before - after) - set(map(abs, strict.values())) - (implied & {1}):
        yield "drops a number"
    if numbers(rolled_part(typed)) - numbers(rolled_part(rewrite)) - (before - after):
        yield "hides a number"
    if "#" not in typed and re.search(r"#.*(\b(adv|dis|mod|kh|dl)\b|[-+*/!<>=])", rewrite, re.IGNORECASE):
        yield "hides notation"
    if any(word in letters(typed) and word not in letters(rewrite) for word in ("fire", "sneak", "stealth")):
        yield "drops a word"
    if len(re.findall("d[0-9]", rewrite)) + rewrite.count("dl") < len(re.findall("d[0-9]", typed)):
        yield "drops dice"


@pytest.mark.slow
def test_rewrites_of_mistyped_rolls():
    random, offered, found = Random(12), 0, []
    for _ in range(3000):
        typed = mutated(random)
        for read in (parse, parse_many):
            try:
                accepted = read(typed)
            except RollbookError as error:
                assert error.column is None or 1 <= error.column <= len(typed) + 1
                for rewrite in error.suggestions:
                    assert read(rewrite)
                    offered += 1
                    found += [(typed, rewrite, fault) for fault in faults(typed, rewrite)]
            else:
                for each in [accepted] if read is parse else [part.expression for part in accepted]:
                    assert parse(each.notation).notation == each.notation
                    assert all(
                        parse_many(rewrite) for warning in each.warnings for rewrite in warning.rewrites
                    )
    assert offered > 700
    assert not found


def test_the_check_catches_harmful_rewrites():
    harmful = {
        "d20+5 vs AC 15": "d20+5 vs 10 # AC 15",
        "2d6 fire": "2d6",
        "3d8 + 2 +": "3d8",
        "d20 adv": "d20 # adv",
        "d6 vs": "d6 vs 10",
    }
    assert all(list(faults(typed, rewrite)) for typed, rewrite in harmful.items())
