"""Keeps a character's numbers in its save, as they were when it was last played.

They are kept with a checksum of the state that they describe. If that state is still the save's and the
numbers now come out differently, then only the rules can have changed them.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import replace

from rollbook.rules.play.saves import Save


def _checksum(save: Save) -> int:
    # A browser may put keys in another order.
    return zlib.crc32(json.dumps(save.character, sort_keys=True, check_circular=False).encode())


def remember(save: Save, numbers: Mapping[str, int]) -> Save:
    return replace(save, seen={"state": _checksum(save), "numbers": dict(numbers)})


def recalled(save: Save) -> dict[str, int] | None:
    """None if the save has no numbers, or if they describe some other state."""
    if not save.seen or save.seen.get("state") != _checksum(save):
        return None
    numbers = save.seen.get("numbers")
    is_sound = isinstance(numbers, dict) and all(type(each) is int for each in numbers.values())
    return numbers if is_sound else None
