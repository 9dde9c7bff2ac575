"""A command, the rule that it calls, and what is gathered while that rule runs."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from rollbook.dice.source import DiceSource
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Problem, RolledDie
from rollbook.rules.mechanics.state import Saved
from rollbook.rules.play.dice import CommandDice, PurposeDice, Throw
from rollbook.rules.play.events import DiceRolled, Event
from rollbook.rules.request import Request, RequestDice

Arguments = ParamSpec("Arguments")
UpdateT = TypeVar("UpdateT", bound="Update")


@dataclass(frozen=True, kw_only=True)
class Command:
    """What was asked and the dice that fell. Sent again with the same save, it gives the same result."""

    command_id: str
    actor: str = ""
    action: str
    args: Mapping[str, object]
    allow: bool = False
    dice: tuple[Throw, ...] = ()
    rerolls: tuple[int, ...] = ()
    # For a re-roll, the revision that the roll made.
    amends: int | None = None


class RuleCall(NamedTuple):
    """A rule with its typed arguments. Arguments are plain data: ids, numbers and frozen records."""

    rule: Callable[..., object]
    positional: tuple[object, ...]
    named: Mapping[str, object]

    def run(self, update: "Update") -> None:
        rule, positional, named = self
        rule(update, *positional, **named)


def call(
    rule: Callable[Concatenate[UpdateT, Arguments], object],
    /,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> RuleCall:
    """For example `call(take_damage, 5)`. The type checker holds the arguments to the rule's signature."""
    return RuleCall(rule, args, kwargs)


def short_id(kind: str, seed: str) -> str:
    """An id such as `weapon-3fa2c1`, which is always the same for the same seed."""
    return f"{kind}-{zlib.crc32(seed.encode(errors='replace')) % 16**6:06x}"


class CommandContext:
    """One run of a command. With no `dice` it is a trial run, which stops at the first die.

    A rule therefore raises all its objections before it rolls anything.
    """

    # False in a simulation, where a rule may skip the work that only its events need.
    is_narrated = True

    def __init__(self, dice: CommandDice | None = None, command_id: str = "") -> None:
        self.dice, self.command_id = dice, command_id
        self.events: list[Event] = []
        self.objections: list[Problem] = []
        self._ids_made = 0

    def new_id(self, kind: str) -> str:
        """It follows from the command's id, so a replay makes the same one and another device does not."""
        self._ids_made += 1
        return short_id(kind, f"{self.command_id} {self._ids_made}")

    def object_to(self, problem: Problem) -> None:
        self.objections.append(problem)

    def source(self, purpose: str, member: str, is_follow_up: bool) -> DiceSource:
        return PurposeDice(self.dice, purpose, member, is_follow_up)

    def rerolls_for(self, update: "Update", roll: object) -> Iterable[int]:
        return update.rerolls


class Update:
    """What a rule works through: it reports events, raises objections and asks for dice as one `member`.

    A roller on a page has no character, and uses this class as it is.
    """

    def __init__(self, book: Rulebook, context: CommandContext, member: str = "") -> None:
        self.book, self.context, self.member = book, context, member

    def emit(self, event: Event) -> None:
        event.member = self.member
        self.context.events.append(event)

    def object_to(self, problems: Iterable[Problem]) -> None:
        """An objection stops the command unless the GM allows it. The rule goes on as if they had."""
        for each in problems:
            self.context.object_to(replace(each, member=each.member or self.member))

    def require(self, is_legal: object, code: str, subject: str = "", **details: object) -> None:
        if not is_legal:
            self.object_to([Problem(code, subject, details)])

    def dice(self, purpose: str, *, is_follow_up: bool = False) -> DiceSource:
        return self.context.source(purpose, self.member, is_follow_up)

    def roll_total(self, purpose: str, count: int, sides: int, name: str = "") -> int:
        """Rolls plain dice that a result calls for, such as damage, and reports them."""
        source = self.dice(purpose, is_follow_up=True)
        faces = [source.draw(sides) for _ in range(count)]
        if self.context.is_narrated:
            self.emit(DiceRolled(purpose, tuple(map(RolledDie, faces)), sum(faces), name))
        return sum(faces)

    @property
    def rerolls(self) -> Sequence[int]:
        """The dice that the player has tapped since the roll, by their `reroll` numbers."""
        return self.context.dice.source.rerolls if self.context.dice else ()

    def rerolls_for(self, roll: object) -> Iterable[int]:
        """The same numbers. A simulated player looks at `roll` instead, and chooses them one at a time."""
        return self.context.rerolls_for(self, roll)


class SavedUpdate(Update):
    """An update to something that is saved: a character or a table."""

    def change(self, **fields: object) -> None:
        raise NotImplementedError

    def finish(self) -> Saved:
        """Does whatever follows every command, and gives the state to save."""
        raise NotImplementedError


def run_alone(book: Rulebook, request: Request, rule: Callable[[Update], object]) -> CommandContext:
    """Runs a rule that needs no character, as a page's roller does, with the dice that a request gives."""
    dice = CommandDice(RequestDice(request))
    context = CommandContext(dice)
    rule(Update(book, context))
    dice.finish()
    return context
