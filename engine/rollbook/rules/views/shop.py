"""One character's shop: what a game supplies for it, and trying a purchase to see what would change."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar, cast

from rollbook.rules.content import Entry
from rollbook.rules.content.starter_kit import is_on_offer
from rollbook.rules.mechanics import ListItem, Stats
from rollbook.rules.play import CharacterUpdate, CommandContext, RuleCall, call, trading
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.screens import Button, Item
from rollbook.rules.words import joined, number_text

StatsT = TypeVar("StatsT", bound=Stats)


class Ware(NamedTuple):
    """An entry of the catalog. `group` heads its list, and `traits` describe it whoever has it.

    `equip` labels the switch that puts it to use as it is bought, such as "Put it on".
    """

    address: str
    entry: Entry
    group: str
    price: int | None
    traits: str = ""
    equip: str = ""


@dataclass(frozen=True, kw_only=True)
class Owned(ListItem):
    """Something that the character has, under its own id. `address` is its entry, unless it was typed in."""

    name: str
    count: int = 1
    address: str = ""
    detail: str = ""
    buttons: Sequence[Button] = ()


class Reading(NamedTuple):
    """One of a character's numbers as a shop compares it, such as ("Movement speed", "30", "ft")."""

    label: str
    value: str
    unit: str = ""
    is_narrated: bool = False


class Trial(NamedTuple):
    """What would come of buying or selling. `objections` are those that the GM would have to allow.

    `remarks` are the changes and warnings as sentences, without those that the game's events tell of.
    """

    changes: Sequence[str]
    remarks: Sequence[str]
    warnings: Sequence[str]
    objections: Sequence[str]
    purse: int


class Shop(ABC, Generic[StatsT]):
    """A game's `views/shop.py` has a subclass, which it names `SHOP`."""

    update: ClassVar[type[CharacterUpdate]]
    narrator: ClassVar[type[Narrator]]
    # The id of the resource that pays.
    currency: str
    # The address of the rule for selling.
    selling_rule = ""
    # The declared stats that a shop leaves out, and those whose change the game's events tell of already.
    unshown_stats: ClassVar[tuple[str, ...]] = ()
    narrated_stats: ClassVar[tuple[str, ...]] = ()

    def __init__(self, stats: StatsT) -> None:
        self.stats, self.book = stats, stats.book

    # What a game supplies.

    @abstractmethod
    def catalog(self) -> Iterable[Ware]:
        """Everything that the rules list, whether or not this table offers it."""

    @abstractmethod
    def belongings(self) -> Iterable[Owned]: ...

    @abstractmethod
    def purchase(self, ware: Ware, count: int, price: int, *, equips: bool) -> RuleCall:
        """The rule that charges and delivers. `price` is for them all."""

    @abstractmethod
    def removal(self, owned: Owned, count: int) -> RuleCall: ...

    @abstractmethod
    def resale_percent(self) -> int:
        """How much of its price an item sells for."""

    def is_resale_ours(self) -> bool:
        """Whether that rate is Rollbook's and not the author's."""
        return False

    def resale_words(self) -> str:
        rate = f"An item sells for {self.resale_percent()}% of its price."
        # On an author's own site, "ours" would be taken for the author's.
        whose = "Rollbook's default" if self.book.game.by_author else "ours"
        ours = f"The rules give no rate, so this one is {whose}." if self.is_resale_ours() else ""
        return joined(rate, ours, by=" ")

    def purse_buttons(self) -> list[Button]:
        return []

    def readings(self, stats: StatsT) -> Iterator[Reading]:
        """The numbers that gear may change. They come in the same order for any stats."""
        for key, stat in self.book.game.stats.items():
            if key not in self.unshown_stats:
                yield Reading(
                    stat.name, number_text(stats.value(key).total), stat.unit, key in self.narrated_stats
                )

    def other_changes(self, after: StatsT) -> Iterable[str]:
        """Changes that are no reading's, such as a die more in one skill of many."""
        return ()

    def uses(self, after: StatsT, ware: Ware) -> Iterable[str]:
        """What the character could do with it once they have it, such as a weapon's attack."""
        return ()

    def warnings(self, after: StatsT, ware: Ware) -> Iterable[str]:
        """What is legal and still worth knowing, such as going over the weight limit."""
        return ()

    # What follows from those.

    def paid_for(self, delivery: RuleCall, ware: Ware, count: int, price: int) -> RuleCall:
        """The usual purchase, in a game whose rule for handing an item over charges nothing."""
        return call(trading.buy, delivery, trading.ItemBought(ware.address, count, price), self.currency)

    @cached_property
    def listed(self) -> Mapping[str, Ware]:
        return {ware.address: ware for ware in self.catalog()}

    @cached_property
    def wares(self) -> Mapping[str, Ware]:
        """By address, what is on offer under the character's table settings."""
        return {
            key: ware
            for key, ware in self.listed.items()
            if is_on_offer(self.book, self.stats.character.settings, ware.entry)
        }

    @cached_property
    def owned(self) -> Sequence[Owned]:
        return [each for each in self.belongings() if each.count]

    def count_owned(self, address: str) -> int:
        return sum(each.count for each in self.owned if each.address == address)

    @property
    def purse(self) -> int:
        return self.stats.amount_of(self.currency)

    def purse_item(self) -> Item:
        return Item(label=self.book.resources[self.currency].name, value=number_text(self.purse))

    def money(self, amount: int) -> str:
        """For example "150 credits"."""
        return self.narrator(self.book).amount(self.currency, amount)

    def listed_price(self, owned: Owned) -> int | None:
        ware = self.listed.get(owned.address)
        return ware.price if ware else None

    def resale_price(self, owned: Owned) -> int:
        return (self.listed_price(owned) or 0) * self.resale_percent() // 100

    def sale(self, owned: Owned, count: int, price: int) -> RuleCall:
        sold = trading.ItemSold(owned.name, count, price)
        return call(trading.sell, self.removal(owned, count), sold, self.currency)

    def tried(self, rule: RuleCall, ware: Ware | None = None) -> Trial:
        """Runs a sale, or the purchase of a `ware`, on a copy of the character."""
        update = self.update(self.stats, CommandContext())
        rule.run(update)
        after = cast("StatsT", update.stats)
        moved = {
            joined(f"{old.label} {old.value} → {new.value}", new.unit, by=" "): new.is_narrated
            for old, new in zip(self._readings_now, self.readings(after), strict=True)
            if old.value != new.value
        }
        changes = [*(self.uses(after, ware) if ware else ()), *self.other_changes(after), *moved]
        warnings = list(self.warnings(after, ware)) if ware else []
        return Trial(
            changes=changes,
            remarks=[*(f"{each}." for each in changes if not moved.get(each)), *warnings],
            warnings=warnings,
            purse=after.amount_of(self.currency),
            objections=self.narrator(self.book).texts(
                each for each in update.context.objections if each.code != "too-little"
            ),
        )

    @cached_property
    def _readings_now(self) -> list[Reading]:
        return list(self.readings(self.stats))
