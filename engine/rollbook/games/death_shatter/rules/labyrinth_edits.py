"""Edits to a labyrinth's plan. Each gives a new plan, or raises a ValueError that names the cause."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import TypeVar

from rollbook.games.death_shatter.model.labyrinths import (
    COLUMNS,
    ROWS,
    LabyrinthPlan,
    Loot,
    Passage,
    Room,
    Trap,
)

PartT = TypeVar("PartT", Room, Passage, Trap, Loot)


def new_id(kind: str, parts: Iterable[PartT]) -> str:
    taken = {each.id for each in parts}
    return next(key for number in count(1) if (key := f"{kind}-{number}") not in taken)


def with_part(parts: tuple[PartT, ...], part: PartT) -> tuple[PartT, ...]:
    """It takes the place of the one with its id, or else goes last."""
    return tuple({**{each.id: each for each in parts}, part.id: part}.values())


def without_part(parts: tuple[PartT, ...], key: str) -> tuple[PartT, ...]:
    return tuple(each for each in parts if each.id != key)


def distance(room: Room, column: int, row: int) -> int:
    return abs(room.column - column) + abs(room.row - row)


def free_square(plan: LabyrinthPlan) -> tuple[int, int]:
    """The column and row of the empty square that is nearest to the newest room."""
    taken = {(room.column, room.row) for room in plan.rooms}
    squares = ((column, row) for row in range(ROWS, 0, -1) for column in range(1, COLUMNS + 1))
    return min((each for each in squares if each not in taken), key=lambda at: distance(plan.rooms[-1], *at))


def with_room(plan: LabyrinthPlan, room: Room, *, is_entrance: bool = False) -> LabyrinthPlan:
    """A room that moves onto another swaps with it, and a new last cairn makes the old one ordinary."""
    old = plan.by_id.get(room.id)

    def giving_way(other: Room) -> Room:
        if old and not distance(other, room.column, room.row):
            other = replace(other, column=old.column, row=old.row)
        return replace(other, cairn="ordinary") if room.cairn == other.cairn == "last" else other

    rooms = with_part(tuple(map(giving_way, plan.rooms)), room)
    return replace(plan, rooms=(room, *without_part(rooms, room.id)) if is_entrance else rooms)


def without_room(plan: LabyrinthPlan, key: str) -> LabyrinthPlan:
    passages = tuple(each for each in plan.passages if key not in each.rooms)
    return replace(plan, rooms=without_part(plan.rooms, key), passages=passages)
