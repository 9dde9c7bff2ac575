"""The fields that a designer has declared for a collection, in words."""

from typing import Any

from rollbook.rules.content import Rulebook
from rollbook.rules.content.custom_fields import OPEN_END, CustomField
from rollbook.rules.words import joined, number_text


def field_text(book: Rulebook, field: CustomField, value: Any) -> str:
    """For example "5 coins", "Yes" or "Heavy, Loud"."""
    if field.kind == "yes-no":
        return "Yes" if value else "No"
    if field.kind == "entry":
        return book.name_at(f"{field.of}/{value}")
    text = (
        ", ".join(value) if field.kind == "tags" else number_text(value) if field.kind == "number" else value
    )
    singular, _, plural = field.unit.partition("|")
    return joined(text, singular if value == 1 else plural or singular, by=" ")


def field_phrase(book: Rulebook, field: CustomField, value: Any) -> str:
    """With its name, for a line that has no labels: "Damage d8", or "Bulky" for a yes."""
    if field.kind in ("yes-no", "tags"):
        return field.name if field.kind == "yes-no" else field_text(book, field, value)
    return f"{field.name}{' ' if field.kind in ('number', 'dice') else ': '}{field_text(book, field, value)}"


def range_text(low: int, high: int) -> str:
    """The totals of a random table's row, such as "4", "5–6" or "10 or more"."""
    if low == -OPEN_END or high == OPEN_END:
        return f"{number_text(low)} or more" if high == OPEN_END else f"{number_text(high)} or less"
    return number_text(low) if low == high else f"{number_text(low)}–{number_text(high)}"
