"""What changes a table's map: laying it out, placing and moving tokens, and painting walls."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError
from rollbook.rules.mechanics.grid import Map, distance, square_name
from rollbook.rules.play import events

if TYPE_CHECKING:
    from rollbook.rules.play.table_session import TableSession
    from rollbook.rules.play.update import CharacterUpdate

    Session = TableSession[CharacterUpdate]


def change_map(session: "Session", /, **fields: object) -> None:
    if session.table.map:
        session.change(map=replace(session.table.map, **fields))  # type: ignore[arg-type]


def lay_out(session: "Session", width: int, height: int) -> None:
    """Makes a map, or resizes it. Walls past the new edge are dropped, and tokens there are placed again."""
    old, new = session.table.map, Map(width=width, height=height)
    if old:
        kept = {square_name((x, y)) for x in range(width) for y in range(height)}
        new = replace(
            old,
            width=width,
            height=height,
            walls=tuple(name for name in old.walls if name in kept),
            tokens={key: name for key, name in old.tokens.items() if name in kept},
            area_center=old.area_center if old.area_center in kept else "",
        )
    session.change(map=new)
    match_tokens_to_members(session)


def match_tokens_to_members(session: "Session") -> None:
    """Takes off those who have gone. Newcomers line up: foes along the top, the party along the bottom."""
    table = session.table
    if not (board := table.map):
        return
    present = [key for key in session.lined_up() if key not in table.away]
    tokens = {key: name for key, name in board.tokens.items() if key in present}
    squares = [(x, y) for y in range(board.height) for x in range(board.width)]
    for key in (key for key in present if key not in board.tokens):
        taken, row = {*board.walls, *tokens.values()}, 1 if session.is_foe(key) else board.height - 2
        if free := [each for each in squares if square_name(each) not in taken]:
            nearest = min(free, key=lambda each: (abs(each[1] - row), abs(2 * each[0] + 1 - board.width)))
            tokens[key] = square_name(nearest)
    change_map(session, tokens=tokens)


def _require_free(session: "Session", key: str, name: str) -> None:
    board = session.positions.laid_out
    if name in board.walls:
        raise RollbookError(f"{name} is a wall, so {session.name(key)} stays put.")
    if other := next((each for each, held in board.tokens.items() if held == name), None):
        raise RollbookError(f"{session.name(other)} is on {name} already.")


def place_token(session: "Session", key: str, name: str) -> None:
    """Puts a token anywhere. It spends no movement and provokes nobody, as for a push or a correction."""
    _require_free(session, key, name)
    change_map(session, tokens={**session.positions.laid_out.tokens, key: name})
    session[key].emit(events.TokenPlaced(name))


def move_token(session: "Session", key: str, name: str) -> None:
    """Walks the member whose turn it is along a shortest route, and pays for that."""
    _require_free(session, key, name)
    positions, mover = session.positions, session[key]
    board, size, see = positions.laid_out, positions.square_size, positions.grid.see
    end, left = board.square(name), positions.squares_left(key)
    route = next((route for square, route in positions.routes_of(key) if square == end), None)
    steps = route.steps if route else distance(positions.square_of(key), end)
    mover.require(route, "no-route", square=name, see=see)
    if route and left is not None:
        mover.require(steps <= left, "too-far-to-move", distance=steps * size, left=left * size, see=see)
    # A move that the GM allows past the limit uses up what is left, and leaves no debt.
    moved = board.moved + (steps if left is None else min(steps, left))
    bought = session.buy_movement(key, moved) if moved > 0 else 0
    change_map(session, tokens={**board.tokens, key: name}, moved=moved - bought)
    left = session.positions.squares_left(key)
    mover.emit(events.TokenMoved(name, steps * size, None if left is None else left * size))
    for enemy, square in route.left if route else ():
        session.strike_at_leaver(enemy, key, distance(positions.square_of(enemy), square) * size)


def paint_walls(session: "Session", names: Collection[str], *, erases: bool) -> None:
    """A square with a token on it is skipped."""
    board = session.positions.laid_out
    walls = {*board.walls} - {*names} if erases else {*board.walls, *names} - {*board.tokens.values()}
    change_map(session, walls=tuple(sorted(walls, key=board.square)))
