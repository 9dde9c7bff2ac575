"""Faults in a listed labyrinth that would stop a table from finishing it."""

from collections.abc import Iterator

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_problems
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.rules.content import Fault


def labyrinth_faults(book: DeathShatter) -> Iterator[Fault]:
    for key, listed in book.labyrinths.items():
        for cause in DeathShatterNarrator(book).texts(plan_problems(book, listed)):
            yield Fault("labyrinths", key, ("rooms",), cause)
