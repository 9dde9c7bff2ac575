"""Checks of a move or a condition: names that mean nothing, and fields that do nothing without another."""

from collections.abc import Iterator, Sequence, Set

from rollbook.games.skirmish.model import POSITION_FACTS, Condition, Move, MoveEffect
from rollbook.games.skirmish.model.conditions import MOMENTS
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.content import Adjustment
from rollbook.rules.content.formula import Layered
from rollbook.rules.content.validation import Causes, adjustment_causes, unknown, unknown_values


def move_causes(blank: SkirmishStats, move: Move) -> Causes:
    kinds = {check.kind for check in move.checks}
    if not move.speed:
        yield "speed", "a move needs a speed"
    if any(check.kind in ("attack", "contest") and not check.against for check in move.checks):
        yield "checks", "an attack or a contest needs the skill that it is rolled `against`"
    if "attack" in kinds and not {"attack", "hostile"} <= set(move.tags):
        yield "checks", "a move with an attack check needs `attack` and `hostile` among its `tags`"
    if move.damage is not None and kinds and "attack" not in kinds:
        yield "damage", "a rolled move does `damage` only with a check of kind `attack`"
    if move.damage is not None and not kinds and not move.is_hostile:
        yield "damage", "a move that does `damage` needs `hostile` among its `tags`"
    if not kinds and any(limit.per_target for limit in move.all_limits):
        yield "once_per_target" if move.once_per_target else "limits", "a limit for each target needs a check"
    if kinds and move.is_triggered_by("down"):
        yield "trigger", "a move that a fall sets off goes off by itself, so it cannot have a check"
    shifts = [each for each in move.effects if each.shift is not None]
    if shifts and (kinds or len(shifts) > 1):
        field = "shifts_roll_by" if move.shifts_roll_by else "then"
        yield field, "a move may have only one `shift`, and then no check"
    yield from (("range_when", cause) for cause in _position_causes(blank, move.range_when))
    predicates = (each.predicate for each in (move.requires.leaves() if move.requires else ()))
    yield from (("requires", cause) for cause in unknown_values(blank.book, predicates, blank))
    for field, effect in (*move.short_effects(), *(("then", each) for each in move.then)):
        yield from ((field, cause) for cause in _effect_causes(blank, effect, kinds))


def _effect_causes(blank: SkirmishStats, effect: MoveEffect, kinds: Set[str]) -> Iterator[str]:
    book = blank.book
    yield from unknown(effect.on, ("success", "failure", "critical"), "outcome")
    yield from unknown_values(book, (effect.only_if, effect.shift, *(effect.set or {}).values()), blank)
    if "critical" in effect.on and kinds.isdisjoint(("attack", "support")):
        yield "only a check of kind `attack` or `support` can be critical"
    if "failure" in effect.on and not kinds:
        yield "an effect on a failure needs a check"
    if effect.shift is not None and effect != MoveEffect(shift=effect.shift):
        yield "a `shift` takes no other field"
    if effect.ask or effect.roll is not None or effect.amount is not None:
        yield "a Skirmish effect takes no `ask`, `roll` or `amount`"
    if (key := effect.starts or effect.ends) in book.automatic_conditions:
        yield f"{book.conditions[key].name} holds by itself, so no move can add or remove it"
    if effect.lasting:
        yield from unknown(filter(None, [effect.lasting.until]), MOMENTS, "moment")
        yield from _adjustment_causes(blank, effect.lasting.adjusts)


def condition_causes(blank: SkirmishStats, condition: Condition) -> Causes:
    book = blank.book
    yield from (("when", cause) for cause in unknown_values(book, [condition.when], blank))
    yield from (("starts_on", cause) for cause in _position_causes(blank, condition.starts_on))
    if condition.starts_on and not condition.ask:
        yield "starts_on", "`starts_on` sets a switch, so the condition needs an `ask`"
    yield from (("adjustments", cause) for cause in _adjustment_causes(blank, book.adjustments[condition.id]))


def _position_causes(blank: SkirmishStats, predicate: int | str) -> Iterator[str]:
    return unknown_values(blank.book, [predicate], Layered(dict.fromkeys(POSITION_FACTS, 0), blank))


def _adjustment_causes(blank: SkirmishStats, adjustments: Sequence[Adjustment]) -> Iterator[str]:
    yield from adjustment_causes(blank.book, adjustments, blank)
    if any(each.ask for each in adjustments):
        yield "put `ask` on the condition itself, not on its adjustment"
