"""The answers that a sheet, a builder and a GM screen get. The page's types are generated from them."""

from typing import NotRequired, TypedDict

from rollbook.rules.request import Json
from rollbook.rules.views.forms import Control
from rollbook.rules.views.results import Result
from rollbook.rules.views.screens import Block, Item, ShownProblem


class Summary(TypedDict):
    """`undo` and `redo` are the labels of the steps that those buttons would take."""

    game: str
    id: str
    name: str
    values: dict[str, int]
    problems: list[ShownProblem]
    undo: str | None
    redo: str | None


class TabName(TypedDict):
    id: str
    name: str


class ScreenView(Summary):
    subtitle: str
    status: list[Item]
    tabs: list[TabName]
    tab: str
    blocks: list[Block]


class LabelledChance(TypedDict):
    label: str
    fraction: str
    value: float
    percent: str


class FormView(TypedDict):
    title: str
    button: str
    goal: str
    working: str
    chances: list[LabelledChance]
    notes: list[str]
    warnings: list[str]
    objections: list[ShownProblem]
    link: str
    rolls_dice: bool
    controls: list[Control]


class Done(TypedDict):
    """`repeated` marks a command that had been applied already, and so changed nothing this time."""

    save: Json
    label: str
    notes: list[str]
    quiet: bool
    assumed: dict[str, int | str | None]
    result: Result | None
    events: list[Json]
    command: NotRequired[Json]
    repeated: NotRequired[bool]
