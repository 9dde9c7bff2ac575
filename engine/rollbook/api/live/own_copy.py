"""The requests that a player's own device answers: `live.ready-made`, `live.adopt` and `live.follow`."""

from rollbook.api.character_requests import CharacterHandler
from rollbook.errors import RollbookError
from rollbook.rules.codec import decode
from rollbook.rules.content import Rulebook
from rollbook.rules.content.prose import plain
from rollbook.rules.game_code import GameCode
from rollbook.rules.live.following import TableCopy, caught_up, has_seen
from rollbook.rules.live.state import Told
from rollbook.rules.play.lineage import OWN, Lineage, head_of, is_lineage
from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json, Request, listed, required


def ready_made_choices(book: Rulebook) -> Json:
    """For an invited player who has no character."""
    choices = [
        {"id": each.id, "name": each.build["name"], "summary": plain(book, each.summary)}
        for each in book.game.ready_made
    ]
    return {"ready_made": choices}


def adopt(code: GameCode, book: Rulebook, request: Request) -> Json:
    """A new `save` for a player whom the GM has given one of the table's characters."""
    copy = _copy_in(request)
    lineage = Lineage(versions=copy["versions"])
    save = Save(
        game=book.game.id,
        id=required(request, "member", str),
        character=copy["character"],
        lineages={OWN: lineage},
    )
    return {"save": CharacterHandler(code, book, {"save": save.document()}).open()["save"]}


def _copy_in(request: Request) -> TableCopy:
    given = required(request, "copy", dict)
    if not is_lineage({"versions": given.get("versions")}):
        raise RollbookError("the table's copy of this character has no versions")
    return TableCopy(character=required(given, "character", dict), versions=given["versions"])


def follow(code: GameCode, book: Rulebook, request: Request) -> Json:
    """Gives the new `save`, or `is_ahead` if the table has yet to merge the player's own changes.

    `holds` is a version of the player's that the table has said it holds.
    """
    handler = CharacterHandler(code, book, request)
    own, copy = handler._read()[0], _copy_in(request)
    if not (has_seen(copy["versions"], own) or request.get("holds") == head_of(own.lineage_of())):
        return {"is_ahead": True}
    handler._decoded(copy["character"])  # Nothing is saved that could not be opened again.
    save = caught_up(own, copy, [decode(Told, each) for each in listed(request, "told", dict)])
    return {"is_ahead": False, **({} if save is own else {"save": save.document()})}
