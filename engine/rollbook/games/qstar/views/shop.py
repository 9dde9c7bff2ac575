"""Q*'s shop: listed gear, for Resources."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from rollbook.errors import RollbookError
from rollbook.games.qstar.model import ListedGear, QStar
from rollbook.games.qstar.model.catalog import MOST_UPKEEP
from rollbook.games.qstar.rules import purchases
from rollbook.games.qstar.rules.from_catalog import item_from_catalog
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views.inventory_forms import overload_warning
from rollbook.games.qstar.views.items import die_words
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.games.qstar.views.weapon_forms import held_weapons, owned_words
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.shop import Owned, Shop, Ware
from rollbook.rules.words import counted


class QStarShop(Shop[QStarStats]):
    book: QStar
    update = QStarUpdate
    narrator = QStarNarrator
    currency = "resources"
    selling_rule = "acquisitions/resources"
    narrated_stats = ("bulk", "upkeep", "max-resources")

    def catalog(self) -> Iterator[Ware]:
        for key, each in sorted(self.book.gear.items(), key=lambda pair: not pair[1].attack):
            yield Ware(f"gear/{key}", each, "Weapons" if each.attack else "Other gear", each.upkeep)

    def belongings(self) -> Iterator[Owned]:
        for each in self.stats.character.gear:
            yield Owned(
                id=each.id,
                name=each.name,
                count=each.count,
                address=each.listed_as,
                detail=owned_words(self.stats, each),
            )

    def purchase(self, ware: Ware, count: int, price: int, *, equips: bool) -> RuleCall:
        if price > MOST_UPKEEP:
            raise RollbookError(f"One line of gear can tie up {MOST_UPKEEP} Resources at most.")
        gear = item_from_catalog(self.book, cast("ListedGear", ware.entry))
        return call(purchases.buy, replace(gear, count=count, upkeep=price))

    def removal(self, owned: Owned, count: int) -> RuleCall:
        return call(purchases.give_up, owned.id, count)

    def resale_percent(self) -> int:
        return 0

    def resale_words(self) -> str:
        return (
            "Giving up an item ends its upkeep. By our ruling it returns no Resources, "
            "unless the GM gives you a price."
        )

    def uses(self, after: QStarStats, ware: Ware) -> Iterator[str]:
        if attack := cast("ListedGear", ware.entry).attack:
            skill, cost = self.book.skills[attack.skill], counted(attack.cost, "action point")
            if after[skill.id]:
                yield f"Attack {die_words(after, skill.id)} {skill.name} for {attack.damage} damage"
                yield f"An attack takes {cost}"
                yield from self._comparison(ware, attack.skill)
            else:
                yield f"It needs {skill.name}, which you cannot use"

    def _comparison(self, ware: Ware, skill: str) -> Iterator[str]:
        """With the character's hardest-hitting other weapon. One for the same skill comes first."""
        if others := [pair for pair in held_weapons(self.stats) if pair[0].listed_as != ware.address]:
            gear, held = max(others, key=lambda pair: (pair[1].skill == skill, pair[1].damage))
            die, cost = die_words(self.stats, held.skill), counted(held.cost, "action point")
            yield f"Compare your {gear.name}: {die} for {held.damage} damage and {cost}"

    def warnings(self, after: QStarStats, ware: Ware) -> Iterator[str]:
        if after["bulk"] > self.stats["bulk"] and (warning := overload_warning(after)):
            yield warning


SHOP = QStarShop
