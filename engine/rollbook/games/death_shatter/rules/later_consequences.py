"""Consequences that wait: for an effect to end, for its bearer to take up an offer, or for an attack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model import Consequence, DeathShatter, Skill
from rollbook.games.death_shatter.rules import consequences
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.formula_values import FormulaValues
from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics import Effect

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.update import DeadRingerUpdate


def origin_of(book: DeathShatter, effect: Effect) -> tuple[Skill | None, str]:
    """The skill that says what comes of an effect, and the effect's id there."""
    address, _, key = effect.origin.partition("#")
    skill = book.record(address) if address else None
    return skill if isinstance(skill, Skill) else None, key


def follow_effect(
    update: "DeadRingerUpdate",
    effect: Effect,
    facts: Mapping[str, int] = MappingProxyType({}),
    opponent: "DeadRingerUpdate | None" = None,
) -> None:
    """Applies what comes `after` an effect. The target is the `opponent` of the attack that ended it."""
    skill, key = origin_of(update.book, effect)
    if skill and (waiting := [each for each in skill.all_consequences if each.after == key]):
        target, given = opponent or update.other(effect.linked_to), {**effect.starting_values, **facts}
        _apply(update, skill, waiting, target, given, is_imposed=bool(effect.caused_by))


def prompt_skills(
    update: "DeadRingerUpdate", attacker: "DeadRingerUpdate", facts: Mapping[str, int], avoided_with: str
) -> None:
    """Offers the skills that answer an attack on this character. One with no roll takes effect at once."""
    for skill in update.stats.prompted_skills:
        known = {**dict.fromkeys(prompt_names(update.book), 0), f"avoided-with.{avoided_with}": 1, **facts}
        if not work_out(update.book, skill, skill.prompted_when, Layered(known, update.stats)):
            continue
        if skill.then:
            at_once = [each for each in skill.consequences if not each.is_delayed]
            _apply(update, skill, at_once, attacker, facts)
        else:
            offer = Effect(name=skill.name, source=skill.address, turns=0, until=(skill.id,))
            update.start_effect(replace(offer, linked_to=attacker.member, charges=1))


def prompt_names(book: DeathShatter) -> list[str]:
    """What `prompted_when` can read about an attack."""
    reactions = (f"avoided-with.{key}" for key, skill in book.skills.items() if skill.reaction)
    return [*consequences.ATTACK_FACTS, *reactions]


def spend_charges(update: "DeadRingerUpdate", offer: Effect, charges: int) -> None:
    """An offer ends with its last charge."""
    if offer.charges <= charges:
        update.end_effect(offer.id)
    else:
        left = replace(offer, charges=offer.charges - charges)
        update.change(effects=tuple(left if each == offer else each for each in update.character.effects))


def _apply(
    update: "DeadRingerUpdate",
    skill: Skill,
    waiting: Sequence[Consequence],
    target: "DeadRingerUpdate | None",
    given: Mapping[str, int],
    *,
    is_imposed: bool = False,
) -> None:
    known = FormulaValues(update.stats, skill, target.stats if target else None, given)
    # There is no form to ask for anything that the effect did not keep, as after a change to the rules.
    read = (*consequences.names_read(update.book, skill, waiting), *consequences.ATTACK_FACTS, *skill.inputs)
    known.given = {**{name: 0 for name in read if name not in known}, **given}
    applier = consequences.SkillConsequences(
        update, skill, [target] if target else [], known, is_imposed=is_imposed
    )
    applier.results["rolled"] = given.get("rolled", 0)
    applier.apply_all(replace(each, on=()) for each in waiting)
