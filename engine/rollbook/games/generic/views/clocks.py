"""The forms and the block for progress clocks, on a sheet and on the GM screen alike."""

from collections.abc import Callable, Mapping, Sequence

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules import clocks
from rollbook.games.generic.rules.state import MOST_SEGMENTS, Clock
from rollbook.rules.play import call
from rollbook.rules.views.blocks import asking, out_of, stepped
from rollbook.rules.views.components import Track
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Block


def _start(book: GenericBook, held: Sequence[Clock], form: Form) -> Plan:
    name = form.name("What is it counting?", "Clock")
    sizes = {str(each): f"{each} segments" for each in book.game.clocks}
    size = int(form.choice("size", "Clock size", sizes, next(iter(sizes), None)))
    form.side_by_side("size")
    return Plan(f"Start a clock: {name}", call(clocks.start_clock, held, name, size))


def _tick(_book: GenericBook, held: Sequence[Clock], form: Form) -> Plan:
    clock = form.item("clock", "Clock", held, lambda each: each.name)
    by = form.stepper("by", "Segments", 1, -MOST_SEGMENTS, MOST_SEGMENTS, signed=True)
    return Plan(f"{'Tick' if by > 0 else 'Turn back'} {clock.name}", call(clocks.tick_clock, held, clock, by))


def _remove(_book: GenericBook, held: Sequence[Clock], form: Form) -> Plan:
    clock = form.item("clock", "Clock", held, lambda each: each.name)
    return Plan(f"Remove the clock {clock.name}", call(clocks.remove_clock, held, clock), button="Remove")


# Each with the controls that the command line fills in order.
FORMS: Mapping[str, tuple[Callable[[GenericBook, Sequence[Clock], Form], Plan], tuple[str, ...]]] = {
    "start-clock": (_start, ("name", "size")),
    "tick-clock": (_tick, ("clock", "by")),
    "remove-clock": (_remove, ("clock",)),
}


def clock_block(book: GenericBook, held: Sequence[Clock]) -> Block:
    items = [
        stepped(
            Track(
                label=each.name,
                value=out_of(each.filled, each.size),
                meter=(each.filled, each.size),
                shape="clock",
            ),
            "tick-clock",
            {"clock": each.id, "by": -1} if each.filled else None,
            {"clock": each.id, "by": 1} if each.filled < each.size else None,
        )
        for each in held
    ]
    buttons = [asking("Start a clock", "start-clock")] if book.game.clocks else []
    return Block(
        title="Clocks",
        items=items,
        buttons=[*buttons, *([asking("Remove a clock", "remove-clock")] if held else [])],
    )
