"""Ids, names as people type them, and the names that a formula may read."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError

if TYPE_CHECKING:
    from rollbook.rules.content import Entry

SELF = "self"
TARGET = "target."
POOL_COLLECTIONS = ("attributes", "skills")

# What a person may choose from: each id, with its name or its whole entry.
Options = Mapping[str, "str | Entry"]


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """A name as an id: lower case with hyphens, and no apostrophes or accents."""
    bare = re.sub("['’‘`\u0300-\u036f\u200b-\u200d\ufeff]", "", unicodedata.normalize("NFKD", name.lower()))
    return re.sub(r"[\W_]+", "-", bare).strip("-")


def nearest(name: object, valid: Iterable[str]) -> str:
    """The end of a message that names the closest valid name, if there is any."""
    from difflib import get_close_matches  # Only refusals need it, so starting up does not pay for it.

    matches = get_close_matches(str(name).lower()[:100], list(valid), n=1, cutoff=0)
    return f"; the nearest is '{matches[0]}'" if matches else ""


def match_id(typed: str, options: Options, noun: str) -> str:
    key = meant_id(typed, options)
    if key is None:
        aliases = [slug(alias) for named in options.values() for alias in getattr(named, "aliases", ())]
        closest = nearest(slug(typed).removeprefix("the-"), [*options, *aliases])
        raise RollbookError(f"there is no {noun} '{' '.join(typed.split())[:60]}'{closest}")
    return key


def meant_id(typed: str, options: Options) -> str | None:
    """The id that a person means by an id, a name, an alias or a former id, in any case."""
    if typed in options:
        return typed
    wanted = slug(typed).removeprefix("the-")
    by_id = [(key, (key,)) for key in options]
    by_name = [
        (key, (named,) if isinstance(named, str) else (named.name, *named.aliases, *named.former_ids))
        for key, named in options.items()
    ]
    for key, spellings in (*by_id, *by_name):
        if wanted and any(slug(spelling).removeprefix("the-") == wanted for spelling in spellings):
            return key
    return None


def formula_label(name: str, name_of: Callable[[str], str]) -> str:
    """`target.intuition` reads "target's Intuition". `name_of` names a pool, an input or `self`."""
    if name.startswith(TARGET):
        return f"target's {name_of(name.removeprefix(TARGET))}"
    return name_of(name)
