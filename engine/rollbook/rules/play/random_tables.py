"""Rolls on an entry's random table, and on any table that the row leads to."""

from rollbook.dice import Roll, parse, roll_with
from rollbook.errors import RollbookError
from rollbook.rules.content import CustomEntry, Rulebook
from rollbook.rules.content.custom_fields import RandomTable
from rollbook.rules.mechanics import RolledDie
from rollbook.rules.play.commands import Update
from rollbook.rules.play.events import DiceRolled, TableRolled

# A row may lead back to its own table.
MOST_TABLES_IN_A_ROLL = 10


def table_at(book: Rulebook, address: str) -> RandomTable:
    entry = book.record(address)
    if not isinstance(entry, CustomEntry) or entry.table is None:
        raise RollbookError(f"there is no random table '{address[:60]}'")
    return entry.table


def rolled_dice(roll: Roll) -> tuple[RolledDie, ...]:
    """Every die of a roll. Where its groups differ, each die is marked with its label or its size."""
    names = [group.label or f"d{group.node.sides}" for group in roll.groups]
    return tuple(
        RolledDie(die.face, die.counts or "added" in die.marks, (*die.marks, *[name] * (len(set(names)) > 1)))
        for name, group in zip(names, roll.groups, strict=True)
        for die in group.dice
    )


def roll_on_table(update: Update, address: str, *, plus: int = 0, is_follow_up: bool = True) -> None:
    """`plus` is added to the first roll. A total that it takes off the table gives the nearest row."""
    for _ in range(MOST_TABLES_IN_A_ROLL):
        table = table_at(update.book, address)
        roll = roll_with(parse(table.notation), update.dice("table", is_follow_up=is_follow_up))
        total, ranges = roll.total + plus, table.ranges()
        row = min(range(len(ranges)), key=lambda at: max(ranges[at][0] - total, total - ranges[at][1], 0))
        update.emit(DiceRolled("table", rolled_dice(roll), total, update.book.name_at(address)))
        update.emit(TableRolled(address, total, row))
        address, plus, is_follow_up = table.rows[row].then or "", 0, True
        if not address:
            return
