"""Finds the game's terms in prose, so that they can link themselves."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rollbook.rules.content import Entry, Rulebook

# Rules are titled with ordinary words (Costs, Time), so their names do not count as mentions.
_ONLY_BY_MENTIONS = ("rules",)
_WORD = re.compile(r"\w+(?:-\w+)*")
_SENTENCE_START = re.compile(r"""(?:^|[.!?:]["”')]*\s)[\s"“'(*>|-]*$""")


@dataclass(frozen=True)
class _Phrase:
    text: str
    address: str | None
    is_everyday: bool


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    address: str


class Mentions:
    """Matches with capitals, longest phrase first. A phrase that two entries claim links to neither."""

    def __init__(self, book: Rulebook) -> None:
        claims: dict[str, dict[str, Entry]] = defaultdict(dict)
        for collection, entry in book.entries():
            for phrase in _phrases(collection, entry):
                claims[phrase.replace("’", "'")][f"{collection}/{entry.id}"] = entry
        claims[book.game.name].clear()
        self._by_first_word: dict[str, list[_Phrase]] = defaultdict(list)
        for phrase, entries in sorted(claims.items(), key=lambda claim: -len(claim[0])):
            books_own = {key: entry for key, entry in entries.items() if entry.replaces or not entry.homebrew}
            entries = books_own or entries
            chosen = {key: entry for key, entry in entries.items() if entry.mentions} or entries
            address = next(iter(chosen), None)
            is_everyday = any(entry.everyday_word for entry in chosen.values()) and phrase[0].isupper()
            if first := _WORD.match(phrase):
                self._by_first_word[first[0]].append(
                    _Phrase(phrase, address if len(chosen) == 1 else None, is_everyday)
                )

    def find(self, text: str, before: str = "") -> Iterator[Mention]:
        """`before` is the paragraph so far, which tells whether `text` opens a sentence."""
        text, taken = text.replace("’", "'").replace("\n", " "), 0
        for word in _WORD.finditer(text):
            start = word.start()
            if start < taken:
                continue
            for phrase in self._by_first_word.get(word[0], ()):
                end = start + len(phrase.text)
                if not text.startswith(phrase.text, start) or re.match(r"-?\w", text[end : end + 2]):
                    continue
                taken = end
                is_doubtful = phrase.is_everyday and _SENTENCE_START.search((before + text[:start])[-12:])
                if phrase.address and not is_doubtful:
                    yield Mention(start, end, phrase.address)
                break


def _phrases(collection: str, entry: Entry) -> list[str]:
    if entry.mentions is not None:
        phrases = list(entry.mentions)
    else:
        # A pistol or a Black Knight in the book's text is not the starter kit's.
        is_unlinked = collection in _ONLY_BY_MENTIONS or entry.starter_kit
        phrases = [] if is_unlinked else [entry.name, *entry.aliases]
    return [spelling for phrase in phrases if phrase for spelling in (phrase, phrase[0].upper() + phrase[1:])]
