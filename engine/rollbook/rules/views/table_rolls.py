"""The roller on the page of a random table, in any game."""

from collections.abc import Callable, Mapping

from rollbook.rules.codec import encode
from rollbook.rules.content import Rulebook
from rollbook.rules.content.prose import plain
from rollbook.rules.play import DiceRolled, events
from rollbook.rules.play.commands import run_alone
from rollbook.rules.play.random_tables import roll_on_table, table_at
from rollbook.rules.request import Json, Request, required
from rollbook.rules.views.previews import Preview
from rollbook.rules.views.results import DiceRow, Result, ShownDie


def row_text(book: Rulebook, rolled: events.TableRolled) -> str:
    return plain(book, table_at(book, rolled.table).rows[rolled.row].text)


def preview(book: Rulebook, request: Request) -> Json:
    address = required(request, "table", str)
    notation = table_at(book, address).notation
    return Preview(
        checks=["Table"],
        controls=[],
        goal=book.name_at(address),
        working="",
        chances=[],
        warning="",
        button=f"Roll {notation}",
    ).view()


def roll(book: Rulebook, request: Request) -> Json:
    address = required(request, "table", str)
    happened = run_alone(
        book, request, lambda update: roll_on_table(update, address, is_follow_up=False)
    ).events
    dice = [each for each in happened if isinstance(each, DiceRolled)]
    first, *others = (each for each in happened if isinstance(each, events.TableRolled))
    title, notation = book.name_at(address), table_at(book, address).notation
    said = " ".join(
        [row_text(book, first), *(f"{book.name_at(each.table)}: {row_text(book, each)}" for each in others)]
    )
    rows = (
        DiceRow(label=each.name if others else "", dice=tuple(ShownDie(**vars(die)) for die in each.dice))
        for each in dice
    )
    return encode(  # type: ignore[no-any-return]
        Result(
            title=title,
            detail=notation,
            rows=tuple(rows),
            total=first.total,
            verdict=None,
            text=f"{title} ({notation}): {first.total}. {said}",
            outcome=said,
        )
    )


OPERATIONS: Mapping[str, Callable[[Rulebook, Request], Json]] = {"check.preview": preview, "check.roll": roll}
