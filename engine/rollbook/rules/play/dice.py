"""The dice of one command. Rules ask for them by purpose, and every face is recorded for a replay."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, dropwhile

from rollbook.errors import RollbookError
from rollbook.rules.request import RequestDice

# A purpose, a member and the sides of a die.
ThrowKey = tuple[str, str, int]
# Ends the purpose of Fate dice. They are recorded as a d3, whose faces are 2 more than theirs.
FATE = "-fate"


@dataclass(frozen=True, kw_only=True)
class Throw:
    """Faces that one member rolled for one purpose, such as `attack`, `defence` or `damage`."""

    purpose: str
    member: str = ""
    sides: int
    faces: tuple[int, ...]

    @property
    def key(self) -> ThrowKey:
        return self.purpose, self.member, self.sides


@dataclass(frozen=True)
class PossibleThrow:
    """Dice that a command may ask for. `name` is what the content calls them, if it names them."""

    purpose: str
    member: str
    sides: int
    count: int
    is_follow_up: bool
    is_certain: bool = True
    name: str = ""

    @property
    def key(self) -> ThrowKey:
        return self.purpose, self.member, self.sides


class DiceNeeded(Exception):
    """Stops a trial run of a command at its first die."""


class CommandDice:
    """Faces come from the `given` throws where one fits, and otherwise from the request's seed or faces.

    `foresee` lists the command's throws. It is slow, and is called only to place a flat list of faces.
    """

    def __init__(
        self,
        source: RequestDice,
        given: Iterable[Throw] = (),
        foresee: Callable[[], Sequence[PossibleThrow]] = tuple,
    ) -> None:
        self.source, self._foresee = source, foresee
        self._drawn: list[tuple[ThrowKey, list[int]]] = []
        self._given: dict[ThrowKey, deque[int]] = defaultdict(deque)
        self._has_left_out_a_die = False
        for throw in given:
            if not all(1 <= face <= throw.sides for face in throw.faces):
                raise RollbookError(f"a d{throw.sides} for '{throw.purpose[:40]}' cannot show those faces")
            self._given[throw.key] += throw.faces

    def draw(self, purpose: str, member: str, sides: int, *, is_follow_up: bool) -> int:
        key = purpose, member, sides
        if purpose.endswith(FATE) and not is_follow_up:
            given = self._given.get(key)
            face = 2 + (
                self.source.keep(given.popleft() - 2, is_follow_up=False)
                if given
                else self.source.draw_fate()
            )
        elif purpose.endswith(FATE) and not self._given.get(key):
            face = self.source.follow_up(sides, is_typed=False)
        elif self._given.get(key):
            face = self.source.keep(self._given[key].popleft(), is_follow_up=is_follow_up)
        elif is_follow_up:
            is_left_out = self._is_left_out(key)
            self._has_left_out_a_die |= is_left_out
            face = self.source.follow_up(sides, is_typed=not is_left_out)
        else:
            face = self.source.draw(sides)
        if not self._drawn or self._drawn[-1][0] != key:
            self._drawn.append((key, []))
        self._drawn[-1][1].append(face)
        return face

    def _is_left_out(self, key: ThrowKey) -> bool:
        """Whether the rest of a flat list of faces skips this die, as it may skip a d100 before d6 damage.

        The next face is this die's only if no later die could show it, or if the count leaves no doubt.
        """
        faces = self.source.typed_left
        if not faces or not self._drawn or key[2] <= self._drawn[-1][0][2]:
            return False
        later = [*dropwhile(lambda each: each.key != key, self._foresee())][1:]
        later = [each for each in later if each.is_follow_up and each.sides < key[2]]
        if not later or faces[0] > max(each.sides for each in later):
            return False
        whole = [0, *accumulate(each.count for each in later)]
        return len(faces) in whole or len(faces) - 1 not in whole

    def unused(self, throw: Throw) -> int:
        """How many of a given throw's faces have not been drawn. They no longer count as a mistake."""
        return len(self._given.pop(throw.key, ()))

    def record(self) -> list[Throw]:
        return [
            Throw(purpose=purpose, member=member, sides=sides, faces=tuple(faces))
            for (purpose, member, sides), faces in self._drawn
        ]

    def finish(self) -> None:
        """Refuses faces that were given and never used, since the player must have meant something else."""
        # The player could not know that a die which was rolled for them would make the rest needless.
        if not (self._has_left_out_a_die and len(self.source.typed_left) in self._undrawn_counts()):
            self.source.finish()
        for (purpose, _, sides), faces in self._given.items():
            if faces:
                raise RollbookError(f"this roll did not need every d{sides} given for '{purpose[:40]}'")

    def _undrawn_counts(self) -> list[int]:
        drawn = {key for key, _ in self._drawn}
        return [each.count for each in self._foresee() if each.key not in drawn]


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
        return replace(self, purpose=self.purpose + FATE).draw(3) - 2

    def finish(self) -> None:
        """The command finishes all its dice at once."""
