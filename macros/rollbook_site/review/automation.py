"""Finds entries whose `automation` would make their page say something untrue."""

from collections.abc import Iterator
from dataclasses import fields

from rollbook.rules.content import Entry, Finding, Rulebook


def _changes_the_sheet(entry: Entry) -> bool:
    """A consequence that only reports a number changes nothing."""
    holders = (entry, *getattr(entry, "checks", ()))
    consequences = (each for holder in holders for each in getattr(holder, "then", ()))
    return bool(getattr(entry, "effects", ())) or any(
        each.roll is None and each.amount is None for each in consequences
    )


def _has_only_prose(entry: Entry) -> bool:
    """Whether it sets no field beyond those that describe and file it."""
    describing = {
        *Entry.__dataclass_fields__,
        "kind",
        "attribute",
        "patron",
        "tradition",
        "speed",
        "requires",
    }
    own = (field for field in fields(entry) if field.name not in describing)
    return all(not getattr(entry, field.name) or getattr(entry, field.name) == field.default for field in own)


def untrue_declarations(book: Rulebook) -> Iterator[Finding]:
    for collection, entry in book.entries():
        if entry.automation == "applied" and _has_only_prose(entry):
            cause = "is declared applied, but has only text, and nothing for the sheet to do"
        elif entry.automation in ("narrative", "unwritten") and _changes_the_sheet(entry):
            cause = f"is declared {entry.automation}, but has an effect that the sheet applies"
        else:
            continue
        yield Finding(collection, entry.id, ("automation",), f"{entry.name} {cause}", "untrue-automation")
