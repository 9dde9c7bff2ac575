"""Faults that only the whole rulebook shows."""

from collections.abc import Iterator, Sequence
from functools import partial
from graphlib import CycleError, TopologicalSorter

from rollbook.games.death_shatter.amounts import amount_faults
from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.standing import CITIZENS, KARMA, adjustable_names, pool_names
from rollbook.games.death_shatter.examples import play_payment, play_roll
from rollbook.games.death_shatter.model import AUDIENCES, DeathShatter, Example
from rollbook.games.death_shatter.pool import MAX_DICE
from rollbook.games.death_shatter.skills import Skill
from rollbook.games.death_shatter.stock import Attack
from rollbook.rules.adjustments import Adjustment
from rollbook.rules.names import SELF
from rollbook.rules.content import Fault
from rollbook.rules.content.validation import example_faults, missing_ids, missing_options, unknown, unreadable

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
# Forms and effects give these words a meaning of their own beside any pool's id.
_RESERVED = (
    SELF,
    "attack",
    "roll",
    "dice",
    "mastery",
    "modifier",
    "dc",
    "skill",
    "check",
    "target",
    "member",
)


def faults(book: DeathShatter) -> Iterator[Fault]:
    yield from missing_options(book, _OPTIONS)
    yield from missing_ids(book, {"attributes": [KARMA]})
    yield from _id_faults(book)
    yield from _starting_faults(book)
    yield from _requirement_faults(book)
    yield from _effect_faults(book)
    yield from amount_faults(book)
    yield from _stock_faults(book)
    yield from _place_faults(book)
    yield from example_faults(book, partial(_play, book))


def _id_faults(book: DeathShatter) -> Iterator[Fault]:
    """A formula, a form and `values` each take a bare id, so it must name one thing."""
    game = book.game
    taken = {*_RESERVED, *derived.TOTALS, *game.numbers, *game.inputs, *game.adjustable, *book.attributes}
    for collection, others in (
        ("skills", taken),
        ("patrons", {CITIZENS, *AUDIENCES, *book.factions}),
        ("factions", {CITIZENS, *AUDIENCES}),
        ("roles", {"none"}),
    ):
        for key in book.collection(collection).keys() & others:
            yield Fault(collection, key, ("id",), f"'{key}' already means something else; choose another id")


def _starting_faults(book: DeathShatter) -> Iterator[Fault]:
    start = book.game.starting_dice
    for name, kind in (("attribute-minimum", "attribute"), ("knack-minimum", "knack")):
        if book.number(name) != start.get(kind):
            yield Fault("game", "", ("numbers", name), f"'{name}' must agree with `starting_dice`")
    if (count := book.number("attribute-count")) < len(book.attributes):
        last = list(book.attributes)[-1]
        yield Fault("attributes", last, (), f"the game has {count} attributes, and no room for more")
    if not any(mark.modifier == 0 for mark in book.dispositions.values()):
        key = max(book.dispositions, key=lambda key: book.dispositions[key].replaces)
        yield Fault("dispositions", key, ("modifier",), "one disposition must have the modifier 0")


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
        at = next((at for at, key in enumerate(circle) if book.skills[key].homebrew), 0)
        circle = [*circle[at:], *circle[: at + 1]]
        yield Fault("skills", circle[0], ("requires",), f"these require each other: {' -> '.join(circle)}")
        return
    depth: dict[str, int] = {}
    for key in order:
        depth[key] = 1 + max((depth[needed] for needed in needs.get(key, ())), default=0)
        if depth[key] == LONGEST_CHAIN + 1:
            yield Fault("skills", key, ("requires",), f"a chain of requirements may be {LONGEST_CHAIN} long")


def _effect_faults(book: DeathShatter) -> Iterator[Fault]:
    values, pools = adjustable_names(book), list(pool_names(book))

    def causes(adjustments: Sequence[Adjustment]) -> Iterator[str]:
        for each in adjustments:
            yield from unknown(each.to, values, "value")
            yield from unknown(each.when, book.game.facts, "fact")
            yield from ["an effect needs something to change, in `to`"] * (not each.to)

    def of_skill(skill: Skill) -> Iterator[tuple[str, str]]:
        lasting = [
            adjustment for each in skill.consequences() if each.lasting for adjustment in each.lasting.adjusts
        ]
        found = {
            "effects": [
                *causes(skill.effects),
                *(
                    cause
                    for each in skill.effects
                    for cause in unreadable(book, each.by, [SELF, *pools], skill.amounts)
                ),
            ],
            "then" if skill.then else "checks": causes(lasting),
            "only_when": unknown(skill.only_when, book.game.facts, "fact"),
            "counts": unknown([skill.counts] if skill.counts else [], skill.inputs, "input"),
        }
        yield from ((field, cause) for field, each in found.items() for cause in each)
        if skill.then and any(not check.follows for check in skill.checks):
            yield "then", "this skill is rolled, so its `then` belongs inside the check"

    for skill in book.skills.values():
        yield from (Fault("skills", skill.id, (field,), cause) for field, cause in of_skill(skill))
    for key, condition in book.conditions.items():
        unread = (cause for each in condition.effects for cause in unreadable(book, each.by, pools))
        yield from (
            Fault("conditions", key, ("effects",), cause) for cause in (*causes(condition.effects), *unread)
        )


def _stock_faults(book: DeathShatter) -> Iterator[Fault]:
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
        key = max(circle, key=lambda key: bool(book.places[key].homebrew))
        yield Fault("places", key, ("within",), f"these lie within each other: {' -> '.join(circle)}")


def _play(book: DeathShatter, example: Example) -> None:
    if example.roll:
        play_roll(book, example.roll)
    if example.pay:
        play_payment(book, example.pay)
