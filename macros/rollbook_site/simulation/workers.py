"""Shares simulations out among the processor's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.codec import decode_book
from rollbook.rules.content import Rulebook
from rollbook_site.site.published_data import published_data

# Windows allows a pool no more than this.
MOST_CORES = 61

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")

# A worker's own copy of the rulebook.
_book: Rulebook


def available_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_CORES)


def share_out(
    book: Rulebook, work: Callable[[Rulebook, TaskT], ResultT], tasks: Sequence[TaskT], cores: int
) -> Generator[ResultT, None, None]:
    """Gives the result of each task, in order. `work` must be a function at the top of a module."""
    if min(cores, len(tasks)) <= 1:
        yield from (work(book, task) for task in tasks)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(cores, len(tasks)), initializer=_start, initargs=(published_data(book),))
    try:
        futures = [pool.submit(partial(_run, work), task) for task in tasks]
        yield from (each.result() for each in futures)
    except BrokenProcessPool:
        raise RollbookError("one of the simulation's processes was stopped from outside") from None
    finally:
        # After Ctrl-C or an error, the pool would otherwise finish the tasks that it has begun.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _start(published: dict[str, Any]) -> None:
    global _book
    # Ctrl-C reaches every process of a terminal, and the parent answers for all of them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _book = decode_book(code_for(published["game"]["id"]).book_type, published)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(work: Callable[[Rulebook, TaskT], ResultT], task: TaskT) -> ResultT:
    return work(_book, task)
