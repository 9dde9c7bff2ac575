"""The dice and the objections of a simulated fight's commands."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from rollbook.dice.source import DiceSource
from rollbook.rules.mechanics import Problem
from rollbook.rules.play.commands import CommandContext, Update
from rollbook.rules.play.dice import FATE, Throw

ChooseRerolls = Callable[[Update, object], Iterable[int]]


class IllegalMove(Exception):
    """Stops a simulated command at its first objection, since no GM is there to allow it."""


class SeededDice:
    """`random` gives the same numbers for a seed in every version of Python, and is its quickest draw."""

    def __init__(self, generator: Random) -> None:
        self._random = generator.random

    def draw(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def draw_fate(self) -> int:
        return self.draw(3) - 2

    def finish(self) -> None:
        """Does nothing, since random dice leave no faces unused."""


class _RecordedDice:
    def __init__(self, dice: SeededDice, throws: list[Throw], purpose: str, member: str) -> None:
        self._dice, self._throws, self._purpose, self._member = dice, throws, purpose, member

    def draw(self, sides: int, suffix: str = "") -> int:
        face = self._dice.draw(sides)
        self._throws.append(
            Throw(purpose=self._purpose + suffix, member=self._member, sides=sides, faces=(face,))
        )
        return face

    def draw_fate(self) -> int:
        return self.draw(3, FATE) - 2

    def finish(self) -> None:
        """Does nothing, since random dice leave no faces unused."""


class SimulatedContext(CommandContext):
    """One context serves every command of a fight. It keeps their dice only if the fight `is_recorded`."""

    is_narrated = False

    def __init__(self, generator: Random, choose: ChooseRerolls, *, is_recorded: bool) -> None:
        super().__init__()
        self._seeded, self._choose, self._is_recorded = SeededDice(generator), choose, is_recorded
        self.throws: list[Throw] = []
        self.chosen_rerolls: list[int] = []

    def begin(self, command_id: str) -> None:
        self.command_id, self._ids_made = command_id, 0
        self.events.clear()
        if self._is_recorded:
            self.throws, self.chosen_rerolls = [], []

    def object_to(self, problem: Problem) -> None:
        raise IllegalMove(problem.code)

    def source(self, purpose: str, member: str, is_follow_up: bool) -> DiceSource:
        return (
            _RecordedDice(self._seeded, self.throws, purpose, member) if self._is_recorded else self._seeded
        )

    def rerolls_for(self, update: Update, roll: object) -> Iterator[int]:
        for number in self._choose(update, roll):
            self.chosen_rerolls.append(number)
            yield number


class _AverageDice(SeededDice):
    def __init__(self) -> None:
        self._rounds_up = False

    def draw(self, sides: int) -> int:
        self._rounds_up = not self._rounds_up
        return (sides + 1 + self._rounds_up) // 2


class AverageContext(CommandContext):
    """Runs the command that sets a fight up. A d6 shows 4 and 3 in turn, so rolled health is average."""

    def __init__(self) -> None:
        super().__init__()
        self._average = _AverageDice()

    def source(self, purpose: str, member: str, is_follow_up: bool) -> DiceSource:
        return self._average
