"""Faults in a listed labyrinth that would stop a table from finishing it."""

from collections.abc import Iterator

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.model.labyrinths import ITEM_COLLECTIONS, Room
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_problems
from rollbook.games.death_shatter.rules.traps import check_against_traps
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.rules.content import Fault
from rollbook.rules.words import listing


def labyrinth_faults(book: DeathShatter) -> Iterator[Fault]:
    for key, listed in book.labyrinths.items():
        for cause in DeathShatterNarrator(book).texts(plan_problems(book, listed, listed.stat_blocks)):
            yield Fault("labyrinths", key, ("rooms",), cause)
        for number, room in enumerate(listed.rooms):
            yield from (Fault("labyrinths", key, ("rooms", number), each) for each in _causes(book, room))


def _causes(book: DeathShatter, room: Room) -> Iterator[str]:
    for trap in room.traps:
        if check_against_traps(book, trap.pool) is None:
            yield f"the trap '{trap.id}' needs a `pool` that is rolled against the GM's DC, such as dodge"
    for loot in room.loot:
        if loot.item and loot.item.partition("/")[0] not in ITEM_COLLECTIONS:
            yield f"the loot '{loot.id}' needs an `item` among the {listing(ITEM_COLLECTIONS, 'or')}"
