"""Short YAML fields, and the general effects that they stand for. The rules read only the general form."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model.effects import Consequence
from rollbook.rules.content import Adjustment, Limit

if TYPE_CHECKING:
    from rollbook.games.death_shatter.model.skills import Skill


def general_consequences(written: Iterable[Consequence]) -> Iterator[Consequence]:
    for each in written:
        if each.heal is not None:
            yield replace(each, heal=None, change={"resolve": f"max({each.heal}, 0)"})
        elif each.sway is not None:
            yield replace(each, sway=None, change={"disposition": each.sway})
        elif each.lasting and each.lasting.heals_at_end is not None:
            on_end = {**each.lasting.on_end, "resolve": f"max({each.lasting.heals_at_end}, 0)"}
            yield replace(each, lasting=replace(each.lasting, heals_at_end=None, on_end=on_end))
        elif each.event == "fit-armor":
            for kind in each.on or ("success", "failure", "tie"):
                yield replace(each, event=None, on=(kind,), set={"armor-fit": 1 if kind == "success" else -1})
        elif each.event == "great-cave":
            yield replace(each, event=None, set={"in-great-cave": 1})
        elif each.event:
            value = {"resolve": "revived-resolve"} if each.event == "revive" else {"barred-from-cairns": "1"}
            yield replace(each, event=None, only_if=f"({each.only_if}) and resolve = 0", set=value)
        else:
            yield each


def general_limits(skill: "Skill") -> Iterator[Limit]:
    yield from skill.limits
    if skill.daily_limit is not None or skill.pays_once_a_day:
        yield Limit(per="day", uses=skill.daily_limit, shared_with=skill.shares_uses_with)
    if skill.turn_limit:
        yield Limit(per="turn", uses=skill.turn_limit)


def general_effects(skill: "Skill") -> Iterator[Adjustment]:
    yield from skill.effects
    if skill.pays_once_a_day:
        yield Adjustment(
            to=(f"free-{skill.id}",), by=1, when=(f"[uses.day.{skill.shares_uses_with or skill.id}]",)
        )
