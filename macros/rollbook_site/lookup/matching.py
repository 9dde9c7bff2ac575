"""Finds what a few typed words mean in a rulebook: by name, by a near name, or by SQLite's text search."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from typing import Literal, NamedTuple

from rollbook import RollbookError
from rollbook.rules.content import Rulebook
from rollbook.rules.content.prose import plain
from rollbook.rules.names import slug

LONGEST_QUERY = 200

# How alike two spellings must be. The first applies if the rules hold every word as it was typed.
_VERY_NEAR, _NEAR = 0.92, 0.78
_FILLER = "a about an and are at be can do does for get how i if in is it me my of on or the to what when"
_FILLER_WORDS = frozenset([*_FILLER.split(), "which", "with", "you"])
# What a word counts for in each column of the index.
_WEIGHTS = {"names": 10, "asks": 4, "summary": 3, "text": 1}
# A rule is usually a better answer than a ruling on one of its details.
_SHARES = {"rulings": 0.75, "settings": 0.75}


@dataclass(frozen=True)
class Document:
    """An entry, a ruling or a setting. `names` starts with its own name and its id."""

    collection: str
    id: str
    names: Sequence[str]
    asks: Sequence[str]
    summary: str
    text: str


class Match(NamedTuple):
    document: Document
    how: Literal["name", "near-name", "words"]


def find_matches(book: Rulebook, typed: str) -> list[Match]:
    """The best comes first."""
    if len(typed) > LONGEST_QUERY:
        raise RollbookError(f"the text to look up may be {LONGEST_QUERY} characters long")
    documents = list(_documents(book))
    if named := _by_name(documents, typed):
        return [Match(each, "name") for each in named]
    with closing(_index(documents)) as index:
        words = list(dict.fromkeys(filter(None, slug(typed).split("-"))))
        words = [word for word in words if word not in _FILLER_WORDS] or words
        synonyms = book.game.search.synonyms
        terms = {
            word: [word, *(key for key, others in synonyms.items() if word in map(slug, others))]
            for word in words
        }
        unknown = [word for word in words if not _search(index, terms[word])]
        vocabulary = {word for each in documents for name in each.names for word in slug(name).split("-")}
        for word in unknown:
            terms[word] += get_close_matches(word, sorted(vocabulary), n=1, cutoff=_NEAR)
        scores = _search(index, [term for each in terms.values() for term in each])
    ranked = sorted(scores, key=lambda at: -scores[at] * _SHARES.get(documents[at].collection, 1))
    near = _by_near_name(documents, typed, _NEAR if unknown else _VERY_NEAR)
    # Several words that stand together in a name are a surer sign than a likeness of spelling.
    phrase = f"-{slug(typed)}-"
    holding = [
        documents[at] for at in ranked if "-" in slug(typed) and phrase in f"-{slug(documents[at].names[0])}-"
    ]
    near = [*holding, *(each for each in near if each not in holding)]
    by_words = (documents[at] for at in ranked if documents[at] not in near)
    return [*(Match(each, "near-name") for each in near), *(Match(each, "words") for each in by_words)]


def is_a_name(book: Rulebook, typed: str) -> bool:
    return bool(_by_name(list(_documents(book)), typed))


def _documents(book: Rulebook) -> Iterator[Document]:
    for collection, entry in book.entries():
        asks = [*entry.asks, *(words for each in entry.sections for words in (each.name, *each.asks))]
        outcomes = (
            getattr(check, key, "")
            for check in getattr(entry, "checks", ())
            for key in ("success", "failure")
        )
        texts = [
            entry.text,
            *(each.text for each in entry.sections),
            *(each for each in outcomes if isinstance(each, str)),
        ]
        names = [entry.name, entry.id, *entry.aliases, *entry.former_ids]
        yield Document(
            collection, entry.id, names, asks, plain(book, entry.summary), plain(book, "\n".join(texts))
        )
    for ruling in book.rulings.values():
        yield Document(
            "rulings", ruling.id, [ruling.name, ruling.id], ruling.asks, "", plain(book, ruling.ruling)
        )
    for setting in book.settings.values():
        options = plain(book, " ".join(setting.options.values()))
        yield Document("settings", setting.id, [setting.name, setting.id], (), "", options)


def _key(name: str) -> str:
    return slug(name).removeprefix("the-").replace("-", "")


def _by_name(documents: Sequence[Document], typed: str) -> list[Document]:
    """By address, as in `skills/dodge`, or else by name before any alias."""
    collection, _, rest = typed.strip().strip("/").partition("/")
    within = [each for each in documents if rest and each.collection == slug(collection)]
    wanted = _key(rest if within else typed)
    places = (
        (keys.index(wanted) > 1, at)
        for at, each in enumerate(within or documents)
        if wanted and wanted in (keys := [*map(_key, each.names)])
    )
    return [(within or documents)[at] for _, at in sorted(places)]


def _by_near_name(documents: Sequence[Document], typed: str, least: float) -> list[Document]:
    matcher = SequenceMatcher(b=_key(typed))

    def likeness(name: str) -> float:
        matcher.set_seq1(_key(name))
        return matcher.ratio() if matcher.quick_ratio() >= least else 0

    scored = [(max(map(likeness, each.names)), each) for each in documents]
    return [each for score, each in sorted(scored, key=lambda pair: -pair[0]) if score >= least]


def _index(documents: Sequence[Document]) -> sqlite3.Connection:
    index = sqlite3.connect(":memory:")
    index.execute(f"create virtual table words using fts5({', '.join(_WEIGHTS)}, tokenize = porter)")
    rows = ((" ".join(each.names), " ".join(each.asks), each.summary, each.text) for each in documents)
    # Typed words lose their apostrophes and accents to `slug`, so these must too.
    index.executemany(
        "insert into words values (?, ?, ?, ?)", ([*map(slug.__wrapped__, row)] for row in rows)
    )
    return index


def _search(index: sqlite3.Connection, terms: Sequence[str]) -> dict[int, float]:
    """The score of each document that holds any of the terms, by its place."""
    # A term in quotes is never read as an operator.
    query = " OR ".join(f'"{slug(term)}"' for term in terms)
    ranking = f"bm25(words, {', '.join(map(str, _WEIGHTS.values()))})"
    found = index.execute(f"select rowid, {ranking} from words where words match ?", [query]) if terms else ()
    return {row - 1: -score for row, score in found}
