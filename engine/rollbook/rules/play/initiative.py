"""Rolls initiative for a table's members, and puts them in order."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from rollbook.rules.mechanics import turn_order
from rollbook.rules.mechanics.turn_order import Rank
from rollbook.rules.play import events
from rollbook.rules.play.update import CharacterUpdate

if TYPE_CHECKING:
    from rollbook.rules.play.table_session import TableSession


class InitiativeRoll(NamedTuple):
    """`facts` are whatever the game's `turns.rank` reads about the roll, besides its `total`."""

    faces: tuple[int, ...]
    total: int
    facts: Mapping[str, int] = {}


def initiative_order(session: "TableSession[CharacterUpdate]", keys: list[str]) -> list[str]:
    if session.book.game.turns.rolled_by == "nobody":
        return turn_order.ranked({key: session.rank(key, {}) for key in keys}, None)
    if session.book.game.turns.rolled_by == "ties":

        def roll_off(tied: list[str]) -> dict[str, Rank]:
            totals = {
                key: roll.total for key, roll in _roll_for_each(session, tied, breaks_a_tie=True).items()
            }
            return {key: (totals.get(key, 0),) for key in tied} if totals else {}

        return turn_order.ranked({key: session.rank(key, {}) for key in keys}, roll_off)
    rolls = _roll_for_each(session, keys, breaks_a_tie=False)
    ranks = {key: session.rank(key, {"total": roll.total, **roll.facts}) for key, roll in rolls.items()}
    return [*turn_order.ranked(ranks, None), *(key for key in keys if key not in ranks)]


def _roll_for_each(
    session: "TableSession[CharacterUpdate]", keys: list[str], *, breaks_a_tie: bool
) -> dict[str, InitiativeRoll]:
    rolls = {key: roll for key in keys if (roll := session.roll_initiative(key))}
    if rolls:
        totals = {key: roll.total for key, roll in rolls.items()}
        session.emit(
            events.InitiativeRolled(totals, {key: roll.faces for key, roll in rolls.items()}, breaks_a_tie)
        )
    return rolls
