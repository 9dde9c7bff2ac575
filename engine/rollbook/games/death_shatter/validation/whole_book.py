"""Faults that only the whole rulebook shows."""

from collections.abc import Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter

from rollbook.games.death_shatter.model import (
    AUDIENCES,
    CITIZENS,
    Attack,
    DeathShatter,
    Example,
    ListedItem,
    Requirement,
    Skill,
)
from rollbook.games.death_shatter.rules.checks import ACTIVATE
from rollbook.games.death_shatter.rules.later_consequences import prompt_names
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.games.death_shatter.rules.stats import KARMA, RESERVED_VALUES, DeadRingerStats
from rollbook.games.death_shatter.validation.examples import play_payment, play_roll
from rollbook.games.death_shatter.validation.labyrinths import labyrinth_faults
from rollbook.games.death_shatter.validation.range_checks import amount_faults, game_number_faults
from rollbook.rules.content import Fault
from rollbook.rules.content.formula import Layered
from rollbook.rules.content.validation import (
    adjustment_causes,
    declaration_faults,
    example_faults,
    missing_ids,
    missing_options,
    taken_id_faults,
    unknown,
    unknown_values,
    unreadable,
)
from rollbook.rules.names import SELF, TARGET

LONGEST_CHAIN = 30

# The options that the engine's code tests for.
_OPTIONS = {
    "attribute-dice": ("rolled",),
    "mastery-at-creation": ("off", "on"),
    "karma-use": ("add-a-die",),
    "karma-returns": ("session",),
    "flash-move": ("five-feet",),
    "reacting": ("higher",),
    "fire-duration": ("capped",),
    "weight-capacity": ("on",),
    "gang-roles": ("on",),
}
# The entries that the engine's code names, which a pack may not remove.
NEEDED_IDS = {"attributes": (KARMA,), "settings": tuple(_OPTIONS)}
# Forms and effects give these words a meaning of their own beside any pool's id.
_RESERVED = (
    *(SELF, "attack", "roll", "dice", "mastery", "modifier", "dc", "skill", "check", "target", "member"),
    *("turn", "fight", "day"),
)


def faults(book: DeathShatter) -> Iterator[Fault]:
    if out_of_range := list(game_number_faults(book)):
        yield from out_of_range
        return
    yield from missing_options(book, _OPTIONS)
    yield from missing_ids(book, {"attributes": [KARMA]})
    yield from _id_faults(book)
    yield from _starting_faults(book)
    yield from _requirement_faults(book)
    blank = DeadRingerStats(book, DeadRinger())
    yield from declaration_faults(book, blank)
    yield from _effect_faults(book, blank)
    yield from amount_faults(book)
    yield from _catalog_faults(book)
    yield from _place_faults(book)
    yield from labyrinth_faults(book)
    yield from example_faults(book, Example, partial(_play, book))


def _id_faults(book: DeathShatter) -> Iterator[Fault]:
    game = book.game
    taken = {
        *_RESERVED,
        *RESERVED_VALUES,
        *game.stats,
        *game.resources,
        *game.numbers,
        *game.inputs,
        *game.adjustable,
        *book.attributes,
    }
    yield from taken_id_faults(book, ["skills"], taken)
    yield from taken_id_faults(book, ("factions", "patrons"), {CITIZENS, *AUDIENCES})
    yield from taken_id_faults(book, ["roles"], ["none"])


def _starting_faults(book: DeathShatter) -> Iterator[Fault]:
    start = book.game.starting_dice
    for name, kind in (("attribute-minimum", "attribute"), ("knack-minimum", "knack")):
        if book.number(name) != start.get(kind):
            yield Fault("game", "", ("numbers", name), f"'{name}' must agree with `starting_dice`")
    if (count := book.number("attribute-count")) < len(book.attributes):
        last = list(book.attributes)[-1]
        yield Fault("attributes", last, (), f"the game has {count} attributes, and no room for more")
    elif count > len(book.attributes):
        cause = f"'attribute-count' is {count}, and the game has {len(book.attributes)} attributes"
        yield Fault("game", "", ("numbers", "attribute-count"), cause)
    if not any(mark.modifier == 0 for mark in book.dispositions.values()):
        cause = "one disposition must have the modifier 0"
        key = next((key for key, each in book.dispositions.items() if each.replaces), None)
        yield Fault("dispositions", key, ("modifier",), cause) if key else Fault("game", "", (), cause)


def _requirement_faults(book: DeathShatter) -> Iterator[Fault]:
    for skill in book.skills.values():
        tradition = book.skills.get(skill.tradition or "")
        if tradition and tradition.kind != "tradition":
            yield Fault(
                "skills", skill.id, ("tradition",), f"'{tradition.id}' is a {tradition.kind}, not a tradition"
            )
    needs = {skill.id: skill.prerequisites() for skill in book.skills.values()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1][:0:-1]
        # It is reported where it can be mended.
        at = next((at for at, key in enumerate(circle) if book.skills[key].is_changed), 0)
        circle = [*circle[at:], *circle[: at + 1]]
        yield Fault("skills", circle[0], ("requires",), f"these require each other: {' -> '.join(circle)}")
        return
    depth: dict[str, int] = {}
    for key in order:
        depth[key] = 1 + max((depth[needed] for needed in needs.get(key, ())), default=0)
        if depth[key] == LONGEST_CHAIN + 1:
            yield Fault("skills", key, ("requires",), f"a chain of requirements may be {LONGEST_CHAIN} long")


def _effect_faults(book: DeathShatter, blank: DeadRingerStats) -> Iterator[Fault]:
    pools = list(book.rollable)
    for skill in book.skills.values():
        found = {
            "effects": [
                *adjustment_causes(book, skill.effects, blank),
                *(
                    cause
                    for each in skill.effects
                    for cause in unreadable(book, each.by, [SELF, *pools], skill.amounts)
                ),
            ],
            "then" if skill.then else "checks": _consequence_causes(book, skill, blank),
            "only_when": unknown_values(book, skill.only_when, blank),
            "prompted_when": unknown_values(
                book, [skill.prompted_when], Layered(dict.fromkeys(prompt_names(book), 0), blank)
            ),
            "requires": _requirement_causes(book, skill.requires, blank),
            "use_requires": _requirement_causes(book, skill.use_requires, blank),
            "counts": unknown([skill.counts] if skill.counts else [], skill.inputs, "input"),
            "limits": [
                *unknown(
                    (each.shared_with for each in skill.limits if each.shared_with), book.skills, "skill"
                ),
                *("this game does not count uses `per_target`" for each in skill.limits if each.per_target),
            ],
        }
        yield from (
            Fault("skills", skill.id, (field,), cause) for field, each in found.items() for cause in each
        )
        if skill.then and any(not check.follows for check in skill.checks):
            yield Fault(
                "skills", skill.id, ("then",), "this skill is rolled, so its `then` belongs inside the check"
            )
    for key, condition in book.conditions.items():
        unread = (cause for each in condition.effects for cause in unreadable(book, each.by, pools))
        causes = (*adjustment_causes(book, condition.effects, blank), *unread)
        yield from (Fault("conditions", key, ("effects",), cause) for cause in causes)
    for key, item in book.items.items():
        yield from (Fault("items", key, (field,), cause) for field, cause in _item_causes(book, item, blank))


def _item_causes(book: DeathShatter, item: ListedItem, blank: DeadRingerStats) -> Iterator[tuple[str, str]]:
    pools = list(book.rollable)
    unread = (cause for each in item.effects for cause in unreadable(book, each.by, pools))
    yield from (("effects", cause) for cause in (*adjustment_causes(book, item.effects, blank), *unread))
    for each in item.consequences:
        causes = (
            *adjustment_causes(book, each.lasting.adjusts if each.lasting else (), blank),
            *unknown_values(book, [each.only_if, *(each.set or {}).values()], blank),
            *(cause for text in each.formulas() for cause in unreadable(book, text, [*pools, "rolled"])),
        )
        yield from (("then", cause) for cause in causes)


def _requirement_causes(
    book: DeathShatter, needed: Requirement | None, blank: DeadRingerStats
) -> Iterator[str]:
    return unknown_values(book, [each.when for each in needed.leaves()] if needed else [], blank)


def _consequence_causes(book: DeathShatter, skill: Skill, blank: DeadRingerStats) -> Iterator[str]:
    own = (
        SELF,
        *book.game.inputs,
        *skill.inputs,
        *skill.amounts,
        *(TARGET + key for key in (*book.rollable, *book.game.inputs)),
    )
    yield from _delay_causes(skill)
    for each in skill.all_consequences:
        yield from adjustment_causes(book, each.lasting.adjusts if each.lasting else (), blank)
        yield from unknown_values(book, (each.set or {}).values(), blank)
        if each.only_if != 1:
            yield from unknown_values(book, [each.only_if], Layered(dict.fromkeys(own, 0), blank))


def _delay_causes(skill: Skill) -> Iterator[str]:
    written = skill.all_consequences
    ids = [each.lasting.id for each in written if each.lasting and each.lasting.id]
    yield from unknown((each.after for each in written if each.after), ids, "lasting effect with the id")
    yield from unknown((each.offered_by for each in written if each.offered_by), skill.offers, "offer")
    if taken := {ACTIVATE, *(check.key for check in skill.checks)}.intersection(skill.offers):
        yield f"'{min(taken)}' already names a check, so the offer needs another `id`"
    follows: TopologicalSorter[str] = TopologicalSorter()
    for each in written:
        if each.after and each.lasting and each.lasting.id:
            follows.add(each.lasting.id, each.after)
    try:
        follows.prepare()
    except CycleError as error:
        yield f"these effects would follow each other forever: {' -> '.join(error.args[1])}"


def _catalog_faults(book: DeathShatter) -> Iterator[Fault]:
    def energy(attack: Attack) -> Iterator[str]:
        complexity = book.game.complexities.get(attack.complexity)
        if complexity and complexity.has_energy and not attack.energy:
            yield f"'{attack.name}' needs an `energy`: one of {', '.join(book.game.energy_types)}"
        elif complexity and attack.energy and not complexity.has_energy:
            yield f"'{attack.name}' is {attack.complexity}, so it has no `energy`"

    for key, weapon in book.weapons.items():
        yield from (Fault("weapons", key, ("energy",), cause) for cause in energy(weapon))
    for key, foe in book.foes.items():
        for at, attack in enumerate(foe.attacks):
            yield from (Fault("foes", key, ("attacks", at), cause) for cause in energy(attack))
        for pool, dice in foe.dice.items():
            if not (isinstance(dice, int) and 0 <= dice <= MAX_DICE):
                yield Fault("foes", key, ("dice", pool), f"a pool holds 0 to {MAX_DICE} dice, not '{dice}'")
        if abs(foe.disposition) > (limit := book.number("disposition-limit")):
            yield Fault("foes", key, ("disposition",), f"`disposition` runs from −{limit} to +{limit}")


def _place_faults(book: DeathShatter) -> Iterator[Fault]:
    try:
        TopologicalSorter(
            {key: [place.within] for key, place in book.places.items() if place.within}
        ).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        key = max(circle, key=lambda key: book.places[key].is_changed)
        yield Fault("places", key, ("within",), f"these lie within each other: {' -> '.join(circle)}")


def _play(book: DeathShatter, example: Example) -> None:
    if example.roll:
        play_roll(book, example.roll)
    if example.pay:
        play_payment(book, example.pay)
