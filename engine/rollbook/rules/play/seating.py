"""Brings a player's copy of their character to a table."""

from rollbook.rules.play.members import Member
from rollbook.rules.play.table import TableSession
from rollbook.rules.play.update import CharacterUpdate


def seat_player(session: TableSession[CharacterUpdate], key: str, member: Member) -> None:
    old = session.table.members.get(key)
    # The same revision is older too, once the table has changed its copy.
    is_older = old and member.revision <= old.revision and member.character != old.character
    session.require(not is_older, "older-copy")
    session.seat(key, member)
