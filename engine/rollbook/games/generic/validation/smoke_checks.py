"""Plays a YAML game once, to find what only fails with numbers in it."""

from collections.abc import Iterator

from rollbook.dice import parse
from rollbook.dice.probability.work_budget import TooMuchWork
from rollbook.dice.source import dice_source
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameExample, GenericBook
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.chances import chances
from rollbook.games.generic.rules.rerolls import can_be_rerolled
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import BONUS, STAT, Usable
from rollbook.games.generic.views.kit import KIT
from rollbook.games.generic.views.roll_forms import ask_use
from rollbook.games.generic.views.roller import Roller, play_example
from rollbook.games.generic.views.use_forms import usable_options
from rollbook.rules.content import Fault
from rollbook.rules.content.validation import example_faults
from rollbook.rules.views.forms import Form


def smoke_check(book: GenericBook) -> Iterator[Fault]:
    try:
        source = dice_source(seed=0)
        stats = KIT.build(book, KIT.random_build(KIT.blank(book), source), source)
        stats.values()
    except RollbookError as error:
        yield Fault("game", "", (), f"a new character cannot be made: {error.message}")
        return
    for key in usable_options(book):
        usable = Usable.named(book, key)
        for cause in _causes(stats, usable):
            yield (
                Fault(book.homes[key], key, (), cause)
                if usable.entry
                else Fault("game", "", ("rolls", key), cause)
            )
    yield from _idle_adjustments(book)
    yield from example_faults(book, GameExample, lambda each: each.roll and play_example(book, each.roll))


def _causes(stats: GenericStats, usable: Usable) -> Iterator[str]:
    book, entry, options = stats.book, usable.entry, usable.stat_options()
    is_made_by_entries = any(book.roll_of(each) == usable.roll_id for each in book.by_id.values())
    if STAT in usable.read() and not options:
        yield "this reads `stat`, and there is none; name one in `stat`, or give a collection a `rating`"
        return
    if entry and entry.stat and not options:
        yield "`stat` does nothing here, since neither the roll nor anything after it reads `stat`"
    following = book.consequences_of(entry, usable.roll)
    if any(STAT in (each.change or each.set or ()) for each in following) or STAT in usable.cost:
        yield from (
            f"'{key}' is not a resource, so it cannot be spent; give its rating `drains: true`"
            for key in options
            if key not in book.resources
        )
    if any(STAT in (each.improve or ()) for each in following):
        yield from (
            f"'{key}' has no value to improve" for key in options if book.stat_behind(key) not in book.stats
        )
    try:
        use = ask_use(stats, usable, Form({}), next(iter(options), ""))
        check = uses.check_of(stats, use)
        if check and book.outcomes[check.roll]:
            chances(book, check)
        if check and usable.roll and usable.roll.reroll and not can_be_rerolled(parse(check.dice).root):
            yield "these dice cannot have a `reroll`, since their number is rolled or they are kept first"
        if check:
            Roller(book, {"pool": usable.id})
    except TooMuchWork:
        return
    except RollbookError as error:
        if entry or not is_made_by_entries:
            yield f"this cannot be rolled: {error.message}"


def _idle_adjustments(book: GenericBook) -> Iterator[Fault]:
    """An adjustment to a roll goes in as its `bonus`, so one that reads no bonus would silently ignore it."""
    for key, entry in book.by_id.items():
        following = book.consequences_of(entry, book.game.rolls.get(book.roll_of(entry)))
        lasting = (each for one in following if one.lasting for each in one.lasting.adjusts)
        for target in dict.fromkeys(name for each in (*entry.adjusts, *lasting) for name in each.to):
            is_a_roll = target in book.game.rolls or (target in book.by_id and target not in book.ratings)
            if is_a_roll and BONUS not in (usable := Usable.named(book, target)).read():
                fix = "write dice such as 2d6 + stat + bonus"
                cause = f"the roll '{usable.roll_id}' reads no `bonus`, so adjusting it does nothing; {fix}"
                yield Fault(book.homes[key], key, ("adjusts",), cause)
