"""Work that takes too long for one request. The page asks for a few steps of it at a time, between taps."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict


class JobProgress(TypedDict):
    """What a job has to show so far. `fraction` runs from 0 to 1, and `notes` explain how it works.

    A form's job ends with a `result`, which the page adds to the arguments of the form's command.
    """

    text: str
    detail: str
    fraction: float
    notes: NotRequired[list[str]]
    values: NotRequired[dict[str, float]]
    result: NotRequired[dict[str, int | str]]


class JobAnswer(TypedDict):
    """A job `is_unknown` once the engine has restarted or has dropped it, and must then be started again."""

    progress: JobProgress | None
    is_done: bool
    is_unknown: NotRequired[bool]


# Each step should take about as long as one turn of a fight. A step with nothing new to show gives None.
Job = Iterator[JobProgress | None]
