"""The shop of a YAML game whose inventory has a currency."""

from collections.abc import Iterator
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.model.declarations import USUAL_RESALE
from rollbook.games.generic.rules import inventory
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views import gear
from rollbook.games.generic.views.descriptions import field_texts, size_words, stat_name, stat_text
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.games.generic.views.use_forms import pool
from rollbook.games.generic.views.words import Words
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.play import RuleCall, call, trading
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Button
from rollbook.rules.views.shop import Owned, Reading, Shop, Ware
from rollbook.rules.words import capital, joined, plural_of


class GenericShop(Shop[GenericStats]):
    book: GenericBook
    update = GenericUpdate
    narrator = GenericNarrator

    def __init__(self, stats: GenericStats) -> None:
        super().__init__(stats)
        rules = stats.book.game.inventory
        if rules is None or rules.currency is None:
            raise RollbookError(f"Gear has no prices in {stats.book.game.name}, so there is no shop.")
        self.rules, self.currency = rules, rules.currency

    def catalog(self) -> Iterator[Ware]:
        book = self.book
        for key, entry in gear.catalogue(book).items():
            price = entry.fields.get(self.rules.price or "")
            others = replace(entry, fields={k: v for k, v in entry.fields.items() if k != self.rules.price})
            traits = joined(*field_texts(book, others))
            listed_price = None if price is None else max(0, int(price))
            yield Ware(book.address(key), entry, book.kind_of(entry).name, listed_price, traits)

    def belongings(self) -> Iterator[Owned]:
        for item in self.stats.character.gear:
            row = gear.gear_item(self.stats, item)
            yield Owned(id=item.id, name=row.label, count=item.count, address=row.link)

    def purchase(self, ware: Ware, count: int, price: int, *, equips: bool) -> RuleCall:
        return self.paid_for(call(inventory.deliver, ware.entry.id, count), ware, count, price)

    def removal(self, owned: Owned, count: int) -> RuleCall:
        return call(trading.change_count, "gear", owned.id, -count)

    def resale_percent(self) -> int:
        return USUAL_RESALE if self.rules.resale is None else self.rules.resale

    def is_resale_ours(self) -> bool:
        return self.rules.resale is None

    def purse_buttons(self) -> list[Button]:
        return [asking("Change", "resource", {"resource": self.currency})]

    def readings(self, stats: GenericStats) -> Iterator[Reading]:
        book = self.book
        for key in (*book.ratings, *(key for key, each in book.game.stats.items() if not each.hidden)):
            yield Reading(stat_name(book, key), stat_text(stats, key))
        armor = book.game.damage.armor
        if armor is not None and armor not in book.game.stats:
            yield Reading("Armor", str(stats.number(armor)))
        for key, resource in book.game.resources.items():
            if (most := stats.maximum_of(key)) is not None:
                yield Reading(f"Maximum {resource.name}", str(most))
        if stats.capacity is not None:
            yield Reading(
                f"{capital(plural_of(self.rules.unit))} used", str(stats["load"]), f"of {stats.capacity}"
            )

    def uses(self, after: GenericStats, ware: Ware) -> Iterator[str]:
        if self.book.is_usable(self.book.by_id[ware.entry.id]):
            rolled = pool(after, Usable.named(self.book, ware.entry.id))
            if rolled.value:
                yield joined(
                    f"Rolls {rolled.value}", rolled.odds and f"({rolled.odds} {rolled.goal})", by=" "
                )

    def warnings(self, after: GenericStats, ware: Ware) -> Iterator[str]:
        if missing := unmet(self.stats, self.book.by_id[ware.entry.id].requires):
            yield f"It can be taken only if {Words(self.book).requirement(missing)}."
        if after.capacity is not None and after["load"] > max(after.capacity, self.stats["load"]):
            yield f"There is room for only {size_words(self.book, after.capacity)}."


SHOP = GenericShop
