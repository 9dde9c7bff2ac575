"""Tidies a table's journal for someone who reads a whole fight, and has no part in it."""

import re
from collections.abc import Sequence

_WHAT_NEXT = " Respawn at a cairn, or go home."


def told_lines(line: str, names: Sequence[str]) -> list[str]:
    """Leaves out whose turn it is and what a player is offered. `names` are those of the fight's members.

    What happens between two turns gets a line for each member that it happens to.
    """
    name = f"(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})"
    line = re.sub(rf"(?<=[.!?]) {name} (?:may|did not) use [^.]+\.", "", line).replace(_WHAT_NEXT, "")
    turn = re.match(rf"Round \d+: {name}(?:\.|(?<=[.!?]))(?: |$)", line)
    if not turn:
        return [line]
    parts = re.split(rf"(?<=[.!?]) (?={name}: )", line[turn.end() :])
    return [each for each in parts if each and not re.fullmatch(rf"{name}: Action points \d+ → \d+\.", each)]
