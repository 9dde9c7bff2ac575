"""A labyrinth's plan as a map: for the GM in play, for the players, for editing, and for its page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rollbook.games.death_shatter.model.labyrinths import COLUMNS, MOST_ROOMS, ROWS, LabyrinthPlan, Room
from rollbook.games.death_shatter.rules.labyrinth_plans import has_set_trap, loot_left
from rollbook.games.death_shatter.rules.state import Labyrinth
from rollbook.rules.content.encounters import FoeGroup
from rollbook.rules.views.room_map import MapMark, MapPassage, MapRoom, RoomMap, route
from rollbook.rules.views.screens import Button
from rollbook.rules.words import counted, joined, listing

FOES = MapMark("◆", "foes", "danger")
BOSS = MapMark("★", "boss", "danger")
TRAP = MapMark("!", "trap", "danger")
LOOT = MapMark("¢", "loot", "treasure")
PILE = MapMark("↓¢", "dropped credits", "treasure")
CAIRNS = {
    "found": MapMark("▲", "cairn", "rest"),
    "honoured": MapMark("▲✓", "cairn to respawn at", "rest"),
    "locked": MapMark("▲×", "locked cairn", "danger"),
    "dismantled": MapMark("△", "dismantled cairn", "spent"),
}
_STATES = {"here": "The Gang is here", "visited": "Visited", "unvisited": "Not visited", "plain": ""}


def _marks(room: Room, progress: Labyrinth, foes: Sequence[FoeGroup]) -> Iterator[MapMark]:
    if many := sum(group.count for group in foes):
        mark = BOSS if room.boss else FOES
        words = joined(counted(many, "foe"), "(the boss's room)" if room.boss else "", by=" ")
        yield MapMark(f"{mark.sign}{many}", words, mark.tone)
    if has_set_trap(room, progress):
        yield TRAP
    if loot_left(room, progress):
        yield LOOT
    if room.id in progress.piles.values() or room.id in progress.spoils:
        yield PILE
    if room.id in progress.cairn_rooms:
        yield CAIRNS[progress.cairns[progress.cairn_rooms.index(room.id)]]


def room_map(
    plan: LabyrinthPlan,
    progress: Labyrinth,
    *,
    detail: str = "",
    foes: Callable[[Room], Sequence[FoeGroup]] = lambda room: room.foes,
    tap: Callable[[Room], Button | None] = lambda _room: None,
    add: Callable[[int, int], Button] | None = None,
    is_numbered: bool = False,
) -> RoomMap:
    """It is cut down to the squares in use. With `add`, there is a margin of spaces for new rooms."""
    margin = int(add is not None and len(plan.rooms) < MOST_ROOMS)

    def span(used: list[int], most: int) -> range:
        return range(max(1, min(used) - margin), min(most, max(used) + margin) + 1)

    columns = span([room.column for room in plan.rooms], COLUMNS)
    rows = span([room.row for room in plan.rooms], ROWS)

    def drawn(number: int, room: Room) -> MapRoom:
        marks = list(_marks(room, progress, foes(room)))
        shown = MapRoom(
            id=room.id,
            label=f"{number}. {room.name}" if is_numbered else room.name,
            column=columns.index(room.column) + 1,
            row=rows.index(room.row) + 1,
            about="",
            marks=marks,
            tap=tap(room),
        )
        if progress.room:
            seen = replace(shown, state="visited" if room.id in progress.visited else "unvisited")
            shown = replace(shown, state="here") if room.id == progress.room else seen
        exits = [
            plan.by_id[each.beyond(room.id)].name + (" (secret)" if each.secret else "")
            for each in plan.passages_from(room.id)
        ]
        facts = (
            shown.label,
            "The entrance" if room is plan.entrance else "",
            _STATES[shown.state],
            ", ".join(mark.words for mark in marks).capitalize(),
            f"Leads to {listing(exits)}" if exits else "",
        )
        return replace(shown, about=joined(*facts, by=". ") + ".")

    rooms = {room.id: drawn(number, room) for number, room in enumerate(plan.rooms, 1)}
    taken = {(room.column, room.row) for room in plan.rooms}
    signs = {mark.sign.rstrip("0123456789") for room in rooms.values() for mark in room.marks}
    return RoomMap(
        label=f"Map of {plan.name}",
        detail=detail,
        columns=len(columns),
        rows=len(rows),
        rooms=sorted(rooms.values(), key=lambda room: (room.row, room.column)),
        passages=[
            MapPassage(points=route(*(rooms[key] for key in each.rooms)), is_secret=each.secret)
            for each in plan.passages
        ],
        spaces=[
            MapRoom(
                id=f"{column} {row}",
                label="+",
                column=columns.index(column) + 1,
                row=rows.index(row) + 1,
                about=f"Add a room in column {column}, row {row}",
                tap=add(column, row),
            )
            for row in rows
            for column in columns
            if add and margin and (column, row) not in taken
        ],
        legend=[mark for mark in (FOES, BOSS, TRAP, LOOT, PILE, *CAIRNS.values()) if mark.sign in signs],
    )
