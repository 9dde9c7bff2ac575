"""Death:Shatter's shop: weapons, armor, items and body mods, for credits."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from rollbook.games.death_shatter.model import DeathShatter, ListedArmor, ListedGear, ListedItem, ListedWeapon
from rollbook.games.death_shatter.rules import attacks, inventory
from rollbook.games.death_shatter.rules.state import Armor, DeadRinger, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views import items
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.death_shatter.views.pool_buttons import PoolButtons
from rollbook.games.death_shatter.views.wording import adjustment_words, damage_words, pool_words
from rollbook.rules.play import RuleCall, call, trading
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Button
from rollbook.rules.views.shop import Owned, Reading, Shop, Ware
from rollbook.rules.words import capital, number_text

_ITEM_GROUPS = {"equipment": "Equipment", "inventory": "Supplies", "body-mod": "Body mods"}


def _ware(character: DeadRinger, listed: ListedGear) -> Ware:
    if isinstance(listed, ListedWeapon):
        group = "Melee weapons" if listed.range == "melee" else "Ranged weapons"
        return Ware(f"weapons/{listed.id}", listed, group, listed.price)
    if isinstance(listed, ListedArmor):
        # A second suit of the kind that is being worn is a spare.
        is_spare = character.worn is not None and character.worn.listed_as == f"armor/{listed.id}"
        return Ware(
            f"armor/{listed.id}", listed, "Armor", listed.price, equip="" if is_spare else "Put it on"
        )
    return Ware(f"items/{listed.id}", listed, _ITEM_GROUPS[listed.kind], listed.price)


def _attack_words(stats: DeadRingerStats, weapon: Weapon) -> str:
    """The dice are those of the Play tab's button. A table's button has the same, and works out no odds."""
    book, dice = stats.book, PoolButtons(stats, at_table=True).attack(weapon).value
    pool = book.pool(attacks.attack_pool(book, weapon))
    return f"{dice} {pool.name} for {damage_words(book, weapon)} damage"


def _heavy_armor_words(stats: DeadRingerStats, suit: Armor) -> str:
    failed = stats.after(stats.character.with_fields(armor=(replace(suit, fit="failed"),)))
    slowed = f"leaves you {failed['movement']} ft of movement"
    if items.knows_heavy_armor(stats):
        return f"It is heavy, so roll Heavy Armor from its row on the Gear tab. A failure {slowed}."
    return (
        f"You lack the Heavy Armor talent, so by our ruling you fail its check, which {slowed}. "
        "The sheet applies that once you take the check from its row on the Gear tab."
    )


class DeathShatterShop(Shop[DeadRingerStats]):
    book: DeathShatter
    update = DeadRingerUpdate
    narrator = DeathShatterNarrator
    currency = "credits"
    selling_rule = "rules/credits"
    unshown_stats = ("flash-move", "attribute-budget")

    def catalog(self) -> Iterator[Ware]:
        book = self.book
        weapons = sorted(book.weapons.values(), key=lambda each: each.range != "melee")
        listed: list[ListedGear] = [*weapons, *book.armor.values(), *book.items.values()]
        return (_ware(self.stats.character, each) for each in listed)

    def belongings(self) -> Iterator[Owned]:
        for _, item in inventory.carried(self.stats.character):
            owned = Owned(id=item.id, name=item.name, count=inventory.count_of(item), address=item.listed_as)
            if isinstance(item, Weapon):
                owned = replace(owned, detail=items.weapon_words(self.stats, item))
            elif isinstance(item, Armor):
                wear = [] if item.is_worn else [Button("Put on", "wear", {"item": item.id})]
                owned = replace(owned, detail=items.armor_words(self.stats, item), buttons=wear)
            yield owned

    def purchase(self, ware: Ware, count: int, price: int, *, equips: bool) -> RuleCall:
        delivery = call(
            inventory.deliver, cast("ListedGear", ware.entry), count, wears=equips and bool(ware.equip)
        )
        return self.paid_for(delivery, ware, count, price)

    def removal(self, owned: Owned, count: int) -> RuleCall:
        field = next(field for field, item in inventory.carried(self.stats.character) if item.id == owned.id)
        return call(trading.change_count, field, owned.id, -count)

    def resale_percent(self) -> int:
        return self.book.number("resale-percent")

    def is_resale_ours(self) -> bool:
        return self.book.game.has_our_numbers("resale-percent")

    def purse_buttons(self) -> list[Button]:
        return [asking("Earn", "earn")]

    def readings(self, stats: DeadRingerStats) -> Iterator[Reading]:
        """Armor comes first, as the reason for buying it."""
        armor = self.book.stats["armor"].name
        return iter(sorted(super().readings(stats), key=lambda each: each.label != armor))

    def other_changes(self, after: DeadRingerStats) -> Iterator[str]:
        book, before = self.book, self.stats
        declared = {each.adjusted_as or key for key, each in book.stats.items()}
        for key in sorted((before.adjusted | after.adjusted) - declared):
            old, new, name = before.bonus(key), after.bonus(key), capital(book.adjustable.get(key, key))
            if old == new:
                continue
            if key in book.rollable:
                yield f"{name} {pool_words(book, before.pool(key))} → {pool_words(book, after.pool(key))}"
            elif book.is_switch(key):
                yield name if new > old else f"No longer: {name}"
            else:
                yield f"{name} {number_text(old)} → {number_text(new)}"

    def uses(self, after: DeadRingerStats, ware: Ware) -> Iterator[str]:
        book, listed = self.book, ware.entry
        if isinstance(listed, ListedWeapon):
            weapon = after.character.weapons[-1]
            yield f"Attack {_attack_words(after, weapon)}"
            if held := self._rival_of(weapon):
                yield f"Compare your {held.name}: {_attack_words(after, held)}"
            if (feet := attacks.reach_of(after, weapon)) and feet > book.number("melee-reach"):
                yield f"Range {feet} ft"
            if weapon.speed == "flash":
                yield "Attacks as a flash action"
            if mishap := attacks.complexity_of(book, weapon).mishap:
                yield f"Can {mishap}"
        elif isinstance(listed, ListedItem):
            # An effect that only applies at times changes no number yet.
            sometimes = (each for each in listed.effects if each.ask or each.when)
            yield from (capital(adjustment_words(book, listed, each)).rstrip(".") for each in sometimes)

    def _rival_of(self, weapon: Weapon) -> Weapon | None:
        """The character's hardest-hitting other weapon. One that is as much melee or ranged comes first."""

        def rank(held: Weapon) -> tuple[bool, int]:
            is_alike = (held.range == "melee") == (weapon.range == "melee")
            return is_alike, self.book.number(attacks.complexity_of(self.book, held).dice)

        others = (each for each in self.stats.character.weapons if each.listed_as != weapon.listed_as)
        return max(others, key=rank, default=None)

    def warnings(self, after: DeadRingerStats, ware: Ware) -> Iterator[str]:
        if after["overloaded"] and after["load"] > self.stats["load"]:
            yield f"That is over your weight capacity of {after['capacity']} lb."
        if isinstance(ware.entry, ListedItem) and ware.entry.effects and self.count_owned(ware.address):
            yield "A second one adds nothing to the first."
        worn = after.character.worn
        if worn and worn.is_heavy and worn != self.stats.character.worn:
            yield _heavy_armor_words(after, worn)


SHOP = DeathShatterShop
