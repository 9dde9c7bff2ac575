"""Choosing from, naming and editing the lists that a character holds."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from rollbook.rules.views.forms import Form

T = TypeVar("T")


def toggled(keys: Sequence[str], key: str) -> tuple[str, ...]:
    return tuple(each for each in keys if each != key) if key in keys else (*keys, key)


def with_item(items: Sequence[T], index: int, item: T | None) -> tuple[T, ...]:
    """One item replaced, or with None removed."""
    return (*items[:index], *([] if item is None else [item]), *items[index + 1 :])


def ask_index(form: Form, key: str, label: str, names: Sequence[str]) -> int:
    """One of a list, by its name or by its place counted from 1."""
    return int(form.choice(key, label, {str(at): name for at, name in enumerate(names, 1)})) - 1


def ask_name(form: Form, label: str, if_blank: str, start: str = "") -> str:
    return " ".join(form.text("name", label, start).split()) or if_blank


def with_lost(entries: Mapping[str, T], held: Sequence[str]) -> dict[str, T | str]:
    """The options, and whatever the character holds that has left the content."""
    return {**entries, **{key: key for key in held if key not in entries}}
