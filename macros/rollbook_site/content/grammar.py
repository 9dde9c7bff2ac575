"""Keeps a sentence grammatical when a change puts another word or another number into it."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from rollbook.errors import RollbookError
from rollbook.rules.content import formula
from rollbook_site.content.linker import mapping_at
from rollbook_site.content.raw_values import put, words
from rollbook_site.content.yaml_file import Where

PLACEHOLDER = re.compile(r"\{([^{}:]+)(?::([^{}]*))?\}")
# Emphasis, a quotation mark or the start of a link may stand between an article and its noun.
_ARTICLE = re.compile(r"""(?<![\w'’-])([Aa])n?(\s+[*_"“]*(?:\[\[[^\[\]|]+\\?\|)?)$""")
_VOWEL_SOUND = re.compile(r"(?!uni[^nm]|us[eu]|uti|eu|one\b|once)[aeiou]|hour|hon[eo]|heir|8|1[18]\b", re.I)
_COUNTED = (
    "action card charge coin credit day hour level minute point rank round second shard slot square step"
)
_PLURALS = {
    **{noun: f"{noun}s" for noun in f"{_COUNTED} tile time turn week wound".split()},
    **{"die": "dice", "foot": "feet"},
}
# A noun may follow a word or a name that describes it, as in "2 more Bad Luck points".
_BEFORE_NOUN = r"\**\s+(?:(?:more|extra|free|working|starting|action|skill|[A-Z]\w+)\s+){0,3}?"


def ends_with_article(text: str) -> bool:
    return bool(_ARTICLE.search(text[-100:]))


def with_article_for(text: str, following: str) -> str:
    """The text, with any "a" or "an" at its end made to suit the words that will follow it."""
    sound = following.lstrip('*_["“')
    found = _ARTICLE.search(text, max(0, len(text) - 100))
    if not (found and sound[:1].isalnum()):
        return text
    return f"{text[: found.start()]}{found[1]}{'n' if _VOWEL_SOUND.match(sound) else ''}{found[2]}"


def number_value(text: Any, numbers: Mapping[str, Any]) -> int | None:
    """What a formula comes to, unless it needs a character's values."""
    try:
        node = formula.expand(formula.parse(text), numbers)
        return None if formula.names(node) else formula.evaluate(node, {})
    except RollbookError:
        return None


def shown_value(
    placeholder: re.Match[str], data: Any, where: Where, numbers: Mapping[str, Any]
) -> int | None:
    """The figure that a formula in braces shows, in the text at `where` in a record."""
    given = {
        **mapping_at(data, "amounts"),
        **mapping_at(data, *where[:-1], "given"),
        **dict(re.findall(r"([\w.-]+)\s*=\s*([^,]+)", placeholder[2] or "")),
    }
    return number_value(placeholder[1].strip().lower(), {**numbers, **given})


class Plurals:
    """Mends the noun after a figure that has become 1, or is no longer 1. `nouns` are the game's own."""

    def __init__(
        self, then: Mapping[str, Any], now: Mapping[str, Any], nouns: Iterable[tuple[str, str]]
    ) -> None:
        self._numbers = then, now
        self._plurals = {**{one.lower(): many.lower() for one, many in nouns if one and many}, **_PLURALS}
        self._singulars = {many: one for one, many in self._plurals.items()}
        known = "|".join(map(re.escape, [*self._singulars, *self._plurals]))
        # In "1 action point", the second noun is the one that is counted.
        self._counted = re.compile(
            rf"{PLACEHOLDER.pattern}{_BEFORE_NOUN}(?P<noun>(?i:{known}))\b(?!\s+(?i:{known})\b)"
        )

    def mended(self, model: type, data: Any) -> Any:
        """A copy if anything differs, so that warnings and edits still have the words as they are written."""
        result = data
        for each in words(model, data):
            text = each.value
            for match in reversed([*self._counted.finditer(text)] if each.where[0] != "book" else []):
                old, new = (shown_value(match, data, each.where, numbers) for numbers in self._numbers)
                if old is not None and new is not None and (abs(old) == 1) != (abs(new) == 1):
                    noun, forms = match["noun"], self._singulars if abs(new) == 1 else self._plurals
                    agreeing = noun[0] + forms.get(noun.lower(), noun)[1:]
                    text = text[: match.start("noun")] + agreeing + text[match.end() :]
            if text != each.value:
                result = deepcopy(data) if result is data else result
                put(result, each.where, text)
        return result
