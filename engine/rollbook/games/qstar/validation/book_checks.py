"""Faults that only the whole rulebook shows, such as an id that names two values."""

from collections.abc import Iterator

from rollbook.errors import RollbookError
from rollbook.games.qstar.model import Attack, Condition, Example, Feature, Perk, QStar, effects, parse_task
from rollbook.games.qstar.rules.state import QStarCharacter
from rollbook.games.qstar.rules.stats import OWN_VALUES, QStarStats
from rollbook.games.qstar.validation.range_checks import range_faults
from rollbook.games.qstar.views.roller import play_example
from rollbook.rules.content import Consequence, Fault, Limit, validation
from rollbook.rules.content.validation import Causes, adjustment_causes, taken_id_faults, unknown_values
from rollbook.rules.mechanics import Effect

# What the engine's code names.
_IDS = {"acquisitions": ("influence", "loot", "resources", "spare-time", "technology")}
_OPTIONS = {"ties": ("re-roll",), "parry": ("half",), "living-standard": ()}
NEEDED_IDS = {**_IDS, "settings": tuple(_OPTIONS)}
_DECLARED = {
    "picks": ("race", "traits", "perks", "granted-perks", "flaws"),
    "budgets": ("starting-attributes", "attributes", "starting-skills", "skills", "languages"),
    "outcomes": ("check", "contest", "task"),
    "predicates": ("dead", "dying", "can-act"),
    "facts": ("dead", "down"),
    "resources": ("action-points", "xp"),
    "stats": ("pace", "parry", "perception", "capacity", "bulk", "most-bulk", "ignored-enemies"),
}
# An attribute is a control of a foe's stat block, named by its id, beside these.
_STAT_BLOCK_CONTROLS = (
    *("block", "name", "count", "melee", "shooting", "other-skills"),
    *("skill", "damage", "cost"),
)
_HEALTH_LOOP = "the facts depend on Health, so Health cannot depend on them"


def faults(book: QStar) -> Iterator[Fault]:
    dice, blank = book.game.dice, QStarStats(book, QStarCharacter())
    if not dice or dice[0] < 2 or list(dice) != sorted(set(dice)):
        yield Fault("game", "", ("dice",), "the dice must rise in size, from 2 sides or more")
        return
    if missing := list(validation.missing_declarations(book, _DECLARED)):
        yield from missing
        return
    found = [
        *validation.missing_ids(book, _IDS),
        *validation.missing_options(book, _OPTIONS),
        *_game_faults(blank),
        *_id_faults(book),
        *range_faults(book),
        *_catalog_faults(book),
    ]
    for collection, entry in book.entries():
        if isinstance(entry, Feature):
            found += [Fault(collection, entry.id, (field,), cause) for field, cause in _feature(blank, entry)]
    # Each of these takes for granted what the ones before it check.
    yield from (
        found
        or list(validation.declaration_faults(book, blank))
        or validation.example_faults(book, Example, lambda each: each.roll and play_example(book, each.roll))
    )


def _catalog_faults(book: QStar) -> Iterator[Fault]:
    def attack_causes(attack: Attack | None) -> Iterator[str]:
        if attack and attack.skill not in book.weapon_skills:
            yield f"'{attack.skill}' is not a weapon skill; choose one of {', '.join(book.weapon_skills)}"

    for key, gear in book.gear.items():
        yield from (Fault("gear", key, ("attack", "skill"), cause) for cause in attack_causes(gear.attack))
    for key, foe in book.foes.items():
        for at, attack in enumerate(foe.attacks):
            yield from (Fault("foes", key, ("attacks", at), cause) for cause in attack_causes(attack))
        for pool, sides in foe.dice.items():
            if sides not in book.game.dice:
                cause = f"there is no d{sides}; write one of {', '.join(map(str, book.game.dice))}"
                yield Fault("foes", key, ("dice", pool), cause)


def smoke_check(book: QStar) -> Iterator[Fault]:
    """Gives a blank character each entry that has a `when`, to find a value that depends on itself."""
    for collection, entry in book.entries():
        if isinstance(entry, Feature) and any(each.when for each in entry.adjustments):
            pick = {"races": "race", "perks": "granted-perks"}.get(collection, collection)
            applied = (Effect(name=entry.name, condition=entry.id),) if isinstance(entry, Condition) else ()
            try:
                stats = QStarStats(book, QStarCharacter(picks={pick: (entry.id,)}, effects=applied))
                stats.all_modifiers(*(key for each in entry.adjustments for key in each.to))
            except RollbookError as error:
                yield Fault(collection, entry.id, ("effects",), error.message)


def _game_faults(blank: QStarStats) -> Iterator[Fault]:
    book = blank.book
    for cause in adjustment_causes(book, book.game.circumstances, blank):
        yield Fault("game", "", ("circumstances",), cause)
    for number, fluency in enumerate(book.game.fluencies):
        try:
            parse_task(fluency.task)
        except RollbookError as error:
            yield Fault("game", "", ("fluencies", number), error.message)
    for kind in effects.ATTACK_ROLLS:
        if all(skill.attacks != kind for skill in book.skills.values()):
            yield Fault("game", "", (), f"the GM screen needs a skill with `attacks: {kind}`")
    if not book.races:
        yield Fault("game", "", (), "the builder needs at least one race")
    if not any(skill.heals for skill in book.skills.values()):
        yield Fault("game", "", (), "the GM screen needs a skill that `heals`")


def _id_faults(book: QStar) -> Iterator[Fault]:
    game = book.game
    taken = {*OWN_VALUES, *game.targets, *book.stats, *game.resources, *game.predicates}
    yield from taken_id_faults(book, ("attributes", "acquisitions", "skills"), taken)
    yield from taken_id_faults(book, ["attributes"], set(_STAT_BLOCK_CONTROLS) - taken)


def _feature(blank: QStarStats, feature: Feature) -> Causes:
    for field, effect in feature.written_effects():
        targets = list(blank.book.adjustable)
        if isinstance(feature, Perk):
            targets += [*effects.ATTACK_TARGETS, *(key for key in effect.to if key.endswith(effects.COST))]
        yield from ((field, cause) for cause in adjustment_causes(blank.book, [effect], blank, targets))
        yield from ((field, cause) for cause in unknown_values(blank.book, [effect.starts_on], blank))
        is_automatic = isinstance(feature, Condition) and feature.automatic
        if "max-health" in effect.to and (effect.when or is_automatic):
            yield field, _HEALTH_LOOP
        if is_automatic and not blank.book.acquisitions.keys().isdisjoint(effect.to):
            yield field, "an automatic condition cannot move Acquisitions"
    if isinstance(feature, Condition):
        yield from _condition(blank, feature)
    if isinstance(feature, Perk):
        yield from _perk(blank.book, feature)


def _condition(blank: QStarStats, condition: Condition) -> Causes:
    book = blank.book
    attacks = [effects.ROLLS, *effects.ATTACK_ROLLS.values(), *book.weapon_skills]
    for effect in condition.attackers:
        yield from (("attackers", cause) for cause in validation.unknown(effect.to, attacks, "attack roll"))
        yield from (("attackers", cause) for cause in adjustment_causes(book, [effect], blank, effect.to))
    yield from (("automatic", cause) for cause in unknown_values(book, [condition.automatic], blank))


def _perk(book: QStar, perk: Perk) -> Causes:
    odd = [sides for sides in perk.needs.values() if sides not in book.game.dice]
    yield from (("needs", f"there is no d{sides} in this game") for sides in odd)
    # A perk changes stats only while its requirement is met, so the requirement cannot read them.
    picked = (
        f"{key}.{each}" for key, pick in book.game.picks.items() for each in book.collection(pick.collection)
    )
    readable = [*book.pools, "level", *picked] if perk.requires else []
    for needed in perk.requires.leaves() if perk.requires else ():
        yield from (("requires", cause) for cause in validation.unreadable(book, needed.when, readable))
    if len({each.ask for each in perk.adjustments if set(each.to).intersection(effects.ATTACK_TARGETS)}) > 1:
        yield "id", "a perk is one switch on an attack, so its effects on attacks need the same `ask`"
    if any(each.change is None or each != Consequence(change=each.change) for each in perk.gives):
        yield "gives", "each of these takes only a `change`"
    for limit in perk.limits:
        if limit.uses is None or limit not in (
            Limit(per="turn", uses=limit.uses),
            Limit(per="fight", uses=limit.uses),
        ):
            yield "limits", "a limit takes `uses`, and a `per` of turn or fight"
