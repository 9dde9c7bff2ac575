"""Plays each homebrew skill, condition and foe once, so that no fault waits to show at a table."""

from collections.abc import Iterator

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.attempt import MAX_DC
from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.outfit import character_of
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.state import Boost, DeadRinger
from rollbook.games.death_shatter.character.using import Use, check_options
from rollbook.games.death_shatter.model import Condition, DeathShatter
from rollbook.games.death_shatter.routes import cheapest_route
from rollbook.games.death_shatter.skills import Skill
from rollbook.games.death_shatter.stock import Foe
from rollbook.rules.views.forms import Form
from rollbook.rules.content import Entry
from rollbook.rules.request import RequestDice
from rollbook.rules.content import Fault


def faults(book: DeathShatter) -> Iterator[Fault]:
    for collection, entry in book.entries():
        try:
            if entry.homebrew:
                _play(book, entry)
        except (RollbookError, ValueError) as error:
            yield Fault(collection, entry.id, (), f"'{entry.name}' cannot be played: {error}")


def _play(book: DeathShatter, entry: Entry) -> None:
    if isinstance(entry, Foe):
        derived.values(book, character_of(book, entry))
    elif isinstance(entry, Condition):
        derived.values(book, DeadRinger(boosts=(Boost(name=entry.name, condition=entry.id),)))
    elif isinstance(entry, Skill):
        cheapest_route(book, entry)
        character = DeadRinger(gained={entry.id: 1})
        derived.values(book, character)
        for check in check_options(entry.checks).values():
            # A DC that every roll meets, and one that none does, where the GM sets it.
            for dc in (1, MAX_DC):
                plan = Use(Standing(book, character), Form({"dc": dc}), entry, check).plan()
                plan.perform(RequestDice({"seed": 0}))
