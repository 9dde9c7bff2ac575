"""Brings a player's copy of their character to a table, and takes the table's copy away again."""

from rollbook.rules.play.lineage import OWN, Lineage
from rollbook.rules.play.members import Member
from rollbook.rules.play.saves import Save
from rollbook.rules.play.table_session import TableSession
from rollbook.rules.play.update import CharacterUpdate


def seat_player(
    session: TableSession[CharacterUpdate],
    key: str,
    member: Member,
    *,
    is_older: bool = False,
    has_conflicts: bool = False,
) -> None:
    session.require(not is_older, "older-copy")
    session.require(not has_conflicts, "merge-conflict")
    session.seat(key, member)


def members_copy(table: Save, key: str) -> Save:
    """A member as a character's save, with the lines of the table's journal that concern them.

    It is one revision on from the save that the table was given. For someone who is not seated, it is blank.
    """
    member = table.character.get("members", {}).get(key, {})
    lineage: Lineage = {**table.lineage_of(key), "handed_back": True}
    save = Save(
        game=table.game,
        id=key,
        revision=member.get("revision", 0) + 1,
        character=member.get("character", {}),
        lineages={OWN: lineage},
    )
    return save.with_lines(
        [(line, source[:1]) for line, source in table.sourced_lines() if key in source[1:]]
    )
