"""The numbers of a YAML game's character that new rules may change, besides its stats and resources."""

from collections.abc import Iterator

from rollbook.games.generic.rules.stats import GenericStats
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.rule_changes import Number
from rollbook.rules.words import capital, plural_of


def numbers(stats: GenericStats) -> Iterator[Number]:
    game = stats.book.game
    for key, budget in game.budgets.items():
        label = f"{capital(plural_of(budget.name))} to spend"
        yield Number(f"budget:{key}", label, spending(stats, key).left, budget.see or "")
    if game.inventory and stats.capacity is not None:
        room = f"Free {plural_of(game.inventory.unit)}"
        yield Number("free-capacity", room, stats.capacity - stats["load"], game.inventory.see or "")
