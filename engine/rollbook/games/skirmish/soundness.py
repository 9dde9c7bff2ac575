"""Faults that only the whole rulebook shows: whatever would load, and then fail in play."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import get_args

from rollbook.games.skirmish.attempt import MOST_BONUS, MOST_TOTAL
from rollbook.games.skirmish.character.derived import OTHER_VALUES
from rollbook.games.skirmish.character.fighter import MOST_HP, MOST_POINTS, MOST_REACH, NO_PROFESSION
from rollbook.games.skirmish.model import ANYTHING, DAMAGE, MOVEMENT, Condition, Example, Skirmish
from rollbook.games.skirmish.moves import Move, Tag
from rollbook.games.skirmish.roller import play_example
from rollbook.rules.content import Fault
from rollbook.rules.content.validation import example_faults, missing_options, out_of_range, unknown

# A field, and what is wrong with it.
Causes = Iterator[tuple[str, str]]

# The game's numbers that the engine reads, each with its lowest and highest value.
NUMBERS = {
    "die-sides": (2, 100),
    "critical-margin": (1, MOST_TOTAL),
    "retaliation-margin": (1, MOST_TOTAL),
    "max-hp": (1, MOST_HP),
    "attack-damage": (0, MOST_HP),
    "retaliation-damage": (0, MOST_HP),
    "base-movement": (0, MOST_TOTAL),
    "movement": (0, MOST_TOTAL),
    "melee-range": (1, MOST_REACH),
    "foe-skill": (0, MOST_POINTS),
}
# The settings whose options are numbers, likewise.
_NUMBER_SETTINGS = {
    "skill-points": (0, MOST_TOTAL),
    "skill-cap": (0, MOST_POINTS),
    "support-dc": (1, MOST_TOTAL),
    "critical-damage": (0, MOST_HP),
}
# A skill and an asked condition are each a control, named by its id, beside these.
_STAT_BLOCK_CONTROLS = ("block", "name", "count", "profession", "reach", "more")
_ROLL_CONTROLS = (
    *("skill", "check", "member", "target", "defence", "distance", "damage", "dc"),
    *("advantage", "disadvantage", "luck", "modifier", "alone", "more"),
)


def faults(book: Skirmish) -> Iterator[Fault]:
    found = [*_setting_faults(book), *_number_faults(book), *_id_faults(book)]
    for collection, entry in book.entries():
        if isinstance(entry, Move):
            causes = [*_move_amounts(book, entry), *_move_parts(book, entry)]
        else:
            causes = [*_condition(book, entry)] if isinstance(entry, Condition) else []
        found += [Fault(collection, entry.id, (field,), cause) for field, cause in causes]
    # Examples roll, so they need all the rest.
    yield from found or example_faults(book, partial(_play, book))


def _play(book: Skirmish, example: Example) -> None:
    # The loader reports a reference to an entry that is missing or misshapen.
    with suppress(KeyError):
        if example.roll:
            play_example(book, example.roll)


def _amount(
    book: Skirmish, text: int | str | None, low: int, high: int, skills: Collection[str] = ()
) -> list[str]:
    return out_of_range(book, text, low, high, [dict.fromkeys(skills, 0)])


def _number_faults(book: Skirmish) -> Iterator[Fault]:
    for key, (low, high) in NUMBERS.items():
        if key not in book.game.numbers:
            yield Fault("game", "", ("numbers",), f"the engine needs the number '{key}'")
            continue
        causes = _amount(book, key, low, high, book.skills if key == MOVEMENT else ())
        yield from (Fault("game", "", ("numbers", key), f"'{key}': {cause}") for cause in causes)
    for check in book.game.bare_checks:
        causes = _amount(book, check.fixed_bonus, -MOST_BONUS, MOST_BONUS)
        yield from (Fault("game", "", ("bare_checks",), cause) for cause in causes)


def _setting_faults(book: Skirmish) -> Iterator[Fault]:
    yield from missing_options(book, {"ties": ["attacker"], **dict.fromkeys(_NUMBER_SETTINGS, ())})
    for key, (low, high) in _NUMBER_SETTINGS.items():
        setting = book.settings.get(key)
        if setting is None:
            continue
        if not all(option.isdecimal() and low <= int(option) <= high for option in setting.options):
            yield Fault(
                "settings", key, ("options",), f"each option's id must be its number, from {low} to {high}"
            )


def _id_faults(book: Skirmish) -> Iterator[Fault]:
    reserved = {
        "skills": (*OTHER_VALUES, DAMAGE, ANYTHING, *get_args(Tag), *_STAT_BLOCK_CONTROLS),
        "professions": (NO_PROFESSION,),
        "conditions": [key for key, each in book.conditions.items() if each.ask and key in _ROLL_CONTROLS],
    }
    for collection, keys in reserved.items():
        for key in filter(book.collection(collection).__contains__, keys):
            yield Fault(collection, key, ("id",), f"the engine uses the id '{key}' for something else")
    # `use` and the roller take a bare id, so it must name one thing.
    taken = set(book.skills)
    for collection in ("actions", "abilities"):
        for key in book.collection(collection):
            if key in taken:
                yield Fault(collection, key, ("id",), f"a skill or an action already has the id '{key}'")
            taken.add(key)


def _move_amounts(book: Skirmish, move: Move) -> Causes:
    healing = (move.heals.lowest, move.heals.highest, move.heals.by) if move.heals else ()
    amounts = [
        ("range", move.range, 0, MOST_TOTAL),
        *(("range_against", tiles, 0, MOST_TOTAL) for tiles in move.range_against.values()),
        *(("checks", check.fixed_bonus, -MOST_BONUS, MOST_BONUS) for check in move.checks),
        ("per_combat", move.per_combat, 1, MOST_TOTAL),
        ("cooldown", move.cooldown, 0, MOST_TOTAL),
        ("damage", move.damage, 0, MOST_HP),
        *(("heals", amount, 0, MOST_HP) for amount in healing),
        ("regains", move.regains, 0, MOST_HP),
        ("extra_actions", move.extra_actions.count if move.extra_actions else None, 1, MOST_TOTAL),
    ]
    for field, text, low, high in amounts:
        yield from ((field, cause) for cause in _amount(book, text, low, high))


def _move_parts(book: Skirmish, move: Move) -> Causes:
    """Fields that would do nothing without some other."""
    kinds = {check.kind for check in move.checks}
    if not move.speed:
        yield "speed", "a move needs a speed"
    if any(check.kind in ("attack", "contest") and not check.against for check in move.checks):
        yield "checks", "an attack or a contest needs the skill that it is rolled `against`"
    if "attack" in kinds and not {"attack", "hostile"} <= set(move.tags):
        yield "checks", "a move with an attack check needs `attack` and `hostile` among its `tags`"
    if move.damage is not None and kinds and "attack" not in kinds:
        yield "damage", "a rolled move does `damage` only with a check of kind `attack`"
    if move.damage is not None and not kinds and "hostile" not in move.tags:
        yield "damage", "a move that does `damage` needs `hostile` among its `tags`"
    if move.critical_inflicts and kinds.isdisjoint(("attack", "support")):
        yield "critical_inflicts", "only a check of kind `attack` or `support` can be critical"
    for field in ("gains_on_failure", "once_per_target"):
        if getattr(move, field) and not kinds:
            yield field, f"`{field}` needs a check"
    if kinds and move.trigger and move.trigger.event == "down":
        yield "trigger", "a move that a fall sets off goes off by itself, so it cannot have a check"
    for field in ("inflicts", "critical_inflicts", "gains", "gains_on_failure", "removes"):
        for condition in filter(None, map(book.conditions.get, getattr(move, field))):
            if condition.at_hp is not None:
                yield field, f"{condition.name} follows from HP, so no move can add or remove it"


def _condition(book: Skirmish, condition: Condition) -> Causes:
    yield from (("at_hp", cause) for cause in _amount(book, condition.at_hp, 0, MOST_HP))
    yield from (("movement_times", cause) for cause in _amount(book, condition.movement_times, 0, MOST_BONUS))
    for each in condition.adjustments:
        causes = [
            *unknown(each.to, [*book.skills, MOVEMENT, DAMAGE], "value"),
            *unknown(each.when, book.conditions, "condition"),
            *_amount(book, each.by, -MOST_BONUS, MOST_BONUS),
        ]
        if not each.to:
            causes.append("an adjustment needs something to change, in `to`")
        if each.ask:
            causes.append("put `ask` on the condition itself, not on its adjustment")
        yield from (("adjustments", cause) for cause in causes)
