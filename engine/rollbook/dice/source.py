"""Where faces come from: system randomness, a seed, or real dice."""

import re
from collections.abc import Iterable
from itertools import islice
from random import Random, SystemRandom
from typing import Protocol

from rollbook.dice.cleaning import clean, one_line
from rollbook.dice.limits import MAX_SIDES, MAX_THROWS
from rollbook.errors import RollbookError

_TOO_MANY_FACES = f"Too many faces: the limit is {MAX_THROWS:,}."
_BATCH_SIZE = 16
# Extra random bits, so that a batch seldom has to be rejected and drawn again.
_SPARE_BITS = 8
_FACE = re.compile(r"[+-]?[0-9]{1,7}")
_FATE_SIGNS = {"+": 1, "-": -1}


class DiceSource(Protocol):
    def draw(self, sides: int) -> int:
        """One face from 1 to `sides`."""

    def draw_fate(self) -> int:
        """One face of a Fate die: -1, 0 or 1."""

    def finish(self) -> None:
        """Raise if typed faces are left over."""


class RandomDice:
    def __init__(self, generator: Random) -> None:
        self._bits = generator.getrandbits

    def draw(self, sides: int) -> int:
        if sides < 1:
            raise RollbookError("A die needs at least one side.")
        # Rejection keeps the faces even. It is spelled out because `randrange` may change between Pythons.
        width = (sides - 1).bit_length()
        while (drawn := self._bits(width)) >= sides:
            pass
        return drawn + 1

    def draw_fate(self) -> int:
        return self.draw(3) - 2

    def finish(self) -> None:
        """Does nothing, since random dice leave no faces unused."""


class TypedDice:
    def __init__(self, faces: Iterable[int]) -> None:
        if isinstance(faces, bytes) or not isinstance(faces, Iterable):
            raise RollbookError("Faces must be a list of whole numbers, such as [6, 4, 3].")
        self._faces = list(islice(faces, MAX_THROWS + 1))
        self._used = 0
        if len(self._faces) > MAX_THROWS:
            raise RollbookError(_TOO_MANY_FACES)
        for position, face in enumerate(self._faces, 1):
            if type(face) is not int or abs(face) > MAX_SIDES:
                raise RollbookError(f"Face {position} is not a whole number that a die can show.")

    def draw(self, sides: int) -> int:
        return self._next(f"d{sides}", 1, sides)

    def draw_fate(self) -> int:
        return self._next("dF", -1, 1)

    def _next(self, die: str, lowest: int, highest: int) -> int:
        if self._used == len(self._faces):
            raise RollbookError(f"Too few faces: {self._used} given, and the roll needs another {die}.")
        face = self._faces[self._used]
        self._used += 1
        if not lowest <= face <= highest:
            raise RollbookError(f"Face {self._used} is {face}, but a {die} shows {lowest} to {highest}.")
        return face

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise RollbookError(f"Too many faces: {len(self._faces)} given, and the roll uses {self._used}.")


class SystemDice(RandomDice):
    """System randomness. Each request for it is slow, above all in a browser, so dice come in batches."""

    def draw_many(self, sides: int, count: int) -> list[int]:
        faces = []
        for drawn in range(0, count, _BATCH_SIZE):
            batch = min(_BATCH_SIZE, count - drawn)
            # The digits of an even draw, in base `sides`, are even and independent.
            outcomes = sides**batch
            width = outcomes.bit_length() + _SPARE_BITS
            usable = (1 << width) // outcomes * outcomes
            while (digits := self._bits(width)) >= usable:
                pass
            for _ in range(batch):
                digits, digit = divmod(digits, sides)
                faces.append(digit + 1)
        return faces


_SYSTEM_DICE = SystemDice(SystemRandom())


def dice_source(*, seed: int | None = None, faces: Iterable[int] | str | None = None) -> DiceSource:
    """System randomness, unless a seed or the faces of real dice are given."""
    if faces is not None:
        if seed is not None:
            raise RollbookError("Give a seed or faces, not both.")
        return TypedDice(parse_faces(faces) if isinstance(faces, str) else faces)
    if seed is None:
        return _SYSTEM_DICE
    if type(seed) is not int:
        raise RollbookError(f"A seed must be a whole number, not {type(seed).__name__}.")
    return RandomDice(Random(seed))


def parse_faces(text: str) -> list[int]:
    """Faces parted by commas, semicolons or spaces. A lone `+` or `-` is the face of a Fate die."""
    if not isinstance(text, str):
        raise RollbookError(f"Faces must be text, such as '6, 4, 3', not {type(text).__name__}.")
    if len(text) > MAX_THROWS:
        raise RollbookError(f"The list of faces is too long: the limit is {MAX_THROWS:,} characters.")
    cleaned, places = clean(text)
    faces = []
    for match in re.finditer(r"[^\s,;]+", cleaned.rstrip().removesuffix(".")):
        if match[0] in _FATE_SIGNS:
            faces.append(_FATE_SIGNS[match[0]])
        elif _FACE.fullmatch(match[0]):
            faces.append(int(match[0]))
        else:
            raise RollbookError(
                f'"{one_line(match[0][:24])}" is not a face. Type whole numbers, such as 6, 4, 3.',
                column=places[match.start()] + 1,
            )
    return faces
