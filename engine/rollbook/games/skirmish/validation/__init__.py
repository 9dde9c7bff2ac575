"""Faults that only the whole rulebook shows: whatever would load, and then fail in play."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import get_args

from rollbook.games.skirmish.model import (
    ANYTHING,
    DAMAGE,
    RESULT,
    Condition,
    Example,
    Foe,
    Move,
    Skirmish,
    Tag,
)
from rollbook.games.skirmish.rules.judging import FACTS
from rollbook.games.skirmish.rules.state import NO_PROFESSION, Fighter
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.validation import entries, range_checks
from rollbook.games.skirmish.views.roller import play_example
from rollbook.rules.content import Fault
from rollbook.rules.content.validation import (
    declaration_faults,
    example_faults,
    missing_declarations,
    taken_id_faults,
    unknown,
    unknown_values,
)

# A skill and an asked condition are each a control, named by its id, beside these.
_STAT_BLOCK_CONTROLS = ("block", "name", "count", "profession", "reach", "more")
_ROLL_CONTROLS = (
    *("skill", "check", "member", "target", "defence", "distance", "damage", "dc"),
    *("advantage", "disadvantage", "luck", "modifier", "alone", "more"),
)
# The entries that the engine's code names, which a pack may not remove.
NEEDED_IDS = {"settings": ("ties", *range_checks.NUMBER_SETTINGS)}
# What the engine names in `game/mechanics.yaml`.
_DECLARED = {
    "stats": ("max-hp", "movement", "reach"),
    "resources": ("hp", "dogs", "dogs-dismissed"),
    "predicates": ("hurt", "has-dog"),
    "picks": ("profession",),
    "budgets": ("skills",),
    "outcomes": ("attack", "contest", "support", "open"),
}


def faults(book: Skirmish) -> Iterator[Fault]:
    """Each stage takes for granted what the one before it checks."""
    found = [*range_checks.game_faults(book), *_id_faults(book)]
    blank = SkirmishStats(book, Fighter())
    for collection, entry in book.entries():
        if isinstance(entry, Move):
            causes = [*range_checks.move_causes(book, entry), *entries.move_causes(blank, entry)]
        elif isinstance(entry, Condition):
            causes = [*range_checks.condition_causes(book, entry), *entries.condition_causes(blank, entry)]
        elif isinstance(entry, Foe) and not 0 <= entry.dogs <= (most := book.resources["dogs"].largest):
            causes = [("dogs", f"`dogs` runs from 0 to {most}")]
        else:
            continue
        found += [Fault(collection, entry.id, (field,), cause) for field, cause in causes]
    yield from found or [*_mechanics_faults(blank)] or example_faults(book, Example, partial(_play, book))


def _play(book: Skirmish, example: Example) -> None:
    # The loader reports a reference to an entry that is missing or misshapen.
    with suppress(KeyError):
        if example.roll:
            play_example(book, example.roll)


def _mechanics_faults(blank: SkirmishStats) -> Iterator[Fault]:
    book = blank.book
    yield from declaration_faults(book, blank)
    yield from missing_declarations(book, _DECLARED)
    for kind, outcomes in book.game.outcomes.items():
        causes = unknown_values(
            book, (text for each in outcomes for text in each.when), dict.fromkeys(FACTS, 0)
        )
        yield from (Fault("game", "", ("outcomes", kind), cause) for cause in causes)


def _id_faults(book: Skirmish) -> Iterator[Fault]:
    values = (*book.game.stats, *book.resources, *book.game.predicates, DAMAGE, RESULT)
    reserved = {
        "skills": (*values, ANYTHING, *get_args(Tag), *_STAT_BLOCK_CONTROLS),
        "professions": (NO_PROFESSION,),
        "conditions": [key for key, each in book.conditions.items() if each.ask and key in _ROLL_CONTROLS],
    }
    for collection, keys in reserved.items():
        yield from taken_id_faults(book, [collection], keys)
    yield from taken_id_faults(book, ("actions", "abilities"), book.skills)
