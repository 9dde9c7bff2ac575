"""Forms for credits and Shards."""

from collections.abc import Mapping

from rollbook.games.death_shatter.rules import equipment
from rollbook.games.death_shatter.rules.state import MOST_CREDITS
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views.loadouts import loadout_form
from rollbook.rules.play import call
from rollbook.rules.views.common_forms import amount_form
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.shop_entrance import ShopEntrance
from rollbook.rules.words import counted

MOST_SHARDS = 999
SHOP = ShopEntrance("rollbook.games.death_shatter.views.shop", under="gear")


def _earn(stats: DeadRingerStats, form: Form) -> Plan:
    amount = form.stepper("amount", "Credits", 0, 0, MOST_CREDITS - stats["credits"])
    return Plan(
        f"Earn {counted(amount, 'credit')}", call(DeadRingerUpdate.gain, "credits", amount), "rules/credits"
    )


def _shards(_stats: DeadRingerStats, form: Form) -> Plan:
    by = form.stepper("by", "Shards gained or given up", 1, -MOST_SHARDS, MOST_SHARDS, signed=True)
    title = f"{'Gain' if by >= 0 else 'Give up'} {counted(abs(by), 'Shard')}"
    return Plan(title, call(DeadRingerUpdate.spend, "shards", -by), "rules/shards")


def _exchange(_stats: DeadRingerStats, form: Form) -> Plan:
    by = form.stepper("shards", "Shards to buy (a negative number sells)", 1, -MOST_SHARDS, MOST_SHARDS)
    return Plan(
        f"{'Buy' if by >= 0 else 'Sell'} {counted(abs(by), 'Shard')}",
        call(equipment.exchange_shards, by),
        "rules/shards",
    )


_spend = amount_form(
    "Credits",
    "Spend {amount:credit}",
    lambda amount: call(DeadRingerUpdate.spend, "credits", amount),
    "rules/credits",
    start=0,
    most=MOST_CREDITS,
)

ACTIONS: Mapping[str, Action[DeadRingerStats]] = {
    "earn": Action(_earn, ("amount",)),
    "spend": Action(_spend, ("amount",)),
    "shards": Action(_shards, ("by",)),
    "exchange": Action(_exchange, ("shards",)),
    "loadout": Action(loadout_form),
    **SHOP.actions(),
}
