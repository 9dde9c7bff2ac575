"""Plays each new or changed skill, condition, item and foe once, so that no fault waits for a table."""

from collections.abc import Iterator

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import Condition, DeathShatter, Foe, ListedItem, Skill
from rollbook.games.death_shatter.rules.checks import checks_of
from rollbook.games.death_shatter.rules.from_catalog import foe_from_catalog, with_items
from rollbook.games.death_shatter.rules.item_use import use_item
from rollbook.games.death_shatter.rules.routes import cheapest_route
from rollbook.games.death_shatter.rules.skill_use import SkillUse, use_skill
from rollbook.games.death_shatter.rules.state import MAX_DC, DeadRinger
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views.skill_forms import UseForm
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Entry, Fault
from rollbook.rules.mechanics import Effect
from rollbook.rules.play import CommandContext
from rollbook.rules.play.dice import CommandDice
from rollbook.rules.play.table import read_character
from rollbook.rules.request import RequestDice
from rollbook.rules.views.forms import Form


def smoke_check(book: DeathShatter) -> Iterator[Fault]:
    for collection, entry in book.entries():
        try:
            if entry.is_changed:
                _play(book, entry)
        except RollbookError as error:
            yield Fault(collection, entry.id, (), f"'{entry.name}' cannot be played: {error}")


def _check_saved(book: DeathShatter, character: DeadRinger) -> DeadRingerStats:
    stats = read_character(book, DeadRingerStats, encode_sparse(character))
    stats.values()
    return stats


def _play(book: DeathShatter, entry: Entry) -> None:
    if isinstance(entry, Foe):
        _check_saved(book, foe_from_catalog(book, entry))
    elif isinstance(entry, ListedItem):
        stats = _check_saved(book, with_items(book, DeadRinger(fixed_resolve=1), [entry]))
        update = DeadRingerUpdate(stats, CommandContext(CommandDice(RequestDice({"seed": 0}))))
        use_item(update, stats.character.gear[0], entry, update)
        _check_saved(book, update.character)
    elif isinstance(entry, Condition):
        _check_saved(book, DeadRinger(effects=(Effect(name=entry.name, condition=entry.id),)))
    elif isinstance(entry, Skill):
        cheapest_route(book, entry)
        stats = _check_saved(book, DeadRinger(gained={entry.id: 1}))
        # One DC that every roll meets and one that none does, where the GM sets it.
        for check, dc in ((check, dc) for check in checks_of(book, entry) for dc in (1, MAX_DC)):
            update = DeadRingerUpdate(stats, CommandContext(CommandDice(RequestDice({"seed": 0}))))
            use_skill(update, UseForm(stats, Form({"dc": dc}), SkillUse(entry.id, check)).usage.use)
            _check_saved(book, update.character)
