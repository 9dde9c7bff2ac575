"""Checks the mechanics of a YAML game's entries."""

import re
from collections.abc import Iterator

from rollbook.games.generic.model import GameEntry, dice_text
from rollbook.games.generic.model.book import ADVANCES, CONDITIONS, FOES, GenericBook
from rollbook.games.generic.validation import rolls
from rollbook.games.generic.validation.names import Causes, Names, at, unknown
from rollbook.rules.content import Fault
from rollbook.rules.content.foes import check_health
from rollbook.rules.content.tactics import Tactics
from rollbook.rules.mechanics.state import LARGEST_COUNT

# The fields that mean something in one collection only.
_ONLY_IN = {"when": CONDITIONS, "turns": CONDITIONS, "until": CONDITIONS, "values": FOES}


def entry_faults(names: Names) -> Iterator[Fault]:
    book = names.book
    for name, entries in book.custom.items():
        for key, entry in entries.items():
            causes = (*_having(names, entry), *_using(names, entry))
            yield from (Fault(name, key, where, cause) for where, cause in causes)
        for entry in list(entries.values())[:1]:
            roll = book.game.rolls.get(book.roll_of(entry))
            local = [*rolls.local_names(names, roll, entry), *(roll.facts if roll else ())]
            shared = names.consequences(
                ("collections", name, "then"),
                book.kind_of(entry).then,
                local,
                rolls.outcome_names(roll),
                entry,
            )
            yield from (Fault("game", "", where, cause) for where, cause in shared)


def _dice_causes(book: GenericBook, key: str, dice: str) -> Iterator[str]:
    health = book.game.health
    if not health or book.stat_behind(key) != book.stat_behind(health) or key in book.ratings:
        advice = f"; for a die's size, write {dice[1:]}" if re.fullmatch("d[0-9]+", dice) else ""
        yield f"'{key}' must be a whole number, since only a foe's health may be dice{advice}"
        return
    try:
        check_health(key, dice, LARGEST_COUNT)
    except ValueError as error:
        yield str(error)


def _having(names: Names, entry: GameEntry) -> Causes:
    book, fields = names.book, names.book.number_fields(entry)
    for field, home in _ONLY_IN.items():
        if getattr(entry, field) not in (None, (), {}) and book.homes[entry.id] != home:
            fix = (
                "; to make an effect last, use `lasting` under `then`" if field in ("turns", "until") else ""
            )
            yield (field,), f"`{field}` is only for {home}{fix}"
    if book.homes[entry.id] != FOES and (entry.tactics != Tactics() or entry.how_to_play):
        field = "how_to_play" if entry.how_to_play else "tactics"
        yield (field,), f"`{field}` is only for {FOES}"
    yield from at(("requires",), names.requirement(entry.requires, ()))
    yield from at(("grants",), names.havable(entry.grants))
    yield from at(("adjusts",), names.adjustments(entry.adjusts, fields))
    yield from at(("when",), names.formula(entry.when))
    yield from at(("until",), unknown(entry.until, [*names.moments, *book.game.rolls], "moment"))
    if entry.turns is not None and not 1 <= entry.turns <= LARGEST_COUNT:
        yield ("turns",), f"`turns` runs from 1 to {LARGEST_COUNT:,}"
    with_values = [*book.stats, *(key for key, each in book.resources.items() if each.maximum is not None)]
    yield from at(("values",), unknown(entry.values, with_values, "stat, or resource with a maximum, called"))
    for key, value in entry.values.items():
        if isinstance(value, str):
            yield from at(("values", key), _dice_causes(book, key, value))
            continue
        rating = book.ratings.get(key)
        is_die = rating is not None and rating.is_step_die
        allowed = (
            f"write one of {list(rating.steps)}" if rating and is_die else f"the limit is {LARGEST_COUNT:,}"
        )
        if abs(value) > LARGEST_COUNT or (rating and rating.is_step_die and value not in rating.steps):
            yield ("values", key), f"'{key}' cannot be {value}; {allowed}"
    if (entry.consumed or entry.worn) and not book.is_gear(entry.id):
        yield (
            ("consumed" if entry.consumed else "worn",),
            "this is for gear; list the collection under `inventory`",
        )
    if book.game.inventory and book.is_gear(entry.id):
        for key in filter(None, (book.game.inventory.size, book.game.inventory.price)):
            if fields.get(key, 0) < 0:
                yield (key,), f"'{key}' cannot be less than 0"


def _using(names: Names, entry: GameEntry) -> Causes:
    book, roll = names.book, names.book.game.rolls.get(names.book.roll_of(entry))
    if book.roll_of(entry) and roll is None:
        hint = "; `roll` names one of the game's `rolls`, which gives the dice"
        yield from (
            (("roll",), cause + hint)
            for cause in unknown(filter(None, [entry.roll]), book.game.rolls, "roll")
        )
        return
    before, outcomes = rolls.local_names(names, roll, entry), rolls.outcome_names(roll)
    yield from at(("stat",), rolls.stat_causes(names, entry.stat))
    yield from at(("inputs",), rolls.input_causes(names, iter([*entry.inputs, *entry.given])))
    for key, text in entry.given.items():
        yield from at(
            ("given", key), names.formula(text, [each for each in before if each not in entry.given])
        )
    if entry.results and not outcomes:
        yield ("results",), "`results` needs a `roll` that has outcomes"
    for key in entry.results if outcomes else ():
        yield from at(("results", key), unknown([key], outcomes, "outcome"))
    yield from at(("use_requires",), names.requirement(entry.use_requires, before))
    yield from at(("cost",), rolls.cost_causes(names, entry.cost, before))
    yield from at(
        ("inputs",), (cause for each in entry.inputs.values() for cause in names.formula(each.maximum))
    )
    dice = (
        (roll.dice, *(text for each in book.consequences_of(entry, roll) for text in each.dice_texts()))
        if roll
        else ()
    )
    for key in (key for key in book.dice_fields(entry) if key not in entry.fields):
        if any(dice_text.with_dice_fields(text, {key: "0"}) != str(text) for text in dice):
            yield (), f"its roll reads the field '{key}', which it lacks; give it dice, or 0 for none"
    yield from at(("most_times",), names.formula(entry.most_times))
    for number, limit in enumerate(entry.limits):
        periods = ["turn", "fight", "day", "cooldown", *book.game.moments]
        yield from at(
            ("limits", number), [*unknown([limit.per], periods, "period"), *names.formula(limit.uses)]
        )
        yield from at(("limits", number), unknown(filter(None, [limit.shared_with]), book.by_id, "entry"))
    learnable = [
        name for name, each in book.game.collections.items() if book.entries_of(name) and not each.rating
    ]
    learnable = [name for name in learnable if name not in (CONDITIONS, FOES, ADVANCES)]
    yield from at(
        ("learns",), unknown(filter(None, [entry.learns]), learnable, "collection to learn from called")
    )
    yield from names.consequences(
        ("then",), entry.then, [*before, *(roll.facts if roll else ())], outcomes, entry
    )
