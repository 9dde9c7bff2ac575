"""Compares two texts sentence by sentence, and two sentences word by word."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("lheading")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^a-z])|(?<=[.!?][\"”)]) (?=[^a-z])")
# Two sentences less alike than this are a removal and an addition, and not one rewritten.
_LEAST_LIKENESS = 0.4
# Finding the best pairs takes time that grows with the square of their number.
_MOST_PAIRS_TRIED = 2_500


def sentences(prose: str, plain: Callable[[str], str]) -> list[str]:
    """A row of a table counts as one sentence."""
    found: list[str] = []
    cells: list[str] | None = None
    for token in _MARKDOWN.parse(prose):
        if token.type == "tr_open":
            cells = []
        elif token.type == "tr_close":
            found.append(" · ".join(filter(None, cells or ())))
            cells = None
        elif cells is not None:
            cells.append(plain(token.content))
        else:
            found += _SENTENCE_END.split(plain(token.content))
    return [each for each in found if each]


def paired(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int | None, int | None]]:
    """The places of the texts that differ. One that was only removed or only added is paired with None."""
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            yield from _best_pairs(old, new, range(start, end), range(new_start, new_end))


def _best_pairs(
    old: Sequence[str], new: Sequence[str], gone: range, come: range
) -> Iterator[tuple[int | None, int | None]]:
    if len(gone) == len(come) == 1:
        yield gone[0], come[0]
        return
    tried = [(a, b) for a in gone for b in come] if len(gone) * len(come) <= _MOST_PAIRS_TRIED else []
    likeness = {(a, b): SequenceMatcher(None, old[a].split(), new[b].split()).ratio() for a, b in tried}
    partners: dict[int, int] = {}
    for a, b in sorted(likeness, key=lambda pair: -likeness[pair]):
        is_alike = likeness[a, b] >= _LEAST_LIKENESS or (
            len(gone) == len(come) and a - gone[0] == b - come[0]
        )
        if is_alike and b not in partners and a not in partners.values():
            partners[b] = a
    yield from ((a, None) for a in gone if a not in partners.values())
    yield from ((partners.get(b), b) for b in come)


def marked_words(text: str, other: str) -> list[tuple[str, bool]]:
    """The text in runs of words, each with whether the other text lacks it."""
    words = text.split()
    runs = SequenceMatcher(None, words, other.split(), autojunk=False).get_opcodes()
    return [(" ".join(words[start:end]), tag != "equal") for tag, start, end, _, _ in runs if end > start]
