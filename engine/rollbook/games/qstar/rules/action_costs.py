"""Actions that only cost action points, such as aiming, and the perks that make them cheaper."""

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.model.effects import COST, MELEE_COST
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics.limits import limit_problems


def actions_changed_by(perk: Perk) -> list[str]:
    """The ids of the actions whose cost a perk changes. An attack has a form of its own."""
    costs = (key for each in perk.adjustments for key in each.to if key.endswith(COST) and key != MELEE_COST)
    return list(dict.fromkeys(key.removesuffix(COST) for key in costs))


def usual_cost(stats: QStarStats, action: str) -> int:
    """What the player last typed in, or else our starting value."""
    listed = stats.book.game.actions.get(action)
    return stats.character.action_costs.get(action, stats.book.number(listed.cost) if listed else 1)


def has_our_cost(book: QStar, action: str) -> bool:
    """Whether no pack or project has changed what the action starts at."""
    listed, changed = book.game.actions.get(action), book.game.rewritten
    is_replaced = any(path.startswith(f"actions.{action}") for path in changed)
    return not listed or (book.game.has_our_numbers(str(listed.cost)) and not is_replaced)


def cost_changes(stats: QStarStats, action: str) -> dict[str, int]:
    """By perk, what it adds to the action's cost now. One that is dormant or used up adds nothing."""
    changes = {}
    for perk in stats.active_perks:
        effects = [each for each in perk.adjustments if action + COST in each.to and stats.holds(*each.when)]
        if effects and not limit_problems(stats, perk.use_limits, f"perks/{perk.id}"):
            changes[perk.id] = sum(stats.number(each.by) for each in effects)
    return changes


def take_action(update: QStarUpdate, action: str, cost: int) -> None:
    """`cost` is before perks. An action that is free already uses up no saving."""
    stats = update.stats
    changes = {key: by for key, by in cost_changes(stats, action).items() if cost or by > 0}
    paid = max(0, cost + sum(changes.values()))
    update.emit(events.ActionPaid(action, cost, paid, changes))
    update.pay_action_points(paid)
    for key in changes:
        update.count_use(update.book.perks[key].use_limits, key)
    if cost != usual_cost(stats, action):
        update.change(action_costs={**stats.character.action_costs, action: cost})
