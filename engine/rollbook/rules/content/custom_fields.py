"""What a designer may declare for entries of their own: typed fields and random tables."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

from rollbook.rules.content.fields import Dice, Id, Link, Model, Prose

MOST_TABLE_ROWS = 200
OPEN_END = 10**15
_TOTALS = re.compile(r"(-?[0-9]{1,9})(?:([-+])|-(-?[0-9]{1,9}))?")


@dataclass(frozen=True, kw_only=True)
class CustomField(Model):
    """A field that a collection's entries may have, such as a price. Their pages show it under `name`.

    A `choice` takes one of `options`, and `tags` takes any of them. An `entry` names an entry of the
    collection in `of`. With `filter`, the collection's page can be narrowed by this field.
    """

    name: str
    kind: Literal["text", "number", "dice", "yes-no", "choice", "tags", "entry"] = "text"
    options: tuple[str, ...] = ()
    of: Id | None = None
    unit: str = ""
    required: bool = False
    filter: bool = False

    def __post_init__(self) -> None:
        if (self.kind in ("choice", "tags")) != bool(self.options):
            raise ValueError("`options` goes with `kind: choice` or `kind: tags`, and each needs the other")
        if (self.kind == "entry") != bool(self.of):
            raise ValueError("`kind: entry` goes with `of`, which names a collection; each needs the other")


@dataclass(frozen=True, kw_only=True)
class TableRow(Model):
    """`roll` is one total or a range, such as `4`, `5-6` or `10+`. `then` is a table to roll on next."""

    SHORT_FOR: ClassVar[str] = "text"

    roll: str = ""
    text: Prose
    then: Link | None = None

    def __post_init__(self) -> None:
        if self.roll and not (self.totals and self.totals[0] <= self.totals[1]):
            raise ValueError(f"a row's `roll` is written as 4, 5-6, 10+ or 3-, and not '{self.roll[:20]}'")

    @property
    def totals(self) -> tuple[int, int] | None:
        found = _TOTALS.fullmatch(re.sub("[–—−]", "-", self.roll).replace(" ", ""))
        if found is None:
            return None
        first = int(found[1])
        # Percentile tables write 100 as 00.
        last = first if not found[3] else 100 if found[3] == "00" else int(found[3])
        first, last = (100, 100) if found[0] == "00" else (first, last)
        return {"+": (first, OPEN_END), "-": (-OPEN_END, first)}.get(found[2] or "", (first, last))


@dataclass(frozen=True, kw_only=True)
class RandomTable(Model):
    """Rows to roll on. Without `dice`, each row is as likely as any other and needs no `roll`."""

    SHORT_FOR: ClassVar[str] = "rows"

    dice: Dice = ""
    rows: tuple[TableRow, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.rows) <= MOST_TABLE_ROWS:
            raise ValueError(f"a table has 1 to {MOST_TABLE_ROWS} rows, and this has {len(self.rows)}")

    @property
    def notation(self) -> str:
        return self.dice or f"d{len(self.rows)}"

    def ranges(self) -> list[tuple[int, int]]:
        """The lowest and the highest total of each row. A row with no `roll` follows the one before."""
        ranges: list[tuple[int, int]] = []
        for row in self.rows:
            following = ranges[-1][1] + 1 if ranges else 1
            ranges.append(row.totals or (following, following))
        return ranges
