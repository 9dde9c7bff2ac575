"""Translates the short fields of an entry, such as `halves` or `once_a_round`, into their general form."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook.games.qstar.model import effects as targets
from rollbook.games.qstar.model.effects import DieRequirement, Effect
from rollbook.rules.content import Consequence, Limit, Requirement

if TYPE_CHECKING:
    from rollbook.games.qstar.model.entries import Condition, Feature, Perk, Skill

# Each effect, after the name of the field that it was written in.
WrittenEffects = Iterator[tuple[str, Effect]]


def feature_effects(feature: "Feature") -> WrittenEffects:
    yield from (("effects", effect) for effect in feature.effects)
    yield from (("acquisitions", Effect(to=(key,), by=by)) for key, by in feature.acquisitions.items())
    yield from (("halves", Effect(to=(key,), times="1 / 2")) for key in feature.halves)
    yield from (("zeroes", Effect(to=(key,), times=0)) for key in feature.zeroes)


def condition_effects(condition: "Condition") -> WrittenEffects:
    yield from feature_effects(condition)
    if condition.stops_actions:
        yield "stops_actions", Effect(to=(targets.BLOCKED_ACTIONS,), by=1)
    if condition.wounds_a_turn:
        yield "wounds_a_turn", Effect(to=(targets.DAMAGE_EACH_TURN,), by=condition.wounds_a_turn)


def perk_effects(perk: "Perk") -> WrittenEffects:
    yield from feature_effects(perk)
    for action, points in perk.saves.items():
        if action == "unarmed-attack":
            yield "saves", Effect(to=(targets.MELEE_COST,), by=-points, ask="Unarmed", starts_on="not armed")
        else:
            yield "saves", Effect(to=(action + targets.COST,), by=-points)
    if perk.unseen_damage:
        die = f"[die.{perk.unseen_damage}]"
        yield "unseen_damage", Effect(to=(targets.DAMAGE_DIE,), by=die, ask="Unseen")
    if perk.free_attack:
        yield "free_attack", Effect(to=(targets.FREE_ATTACK,), by=1, ask="Free")


def requirement(perk: "Perk") -> Requirement | None:
    parts: list[Requirement] = [DieRequirement(pool=key, sides=sides) for key, sides in perk.needs.items()]
    if perk.requires:
        parts.append(perk.requires)
    return Requirement(all=tuple(parts)) if parts else None


def use_limits(perk: "Perk") -> tuple[Limit, ...]:
    return (*perk.limits, Limit(per="turn", uses=1)) if perk.once_a_round else perk.limits


def consequences(perk: "Perk") -> tuple[Consequence, ...]:
    points = Consequence(change={targets.ACTION_POINTS: perk.action_points})
    return (*perk.gives, points) if perk.action_points else perk.gives


def trigger(perk: "Perk") -> str | None:
    return "melee-kill" if perk.on_melee_kill else perk.after


def opposing_stats(skill: "Skill") -> tuple[str, ...]:
    return (*skill.against, "perception") if skill.against_perception else skill.against
