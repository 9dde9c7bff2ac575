"""Faults that only the whole rulebook shows: whatever would load, and then fail in play."""

from collections.abc import Collection, Iterator
from functools import partial

from rollbook.errors import RollbookError
from rollbook.games.qstar import amounts
from rollbook.games.qstar.character.values import OTHER_VALUES
from rollbook.games.qstar.model import (
    ATTACKS,
    FACTS,
    ROLL_GROUPS,
    ROLLS,
    STATS,
    UNARMED_ATTACK,
    Condition,
    Effect,
    Example,
    Feature,
    Perk,
    QStar,
)
from rollbook.games.qstar.roller import play_example
from rollbook.games.qstar.tasks import parse_task
from rollbook.rules.content import Fault
from rollbook.rules.content.validation import example_faults, missing_ids, missing_options, unknown

# A field, and what is wrong with it.
Causes = Iterator[tuple[str, str]]

# What the engine's code names.
_IDS = {"acquisitions": ("influence", "loot", "resources", "spare-time", "technology")}
_OPTIONS = {"ties": ("re-roll",), "parry": ("half",), "living-standard": ()}
# An attribute is a control of a foe's stat block, named by its id, beside these.
_STAT_BLOCK_CONTROLS = (
    *("block", "name", "count", "melee", "shooting", "other-skills"),
    *("skill", "damage", "cost", "armed"),
)


def faults(book: QStar) -> Iterator[Fault]:
    dice = book.game.dice
    if not dice or dice[0] < 2 or list(dice) != sorted(set(dice)):
        yield Fault("game", "", ("dice",), "the dice must rise in size, from 2 sides or more")
        return
    found = [
        *missing_ids(book, _IDS),
        *missing_options(book, _OPTIONS),
        *_game_faults(book),
        *_id_faults(book),
        *amounts.faults(book),
    ]
    for collection, entry in book.entries():
        if isinstance(entry, Feature):
            found += [Fault(collection, entry.id, (field,), cause) for field, cause in _feature(book, entry)]
    # Examples roll, so they need all the rest.
    yield from found or example_faults(book, partial(_play, book))


def _play(book: QStar, example: Example) -> None:
    if example.roll:
        play_example(book, example.roll)


def _game_faults(book: QStar) -> Iterator[Fault]:
    for number, effect in enumerate(book.game.circumstances):
        yield from (
            Fault("game", "", ("circumstances", number), cause) for cause in _effect(effect, book.targets())
        )
    for number, fluency in enumerate(book.game.fluencies):
        try:
            parse_task(fluency.task)
        except RollbookError as error:
            yield Fault("game", "", ("fluencies", number), error.message)
    skills = book.skills.values()
    for kind in ATTACKS:
        if all(skill.attacks != kind for skill in skills):
            yield Fault("game", "", (), f"the GM screen needs a skill with `attacks: {kind}`")
    if not any(skill.heals for skill in skills):
        yield Fault("game", "", (), "the GM screen needs a skill that `heals`")


def _id_faults(book: QStar) -> Iterator[Fault]:
    """Effects and `values` name dice, Acquisitions and stats alike by a bare id."""
    taken = {*OTHER_VALUES, *ROLL_GROUPS, *STATS, *(f"max-{key}" for key in book.acquisitions)}
    for collection in ("attributes", "acquisitions", "skills"):
        for key in book.collection(collection):
            if key in taken or (collection == "attributes" and key in _STAT_BLOCK_CONTROLS):
                yield Fault(collection, key, ("id",), f"the id '{key}' already names another value")
            taken.add(key)


def _feature(book: QStar, feature: Feature) -> Causes:
    targets = book.targets()
    yield from (("effects", cause) for effect in feature.effects for cause in _effect(effect, targets))
    for field, keys in (("halves", feature.halves), ("zeroes", feature.zeroes)):
        yield from ((field, cause) for cause in unknown(keys, targets, "value"))
        rolled = [key for key in keys if key in ROLL_GROUPS or key in book.pools()]
        yield from (
            (field, f"`{field}` is for stats, and '{key}' is rolled; use `effects`") for key in rolled
        )
    if isinstance(feature, Condition):
        yield from _condition(book, feature)
    if isinstance(feature, Perk):
        yield from _perk(book, feature)


def _condition(book: QStar, condition: Condition) -> Causes:
    attacks = [ROLLS, *ATTACKS.values(), *(key for key, skill in book.skills.items() if skill.attacks)]
    for effect in condition.attackers:
        yield from (("attackers", cause) for cause in _effect(effect, attacks, "attack roll"))
    if not condition.automatic:
        return
    yield from (("automatic", cause) for cause in unknown([condition.automatic], FACTS, "fact"))
    changed = [*condition.halves, *condition.zeroes, *(key for each in condition.effects for key in each.to)]
    if "max-health" in changed:
        yield "automatic", "the facts depend on Health, so Health cannot depend on them"
    if condition.acquisitions:
        yield "acquisitions", "an automatic condition cannot move Acquisitions"


def _perk(book: QStar, perk: Perk) -> Causes:
    odd = [sides for sides in perk.needs.values() if sides not in book.game.dice]
    yield from (("needs", f"there is no d{sides} in this game") for sides in odd)
    if sum(map(bool, (perk.unseen_damage, perk.free_attack, UNARMED_ATTACK in perk.saves))) > 1:
        yield "id", f"a perk is one switch on an attack: `unseen_damage`, `free_attack` or `{UNARMED_ATTACK}`"


def _effect(effect: Effect, targets: Collection[str], noun: str = "value") -> Iterator[str]:
    yield from unknown(effect.to, targets, noun)
    yield from unknown(effect.when, FACTS, "fact")
    if not effect.to:
        yield "an effect needs something to change, in `to`"
    if effect.when and "max-health" in effect.to:
        yield "the facts depend on Health, so Health cannot depend on them"
