"""Keeps the lists of a save within the room that each has."""

import json
from typing import TypeVar

T = TypeVar("T")


def size(value: object) -> int:
    """Its length as JSON. A save was read from JSON, so it has no cycle to look for."""
    return len(json.dumps(value, ensure_ascii=False, check_circular=False))


def latest(items: list[T], most: int | None, room: int, least: int = 1) -> list[T]:
    """The last items, at `most` so many, that fit in `room` characters. The `least` are kept regardless."""
    items = items[-most:] if most else items
    while len(items) > least and size(items) > room:
        items = items[len(items) // 10 + 1 :]
    return items
