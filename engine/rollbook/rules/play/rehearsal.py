"""Finds the throws that a command may ask for, by playing it with good dice and with bad ones."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from rollbook.errors import RollbookError
from rollbook.rules.play.commands import CommandContext
from rollbook.rules.play.dice import CommandDice, DiceNeeded, PossibleThrow, ThrowKey
from rollbook.rules.play.events import DiceRolled
from rollbook.rules.request import RequestDice

# More than any pool holds. After this many top faces, an exploding die is made to stop.
_MOST_TOP_FACES = 100
_MOST_DRAWS = 10_000

# Each gives a face from the die's sides, whether it is the other side's, and whether it is a follow-up.
Luck = Callable[[int, bool, bool], int]


def _good(sides: int, is_theirs: bool, _is_follow_up: bool) -> int:
    """Neither a 1 nor the top face, since some dice are rolled again on those."""
    return min(2, sides) if is_theirs else max(1, sides - 1)


def _best(sides: int, is_theirs: bool, is_follow_up: bool) -> int:
    return _good(sides, is_theirs, is_follow_up) if is_theirs or is_follow_up else sides


def _worst(sides: int, is_theirs: bool, _is_follow_up: bool) -> int:
    return max(1, sides - 1) if is_theirs else 1


class _ScriptedDice(CommandDice):
    def __init__(self, luck: Luck) -> None:
        super().__init__(RequestDice({}))
        self._luck, self._random = luck, Random(0)
        self._last: ThrowKey | None = None
        self._draws: Counter[ThrowKey] = Counter()
        self.found: dict[ThrowKey, PossibleThrow] = {}

    def draw(self, purpose: str, member: str, sides: int, *, is_follow_up: bool) -> int:
        key = purpose, member, sides
        self._draws[key] += 1
        if self._draws[key] > _MOST_DRAWS:
            raise DiceNeeded
        if key not in self.found:
            self.found[key], self._last = PossibleThrow(purpose, member, sides, 0, is_follow_up), key
        # The same throw again, after others, breaks a tie. The same faces would tie for ever.
        if (key != self._last and not is_follow_up) or self._draws[key] > _MOST_TOP_FACES:
            self._last = None
            return self._random.randint(1, sides)
        self.found[key] = replace(self.found[key], count=self.found[key].count + 1)
        return self._luck(sides, purpose == "defence", is_follow_up)


def possible_throws(run: Callable[[CommandContext], object]) -> list[PossibleThrow]:
    """In the order that they are first met. A throw that only a rare result calls for may be missed."""
    found: dict[ThrowKey, PossibleThrow] = {}
    times_met: Counter[ThrowKey] = Counter()
    lucks = _good, _best, _worst
    for luck in lucks:
        dice = _ScriptedDice(luck)
        context = CommandContext(dice)
        with suppress(DiceNeeded, RollbookError, ValueError):
            run(context)
        if not dice.found:
            return []
        names = {
            (each.purpose, each.member): each.name for each in context.events if isinstance(each, DiceRolled)
        }
        for key, throw in dice.found.items():
            found.setdefault(key, replace(throw, name=names.get(key[:2], "")))
            times_met[key] += 1
    return [replace(throw, is_certain=times_met[key] == len(lucks)) for key, throw in found.items()]
