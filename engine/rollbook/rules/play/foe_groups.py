"""Seats groups of foes, and keeps what a GM has prepared in step with the stat blocks that it names."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from typing import Any

from rollbook.errors import RollbookError
from rollbook.rules.codec import MOST_ITEMS, encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.content.encounters import FoeGroup, StatBlocks
from rollbook.rules.content.foes import FOES
from rollbook.rules.mechanics import Character
from rollbook.rules.mechanics.state import LONGEST_LINE
from rollbook.rules.play.rolled_health import roll_health, seat_foes
from rollbook.rules.play.table_session import TableSession
from rollbook.rules.play.update import CharacterUpdate

Session = TableSession[CharacterUpdate]


def listed_id(book: Rulebook, foe_id: str) -> str | None:
    """The id that a listed foe has today, or None if it has left the rules."""
    key = book.former_addresses.get(f"{FOES}/{foe_id}", foe_id)
    return key if book.record(f"{FOES}/{key}") else None


def foe_of(session: Session, group: FoeGroup, carried: StatBlocks | None = None) -> Character | None:
    """One of the group, with average health, or None if it is gone. `carried` stat blocks come first."""
    if group.foe:
        key = listed_id(session.book, group.foe)
        return session.listed_foe(key) if key else None
    block = {**session.table.stat_blocks, **(carried or {})}.get(group.key)
    return None if block is None else session.update_for(block).character


def seat_groups(
    session: Session, groups: Iterable[FoeGroup], *, takes_average: bool = False
) -> list[list[str]]:
    """Gives the new members' keys for each group. It may roll their health, so objections come before it."""
    foes = [(group, foe_of(session, group)) for group in groups]
    if missing := [group.foe or group.stat_block for group, foe in foes if foe is None]:
        raise RollbookError(f"The foe '{missing[0]}' is no longer in the rules or among the stat blocks.")
    seated = [
        seat_foes(session, foe, group.count, group.key, takes_average=True) for group, foe in foes if foe
    ]
    # All are seated before the first die, so that a trial run can name whose dice it will need.
    for key in () if takes_average else chain.from_iterable(seated):
        roll_health(session[key])
    return seated


def saved_groups(saved: Any) -> Iterator[Mapping[str, Any]]:
    """Every group of foes in an encoded encounter or labyrinth."""
    if isinstance(saved, Mapping) and ("foe" in saved or "stat_block" in saved):
        yield saved
    elif isinstance(saved, Mapping | list):
        for part in saved.values() if isinstance(saved, Mapping) else saved:
            yield from saved_groups(part)


def with_blocks_renamed(saved: Any, names: Mapping[str, str]) -> Any:
    """An encoded encounter or labyrinth, whose groups name other stat blocks.

    A key of `names` may be a listed foe's address, whose groups then name a stat block in its place.
    """
    if isinstance(saved, list):
        return [with_blocks_renamed(each, names) for each in saved]
    if not isinstance(saved, Mapping):
        return saved
    key = f"{FOES}/{saved['foe']}" if "foe" in saved else saved.get("stat_block")
    if isinstance(key, str) and key in names:
        return {"stat_block": names[key], **{at: saved[at] for at in ("count", "squares") if at in saved}}
    return {at: with_blocks_renamed(each, names) for at, each in saved.items()}


def follow_renamed_block(session: Session, old: str, new: str) -> None:
    for name in session.table.PREPARED:
        kept = getattr(session.table, name)
        session.change(**{name: {key: with_blocks_renamed(each, {old: new}) for key, each in kept.items()}})


def users_of_block(session: Session, block: str) -> list[str]:
    """The names of the encounters and labyrinths that have this stat block among their foes."""
    return [
        str(each.get("name"))
        for name in session.table.PREPARED
        for each in getattr(session.table, name).values()
        if any(group.get("stat_block") == block for group in saved_groups(each))
    ]


def free_block_names(name: str) -> Iterator[str]:
    """The name, and then the name with each number after it."""
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    # `new` is what the form calls a stat block that is not saved yet.
    return (each for each in names if each != "new")


def adopt_stat_blocks(session: Session, blocks: StatBlocks) -> dict[str, str]:
    """Adds those that the table lacks, and gives the name that each has here. None is overwritten."""
    names = {}
    for key, block in blocks.items():
        foe, held = session.update_for(block).character, session.table.stat_blocks
        encoded = encode_sparse(foe.with_fields(name=(foe.name or key)[: LONGEST_LINE - 4], settings={}))
        name = next(each for each in free_block_names(encoded["name"]) if held.get(each, encoded) == encoded)
        if name not in held and len(held) >= MOST_ITEMS:
            raise RollbookError(f"A table may hold {MOST_ITEMS} stat blocks. Remove one first.")
        session.change(stat_blocks={**held, name: encoded})
        names[key] = name
    return names
