"""What the roller in a page shows before a roll, in the one form that the page draws for every game."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from rollbook.dice.views import chance_view
from rollbook.errors import RollbookError
from rollbook.rules.codec import encode, encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.names import SELF, nearest
from rollbook.rules.request import Json, Request, optional
from rollbook.rules.views.forms import Control
from rollbook.rules.views.plain_sums import PlainSum

MOST_MAIN_CONTROLS = 2
_DEEPEST_SWITCH = 3

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Preview:
    """`checks` names the roller's tabs. `odds` is the chart, where the request asks for one.

    A closed roller shows the first two controls that `main_controls` names, and the chance at `main_chance`.
    """

    checks: Sequence[str]
    controls: Collection[Control]
    goal: str
    working: str
    chances: Iterable[tuple[str, Fraction]]
    warning: str
    button: str
    sum: PlainSum | None = None
    odds: Json | None = None
    main_controls: Sequence[str] = ()
    main_chance: int = 0

    def view(self) -> Json:
        # A closed roller has no room for a switch.
        ids = [control.id for control in self.controls if control.kind != "switch"]
        main = [key for key in dict.fromkeys(self.main_controls) if key in ids] or ids[:1]
        return {
            **vars(self),
            "main_controls": main[:MOST_MAIN_CONTROLS],
            "controls": [encode(control) for control in self.controls],
            "chances": [{"label": label, **chance_view(chance)} for label, chance in self.chances],
            "sum": encode_sparse(self.sum),
        }


def is_in_page(request: Request) -> bool:
    """A page's roller starts from a pool with a fair chance, and folds rare options away by itself."""
    return bool(optional(request, "in_page", bool))


def requested_check(request: Request, checks: Sequence[T]) -> T:
    number = optional(request, "check", int) or 0
    if not checks:
        raise RollbookError(f"'{request.get('pool')}' takes no roll")
    if not 0 <= number < len(checks):
        raise RollbookError(f"there is no check {number}: they run from 0 to {len(checks) - 1}")
    return checks[number]


def refuse_unknown_values(
    book: Rulebook, request: Request, shown: Collection[str], preview: Callable[[Request], Json]
) -> None:
    """A misspelled value would otherwise make another roll than the one that was meant.

    A value may belong to another of the roller's checks, or be a character's number from `character.advise`.
    """
    given = optional(request, "values", dict) or {}
    unknown = given.keys() - {*shown, SELF, *(entry.id for _, entry in book.entries())}
    if not unknown:
        return
    known = set(shown)
    for check in range(len(preview(request)["checks"])):
        # Some controls show only once a switch is on.
        switches: dict[str, int] = {}
        for _ in range(_DEEPEST_SWITCH):
            controls = preview({**request, "check": check, "values": switches})["controls"]
            known |= {each["id"] for each in controls}
            switches = {each["id"]: 1 for each in controls if each["kind"] == "switch"}
    if wrong := sorted(unknown - known):
        raise RollbookError(f"this roll takes no '{wrong[0][:40]}'{nearest(wrong[0], sorted(known))}")
