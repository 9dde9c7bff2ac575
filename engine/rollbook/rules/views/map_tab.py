"""The GM screen's map: its tokens, how far whoever acts can move, and who is in the marked area."""

from collections.abc import Collection, Mapping
from itertools import takewhile

from rollbook.rules.mechanics.grid import LARGEST_SIDE, Route, square_name
from rollbook.rules.views.blocks import asking, stepped
from rollbook.rules.views.components import Board, Token
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.map_forms import distance_words
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import capital, joined, listing


def no_map_blocks(session: AnySession) -> list[Block]:
    note = (
        "A map is optional. With one, you drag tokens and paint walls, and the table works out distance, "
        "line of sight, movement and who is in reach."
    )
    return [Block(note=note, buttons=[Button("Lay out a map", "map", is_primary=True)]), _our_rules(session)]


def _our_rules(session: AnySession) -> Block:
    size = distance_words(session.book, session.positions.square_size)
    rules = Item(
        label="Measuring on the map" + ("" if session.book.game.by_author else ": ours, not the book's"),
        detail=f"A step is {size}, and a diagonal step costs the same. Walls block sight and movement.",
        link=session.book.game.grid.see or "",
    )
    return Block(items=[rules])


def position_words(session: AnySession, actor: str, key: str) -> list[str]:
    """How a member stands towards whoever acts. For the actor, it names who has them in reach."""
    positions = session.positions
    if key == actor:
        near = [] if session.is_down(key) else positions.engaged_with(key)
        return [f"in reach of {listing(map(session.name, near))}"] if near else []
    if (away := positions.distance(actor, key)) is None:
        return []
    return [
        distance_words(session.book, away),
        *(["no sight"] if positions.is_behind_a_wall(actor, key) else []),
    ]


def _mark(name: str) -> str:
    """For example "Wr" for Wren, and "Gu2" for Guard 2, which could not be taken for a square."""
    stem, _, number = name.rpartition(" ")
    return (stem[:2] + number if len(number) == 1 else number[-3:]) if stem and number.isdigit() else name[:2]


def _token(session: AnySession, key: str, square: str, button: Button | None, *, is_masked: bool) -> Token:
    name, turn, stats = session.name(key), session.table.turn, session[key].stats
    towards = position_words(session, turn, key) if turn not in ("", key) else []
    about = [
        f"{name} on {square}",
        "down" if stats.is_down else "" if is_masked else f"{stats.health} of {stats.max_health}",
        *([f"{towards[0]} from {session.name(turn)}", *towards[1:]] if towards else []),
        *position_words(session, key, key),
    ]
    return Token(
        member=key,
        label=name,
        mark=_mark(name),
        square=square,
        side="foe" if session.is_foe(key) else "party",
        about=joined(*about, by=", ") + ".",
        is_turn=key == turn,
        is_down=stats.is_down,
        button=button,
    )


def _movement(session: AnySession, masked: Collection[str]) -> tuple[str, dict[str, Route]]:
    """How far whoever has the turn can move, in words, and the way to each free square within that."""
    positions, key = session.positions, session.table.turn
    if key not in positions:
        return "" if key else "No fight is on, so tokens move freely.", {}
    if key in masked or (left := positions.squares_left(key)) is None:
        return f"It is {session.name(key)}'s turn.", {}
    taken = set(positions.laid_out.tokens.values())
    within = takewhile(lambda each: each[1].steps <= left, positions.routes_of(key))
    routes = {name: route for square, route in within if (name := square_name(square)) not in taken}
    far = distance_words(session.book, left * positions.square_size)
    near = "".join(f" {capital(each)}." for each in position_words(session, key, key))
    return f"{session.name(key)} can move {far}.{near}", routes


def board_block(session: AnySession, buttons: Mapping[str, Button]) -> Block:
    """`buttons` has what whoever acts would most likely do to each member."""
    return Block(items=[board(session, buttons), *_area_items(session)])


def board(session: AnySession, buttons: Mapping[str, Button], masked: Collection[str] = ()) -> Board:
    """It tells neither the health nor the speed of a member who is `masked`."""
    positions, (words, routes) = session.positions, _movement(session, masked)
    laid_out, size = positions.laid_out, positions.square_size
    unplaced = [key for key in session.lined_up() if key not in positions and key not in session.table.away]
    return Board(
        label="Map",
        detail=words,
        warning=f"The map has no room for {listing(map(session.name, unplaced))}." if unplaced else "",
        width=laid_out.width,
        height=laid_out.height,
        move=Button("Move", "move"),
        place=Button("Place", "move", {"place": 1}),
        paint=Button("Paint walls", "walls"),
        erase=Button("Erase walls", "walls", {"erase": 1}),
        mark=Button("Mark an area", "area"),
        walls=laid_out.walls,
        tokens=[
            _token(session, key, laid_out.tokens[key], buttons.get(key), is_masked=key in masked)
            for key in session.lined_up()
            if key in positions
        ],
        reachable={name: distance_words(session.book, route.steps * size) for name, route in routes.items()},
        risky=[name for name, route in routes.items() if route.left],
        area=[square_name(each) for each in sorted(positions.marked_squares())],
    )


def _area_items(session: AnySession) -> list[Item]:
    positions = session.positions
    center, radius = positions.laid_out.area_center, positions.laid_out.area_radius
    if not center:
        return []
    inside = list(map(session.name, positions.in_marked_area()))
    row = Item(
        label=f"Area within {distance_words(session.book, radius * positions.square_size)} of {center}",
        value=str(radius),
        detail=f"In it: {listing(inside)}." if inside else "Nobody is in it.",
        buttons=[Button("Clear", "area", {"center": ""})],
    )
    wider = {"radius": radius + 1} if radius < LARGEST_SIDE else None
    return [stepped(row, "area", {"radius": radius - 1} if radius else None, wider)]


def map_settings_blocks(session: AnySession) -> list[Block]:
    buttons = [asking("Change the size", "map"), asking("Put the map away", "remove-map")]
    return [_our_rules(session), Block(buttons=buttons)]
