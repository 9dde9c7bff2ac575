"""The forms that change a character's gear, and the sheet's tab for it."""

from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameEntry, GenericBook
from rollbook.games.generic.rules import inventory
from rollbook.games.generic.rules.state import Gear
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.games.generic.views.descriptions import field_texts, size_words
from rollbook.games.generic.views.items import resource_item
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.games.generic.views.words import Words
from rollbook.rules.content.prose import plain
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import call
from rollbook.rules.views.blocks import asking, stepped
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.shop_entrance import ShopEntrance, sell_button
from rollbook.rules.words import capital, joined, plural_of

MOST_AT_ONCE = 999
SHOP = ShopEntrance("rollbook.games.generic.views.shop", under="gear")


def has_shop(book: GenericBook) -> bool:
    return bool(book.game.inventory and book.game.inventory.currency)


def catalogue(book: GenericBook) -> dict[str, GameEntry]:
    return {key: each for key, each in book.by_id.items() if book.is_gear(key)}


def _name(book: GenericBook, item: Gear) -> str:
    return book.by_id[item.entry].name if item.entry in book.by_id else item.name


def add_gear(stats: GenericStats, form: Form) -> Plan:
    book, rules = stats.book, stats.book.game.inventory
    entry = form.entry("entry", "Item", catalogue(book))
    count = form.stepper("count", "How many", 1, 1, MOST_AT_ONCE)
    price = inventory.price_of(book, entry.id) * count
    cost = GenericNarrator(book).amount(rules.currency, price) if price and rules and rules.currency else ""
    pays = bool(price) and form.switch("pay", f"Pay {cost}", True)
    missing = unmet(stats, entry.requires)
    return Plan(
        f"{'Buy' if pays else 'Add'} {entry.name}{f' × {count}' if count > 1 else ''}",
        call(inventory.add_gear, entry.id, count, price * pays),
        book.address(entry.id),
        warnings=[f"{entry.name} can be taken only if {Words(book).requirement(missing)}."]
        if missing
        else [],
    )


def add_own_item(stats: GenericStats, form: Form) -> Plan:
    rules = stats.book.game.inventory
    if rules is None:
        raise RollbookError(f"{stats.book.game.name} keeps no gear.")
    name, count = form.name("Name", "Item"), form.stepper("count", "How many", 1, 1, MOST_AT_ONCE)
    size = (
        0
        if rules.capacity is None
        else form.stepper("size", f"{capital(plural_of(rules.unit))} for each", 1, 0, MOST_AT_ONCE)
    )
    return Plan(f"Add {name}", call(inventory.add_item, Gear(name=name, count=count, size=size)))


def count_gear(stats: GenericStats, form: Form) -> Plan:
    item = form.item("item", "Item", stats.character.gear, lambda each: _name(stats.book, each))
    by = form.stepper("by", "Change", -1, -LARGEST_COUNT, LARGEST_COUNT, signed=True)
    return Plan(
        f"{'Add' if by > 0 else 'Remove'} {_name(stats.book, item)}", call(inventory.change_count, item, by)
    )


def stow_gear(stats: GenericStats, form: Form) -> Plan:
    item = form.item("item", "Item", stats.character.gear, lambda each: _name(stats.book, each))
    is_stowed = form.switch("stowed", "Stowed", not item.is_stowed)
    rule = call(GenericUpdate.save_item, "gear", replace(item, is_stowed=is_stowed))
    return Plan(f"{'Stow' if is_stowed else 'Equip'} {_name(stats.book, item)}", rule)


def gear_item(stats: GenericStats, item: Gear) -> Item:
    book, entry = stats.book, stats.book.by_id.get(item.entry)
    size = (
        ""
        if stats.capacity is None
        or (entry and book.game.inventory and book.game.inventory.size in entry.fields)
        else size_words(book, stats.size_of(item))
    )
    stow = Button(
        "Equip" if item.is_stowed else "Stow", "stow", {"item": item.id, "stowed": int(not item.is_stowed)}
    )
    return Item(
        label=_name(book, item),
        value=str(item.count),
        detail=joined("Stowed" if item.is_stowed else "", *(field_texts(book, entry) if entry else ()), size),
        warning="No longer in the rules." if item.entry and not entry else "",
        link=book.address(item.entry),
        buttons=[stow] if item.is_stowed or (entry and book.is_worn(entry)) else [],
    )


def load_item(stats: GenericStats) -> Item | None:
    rules, capacity = stats.book.game.inventory, stats.capacity
    if rules is None or capacity is None:
        return None
    return Item(
        label=f"{capital(plural_of(rules.unit))} used",
        value=f"{stats['load']}/{capacity}",
        meter=(stats["load"], capacity),
        warning="Over the limit." if stats["overloaded"] else "",
        link=rules.see or "",
    )


def _counted_item(stats: GenericStats, item: Gear) -> Item:
    """One more of something that has a price goes through the form that asks whether to pay."""
    row = stepped(
        gear_item(stats, item), "count-gear", {"item": item.id, "by": -1}, {"item": item.id, "by": 1}
    )
    if not inventory.price_of(stats.book, item.entry):
        return row
    more = asking("Add more", "buy", {"item": stats.book.address(item.entry)})
    return replace(row, more=more, buttons=[*row.buttons, sell_button(item.id)])


def gear_blocks(stats: GenericStats) -> list[Block]:
    book, rules = stats.book, stats.book.game.inventory
    carried = [_counted_item(stats, each) for each in stats.character.gear]
    money = resource_item(stats, rules.currency) if rules and rules.currency else None
    lists = [
        Block(
            title=f"Add from {book.game.collections[name].name}",
            is_folded=True,
            items=[
                Item(
                    label=each.name,
                    detail=joined(plain(book, each.summary), joined(*field_texts(book, each)), by=" "),
                    link=book.address(key),
                    buttons=[Button("Add", "add-gear", {"entry": key}, asks=bool(each.requires))],
                )
                for key, each in on_offer(book, stats.character.settings, book.entries_of(name)).items()
            ],
        )
        for name in (rules.collections if rules and not has_shop(book) else ())
        if name in book.game.collections
    ]
    return [
        Block(
            items=[each for each in (load_item(stats), money) if each],
            buttons=[SHOP.button] if has_shop(book) else [],
        ),
        Block(
            title="Carried",
            note="" if carried else "Nothing yet.",
            items=carried,
            buttons=[asking("Add an item of your own", "add-item")],
        ),
        *lists,
    ]
