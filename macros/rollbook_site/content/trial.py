"""Plays a changed game briefly, so that a change which the engine cannot follow is refused before a build."""

import json
from collections.abc import Iterator
from typing import Any

from rollbook.api import Engine
from rollbook.errors import RollbookError
from rollbook.rules.content import Fault, Rulebook

# What the engine raises when a number or a table that it relies on is out of its range.
ENGINE_ERRORS = (RollbookError, LookupError, ArithmeticError, ValueError, StopIteration)


def trial_faults(book: Rulebook) -> Iterator[Fault]:
    """Draws every screen of a blank and a random character, a table, and each ready-made's sheet."""
    engine = Engine({book.game.id: book})

    def ask(op: str, **fields: Any) -> Any:
        return engine.answer({"op": op, "game": book.game.id, "seed": 0, **fields})

    def drawn(**options: Any) -> Any:
        save = ask("character.new", **options)["save"]
        ask("character.open", save=save)
        ask("character.view", save=save, screen="print")
        for tab in ask("character.view", save=save, screen="builder")["tabs"]:
            ask("character.view", save=save, screen="builder", tab=tab["id"])
        return save

    try:
        drawn()
        document = json.dumps(drawn(random=True))
        table = ask("table.do", save=ask("table.new")["save"], action="join", args={"document": document})
        ask("table.open", save=table["save"])
    except ENGINE_ERRORS as error:
        yield Fault("game", "", (), f"a new character cannot be made and played: {engine_cause(error)}")
        return
    for index, ready in enumerate(book.game.ready_made):
        try:
            ask("character.view", save=ask("character.new", ready_made=ready.id)["save"])
        except ENGINE_ERRORS as error:
            yield Fault("game", "", ("ready_made", index, "build"), engine_cause(error))


def engine_cause(error: Exception) -> str:
    if isinstance(error, RollbookError):
        return error.message
    return f"the engine needs {error}" if isinstance(error, KeyError) else "the engine has no rule for this"
