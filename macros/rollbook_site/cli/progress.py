"""One line on a terminal that says how far a long command has got."""

import sys
import time
from contextlib import suppress
from typing import Self

from rollbook.rules.words import counted

_SECONDS_BETWEEN = 0.1
# An estimate made sooner than this would jump about.
_SECONDS_BEFORE_ESTIMATE = 2


class Progress:
    """It writes to standard error, only if that is a terminal, and wipes its line when it is done."""

    def __init__(self, total: int, noun: str) -> None:
        self._total, self._noun, self._done, self._width = total, noun, 0, 0
        self._started = self._last_drawn = time.monotonic()
        self._is_shown = bool(sys.stderr and sys.stderr.isatty())

    def __enter__(self) -> Self:
        self.advance(0)
        return self

    def __exit__(self, *_: object) -> None:
        # The terminal has put ^C after the line if the command was stopped.
        self._write(f"\r{' ' * (self._width + 2)}\r")

    def advance(self, by: int = 1) -> None:
        self._done, now = self._done + by, time.monotonic()
        if by and now - self._last_drawn < _SECONDS_BETWEEN:
            return
        text, taken = f"{self._done:,} of {counted(self._total, self._noun)}", now - self._started
        if self._done and taken > _SECONDS_BEFORE_ESTIMATE:
            left = round(taken * (self._total - self._done) / self._done)
            text += f", about {f'{round(left / 60):,} min' if left > 90 else f'{left} s'} left"
        self._last_drawn, self._width = now, max(self._width, len(text))
        self._write(f"\r{text:<{self._width}}")

    def _write(self, text: str) -> None:
        if self._is_shown:
            with suppress(OSError):
                print(text, end="", file=sys.stderr, flush=True)
