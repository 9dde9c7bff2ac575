"""A map of rooms and the passages between them, as a component of a screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rollbook.rules.views.screens import Button, Item


@dataclass(frozen=True)
class MapMark:
    """A sign for something in a room. `words` says the same to a screen reader, or in the legend."""

    sign: str
    words: str
    tone: Literal["danger", "rest", "treasure", "spent"]


@dataclass(frozen=True, kw_only=True)
class MapRoom:
    """`column` and `row` count from 1. `about` is all that the drawing says of it, in words."""

    id: str
    label: str
    column: int
    row: int
    about: str
    state: Literal["here", "visited", "unvisited", "plain"] = "plain"
    marks: Sequence[MapMark] = ()
    tap: Button | None = None


@dataclass(frozen=True, kw_only=True)
class MapPassage:
    """`points` are those of an SVG polyline, where each room's square is 1 by 1."""

    points: str
    is_secret: bool = False


@dataclass(frozen=True, kw_only=True)
class RoomMap(Item):
    """`spaces` are the empty squares where a tap adds a room. `detail` says how to use the map."""

    kind: Literal["rooms"] = field(default="rooms", init=False)
    columns: int
    rows: int
    rooms: Sequence[MapRoom]
    passages: Sequence[MapPassage] = ()
    spaces: Sequence[MapRoom] = ()
    legend: Sequence[MapMark] = ()


def route(one: MapRoom, other: MapRoom) -> str:
    """Neighbours are joined directly. A longer passage runs between the squares, so it crosses no room."""
    (x, y), (to_x, to_y) = ((room.column - 0.5, room.row - 0.5) for room in (one, other))
    corners = []
    if max(abs(to_x - x), abs(to_y - y)) > 1:
        across, down = (0.5 if to_x >= x else -0.5), (0.5 if to_y >= y else -0.5)
        last_x, last_y = to_x + (across if to_x == x else -across), to_y + (down if to_y == y else -down)
        corners = [(x + across, y + down), (last_x, y + down), (last_x, last_y)]
    return " ".join(f"{at_x:g},{at_y:g}" for at_x, at_y in ((x, y), *corners, (to_x, to_y)))
