"""Reads a request's fields, refusing by name whatever is missing or of the wrong kind."""

from collections.abc import Mapping
from typing import Any, TypeVar

from rollbook.dice.source import DiceSource, dice_source, parse_faces
from rollbook.errors import RollbookError

Json = dict[str, Any]
Request = Mapping[str, Any]
T = TypeVar("T")

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


def optional(request: Request, name: str, kind: type[T]) -> T | None:
    value = request.get(name)
    if value is not None and type(value) is not kind:
        raise RollbookError(f"'{name}' must be {_KINDS[kind]}")
    return value


def required(request: Request, name: str, kind: type[T]) -> T:
    value = optional(request, name, kind)
    if value is None:
        raise RollbookError(f"the request needs '{name}'")
    return value


def listed(request: Request, name: str, kind: type[T]) -> list[T]:
    values = optional(request, name, list) or []
    if any(type(value) is not kind for value in values):
        raise RollbookError(f"each of '{name}' must be {_KINDS[kind]}")
    return values


class RequestDice:
    """A request's dice: first the faces already `drawn`, then typed `faces`, a `seed` or the system's.

    Sending `replay()` back with one more of `rerolls` gives the same roll, and then that re-roll.
    """

    def __init__(self, request: Request) -> None:
        earlier, typed = listed(request, "drawn", int), request.get("faces")
        typed = parse_faces(typed) if isinstance(typed, str) else typed
        self.rerolls = listed(request, "rerolls", int)
        # With no earlier faces this source is never drawn from, and the shared one costs nothing to make.
        self._earlier, self._replays = dice_source(faces=earlier or None), len(earlier)
        self._fresh: DiceSource = dice_source(seed=optional(request, "seed", int), faces=typed)
        self._is_typed, self.typed_left = typed is not None, list(typed or ())
        self._earlier_follow_ups = listed(request, "follow_ups", int)
        self._drawn: list[int] = []
        self._follow_ups: list[int] = []

    def draw(self, sides: int) -> int:
        self._drawn.append(self._next().draw(sides))
        return self._drawn[-1]

    def draw_fate(self) -> int:
        self._drawn.append(self._next().draw_fate())
        return self._drawn[-1]

    def follow_up(self, sides: int, *, is_typed: bool = True) -> int:
        """A die that the result calls for, such as damage. It is rolled for a player who did not type it."""
        kept = self._earlier_follow_ups[len(self._follow_ups) :][:1]
        if kept and 1 <= kept[0] <= sides:
            face = kept[0]
        else:
            is_missing = self._is_typed and not (is_typed and self.typed_left)
            face = (dice_source() if is_missing else self._take_fresh()).draw(sides)
        self._follow_ups.append(face)
        return face

    def keep(self, face: int, *, is_follow_up: bool) -> int:
        """Takes a face that came from elsewhere, so that `replay` gives it again."""
        (self._follow_ups if is_follow_up else self._drawn).append(face)
        return face

    def replay(self) -> Json:
        follow_ups = [*self._follow_ups, *self._earlier_follow_ups[len(self._follow_ups) :]]
        return {"drawn": self._drawn, "follow_ups": follow_ups, "rerolls": self.rerolls}

    def finish(self) -> None:
        self._earlier.finish()
        self._fresh.finish()

    def _next(self) -> DiceSource:
        return self._earlier if len(self._drawn) < self._replays else self._take_fresh()

    def _take_fresh(self) -> DiceSource:
        del self.typed_left[:1]
        return self._fresh
