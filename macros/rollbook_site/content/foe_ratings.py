"""Reads the `foe-ratings.yaml` files that `rollbook rate` writes, and keeps the ratings that still hold."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, cast, get_args

from rollbook.rules.content import Entry, Model, Prose, Rulebook
from rollbook.rules.content.foe_ratings import Bound, FoeRating
from rollbook.rules.content.foes import FOES
from rollbook.rules.names import POOL_COLLECTIONS
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.shape import field_types, validate
from rollbook_site.content.sources import Source
from rollbook_site.content.yaml_file import read_yaml

RATINGS_FILE = "foe-ratings"

# Besides its prose, these fields of an entry or of the game cannot change how a fight goes.
_NOT_IN_A_FIGHT = frozenset(
    {each.name for each in fields(Entry)} - {"id"}
    | {"price", "credits", "see", "authors", "look", "search", "reference", "sheet_fields", "random_names"}
    | {
        "packs",
        "by_author",
        "revised",
        "house_rules",
        "foe_ratings",
        "facts",
        "singular",
        "labyrinth_generator",
    }
)
_COLLECTIONS_NOT_IN_A_FIGHT = (FOES, "rules", "terms", "places", "encounters", "labyrinths", "tables")


@dataclass(frozen=True, kw_only=True)
class Matchup(Model):
    """One size of fight, and how many of those fights the characters won."""

    characters: int
    foes: int
    wins: int


@dataclass(frozen=True, kw_only=True)
class StoredRating(Model):
    """`threat` is text because our YAML has no decimals. It lies between its two `matchups`.

    `sample_damage` is the damage done in a few fights of the easier one, which a test can afford to replay.
    """

    foe: str
    threat: str
    bound: Bound = "none"
    fights: int
    seed: int
    matchups: tuple[Matchup, ...]
    sample_damage: int
    foe_fingerprint: str
    rules_fingerprint: str

    def __post_init__(self) -> None:
        if not (re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,4})?", self.threat) and float(self.threat)):
            raise ValueError("`threat` is a number above 0, in quotes")
        if self.fights < 1 or self.seed < 0:
            raise ValueError("`fights` is 1 or more, and `seed` is 0 or more")

    def rating(self, *, rules_changed: bool = False) -> FoeRating:
        return FoeRating(
            threat=float(self.threat),
            bound=self.bound,
            fights=self.fights,
            seed=self.seed,
            rules_changed=rules_changed,
        )


def read_ratings(source: Source) -> list[StoredRating]:
    """Raises a ContentError for a file that has been damaged, as by a merge."""
    advice = "; `rollbook rate` writes this file, so delete it and run that again"
    file = read_yaml(source.path, source.name)
    ratings, faults = validate(tuple[StoredRating, ...], file.data or [])
    if problems := [*file.problems, *(file.problem(where, cause) for where, cause in faults[:1])]:
        raise ContentError(Problem(each.file, each.line, each.cause + advice) for each in problems)
    return list(ratings)


def current_ratings(book: Rulebook, stored: Sequence[StoredRating]) -> dict[str, StoredRating]:
    """By foe, the last rating made of it as it is now. One made under today's rules comes first."""
    foes = book.collection(FOES)
    fitting = [
        each
        for each in stored
        if each.foe in foes and each.foe_fingerprint == foe_fingerprint(book, each.foe)
    ]
    rules = rules_fingerprint(book) if fitting else ""
    return {each.foe: each for each in sorted(fitting, key=lambda each: each.rules_fingerprint == rules)}


def foe_ratings(book: Rulebook, stored: Sequence[StoredRating]) -> dict[str, FoeRating]:
    return {
        key: each.rating(rules_changed=each.rules_fingerprint != rules_fingerprint(book))
        for key, each in current_ratings(book, stored).items()
    }


def foe_fingerprint(book: Rulebook, foe_id: str) -> str:
    """It changes with the foe's numbers, and with those of what it names, such as its weapons."""
    by_name, found = _named_entries(book), [f"{FOES}/{foe_id}"]
    parts = {}
    for address in found:
        parts[address] = _mechanics(book.record(address))
        named = (each for word in _words(parts[address]) for each in by_name.get(word, ()))
        found += [each for each in dict.fromkeys(named) if each not in found]
    return _fingerprint(parts)


def rules_fingerprint(book: Rulebook) -> str:
    """It changes with the game's mechanics and its ready-made characters, but not with what a pack adds."""
    if "rules-fingerprint" not in book.cache:
        game, ready = _mechanics(book.game), book.game.ready_made
        game["ready_made"] = _mechanics(tuple(each for each in ready if not each.homebrew) or ready)
        game["collections"] = {key: each for key, each in game.get("collections", {}).items() if each}
        entries = {
            f"{name}/{entry.id}": mechanics
            for name, entry in book.entries()
            if name not in _COLLECTIONS_NOT_IN_A_FIGHT and (entry.replaces or not entry.homebrew)
            if len(mechanics := _mechanics(entry)) > 1
        }
        settings = {
            key: each.default for key, each in book.settings.items() if each.replaces or not each.homebrew
        }
        book.cache["rules-fingerprint"] = _fingerprint([game, entries, settings])
    return str(book.cache["rules-fingerprint"])


def _named_entries(book: Rulebook) -> dict[str, list[str]]:
    """By an id or an address, the entries that a foe may mean by it. Skills count as the game's rules."""
    by_name = cast("dict[str, list[str]]", book.cache.setdefault("named-entries", {}))
    for name, entry in () if by_name else book.entries():
        if name not in (*_COLLECTIONS_NOT_IN_A_FIGHT, *POOL_COLLECTIONS):
            for word in (entry.id, address := f"{name}/{entry.id}"):
                by_name.setdefault(word, []).append(address)
    return by_name


def _mechanics(value: Any) -> Any:
    """Plain JSON values without any words for a reader, or any field that stands at its default."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return list(map(_mechanics, value))
    if isinstance(value, dict):
        return {key: _mechanics(each) for key, each in value.items()}
    return {
        name: _mechanics(each)
        for name, default in _fight_fields(value.__class__)
        if (each := getattr(value, name)) != default
    }


@cache
def _fight_fields(model: Any) -> list[tuple[str, object]]:
    """Each with its default."""
    hints = field_types(model)
    return [
        (each.name, each.default if each.default_factory is MISSING else each.default_factory())
        for each in fields(model)
        if each.name not in _NOT_IN_A_FIGHT and Prose not in (hints[each.name], *get_args(hints[each.name]))
    ]


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words(each)


def _fingerprint(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]
