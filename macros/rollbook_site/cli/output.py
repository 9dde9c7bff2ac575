"""All that the commands print goes through here, so that a user's text never controls the terminal."""

import errno
import os
import re
import sys
from contextlib import suppress
from typing import TextIO

from rollbook import RollbookError

# The last two ranges reverse the direction of the text that follows them.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with a space for each control character but the line break."""
    return _CONTROL_CHARACTERS.sub(" ", text)


def print_text(*lines: str, style: str = "") -> None:
    """Prints lines on standard output, or refuses if they cannot be written, as on a full disk.

    `style` holds ANSI colour codes, such as "97;40", and applies only in a terminal.
    """
    try:
        _print(sys.stdout, lines, style)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        return
    except OSError as error:
        raise RollbookError(f"cannot write the output: {error.strerror}") from None


def print_error(*lines: str) -> None:
    # If standard error fails too, there is nowhere left to say so.
    with suppress(OSError):
        _print(sys.stderr, lines)


def print_warning(warning: object) -> None:
    print_error(f"Warning: {warning}")


def _print(stream: TextIO | None, lines: tuple[str, ...], style: str = "") -> None:
    """Prints "?" for whatever the stream's encoding lacks."""
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    encoding = stream.encoding or "utf-8"
    text = printable("\n".join(lines)).encode(encoding, "replace").decode(encoding)
    if style and stream.isatty():
        text = "\n".join(f"\x1b[{style}m{line}\x1b[0m" for line in text.split("\n"))
    try:
        print(text, file=stream, flush=True)
    except OSError:
        # Python would try the unwritten text again as it exits, and fail with a message of its own.
        with suppress(OSError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
