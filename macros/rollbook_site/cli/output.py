"""Prints text that users wrote, without letting it control the terminal."""

import re
import sys

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def print_text(*lines: str) -> None:
    """Prints lines with control characters as spaces, and "?" for what the terminal's encoding lacks."""
    text, encoding = _CONTROL_CHARACTERS.sub(" ", "\n".join(lines)), sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
