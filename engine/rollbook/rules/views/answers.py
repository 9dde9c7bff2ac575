"""The answers that a sheet, a builder and a GM screen get. The page's types are generated from them."""

from typing import Annotated, NotRequired, TypedDict

from rollbook.rules.play.commands import Command
from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json
from rollbook.rules.views.dice_fields import DiceField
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
    emblem: str
    status: list[Item]
    chips: list[Item]
    tabs: list[TabName]
    tab: str
    blocks: list[Block]


class Chance(TypedDict):
    fraction: str
    value: float
    percent: str


class LabelledChance(Chance):
    label: str


class Outlook(TypedDict):
    """What a roll is trying for, how its dice were worked out, and its chances."""

    goal: str
    working: str
    chances: list[LabelledChance]


class FormView(Outlook):
    title: str
    button: str
    notes: list[str]
    warnings: list[str]
    objections: list[ShownProblem]
    link: str
    rolls_dice: bool
    throws: list[DiceField]
    controls: list[Control]
    is_rated: NotRequired[bool]
    has_job: NotRequired[bool]
    # At a live table, what a player's button says in place of "GM allows it".
    allow_label: NotRequired[str]


class Objected(TypedDict):
    """The answer to an action that the rules object to. Nothing was done."""

    objections: list[ShownProblem]


class Done(TypedDict):
    """`repeated` marks a command that had been applied already, and so changed nothing this time."""

    save: Annotated[Json, Save]
    label: str
    notes: list[str]
    quiet: bool
    assumed: dict[str, int | str | None]
    result: Result | None
    events: list[Json]
    command: NotRequired[Annotated[Json, Command]]
    repeated: NotRequired[bool]
