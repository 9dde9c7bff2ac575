"""Where the members of a table stand on its map, and what follows from that, in the game's own unit."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook.rules.mechanics import Problem
from rollbook.rules.mechanics.grid import Map, Route, Square, distance

if TYPE_CHECKING:
    from rollbook.rules.play.table_session import TableSession
    from rollbook.rules.play.update import CharacterUpdate


class Positions:
    """With no map, or for a member who is not on it, nothing is known and nothing is objected to."""

    def __init__(self, session: "TableSession[CharacterUpdate]") -> None:
        self.session, self.map, self.grid = session, session.table.map, session.book.game.grid

    @property
    def square_size(self) -> int:
        return max(1, self.session.book.number(self.grid.square))

    def __contains__(self, key: str) -> bool:
        return self.map is not None and key in self.map.tokens

    @property
    def laid_out(self) -> Map:
        assert self.map is not None
        return self.map

    def square_of(self, key: str) -> Square:
        return self.laid_out.square(self.laid_out.tokens[key])

    def distance(self, one: str, other: str) -> int | None:
        if one not in self or other not in self:
            return None
        return distance(self.square_of(one), self.square_of(other)) * self.square_size

    def is_behind_a_wall(self, one: str, other: str) -> bool:
        if one not in self or other not in self:
            return False
        return not self.laid_out.has_line_of_sight(self.square_of(one), self.square_of(other))

    def can_reach(self, one: str, other: str, farthest: int | None) -> bool:
        return not self.range_problems(one, other, farthest)

    def range_problems(self, one: str, other: str, farthest: int | None) -> list[Problem]:
        """Why one member cannot act on another with something of this range. None is any range."""
        away = self.distance(one, other)
        details = {"target": other, "distance": away, "range": farthest, "see": self.grid.see}
        if away is not None and farthest is not None and away > farthest:
            return [Problem("out-of-range", "", details)]
        return [Problem("no-line-of-sight", "", details)] if self.is_behind_a_wall(one, other) else []

    def reach_of(self, key: str) -> int:
        return (
            self.square_size if self.grid.reach is None else self.session[key].stats.number(self.grid.reach)
        )

    def enemies_of(self, key: str) -> list[str]:
        """Those of the other side who are standing on the map."""
        session = self.session
        others = session.lined_up(foes=not session.is_foe(key)) if key in self else ()
        return [other for other in others if other in self and not session.is_down(other)]

    def engaged_with(self, key: str) -> list[str]:
        """The enemies who have this member within their reach."""
        if not (enemies := self.enemies_of(key)):
            return []
        square, size = self.square_of(key), self.square_size
        near = (
            each for each in enemies if distance(self.square_of(each), square) * size <= self.reach_of(each)
        )
        return [each for each in near if not self.is_behind_a_wall(each, key)]

    def around(self, key: str, radius: int) -> list[str]:
        """The members within a radius of this one, who is among them."""
        return self._standing_in(self.laid_out.area(self.square_of(key), radius // self.square_size))

    def marked_squares(self) -> set[Square]:
        if not (self.map and self.map.area_center):
            return set()
        return self.map.area(self.map.square(self.map.area_center), self.map.area_radius)

    def in_marked_area(self) -> list[str]:
        return self._standing_in(self.marked_squares())

    def _standing_in(self, squares: set[Square]) -> list[str]:
        return [key for key in self.session.lined_up() if key in self and self.square_of(key) in squares]

    def routes_of(self, key: str) -> Iterator[tuple[Square, Route]]:
        """A member may pass an ally or someone who is down, but not an enemy who is standing."""
        enemies = {other: self.square_of(other) for other in self.enemies_of(key)}
        threats = {
            other: self.laid_out.area(square, self.reach_of(other) // self.square_size)
            for other, square in enemies.items()
            if self.session.can_strike_a_leaver(other)
        }
        return self.laid_out.routes(self.square_of(key), set(enemies.values()), threats)

    def squares_left(self, key: str) -> int | None:
        """How far the member whose turn it is can still go. None if the game sets no limit."""
        allowance = self.session.movement_allowance(key)
        return None if allowance is None else max(0, allowance - self.laid_out.moved)
