"""A plan is a filled-in form: the rule that it will call, and what the player is shown before confirming."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from rollbook.rules.play import Event, RuleCall
from rollbook.rules.play.commands import Command
from rollbook.rules.request import Json
from rollbook.rules.views.forms import Form
from rollbook.rules.views.jobs import Job
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.results import Result

SubjectT = TypeVar("SubjectT")


@dataclass(frozen=True)
class Plan:
    """`title` heads the form and names the step for undo. `link` is the address of its rule.

    A form with no `notes` of its own shows what the command would do, if that needs no dice. `remarks` are
    shown both in the form and afterwards. A quiet step can be undone, and stays out of the journal.
    """

    title: str
    call: RuleCall
    link: str = ""
    _: KW_ONLY
    button: str = "Confirm"
    goal: str = ""
    working: str = ""
    chances: Sequence[tuple[str, Fraction]] = ()
    notes: Sequence[str] = ()
    remarks: Sequence[str] = ()
    warnings: Sequence[str] = ()
    is_quiet: bool = False
    # Offers the field for real dice even if no die turns out to be needed.
    rolls_dice: bool = False
    # What undo calls the step, where that is not the title.
    label: str = ""
    # At a table, the member who acts.
    actor: str = ""
    # At a live table, why a player must ask the GM first, where the rules leave it to the GM.
    needs_the_gm: str = ""
    # A form that may change the last roll is finished by this, which is given that roll's events, or none.
    with_last_roll: Callable[[Sequence[Json]], "Plan"] | None = None
    # In place of `call`, the last roll is played again with this number added to its `rerolls`.
    reroll: int | None = None
    # At a table, the form shows a live rating of the fight as this command would leave it.
    is_rated: bool = False
    # What sets that fight up in place of `call`, for a command that only saves its foes.
    rated_call: RuleCall | None = None
    # Long work that the page does after the form is confirmed. Its result joins the command's arguments.
    job: Callable[[], Job] | None = None


class Performed(NamedTuple):
    """A plan that has been carried out, and what came of it."""

    command: Command
    form: Form
    plan: Plan
    narrator: Narrator
    happened: Sequence[Event]
    result: Result | None


@dataclass(frozen=True)
class Action(Generic[SubjectT]):
    """`form` takes a character's stats, or a table. The command line fills `words` in order."""

    form: Callable[[SubjectT, Form], Plan]
    words: tuple[str, ...] = ()
