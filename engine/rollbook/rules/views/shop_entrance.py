"""How a sheet reaches its game's shop, whose code is imported only when somebody goes shopping."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from rollbook.rules.mechanics import Stats
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.screens import Advice, Block, Button, Item, Screen, Tab

if TYPE_CHECKING:
    from rollbook.rules.views.shop import Shop

# The id of a shop's tab is that of the tab which it lies under, and then this.
SHOP_TAB = ".shop"


@dataclass(frozen=True, kw_only=True)
class ShopTab(Tab):
    """While it is open, the `purse` stays in view at the top of the sheet."""

    purse: Callable[[], Item]


def shop_tab(sheet: Screen) -> ShopTab | None:
    return next((tab for tab in sheet.tabs if isinstance(tab, ShopTab)), None)


def sell_button(item_id: str, *, pays: bool = True) -> Button:
    """The form for an item that pays nothing is called "Give up", until a price is typed."""
    return asking("Sell" if pays else "Sell or give up", "sell", {"item": item_id})


class ShopEntrance(NamedTuple):
    """`module` holds the game's `SHOP`, and `under` is the id of the sheet's tab for gear."""

    module: str
    under: str

    def shop(self, stats: Stats) -> "Shop[Stats]":
        shop: Shop[Stats] = import_module(self.module).SHOP(stats)
        return shop

    @property
    def button(self) -> Button:
        return Button("Shop", "@tab", {"tab": self.under + SHOP_TAB}, is_primary=True)

    def actions(self) -> Mapping[str, Action[Any]]:
        def buy(stats: Stats, form: Form) -> Plan:
            from rollbook.rules.views import shop_forms

            return shop_forms.buy(self.shop(stats), form)

        def sell(stats: Stats, form: Form) -> Plan:
            from rollbook.rules.views import shop_forms

            return shop_forms.sell(self.shop(stats), form)

        return {"buy": Action(buy, ("item",)), "sell": Action(sell, ("item",))}

    def tab(self, stats: Stats) -> Tab:
        def blocks() -> list[Block]:
            from rollbook.rules.views.shop_screen import shop_blocks

            return shop_blocks(self.shop(stats))

        return ShopTab(self.under + SHOP_TAB, "", blocks, purse=lambda: self.shop(stats).purse_item())

    def advice(self, stats: Stats, address: str) -> Advice:
        from rollbook.rules.views.shop_screen import shop_advice

        return shop_advice(self.shop(stats), address)
