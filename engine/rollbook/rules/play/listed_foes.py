"""The foes that a rulebook offers to a table."""

from typing import Any

from rollbook.rules.content.foes import FOES
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.mechanics import Character
from rollbook.rules.play.table import TableSession


def foes_on_offer(session: TableSession[Any]) -> dict[str, Character]:
    """By address, each with average health."""
    entries = on_offer(session.book, session.table.settings, session.book.collection(FOES))
    return {f"{FOES}/{key}": session.listed_foe(key) for key in entries}
