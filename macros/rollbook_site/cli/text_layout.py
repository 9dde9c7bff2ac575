"""Lays out tables and paragraphs for a terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

_WIDEST = 100


def columns(rows: Sequence[Sequence[str]], numbers: Iterable[int] = ()) -> list[str]:
    """The columns at the places in `numbers` are aligned to the right."""
    widths, right = [max(map(len, column)) for column in zip(*rows, strict=True)], set(numbers)
    return [
        "  ".join(
            cell.rjust(widths[at]) if at in right else cell.ljust(widths[at]) for at, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]


def wrapped(lines: Iterable[str]) -> list[str]:
    """Only a terminal gets wrapped lines. A program gets each paragraph on one."""
    if not (sys.stdout and sys.stdout.isatty()):
        return list(lines)
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return [
        textwrap.fill(line, width, subsequent_indent="    " if line.startswith((" ", "- ")) else "")
        for line in lines
    ]
