"""Finds what would stop a table from starting a listed encounter, in any game."""

from collections.abc import Iterator

from rollbook.errors import RollbookError
from rollbook.games import code_for
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Fault, Rulebook
from rollbook.rules.content.encounters import ENCOUNTERS
from rollbook.rules.play.encounters import check_foes, check_map


def encounter_faults(book: Rulebook) -> Iterator[Fault]:
    if not book.encounters:
        return
    session_type = code_for(book.game.id).table().session
    session = session_type(book, session_type.table_type())
    for key, listed in book.encounters.items():
        try:
            check_foes(session, encode_sparse(listed.encounter), listed.stat_blocks)
        except RollbookError as error:
            yield Fault(ENCOUNTERS, key, ("foes",), error.message)
        try:
            check_map(listed)
        except ValueError as error:
            yield Fault(ENCOUNTERS, key, ("map",), str(error))
