"""What the players of a live table must not learn: the hidden foes, and the numbers of the others."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from rollbook.rules.live.state import Live
from rollbook.rules.play.commands import CommandContext
from rollbook.rules.play.members import Member
from rollbook.rules.views.kits import AnySession

# What the players call a hidden foe.
UNSEEN = "Something unseen"

T = TypeVar("T")


class Secrets:
    """`hidden` and `masked` are keys of foes. A masked foe's numbers are secret, as a hidden one's are."""

    def __init__(self, live: Live, *sessions: AnySession) -> None:
        """A command may seat or remove foes, so it gives the table from before it and from after it."""
        self.session = sessions[-1]
        self._foes = {
            key: str(member.character.get("name", ""))
            for session in sessions
            for key, member in session.table.members.items()
            if member.is_foe
        }
        self.hidden = frozenset(self._foes.keys() & {*live.hidden})
        self.masked = self.hidden if live.shows_numbers else frozenset(self._foes)

    def players_session(self, context: CommandContext | None = None) -> AnySession:
        """The table as the players know it. A hidden foe is in no list, and has no token."""
        table = self.session.table
        if table.map and self.hidden:
            tokens = {key: square for key, square in table.map.tokens.items() if key not in self.hidden}
            table = replace(table, map=replace(table.map, tokens=tokens))
        session = type(self.session)(self.session.book, table, context)
        session.unseen = dict.fromkeys(self.hidden, UNSEEN)
        return session

    def stand_in_session(self) -> AnySession:
        """The same with a blank foe for each masked one. What it shows cannot come from their numbers."""
        known = self.players_session()
        blanks = {key: Member(character={"name": self._foes[key]}, is_foe=True) for key in self.masked}
        known.table = replace(known.table, members={**known.table.members, **blanks})
        return known

    def unnamed(self, value: T) -> T:
        """A text, or any JSON, with each hidden foe's name taken out."""
        if isinstance(value, str) and self._hidden_names:
            return self._hidden_names.sub(UNSEEN, value)  # type: ignore[return-value]
        if isinstance(value, dict):
            return {key: self.unnamed(each) for key, each in value.items()}  # type: ignore[return-value]
        return list(map(self.unnamed, value)) if isinstance(value, list) else value  # type: ignore[return-value]

    def has_number(self, text: str) -> bool:
        """The number in a name such as "Rat 2" does not count."""
        return bool(re.search(r"\d", self._all_names.sub("", text) if self._all_names else text))

    def names_a_foe(self, text: str) -> bool:
        return bool(self._all_names and self._all_names.search(text))

    @cached_property
    def _hidden_names(self) -> re.Pattern[str] | None:
        return _any_of(self._foes[key] for key in self.hidden)

    @cached_property
    def _all_names(self) -> re.Pattern[str] | None:
        return _any_of(self._foes.values())


def _any_of(names: Iterable[str]) -> re.Pattern[str] | None:
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return (
        re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)") if longest_first else None
    )
