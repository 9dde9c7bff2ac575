"""The `live.*` requests, and the `table.*` requests about a table that is live."""

from rollbook.api.live.gm_requests import GmHandler
from rollbook.api.live.host_requests import HostHandler
from rollbook.api.live.own_copy import adopt, follow, ready_made_choices
from rollbook.api.live.player_requests import PlayerHandler
from rollbook.errors import RollbookError
from rollbook.rules.content import Rulebook
from rollbook.rules.game_code import GameCode
from rollbook.rules.request import Json, Request

OPERATIONS = (*HostHandler.operations, *PlayerHandler.operations, "follow", "adopt", "ready-made")


def answer_live(code: GameCode, book: Rulebook, request: Request) -> Json:
    kind, _, operation = request["op"].partition(".")
    if kind == "table":
        return GmHandler(code, book, request).answer(operation)
    if operation not in OPERATIONS:
        raise RollbookError(f"there is no operation 'live.{operation[:40]}'")
    if operation in ("follow", "adopt"):
        return (follow if operation == "follow" else adopt)(code, book, request)
    if operation == "ready-made":
        return ready_made_choices(book)
    handler = PlayerHandler if operation in PlayerHandler.operations else HostHandler
    return handler(code, book, request).answer(operation)
