"""The `job.*` requests, which run long work a few steps at a time."""

from collections.abc import Callable
from itertools import islice

from rollbook.errors import RollbookError
from rollbook.rules.play.saves import LONGEST_COMMAND_ID
from rollbook.rules.request import Request, required
from rollbook.rules.views.jobs import Job, JobAnswer

OPERATIONS = ("job.start", "job.run")
MOST_JOBS = 16
MOST_STEPS = 10_000


class Jobs:
    """The jobs under way. Starting one too many drops the one that was run longest ago."""

    def __init__(self) -> None:
        self._running: dict[str, Job] = {}

    def start(self, request: Request, make: Callable[[], Job]) -> JobAnswer:
        job_id = _job_id(request)
        self._running[job_id] = make()
        if len(self._running) > MOST_JOBS:
            del self._running[next(iter(self._running))]
        return JobAnswer(progress=None, is_done=False)

    def run(self, request: Request) -> JobAnswer:
        job_id, steps = _job_id(request), required(request, "steps", int)
        if not 1 <= steps <= MOST_STEPS:
            raise RollbookError(f"'steps' runs from 1 to {MOST_STEPS:,}")
        # A job that raises an error is not put back.
        job = self._running.pop(job_id, None)
        if job is None:
            return JobAnswer(progress=None, is_done=False, is_unknown=True)
        taken = list(islice(job, steps))
        if len(taken) == steps:
            self._running[job_id] = job
        return JobAnswer(progress=next(filter(None, reversed(taken)), None), is_done=len(taken) < steps)


def _job_id(request: Request) -> str:
    job_id = required(request, "job_id", str)
    if len(job_id) > LONGEST_COMMAND_ID:
        raise RollbookError(f"'job_id' may be {LONGEST_COMMAND_ID} characters long")
    return job_id
