"""The forms for a table's map: its size, its tokens, its walls and the marked area."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics.grid import LARGEST_SIDE, SMALLEST_SIDE, Map
from rollbook.rules.play import call, map_actions
from rollbook.rules.views.common_forms import set_fields
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import counted, listing

# This many squares fit across a phone.
USUAL_SIDE = 12


def distance_words(book: Rulebook, distance: int) -> str:
    """For example "3 tiles" or "15 ft"."""
    return counted(distance, *book.game.grid.unit.split("|"))


def distance_notes(session: AnySession, key: str, target: str) -> list[str]:
    """For a form in which one member acts on another, if the map knows how far apart they are."""
    away = session.positions.distance(key, target)
    return [f"{session.name(target)} is {distance_words(session.book, away)} away."] if away else []


def _map_of(session: AnySession) -> Map:
    if session.table.map is None:
        raise RollbookError("this table has no map")
    return session.table.map


def _checked(board: Map, typed: str) -> str:
    try:
        board.square(typed.upper())
    except ValueError as error:
        raise RollbookError(str(error)) from None
    return typed.upper()


def _lay_out(session: AnySession, form: Form) -> Plan:
    old, size = session.table.map, distance_words(session.book, session.positions.square_size)
    width = form.stepper("width", "Columns", old.width if old else USUAL_SIDE, SMALLEST_SIDE, LARGEST_SIDE)
    height = form.stepper("height", "Rows", old.height if old else USUAL_SIDE, SMALLEST_SIDE, LARGEST_SIDE)
    shrinks = old is not None and (width < old.width or height < old.height)
    return Plan(
        f"A map of {width} by {height}",
        call(map_actions.lay_out, width, height),
        session.book.game.grid.see or "",
        notes=[f"Each square is {size}."],
        warnings=["Walls and any area past the new edge are removed, and tokens there are moved."]
        if shrinks
        else [],
    )


def _put_away(session: AnySession, _form: Form) -> Plan:
    _map_of(session)
    return Plan("Put the map away", set_fields(map=None), remarks=["Its walls and positions are cleared."])


def _move(session: AnySession, form: Form) -> Plan:
    """Only whoever has the turn walks. Anyone else is simply placed."""
    board, turn = _map_of(session), session.table.turn
    names = {key: session.name(key) for key in session.lined_up() if key not in session.table.away}
    key = form.choice("member", "Who", names, turn or None)
    square, name = _checked(board, form.text("to", "Square")), names[key]
    is_placed = form.switch("place", "Only place the token, and spend no movement")
    if not is_placed and key == turn and key in board.tokens:
        # A legal move is made at once, so this is read only beside an objection.
        effects = [each.name for each in session[key].character.effects]
        notes = [f"On {name} now: {listing(effects)}."] if effects else []
        notes.append("Cancel to choose another square, or to take an action that gives more movement.")
        return Plan(
            f"{name} moves to {square}", call(map_actions.move_token, key, square), notes=notes, actor=key
        )
    plan = Plan(f"Place {name} on {square}", call(map_actions.place_token, key, square), actor=key)
    if turn and not is_placed:
        return replace(plan, remarks=[f"It is not {name}'s turn, so this is not counted as movement."])
    return replace(plan, is_quiet=not turn)


def _walls(session: AnySession, form: Form) -> Plan:
    board = _map_of(session)
    squares = {_checked(board, each) for each in form.document("squares").replace(",", " ").split()}
    erases = form.switch("erase", "Erase them")
    rule = call(map_actions.paint_walls, squares, erases=erases)
    return Plan("Erase walls" if erases else "Paint walls", rule, is_quiet=True)


def _area(session: AnySession, form: Form) -> Plan:
    """An empty center clears it."""
    board = _map_of(session)
    typed = form.text("center", "Center", board.area_center)
    center = typed and _checked(board, typed)
    if center in board.walls:
        raise RollbookError(f"{center} is a wall. Center the area on an open square.")
    radius = form.stepper("radius", "Radius in squares", board.area_radius, 0, LARGEST_SIDE)
    rule = call(map_actions.change_map, area_center=center, area_radius=radius)
    return Plan(f"Mark an area around {center}" if center else "Clear the area", rule, is_quiet=True)


ACTIONS: Mapping[str, Callable[[AnySession, Form], Plan]] = {
    "map": _lay_out,
    "remove-map": _put_away,
    "move": _move,
    "walls": _walls,
    "area": _area,
}
