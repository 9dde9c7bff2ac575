"""Reads the words after `character do FILE` as an action and its arguments."""

import re
from collections.abc import Sequence

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.names import match_id, slug
from rollbook.rules.request import Json
from rollbook.rules.views.rule_changes import DISMISS

_NAMED_VALUE = re.compile(r"([^\s=]+)=(.*)", re.DOTALL)


def sheet_actions(book: Rulebook) -> dict[str, tuple[str, ...]]:
    """Each action of a sheet, with the controls that bare words fill."""
    actions = code_for(book.game.id).characters.all_actions
    return {
        **dict.fromkeys(("undo", "redo", DISMISS), ()),
        **{name: each.words for name, each in actions.items()},
    }


def read_action(book: Rulebook, words: Sequence[str]) -> tuple[str, Json]:
    """Bare words fill the action's controls in order. Spare ones join the first, as in `use Shroud Claw`."""
    places = sheet_actions(book)
    name = match_id(words[0], {key: key for key in places}, "action")
    keys = places[name]
    bare, named = bare_and_named(words[1:], keys)
    if "text" not in keys:
        bare = whole_names(book, bare)
    if bare and not keys:
        raise RollbookError(f"'{name}' takes no '{bare[0]}'; set a value as key=value, and see --plan")
    if len(bare) > len(keys):
        spare = len(bare) - len(keys) + 1
        bare = [" ".join(bare[:spare]), *bare[spare:]]
    args: Json = dict(zip(keys, bare, strict=False)) | named
    if keys[:1] == ("amount",) and "amount" not in args:
        raise RollbookError(f"'{name}' needs an amount, as in: {name} 3")
    return name, args


def bare_and_named(words: Sequence[str], keys: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """A word is `key=value` if no space comes before its `=`.

    An action that takes free text has no other keys than its own, so `rename E=mc2` gives a name.
    """
    bare, named = [], {}
    for word in words:
        pair = _NAMED_VALUE.fullmatch(word)
        if pair and (pair[1] in keys or "text" not in keys):
            named[pair[1]] = pair[2]
        else:
            bare.append(word)
    return bare, named


def whole_names(book: Rulebook, words: list[str]) -> list[str]:
    """Joins each run of words that is an entry's name, as in `learn Tigers Paw Shroud Claw`."""
    names = {slug(name) for _, entry in book.entries() for name in (entry.id, entry.name, *entry.aliases)}
    joined = []
    while words:
        size = next((size for size in range(len(words), 1, -1) if slug(" ".join(words[:size])) in names), 1)
        joined.append(" ".join(words[:size]))
        words = words[size:]
    return joined
