"""How a character improves in play: XP, die steps, more Health and perks."""

from rollbook.games.qstar.model import Perk
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.dice import Die, roll_amount
from rollbook.games.qstar.rules.state import MOST_POINTS
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.steps import budget_for
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics import Problem, problem_unless
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.play import DiceRolled


def gain_xp(update: QStarUpdate, amount: int) -> None:
    before = update.stats
    update.gain("xp", amount)
    if update.stats.level > before.level:
        skill, attribute = (
            update.stats.number(key) - before.number(key)
            for key in ("skill-points-by", "attribute-points-by")
        )
        update.emit(events.LevelReached(update.stats.level, skill, attribute))


def gain_award(update: QStarUpdate, resource_id: str, amount: int) -> None:
    if resource_id == "xp":
        gain_xp(update, amount)
    else:
        update.set_resource(resource_id, min(MOST_POINTS, update.stats[resource_id] + amount))


def step_problems(stats: QStarStats, key: str, *, at_creation: bool = False) -> list[Problem]:
    """Why the next step of an attribute or a skill cannot be bought."""
    book, steps, barrier = stats.book, stats.steps, stats.steps.barred_by(key)
    budget_id = budget_for(book, key, at_creation=at_creation)
    budget, left = book.game.budgets[budget_id], spending(stats, budget_id).left
    step = steps.starting(key) if at_creation else steps.lasting(key)
    cost = steps.next_price(key, at_creation=at_creation)
    return [
        *problem_unless(not barrier, "step-barred", book.pool_address(key), source=barrier),
        *problem_unless(step < book.top_step, "at-top-die", sides=book.game.dice[-1], see=budget.see),
        *problem_unless(
            cost <= left, "too-few-points", name=budget.name, cost=cost, held=left, see=budget.see
        ),
    ]


def paying_budget(stats: QStarStats, key: str) -> str:
    """The budget for a step that is bought in play. Attribute Points from levels go before starting ones."""
    if key in stats.book.skills:
        return "skills"
    starting, price = spending(stats, "starting-attributes"), stats.steps.next_price(key)
    from_levels = spending(stats, "attributes").left - starting.left
    return "starting-attributes" if from_levels < price <= starting.left else "attributes"


def raises_health(stats: QStarStats, key: str) -> bool:
    """A point left over from creation is no level-up, so it earns no second Health roll."""
    return key == stats.book.game.health_attribute and paying_budget(stats, key) == "attributes"


def buy_step(update: QStarUpdate, key: str) -> None:
    stats, character = update.stats, update.character
    budget, price = paying_budget(stats, key), stats.steps.next_price(key)
    update.object_to(step_problems(stats, key))
    update.set_points(budget, key, character.points_in(budget).get(key, 0) + 1)
    update.emit(events.StepBought(budget, price))
    if budget == "skills":
        update.change(skill_points_spent=character.skill_points_spent + price)
    if raises_health(stats, key):
        gain = roll_for_health(update, Die(update.book.sides(stats.steps.lasting(key) + 1)))
        update.change(health_gains=(*character.health_gains, gain))
        update.emit(events.HealthRolled(gain, update.stats.max_health, is_gain=True))


def roll_for_health(update: QStarUpdate, die: Die) -> int:
    roll = roll_amount(die, update.dice("health"))
    update.emit(DiceRolled("health", roll.dice, roll.total))
    update.emit(events.RollJudged(roll.total, None, False, None, die))
    return roll.total


def perk_problems(stats: QStarStats, perk: Perk) -> list[Problem]:
    """Why a perk cannot be bought."""
    cost, held, address = stats.book.number(perk.cost), stats["influence"], f"perks/{perk.id}"
    return [
        *problem_unless(perk.id not in stats.perks, "perk-held", address),
        *problem_unless(stats.qualifies_for(perk), "perk-needs", address),
        *problem_unless(cost <= held, "perk-too-dear", address, cost=cost, held=held),
    ]


def buy_perk(update: QStarUpdate, perk_id: str) -> None:
    perk = update.book.perks[perk_id]
    update.object_to(perk_problems(update.stats, perk))
    update.set_pick("perks", *update.character.picked_ids("perks"), perk_id)
    update.gain("influence", -update.book.number(perk.cost))


def grant_perk(update: QStarUpdate, perk_id: str) -> None:
    """A perk is held once, so one that was bought becomes the gift."""
    update.require(perk_id not in update.stats.perks, "perk-held", f"perks/{perk_id}")
    update.set_pick("perks", *(key for key in update.character.picked_ids("perks") if key != perk_id))
    update.set_pick("granted-perks", *update.character.picked_ids("granted-perks"), perk_id)


def lose_perk(update: QStarUpdate, perk_id: str) -> None:
    """A perk that was both bought and granted is lost in one step."""
    for pick in ("perks", "granted-perks"):
        if perk_id in update.character.picked_ids(pick):
            update.toggle_pick(pick, perk_id)
