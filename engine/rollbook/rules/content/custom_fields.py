"""What a designer may declare for entries of their own: typed fields and random tables."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rollbook.rules.content.fields import Holds, Id, Link, Model, Prose

MOST_TABLE_ROWS = 200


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
    """`roll` is one total or a range, such as `4` or `5-6`. `then` is another table to roll on next."""

    roll: str = ""
    text: Prose
    then: Link | None = None


@dataclass(frozen=True, kw_only=True)
class RandomTable(Model):
    """Rows to roll on. Without `dice`, each row is as likely as any other and needs no `roll`."""

    dice: Annotated[str, Holds("dice")] = ""
    rows: tuple[TableRow, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.rows) <= MOST_TABLE_ROWS:
            raise ValueError(f"a table has 1 to {MOST_TABLE_ROWS} rows, and this has {len(self.rows)}")
