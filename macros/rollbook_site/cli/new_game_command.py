"""`rollbook new-game`."""

from typing import Any


def register(commands: Any) -> None:
    """Adds the command to the parser."""
