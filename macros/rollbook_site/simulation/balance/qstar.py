"""In Q*, a perk that was paid for stops working while its requirement is not met."""

from rollbook.games.qstar.model import Perk
from rollbook.rules.content import Entry, Requirement
from rollbook_site.simulation.balance.builds import Builds


class QStarBuilds(Builds):
    def requirement_of(self, entry: Entry) -> Requirement | None:
        return entry.requirement if isinstance(entry, Perk) else None

    def pick_that_gives(self, pick_id: str) -> str:
        """A granted perk always works, so a requirement can be waived."""
        return "granted-perks" if pick_id == "perks" and "granted-perks" in self.book.game.picks else pick_id
