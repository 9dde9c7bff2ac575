"""The form for an ability that shifts a total, such as Stack the Deck. It changes the last roll."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rollbook.games.skirmish.model import Move, Skill
from rollbook.games.skirmish.rules.events import Shift, ShiftsOffered
from rollbook.rules.codec import decode
from rollbook.rules.play import call
from rollbook.rules.play.commands import Update
from rollbook.rules.request import Json
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan

_ELSEWHERE = "elsewhere"
_NO_ROLL = (
    "There is no roll here that can still be changed. This uses the ability on a roll that was made "
    "elsewhere, and changes no result here."
)


def plan_with_shift(
    entry: Skill | Move,
    form: Form,
    usual: Callable[[], Plan],
    member: str = "",
    name_of: Callable[[str], str] = str,
) -> Plan:
    """`usual` finishes the form for any other move, and for a shift to a roll that was made elsewhere."""
    if not isinstance(entry, Move) or entry.shift is None:
        return usual()
    title = f"{name_of(member)}: {entry.name}" if member else entry.name
    blank = Plan(title, call(_leave_to_last_roll), entry.address, button="Change the roll", actor=member)

    def finish(happened: Sequence[Json]) -> Plan:
        offers = (each["shifts"] for each in happened if each["type"] == ShiftsOffered.type_name())
        shifts = (decode(Shift, each) for offer in offers for each in offer)
        own = [each for each in shifts if (each.member, each.move) == (member, entry.id)]
        if not own:
            if "roll" in form.values:
                form.choice("roll", "Roll to change", {_ELSEWHERE: "A roll made elsewhere"})
            plan = usual()
            return replace(plan, warnings=[*plan.warnings, _NO_ROLL])
        chosen = _ask_shift(own, form, name_of)
        return replace(blank, reroll=chosen.number) if chosen else usual()

    return replace(blank, with_last_roll=finish)


def _leave_to_last_roll(_update: Update) -> None:
    """The roll pays for the ability when it is played again."""


def _ask_shift(shifts: Sequence[Shift], form: Form, name_of: Callable[[str], str]) -> Shift | None:
    """None if the player means a roll that was made elsewhere."""

    def key(shift: Shift) -> str:
        return shift.roller or ("theirs" if shift.side else "mine")

    def label(shift: Shift) -> str:
        whose = f"{name_of(shift.roller)}'s" if shift.roller else "Their" if shift.side else "Your"
        return f"{whose} {shift.total}"

    rolls = {**{key(each): label(each) for each in shifts}, _ELSEWHERE: "A roll made elsewhere"}
    start = key(shifts[0]) if form.values.get("total") is None else _ELSEWHERE
    roll = form.choice("roll", "Roll to change", rolls, start)
    ways = {"subtract" if each.by < 0 else "add": each for each in shifts if key(each) == roll}
    if not ways:
        return None
    labels = {way: f"{way.capitalize()} {abs(ways[way].by)}" for way in sorted(ways)}
    return ways[form.choice("direction", "Direction", labels, next(iter(ways)))]
