"""A finished roll as the tray shows it, whichever game or tool made it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

VerdictKind = Literal["success", "failure", "tie"]


@dataclass(frozen=True, kw_only=True)
class ShownDie:
    """`reroll` is the number to add to the request's `rerolls` when the player taps this die.

    `note` is shown under the face, in place of its mark.
    """

    face: int
    counts: bool = True
    marks: tuple[str, ...] = ()
    was: int | None = None
    reroll: int | None = None
    verb: str = "Re-roll"
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class DiceRow:
    label: str
    dice: tuple[ShownDie, ...]


@dataclass(frozen=True)
class Verdict:
    kind: VerdictKind
    text: str
    # Whether it is good news for the party, where that is not what `kind` says of the roller.
    tone: VerdictKind | None = None


@dataclass(frozen=True)
class RollWarning:
    """A doubt about what was typed. Each of `rewrites` is a roll that the player may have meant."""

    message: str
    rewrites: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Result:
    """`text` is the whole result on one line. `resume` is the request that would give it again."""

    title: str
    detail: str
    rows: tuple[DiceRow, ...]
    total: int
    verdict: Verdict | None
    text: str
    outcome: str = ""
    hint: str = ""
    resume: Mapping[str, Any] | None = None
    warnings: tuple[RollWarning, ...] = ()


def against_dc(success: bool, margin: int) -> Verdict:
    if success:
        return Verdict("success", f"Success by {abs(margin)}" if margin else "Success, exactly")
    return Verdict("failure", f"Failure by {abs(margin)}" if margin else "Failure")


def against_opponent(margin: int) -> Verdict:
    if margin == 0:
        return Verdict("tie", "Tie")
    return Verdict("success", f"Win by {margin}") if margin > 0 else Verdict("failure", f"Loss by {-margin}")
