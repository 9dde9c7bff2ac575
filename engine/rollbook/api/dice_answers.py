"""The answers about dice notation and a page's roller. The page's types are generated from them.

`dice/views.py` and `rules/views/previews.py` write these answers, and a test holds them to these types.
"""

from typing import TypedDict

from rollbook.rules.views.answers import Chance, Outlook
from rollbook.rules.views.forms import Control
from rollbook.rules.views.plain_sums import PlainSum


class WarningView(TypedDict):
    """A doubt about a roll that was accepted. Each of `rewrites` is a roll that may have been meant."""

    message: str
    rewrites: list[str]


class Target(TypedDict):
    label: str
    dc: int
    comparison: str
    bands: list[int]
    is_typed: bool


class ReadingPart(TypedDict):
    text: str
    notation: str
    reading: str
    times: int
    target: Target | None


class Reading(TypedDict):
    """`count` is how many rolls the text makes, and `parts` holds each different one."""

    notation: str
    reading: str
    warnings: list[WarningView]
    target: Target | None
    count: int
    parts: list[ReadingPart]


class CutOff(TypedDict):
    bound: float
    note: str


class Mean(TypedDict):
    fraction: str
    value: float


class TotalChance(TypedDict):
    total: int
    chance: float
    at_least: float


class TargetChance(TypedDict):
    dc: int
    comparison: str
    label: str
    chance: Chance


class BandChance(TypedDict):
    label: str
    low: int | None
    high: int | None
    chance: Chance


class Odds(TypedDict):
    notation: str
    reading: str
    minimum: int | None
    maximum: int | None
    mean: Mean
    spread: float
    distribution: list[TotalChance]
    test: TargetChance | None
    cut_off: CutOff | None
    target: Target | None
    bands: list[BandChance] | None
    warnings: list[WarningView]


class Contest(TypedDict):
    win: Chance
    tie: Chance
    loss: Chance
    cut_off: CutOff | None
    warnings: list[WarningView]


class Preview(Outlook):
    """A closed roller shows the controls that `main_controls` names, and the chance at `main_chance`."""

    checks: list[str]
    controls: list[Control]
    warning: str
    button: str
    sum: PlainSum | None
    odds: Odds | None
    main_controls: list[str]
    main_chance: int
