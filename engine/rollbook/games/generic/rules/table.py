"""A table of a YAML game."""

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules.checks import notation, throw
from rollbook.games.generic.rules.from_catalog import foe_from_catalog
from rollbook.games.generic.rules.state import GenericTable
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.rules.play import InitiativeRoll, TableSession


class GenericSession(TableSession[GenericUpdate]):
    table_type = GenericTable
    foe_from_catalog = foe_from_catalog
    stats_type = GenericStats
    update_type = GenericUpdate
    book: GenericBook
    table: GenericTable

    def end_command(self) -> None:
        """A YAML game has no effect that one member holds on another, and nothing to do in `finish`."""

    def roll_initiative(self, key: str) -> InitiativeRoll | None:
        written = self.book.game.turns.initiative
        if written is None:
            return None
        roll = throw(notation(self.book, written, self[key].stats), self[key].dice("initiative"))
        kept = (die.value for group in roll.groups for die in group.dice if die.counts)
        return InitiativeRoll(tuple(kept), roll.total)
