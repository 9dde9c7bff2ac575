"""A quick copy of a frozen dataclass with some fields changed. A screen makes hundreds for each tap."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def with_fields(original: T, /, **fields: object) -> T:
    """As `dataclasses.replace`, several times faster, since it does not run `__init__`."""
    return changed_copy(original, fields)


def changed_copy(original: T, fields: Mapping[str, object]) -> T:
    values = {**original.__dict__, **fields}
    if len(values) != len(original.__dict__):
        raise TypeError(f"{type(original).__name__} lacks one of {', '.join(fields)}")
    changed = object.__new__(type(original))
    object.__setattr__(changed, "__dict__", values)
    return changed
