"""Amounts in skills and conditions that the sheet would have to bend or ignore."""

from collections.abc import Iterator, Sequence

from rollbook.games.death_shatter.model import LARGEST_STAT, Consequence, DeathShatter, Skill
from rollbook.games.death_shatter.rules.consequences import ATTACK_FACTS, names_read
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.rules.content import Adjustment, Entry, Fault, formula
from rollbook.rules.content.validation import Span, number_faults

# A field's name, what it holds, and the least and the most that it may come to.
Bounded = tuple[str, int | str | None, int, int]

# The game's numbers that a pack could put out of the engine's range.
_NUMBERS = {
    "die-sides": Span(2, 20),
    "percentile-sides": Span(2, 1_000),
    **dict.fromkeys(("conventional-dice", "mechanical-dice", "energy-dice"), Span(1, MAX_DICE)),
    **dict.fromkeys(("attribute-dice", "rolled-attribute-dice"), Span(1, MAX_DICE)),
    **dict.fromkeys(("starting-shards", "patron-shards", "overdraft-bad-luck"), Span(0, MAX_DICE)),
    **dict.fromkeys(("resolve-per-die", "lowest-max-resolve", "actions-per-turn"), Span(1, 99)),
    **dict.fromkeys(("die-shards", "square-feet", "round-seconds", "disposition-limit"), Span(1, 99)),
    **dict.fromkeys(("starting-credits", "lowest-wage", "highest-wage"), Span(0, 999_999)),
    "credits-per-shard": Span(1, 999_999),
}


def game_number_faults(book: DeathShatter) -> Iterator[Fault]:
    return number_faults(book, _NUMBERS)


def amount_faults(book: DeathShatter) -> Iterator[Fault]:
    for key, skill in book.skills.items():
        causes = [
            *_outside(book, skill, _of_skill(book, skill)),
            *_unrolled(book, skill, skill.consequences, False),
        ]
        causes += [
            cause for check in skill.checks for cause in _unrolled(book, skill, check.consequences, True)
        ]
        yield from (Fault("skills", key, (), cause) for cause in causes)
    for key, condition in book.conditions.items():
        outside = _outside(book, condition, _of_effects(book, condition.effects))
        yield from (Fault("conditions", key, ("effects",), cause) for cause in outside)


def _outside(book: DeathShatter, entry: Entry, amounts: Iterator[Bounded]) -> Iterator[str]:
    """One that follows a character's dice is brought into range in play."""
    for name, text, low, high in amounts:
        node = book.formula_of(entry, low if text is None else text)
        if not formula.names(node) and not low <= (amount := formula.evaluate(node, {})) <= high:
            allowed = f"runs from {low:,} to {high:,}" if low < high else f"must be {low} here"
            yield f"`{name}` {allowed}, not {amount:,}"


def _of_skill(book: DeathShatter, skill: Skill) -> Iterator[Bounded]:
    yield "daily_limit", skill.daily_limit, 1, LARGEST_STAT
    yield from (("uses", limit.uses, 1, LARGEST_STAT) for limit in skill.limits)
    yield "damage_cost", skill.damage_cost, 0, LARGEST_STAT
    yield from (("cost", dice, 0, MAX_DICE) for dice in skill.cost.values())
    yield from (("dice", check.dice, 1, MAX_DICE) for check in skill.checks)
    yield from _of_effects(book, skill.effects)
    for each in (*skill.then, *(each for check in skill.checks for each in check.then)):
        yield "roll", each.roll, 1, MAX_DICE
        yield "heal", each.heal, 0, LARGEST_STAT
        yield "harm", each.harm, 0, LARGEST_STAT
        if each.lasting:
            yield "turns", each.lasting.turns, 0, LARGEST_STAT
            yield from _of_effects(book, each.lasting.adjusts)


def _of_effects(book: DeathShatter, effects: Sequence[Adjustment]) -> Iterator[Bounded]:
    for effect in effects:
        is_switch = any(map(book.is_switch, effect.to))
        yield ("by", effect.by, 1, 1) if is_switch else ("by", effect.by, -LARGEST_STAT, LARGEST_STAT)


def _unrolled(
    book: DeathShatter, skill: Skill, then: Sequence[Consequence], has_check: bool
) -> Iterator[str]:
    missing = {"rolled"} if has_check else {"rolled", "total", "margin"}
    for each in then:
        yield from (
            f"only a consequence that comes `after` an effect can read '{name}'"
            for name in sorted(names_read(book, skill, [each]).intersection(ATTACK_FACTS))
            if not each.after
        )
        if each.on and not has_check:
            yield "`on` needs a check to succeed or fail, so put this `then` inside one"
        read = names_read(book, skill, [each])
        yield from (f"nothing has been rolled yet to give '{name}'" for name in sorted(read & missing))
        missing -= {"rolled"} if each.roll is not None else set()
