"""Finds what would load and then fail in play, in a game that is YAML alone."""

from collections.abc import Iterator

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.validation.circles import circle_faults
from rollbook.games.generic.validation.declarations import declaration_faults, id_faults
from rollbook.games.generic.validation.entries import entry_faults
from rollbook.games.generic.validation.names import Names
from rollbook.games.generic.validation.rolls import roll_faults
from rollbook.games.generic.validation.smoke_checks import smoke_check
from rollbook.rules.content import Fault


def faults(book: GenericBook) -> Iterator[Fault]:
    """A clash of ids is reported alone, since every name would be in doubt."""
    if clashes := list(id_faults(book)):
        yield from clashes
        return
    names = Names(book)
    found = [*declaration_faults(names), *roll_faults(names), *entry_faults(names)]
    yield from found or circle_faults(book)
