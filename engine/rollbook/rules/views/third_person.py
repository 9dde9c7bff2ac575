"""Turns a sheet's words, which speak to its player, into words about that character for the GM.

"They" takes the same verbs as "you", so only the pronouns change: "You are Prone" becomes "They are Prone".
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

_PRONOUN = r"\byou(?:rself|rs|r)?\b"
_ANY_PRONOUN = re.compile(_PRONOUN, re.IGNORECASE)
_POSSESSIVES = {"your": "their", "yours": "theirs", "yourself": "themselves"}
# "You" is the subject where a clause starts, and otherwise the object, as in "it hits you".
_CLAUSE_START = re.compile(
    r"(?:^|[.,:;!?·(]|\b(?:after|although|and|as|because|before|but|how|if|once|or|since|so|that|then|though|"
    r"time|unless|until|what|whatever|when|whenever|where|wherever|whether|which|while|who|whom|why))\s*$",
    re.IGNORECASE,
)
_VERB = re.compile(r"\s+(?:are|can|cannot|could|do|had|have|may|must|were|will|would)\b")


def third_person(saved: object = ()) -> Callable[[str], str]:
    """Gives the function that rewords a text. Whatever a user typed into `saved`, such as a name, is kept."""

    @cache
    def pattern() -> re.Pattern[str]:
        typed = sorted({text for text in _texts(saved) if _ANY_PRONOUN.search(text)}, key=len, reverse=True)
        return re.compile("|".join([*map(re.escape, typed), f"(?P<pronoun>(?i:{_PRONOUN}))"]))

    return lambda text: pattern().sub(_reworded, text) if _ANY_PRONOUN.search(text) else text


def _reworded(found: re.Match[str]) -> str:
    word, text = found[0], found.string
    if not found["pronoun"]:
        return word
    is_subject = _CLAUSE_START.search(text[: found.start()]) or _VERB.match(text, found.end())
    new = _POSSESSIVES.get(word.lower()) or ("they" if is_subject else "them")
    return new.capitalize() if word[0].isupper() else new


def _texts(saved: object) -> Iterator[str]:
    if isinstance(saved, str):
        yield saved
    elif isinstance(saved, Mapping):
        yield from _texts([*saved, *saved.values()])
    elif isinstance(saved, list | tuple):
        for each in saved:
            yield from _texts(each)
