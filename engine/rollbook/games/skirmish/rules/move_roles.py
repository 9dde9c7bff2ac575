"""What each move is good for in a simulated fight, judged by what it declares."""

from typing import Literal, NamedTuple, cast

from rollbook.games.skirmish.model import MOVEMENT, Move, MoveEffect, Skirmish
from rollbook.games.skirmish.rules import legality
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics.sharing_stats import shared

# `effect` is a move that helps a friend's rolls or spoils an enemy's. The rules make an `automatic` one.
Role = Literal["attack", "healing", "effect", "extra-actions", "shift", "automatic"]
# Why a move has no role.
Flaw = Literal["needs-movement", "dog-is-target", "called-for", "same-as-another", "no-use", "no-limit"]


class Repertoire(NamedTuple):
    """The moves that a character is able to make without a trigger, sorted by what they are for."""

    attacks: list[Move]
    attack_bonus: int
    # Effects and attacks that take no action.
    free: list[Move]
    # Each with whether it is worth an action on someone who is still standing.
    healing: list[tuple[Move, bool]]
    # Each with whether those actions may be attacks.
    extra_actions: list[tuple[Move, bool]]
    # The best rolled first, and those of them that an unused ability would follow.
    effects: list[Move]
    setting_off: list[Move]
    can_shift: bool


@shared
def repertoire(stats: SkirmishStats) -> Repertoire:
    role_of, able = roles(stats.book), [each for each in stats.own_moves if legality.is_able(stats, each)]

    def having(role: Role) -> list[Move]:
        return [each for each in able if role_of[each.id] == role and not each.trigger]

    def bonus(move: Move) -> int:
        return stats.side(move, move.checks[0]).bonus if move.checks else 0

    def is_worth_healing(move: Move) -> bool:
        return bool(move.all_limits and not move.has_target) or not attacks or bonus(move) > attack_bonus

    def is_for_attacks(move: Move) -> bool:
        only = move.extra_actions and move.extra_actions.only
        return only is None or any(only in each.tags for each in attacks)

    attacks, effects = [each for each in having("attack") if each.takes_action], having("effect")
    attack_bonus = max(map(bonus, attacks), default=0)
    followed = {key for each in able if each.trigger for key in each.trigger.actions}
    return Repertoire(
        attacks=attacks,
        attack_bonus=attack_bonus,
        free=[each for each in (*effects, *having("attack")) if not each.takes_action],
        healing=[
            (each, is_worth_healing(each))
            for each in having("healing")
            if is_worth_healing(each) or not legality.healing_problems(stats, each, 0)
        ],
        extra_actions=[(each, is_for_attacks(each)) for each in having("extra-actions")],
        effects=sorted(effects, key=bonus, reverse=True),
        setting_off=[each for each in effects if each.id in followed],
        can_shift=any(each.shift is not None for each in able),
    )


def roles(book: Skirmish) -> dict[str, Role | Flaw]:
    if "roles" not in book.cache:
        book.cache["roles"] = {key: _role(book, move) for key, move in book.moves.items()}
    return cast(dict[str, Role | Flaw], book.cache["roles"])


def _role(book: Skirmish, move: Move) -> Role | Flaw:
    if move.is_triggered_by("left-reach") or move.speed == ("move",):
        return "needs-movement"
    if move.is_triggered_by("down"):
        return "automatic"
    if move.shift is not None:
        return "shift"
    if move.speed == ("called-for",):
        if move.uses_dog:
            return "dog-is-target"
        is_needed = any(check.kind in ("defence", "initiative") for check in move.checks)
        return "automatic" if is_needed else "called-for"
    if not (move.takes_action or move.trigger or any(each.uses is not None for each in move.all_limits)):
        return "no-limit"
    if earlier_twin(book, move):
        return "same-as-another"
    drains = any(each.target and _changes_hp(book, each) for each in move.effects)
    if move.is_hostile and (drains or _deals_damage(book, move)):
        return "attack"
    if move.extra_actions:
        return "extra-actions"
    if any(_changes_hp(book, each) > 0 for each in move.effects_on("success")):
        return "healing"
    return "effect" if any(changes_rolls(book, each) for each in move.effects_on("success")) else "no-use"


def earlier_twin(book: Skirmish, move: Move) -> Move | None:
    """An earlier action that differs from this one only in range, which counts for nothing without a map."""

    def essence(each: Move) -> tuple[object, ...]:
        does = each.checks, each.damage, each.effects, each.extra_actions
        return (each.speed, each.tags, each.trigger, each.requirements, *does)

    def follow_ups(each: Move) -> list[str]:
        return [
            key for key, other in book.moves.items() if other.trigger and each.id in other.trigger.actions
        ]

    alike = (each for each in book.actions.values() if not each.all_limits and essence(each) == essence(move))
    first = next((each for each in alike if follow_ups(each) == follow_ups(move)), move)
    return None if first is move else first


def _deals_damage(book: Skirmish, move: Move) -> bool:
    if move.checks:
        return all(check.kind == "attack" and check.against for check in move.checks)
    return bool(book.damage_of(move))


def _changes_hp(book: Skirmish, effect: MoveEffect) -> int:
    """1 for a gain, -1 for a loss and otherwise 0."""
    written = (effect.change or effect.set or {}).get(book.game.health)
    if written is None:
        return 0
    return -1 if str(written).lstrip("( ").startswith("-") else 1


def changes_rolls(book: Skirmish, effect: MoveEffect) -> bool:
    """Whether it starts something that changes its bearer's rolls or damage, or forbids an action."""
    if not effect.lasting:
        return False
    adjustments = [*effect.lasting.adjusts, *book.adjustments.get(effect.starts or "", ())]
    condition = book.conditions.get(effect.starts or "")
    return any(key != MOVEMENT for each in adjustments for key in each.to) or bool(
        condition and (condition.advantage or condition.disadvantage or condition.forbids)
    )
