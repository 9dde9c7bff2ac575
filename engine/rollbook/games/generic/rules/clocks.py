"""Progress clocks, which a character and a table both keep."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.generic.rules.events import ClockChanged
from rollbook.games.generic.rules.state import Clock
from rollbook.rules.play.commands import SavedUpdate


def start_clock(update: SavedUpdate, clocks: Sequence[Clock], name: str, size: int) -> None:
    update.change(clocks=(*clocks, Clock(id=update.context.new_id("clock"), name=name, size=size)))


def tick_clock(update: SavedUpdate, clocks: Sequence[Clock], clock: Clock, by: int) -> None:
    ticked = replace(clock, filled=max(0, min(clock.size, clock.filled + by)))
    update.change(clocks=tuple(ticked if each.id == clock.id else each for each in clocks))
    update.emit(ClockChanged(clock.name, clock.filled, ticked.filled, clock.size))


def remove_clock(update: SavedUpdate, clocks: Sequence[Clock], clock: Clock) -> None:
    update.change(clocks=tuple(each for each in clocks if each.id != clock.id))
