"""Small helpers for writing English: plurals, lists and signs."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    """For example "1 Shard" or "3 Shards"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listing(parts: Iterable[str], last: str = "and") -> str:
    """For example "Muscle, Cool and Karma"."""
    *most, final = parts
    return f"{', '.join(most)} {last} {final}" if most else final


def joined(*parts: str | None, by: str = " · ") -> str:
    """The parts that are not empty, with a separator between them."""
    return by.join(part for part in parts if part)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    """For example "+2", "−2" or "0"."""
    return f"{number:+}".replace("-", "−") if number else "0"


def number_text(number: int) -> str:
    """For example "1,500" or "−2"."""
    return f"{number:,}".replace("-", "−")
