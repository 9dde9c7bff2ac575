"""A game's design notes and warnings with their files and lines, as `rollbook check --json` gives them."""

import re
from typing import Any

from rollbook.games import GAME_IDS
from rollbook.rules.content import Finding
from rollbook_site.content.game_record import item_id
from rollbook_site.content.loader import LoadedGame
from rollbook_site.review import findings
from rollbook_site.review.contradictions import contradictions
from rollbook_site.review.old_rulings import overruled_in_words

Note = dict[str, Any]


def design_notes(game: LoadedGame, *, only_new: bool) -> list[Note]:
    """With `only_new`, leaves out what a built-in game's own files would be told without any change."""
    game_id = game.book.game.id
    only_new = only_new and game_id in GAME_IDS
    if only_new and not game.layers.packs:
        return []
    found = [each for each in findings(game.book) if not _is_an_old_name(game, each)]
    if only_new:
        known = set(map(_gist, findings(game.unchanged().book)))
        found = [each for each in found if _gist(each) not in known or _is_in_new_text(game, each)]
    return [
        {
            "kind": each.kind,
            "game": game_id,
            "collection": each.collection,
            "id": each.entry_id,
            **vars(game.locate(each)),
            **_fix(game, each),
        }
        for each in found
    ]


def contradiction_notes(game: LoadedGame) -> list[Note]:
    return [
        {
            "kind": each.kind,
            "game": game.book.game.id,
            "in": each.address,
            **vars(each.problem),
            "fix": each.fix,
        }
        for each in contradictions(game)
    ]


def reminders(game: LoadedGame) -> list[Note]:
    """These are neither notes nor warnings, since a ruling may well be about something that no sheet does."""
    found = []
    for change in overruled_in_words(game.layers):
        settings = [key for key, each in game.book.settings.items() if each.ruling == change.key]
        cause = f"rewriting the ruling '{change.name}' does not change what a sheet or the GM screen does"
        what = (
            f"`{settings[0]}` in settings.yaml"
            if settings
            else "the number, setting or entry that it is about"
        )
        found.append(
            {
                "kind": "words-only",
                "game": game.book.game.id,
                "in": change.address,
                **vars(change.place.problem(cause)),
                "fix": f"if they should play differently, also change {what}.",
            }
        )
    return found


def _gist(finding: Finding) -> str:
    """How many entries use a term does not make its note a new one."""
    return re.sub(r" is used in .*", "", finding.cause)


def _is_in_new_text(game: LoadedGame, finding: Finding) -> bool:
    return game.record_of(finding).latest(finding.where).layer > 0


def _is_an_old_name(game: LoadedGame, finding: Finding) -> bool:
    """A removed or renamed entry's name has warnings of its own, which can be settled."""
    old = (each.name for each in game.layers.changes if each.kind != "added" and each.collection != "game")
    term = finding.cause.partition("' is used in")[0]
    return (
        finding.kind == "undefined-term"
        and " is used in" in finding.cause
        and any(name in term for name in old)
    )


def _fix(game: LoadedGame, finding: Finding) -> Note:
    """A built-in file cannot be edited, so a note on one says how to change its entry from outside."""
    if (
        not game.layers.packs
        or game.book.game.by_author
        or game.record_of(finding).latest(finding.where).layer
    ):
        return {}
    if finding.kind == "illegal-ready-made":
        key = item_id(game.layers.game.data["ready_made"][finding.where[1]])
        return {"fix": f"under `ready_made` in game.yaml, write `- replaces: {key}` with a new `build`."}
    if game.record_of(finding).place.layer or finding.collection == "game":
        return {}
    return {
        "fix": f"in {finding.collection}.yaml, write `- replaces: {finding.entry_id}` and what should differ."
    }
