"""Small helpers for writing English: plurals, lists and signs."""

from collections.abc import Iterable
from fractions import Fraction


def counted(count: int, noun: str, plural: str = "") -> str:
    """For example "1 Shard" or "3 Shards"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def plural_of(noun: str) -> str:
    """The plural of a noun as the content writes it: "Shard" or "die|dice"."""
    singular, _, plural = noun.partition("|")
    return plural or f"{singular}s"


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


def whole_percent(chance: Fraction) -> str:
    """A chance short enough for a button. Only the impossible is 0%, and only the certain is 100%."""
    rounded = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if rounded in (0, 100) and 0 < chance < 1:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def times(name: str, count: int) -> str:
    """For example "Rope" or "Rope × 3"."""
    return name if count == 1 else f"{name} × {count}"
