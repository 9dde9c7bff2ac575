"""Checks a YAML game's kinds of roll."""

from collections.abc import Iterator, Mapping

from rollbook.games.generic.model import GameEntry, RollKind
from rollbook.games.generic.rules.uses import BONUS, STAT
from rollbook.games.generic.validation.declarations import RESERVED
from rollbook.games.generic.validation.names import Causes, Names, at, unknown
from rollbook.rules.content import Fault
from rollbook.rules.names import TARGET

# The form that makes a roll has controls with these ids.
_CONTROLS = ("entry", "member", "rating", "learns", "do")


def local_names(names: Names, roll: RollKind | None, entry: GameEntry | None) -> list[str]:
    """What a use's formulas can read before the dice fall, besides the character's values."""
    own = (*entry.inputs, *entry.given) if entry else ()
    return [STAT, TARGET, *([BONUS, *roll.inputs] if roll else []), *own, *names.book.number_fields(entry)]


def outcome_names(roll: RollKind | None) -> list[str]:
    return list(
        dict.fromkeys(name for each in (roll.all_outcomes if roll else ()) for name in (each.id, each.kind))
    )


def input_causes(names: Names, keys: Iterator[str]) -> Iterator[str]:
    taken = {*RESERVED, *_CONTROLS, *names.known, *names.book.game.numbers}
    return (f"'{key}' already means something else; choose another id" for key in keys if key in taken)


def stat_causes(names: Names, ids: tuple[str, ...]) -> Iterator[str]:
    book = names.book
    rated = [name for name, each in book.game.collections.items() if each.rating]
    return unknown(ids, [*rated, *book.ratings, *book.game.stats, *book.resources], "stat")


def cost_causes(names: Names, cost: Mapping[str, int | str], local: list[str]) -> Iterator[str]:
    yield from unknown(cost, [*names.book.resources, STAT], "resource")
    yield from (cause for text in cost.values() for cause in names.formula(text, local))


def roll_faults(names: Names) -> Iterator[Fault]:
    book = names.book
    if not book.game.rolls:
        yield Fault(
            "game", "", (), "a game needs at least one roll, as in `rolls: {check: {name: Check, dice: d20}}`"
        )
    for key, roll in book.game.rolls.items():
        # A roll may read the fields of the entry that makes it, so one from each collection is tried.
        users = {
            (book.homes[each.id], *each.inputs, *each.given): each
            for each in book.by_id.values()
            if book.roll_of(each) == key
        }
        for entry in users.values() or [None]:
            whose = f" (when {entry.name} makes this roll)" if entry and len(users) > 1 else ""
            yield from (
                Fault("game", "", ("rolls", key, *where), cause + whose)
                for where, cause in _causes(names, roll, entry)
            )


def _causes(names: Names, roll: RollKind, entry: GameEntry | None) -> Causes:
    before = local_names(names, roll, entry)
    after = [*before, *roll.facts]
    yield from at(("inputs",), input_causes(names, iter(roll.inputs)))
    yield from at(("counts",), input_causes(names, iter(roll.counts)))
    yield from at(("stat",), stat_causes(names, roll.stat))
    yield from at(
        ("inputs",), (cause for each in roll.inputs.values() for cause in names.formula(each.maximum))
    )
    yield from at(("cost",), cost_causes(names, roll.cost, before))
    if reroll := roll.reroll:
        formulas = (cause for text in (reroll.times, reroll.when) for cause in names.formula(text, before))
        yield from at(("reroll",), [*cost_causes(names, reroll.cost, before), *formulas])
    yield from at(("dice",), names.dice(roll.dice, before, entry))
    yield from at(("against",), names.dice(roll.against, before, entry))
    yield from at(("target" if roll.under is None else "under",), names.formula(roll.goal, before))
    written = " ".join(
        str(each) for each in (roll.dice, roll.against, *(other.dice for other in roll.instead))
    )
    for key, count in roll.counts.items():
        if count.of and f"[{count.of.lower()}]" not in written:
            yield ("counts", key), f"no dice have the label '{count.of}'; label them as in 2d6[{count.of}]"
    for number, other in enumerate(roll.instead):
        yield from at(
            ("instead", number), [*names.formula(other.when, before), *names.dice(other.dice, before, entry)]
        )
    for number, outcome in enumerate(roll.outcomes):
        where, is_last = ("outcomes", number), number == len(roll.outcomes) - 1
        yield from at(
            (*where, "when"), (cause for text in outcome.when for cause in names.formula(text, after))
        )
        if is_last and outcome.when:
            yield (
                (*where, "when"),
                "the last outcome takes no `when`, so that one always applies; leave it out",
            )
        elif outcome.when in (each.when for each in roll.outcomes[:number]):
            yield (*where, "when"), "an earlier outcome has the same `when`, so this one can never happen"
        elif not is_last and not outcome.when:
            yield where, "this outcome needs a `when`, or the ones after it can never happen"
        yield from names.consequences((*where, "then"), outcome.then, after, (), entry)
    yield from names.consequences(("then",), roll.then, after, outcome_names(roll), entry)
