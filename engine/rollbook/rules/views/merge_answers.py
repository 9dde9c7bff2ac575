"""The answer to `character.merge`. The page's types are generated from it."""

from typing import Annotated, Literal, TypedDict

from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json


class MergeChange(TypedDict):
    """A sentence on what one side did, or for `both`, on what the two sides' changes add up to."""

    side: Literal["mine", "incoming", "both"]
    text: str


class MergeOption(TypedDict):
    id: str
    text: str


class MergeConflict(TypedDict):
    id: str
    text: str
    options: list[MergeOption]


class MergeView(TypedDict):
    """`questions` are all that the two copies disagree on, and `conflicts` those that have no choice yet."""

    changes: list[MergeChange]
    conflicts: list[MergeConflict]
    questions: list[MergeConflict]
    warnings: list[str]
    # What to call each side.
    headings: dict[str, str]
    has_ancestor: bool
    has_news: bool
    journal_lines: int


class MergeDone(MergeView):
    save: Annotated[Json, Save]
    label: str
