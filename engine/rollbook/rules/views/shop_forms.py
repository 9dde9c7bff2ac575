"""The forms that buy and sell."""

from rollbook.errors import RollbookError
from rollbook.rules.mechanics import Stats
from rollbook.rules.names import meant_id
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.shop import Owned, Shop, Ware
from rollbook.rules.words import joined, number_text, times

MOST_AT_ONCE = 99
KIT_IS_HIDDEN = "A table setting hides our starter kit."
_UNPRICED = "It has no listed price, so ask the GM for one."


def _choose_ware(shop: Shop[Stats], form: Form) -> Ware:
    """A button names a ware by its address, and a person by its name."""
    listed = {key: ware.entry for key, ware in shop.listed.items()}
    meant = meant_id(str(form.values.get("item", "")), listed)
    if meant and meant not in shop.wares:
        raise RollbookError(f"{listed[meant].name} is not for sale. {KIT_IS_HIDDEN}")
    if not shop.wares:
        raise RollbookError(joined("Nothing is for sale.", KIT_IS_HIDDEN if listed else "", by=" "))
    return shop.wares[form.choice("item", "Item", {key: listed[key] for key in shop.wares})]


def _ask_price(shop: Shop[Stats], form: Form, start: int) -> int:
    resource = shop.book.resources[shop.currency]
    return form.stepper("price", f"{resource.name} for each", start, 0, max(start, resource.largest))


def buy(shop: Shop[Stats], form: Form) -> Plan:
    ware = _choose_ware(shop, form)
    count = form.stepper("count", "How many", 1, 1, MOST_AT_ONCE)
    is_free = form.switch("free", "Found or given, so pay nothing")
    price = 0 if is_free else count * _ask_price(shop, form, ware.price or 0)
    equips = not ware.equip or form.switch("equip", ware.equip, True)
    rule, name = shop.purchase(ware, count, price, equips=equips), times(ware.entry.name, count)
    is_unpriced = ware.price is None and not (price or is_free)
    return Plan(
        f"Buy {name} for {shop.money(price)}" if price else f"Take {name}",
        rule,
        ware.address,
        button="Buy" if price else "Take it",
        remarks=shop.tried(rule, ware).remarks,
        warnings=[_UNPRICED] if is_unpriced else [],
    )


def sell(shop: Shop[Stats], form: Form) -> Plan:
    if not shop.owned:
        raise RollbookError("There is nothing to sell.")
    owned: Owned = form.item("item", "Item", shop.owned, lambda each: each.name)
    count = (
        form.stepper("count", "How many", 1, 1, owned.count)
        if owned.count > 1 or "count" in form.values
        else 1
    )
    price = count * _ask_price(shop, form, shop.resale_price(owned))
    rule, name = shop.sale(owned, count, price), times(owned.name, count)
    trial, purse = shop.tried(rule), shop.purse_item()
    rate = _UNPRICED if shop.listed_price(owned) is None else shop.resale_words()
    gain = [] if trial.purse == shop.purse else [f"{purse.label} {purse.value} → {number_text(trial.purse)}."]
    return Plan(
        f"Sell {name} for {shop.money(price)}" if price else f"Give up {name}",
        rule,
        shop.selling_rule,
        button="Sell" if price else "Give it up",
        notes=[rate, *gain],
        remarks=trial.remarks,
    )
