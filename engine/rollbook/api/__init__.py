"""The engine's one entry point: a JSON request in, a JSON answer out."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError
from rollbook.games import code_for
from rollbook.rules.codec import decode_book
from rollbook.rules.content import Rulebook, find
from rollbook.rules.request import Json, Request, required

if TYPE_CHECKING:
    from rollbook.api.job_requests import Jobs

MAX_REQUEST_LENGTH = 4_000_000


class Engine:
    """Holds the rulebooks that it has been given, and the jobs that are under way."""

    def __init__(self, books: Mapping[str, Rulebook] | None = None) -> None:
        self.books = dict(books or {})

    @cached_property
    def _jobs(self) -> "Jobs":
        from rollbook.api.job_requests import Jobs

        return Jobs()

    def load(self, published: str) -> None:
        """Take a game from the text of its `/api/v1/<game>.json`."""
        data = json.loads(published)
        game_id = data["game"]["id"]
        self.books[game_id] = decode_book(code_for(game_id).book_type, data)

    def handle(self, request: str) -> str:
        """Answers `{"value": ...}`, or `{"error": {"message", "column", "suggestions"}}`."""
        try:
            answer = {"value": self.answer(_read(request))}
            return json.dumps(answer, separators=(",", ":"), check_circular=False)
        except RollbookError as error:
            refusal = {"message": error.message, "column": error.column, "suggestions": error.suggestions}
            return json.dumps({"error": refusal})

    def answer(self, request: Request) -> Json:
        name = required(request, "op", str)
        kind, _, operation = name.partition(".")
        if name == "job.run":
            return {**self._jobs.run(request)}
        # Each kind of request is imported only when wanted, since the page waits for every import.
        if kind not in ("character", "table", "live", "check", "job") or "game" not in request:
            from rollbook.api.dice_requests import OPERATIONS

            if name in OPERATIONS or "game" not in request:
                return find(OPERATIONS, name, "operation")(request)
        game_id = required(request, "game", str)
        book = find(self.books, game_id, "loaded game")
        code = code_for(game_id)
        if kind == "character":
            from rollbook.api.character_requests import CharacterHandler

            return CharacterHandler(code, book, request).answer(operation)
        save = request.get("save")
        if kind == "live" or (kind == "table" and isinstance(save, dict) and "live" in save):
            from rollbook.api.live import answer_live

            return answer_live(code, book, request)
        if kind == "table" or name == "job.start":
            from rollbook.api.table_requests import TableHandler

            handler = TableHandler(code, book, request)
            return (
                handler.answer(operation) if kind == "table" else {**self._jobs.start(request, handler.job)}
            )
        if "table" in request:
            from rollbook.rules.views import table_rolls

            return find(table_rolls.OPERATIONS, name, "operation")(book, request)
        return find(code.operations, name, "operation")(book, request)


def _read(text: str) -> Request:
    if len(text) > MAX_REQUEST_LENGTH:
        raise RollbookError(f"a request may be {MAX_REQUEST_LENGTH:,} characters long")
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise RollbookError("a request must be a JSON object")
    return request
