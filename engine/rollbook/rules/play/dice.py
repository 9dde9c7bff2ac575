"""The dice of one command. Rules ask for them by purpose, and every face is recorded for a replay."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass

from rollbook.errors import RollbookError
from rollbook.rules.request import RequestDice


@dataclass(frozen=True, kw_only=True)
class Throw:
    """Faces that one member rolled for one purpose, such as `attack`, `defence` or `damage`."""

    purpose: str
    member: str = ""
    sides: int
    faces: tuple[int, ...]


class DiceNeeded(Exception):
    """Stops a trial run of a command at its first die."""


class CommandDice:
    """Faces come from the `given` throws where one fits, and otherwise from the request's seed or faces."""

    def __init__(self, source: RequestDice, given: Iterable[Throw] = ()) -> None:
        self.source = source
        self._drawn: list[tuple[tuple[str, str, int], list[int]]] = []
        self._given: dict[tuple[str, str, int], deque[int]] = defaultdict(deque)
        for throw in given:
            if not all(1 <= face <= throw.sides for face in throw.faces):
                raise RollbookError(f"a d{throw.sides} for '{throw.purpose[:40]}' cannot show those faces")
            self._given[throw.purpose, throw.member, throw.sides] += throw.faces

    def draw(self, purpose: str, member: str, sides: int, *, is_follow_up: bool) -> int:
        key = purpose, member, sides
        if self._given.get(key):
            face = self.source.keep(self._given[key].popleft(), is_follow_up=is_follow_up)
        else:
            face = self.source.follow_up(sides) if is_follow_up else self.source.draw(sides)
        if not self._drawn or self._drawn[-1][0] != key:
            self._drawn.append((key, []))
        self._drawn[-1][1].append(face)
        return face

    def record(self) -> list[Throw]:
        return [
            Throw(purpose=purpose, member=member, sides=sides, faces=tuple(faces))
            for (purpose, member, sides), faces in self._drawn
        ]

    def finish(self) -> None:
        """Refuses faces that were given and never used, since the player must have meant something else."""
        self.source.finish()
        for (purpose, _, sides), faces in self._given.items():
            if faces:
                raise RollbookError(f"this roll did not need every d{sides} given for '{purpose[:40]}'")


@dataclass
class PurposeDice:
    """A `DiceSource` for one purpose. A follow-up, such as damage, is rolled if it was not typed."""

    dice: CommandDice | None
    purpose: str
    member: str
    is_follow_up: bool

    def draw(self, sides: int) -> int:
        if self.dice is None:
            raise DiceNeeded
        return self.dice.draw(self.purpose, self.member, sides, is_follow_up=self.is_follow_up)

    def draw_fate(self) -> int:
        return self.draw(3) - 2

    def finish(self) -> None:
        """The command finishes all its dice at once."""
