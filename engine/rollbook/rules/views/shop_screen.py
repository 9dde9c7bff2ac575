"""The shop's tab, and what an item's own page says about buying it."""

from dataclasses import replace

from rollbook.rules.content.prose import plain
from rollbook.rules.content.starter_kit import KIT_NOTE
from rollbook.rules.mechanics import Stats
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import ChoiceCard
from rollbook.rules.views.screens import Advice, Block, Button, Item
from rollbook.rules.views.shop import Owned, Shop, Trial, Ware
from rollbook.rules.views.shop_entrance import sell_button
from rollbook.rules.views.shop_forms import KIT_IS_HIDDEN
from rollbook.rules.words import joined, times

# A longer catalog starts with its groups folded.
MOST_UNFOLDED = 12


def _tried(shop: Shop[Stats], ware: Ware) -> tuple[Trial, list[str]]:
    """What buying one would do, and everything that speaks against it."""
    price = ware.price or 0
    trial, short = shop.tried(shop.purchase(ware, 1, price, equips=True), ware), price - max(0, shop.purse)
    lacking = [f"You are {shop.money(short)} short."] if short > 0 else []
    return trial, [*lacking, *trial.objections, *trial.warnings]


def _buy_button(ware: Ware, label: str = "Buy") -> Button:
    """It buys at once, unless there is a price to ask for. The page opens the form if the rules object."""
    return Button(label, "buy", {"item": ware.address}, asks=ware.price is None)


def _card(shop: Shop[Stats], ware: Ware) -> ChoiceCard:
    (trial, against), held = _tried(shop, ware), shop.count_owned(ware.address)
    return ChoiceCard(
        label=ware.entry.name,
        value=f"Have {held}" if held else "",
        cost="No price" if ware.price is None else shop.money(ware.price),
        detail=joined(plain(shop.book, ware.entry.summary), ware.traits, by=" "),
        changes=trial.changes,
        is_found_by_detail=True,
        warning=" ".join(against),
        link=ware.address,
        is_starter_kit=ware.entry.starter_kit,
        is_dim=(ware.price or 0) > max(0, shop.purse),
        tap=asking(f"Buy {ware.entry.name}", "buy", {"item": ware.address}),
        buttons=[_buy_button(ware)],
    )


def _owned_row(shop: Shop[Stats], owned: Owned) -> Item:
    price = shop.resale_price(owned)
    worth = f"sells for {shop.money(price)}{' each' if owned.count > 1 else ''}" if price else ""
    return Item(
        label=times(owned.name, owned.count),
        detail=joined(owned.detail, worth),
        link=owned.address if owned.address in shop.listed else "",
        buttons=[*owned.buttons, sell_button(owned.id, pays=price > 0)],
    )


def shop_blocks(shop: Shop[Stats]) -> list[Block]:
    groups: dict[str, list[Ware]] = {ware.group: [] for ware in shop.wares.values()}
    for ware in sorted(shop.wares.values(), key=lambda each: (each.price is None, each.price)):
        groups[ware.group].append(ware)
    purse = replace(shop.purse_item(), buttons=shop.purse_buttons())
    if shop.wares:
        note = "Tap Buy to get one at once, or an item's name to set the number or the price."
        note = joined(
            note, KIT_NOTE if any(each.entry.starter_kit for each in shop.wares.values()) else "", by=" "
        )
    else:
        note = joined("Nothing is for sale.", KIT_IS_HIDDEN if shop.listed else "", by=" ")
    return [
        Block(title="Shop", items=[purse]),
        Block(
            title="Sell something",
            note=shop.resale_words() if shop.owned else "You have nothing to sell.",
            items=[_owned_row(shop, each) for each in shop.owned],
            is_folded=True,
        ),
        Block(search="Find an item" if shop.wares else "", note=note),
        *(
            Block(
                title=f"{group} ({len(wares)})",
                items=[_card(shop, each) for each in wares],
                is_folded=len(shop.wares) > MOST_UNFOLDED,
            )
            for group, wares in groups.items()
        ),
    ]


def shop_advice(shop: Shop[Stats], address: str) -> Advice:
    """Its text follows the character's name."""
    held, ware = shop.count_owned(address), shop.wares.get(address)
    selling = [
        sell_button(each.id, pays=shop.resale_price(each) > 0)
        for each in shop.owned
        if each.address == address
    ][:1]
    if ware is None:
        return Advice(text=f"has {held or 'none'} of these.", problems=[KIT_IS_HIDDEN], buttons=selling)
    trial, against = _tried(shop, ware)
    changes = " ".join(f"{each}." for each in trial.changes)
    effect = changes and f"With one{' more' if held else ''}: {changes}"
    label = f"Buy for {shop.money(ware.price)}" if ware.price else "Take it"
    other_terms = [asking("Another price, or free", "buy", {"item": address})] if ware.price else []
    return Advice(
        text=joined(f"has {held or 'none'} of these, and {shop.money(shop.purse)}.", effect, by=" "),
        problems=against,
        buttons=[_buy_button(ware, label), *other_terms, *selling],
    )
