"""Timed effects and conditions: how one is made from the content, and how its timers count down."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rollbook.rules.content import Lasting
from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics.state import Change, Effect

# Works out a formula with the numbers of whoever caused an effect.
Evaluate = Callable[[int | str], int]


def effect_from(lasting: Lasting, name: str, evaluate: Evaluate) -> Effect:
    """Its amounts are fixed now, and do not follow later changes to the numbers that they came from."""
    changes = (
        Change(
            to=each.to,
            by=evaluate(each.by),
            times=each.times,
            when=each.when,
            ask=each.ask,
            ticked=each.ticked,
            versus=each.versus,
        )
        for each in lasting.adjusts
    )
    return Effect(
        name=name,
        condition=lasting.condition or "",
        turns=None if lasting.turns is None else max(0, evaluate(lasting.turns)),
        is_pending=lasting.from_next_turn,
        until=(lasting.until,) if lasting.until else (),
        changes=tuple(change for change in changes if change.by or change.times is not None),
        on_end={key: amount for key, text in lasting.on_end.items() if (amount := evaluate(text))},
    )


def counted_down(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """The effects after one turn of their bearer's. Those that reach 0 have run out."""
    return tuple(
        with_fields(each, turns=each.turns - 1) if each.turns and not each.is_pending else each
        for each in effects
    )


def counted_down_for(effects: Iterable[Effect], member: str) -> tuple[Effect, ...]:
    """The effects after one turn of a member who may have caused some of them."""
    return tuple(
        replace(each, their_turns=each.their_turns - 1)
        if each.their_turns and each.caused_by == member
        else each
        for each in effects
    )


def strength(effect: Effect) -> tuple[int, int]:
    """Ranks effects of one group: by how much they change, and then by how long they last."""
    return sum(abs(change.by) for change in effect.changes), effect.turns or 0
