"""The builder's rules, and random characters. Going back on one choice never removes another."""

from collections.abc import Iterable, Iterator

from rollbook.dice.source import DiceSource
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.growth import roll_for_health, step_problems
from rollbook.games.qstar.rules.problems import health_problems
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.steps import budget_for
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics.picks import most_picks, pick_at_random
from rollbook.rules.play import CommandContext


def toggle_trait(update: QStarUpdate, trait_id: str) -> None:
    held, most = update.character.picked_ids("traits"), most_picks(update.stats, "traits")
    update.require(trait_id in held or most is None or len(held) < most, "no-more-traits", most=most)
    update.toggle_pick("traits", trait_id)


def move_starting_step(update: QStarUpdate, key: str, by: int) -> None:
    if by > 0:
        update.object_to(step_problems(update.stats, key, at_creation=True))
    bought = update.stats.steps.bought(key, at_creation=True)
    update.set_points(budget_for(update.book, key, at_creation=True), key, max(0, bought + by))


def refund_perk(update: QStarUpdate, perk_id: str) -> None:
    update.toggle_pick("perks", perk_id)
    update.gain("influence", update.book.number(update.book.perks[perk_id].cost))


def roll_starting_health(update: QStarUpdate) -> None:
    die = update.stats.starting_health_die
    update.require(update.character.health_die != die.sides, "health-already-rolled")
    total = roll_for_health(update, die)
    update.change(health_die=die.sides, health_roll=total)
    update.emit(events.HealthRolled(total, update.stats.max_health, is_gain=False))


def starting_amount(stats: QStarStats, key: str) -> int:
    """How much of an Acquisition a new character has, before paying for perks and gear."""
    return stats.book.number(stats.book.acquisitions[key].start, {"level": 1}) + stats[f"bonus-{key}"]


def random_build(blank: QStarStats, source: DiceSource) -> dict[str, object]:
    """A build file for a legal character, with every point spent."""
    book, update = blank.book, QStarUpdate(blank, CommandContext())
    traits = [pick_at_random(list(book.traits), source) for _ in range(book.number("most-traits"))]
    update.set_pick("traits", *traits)
    update.set_pick("race", pick_at_random(list(book.races), source))
    while options := _attribute_options(update.stats) or _skill_options(update.stats):
        move_starting_step(update, pick_at_random(options, source), 1)
    stats, character = update.stats, update.character
    influence = starting_amount(stats, "influence")
    perks = [
        key
        for key, perk in book.perks.items()
        if key not in stats.perks and stats.qualifies_for(perk) and book.number(perk.cost) <= influence
    ]
    return {
        "name": pick_at_random(book.game.names, source),
        "race": character.picked("race"),
        "traits": character.picked_ids("traits"),
        "attributes": {key: stats[key] for key in character.points_in("starting-attributes")},
        "skills": {key: stats[key] for key in character.points_in("starting-skills")},
        "perks": [pick_at_random(perks, source)] if perks else [],
    }


def _affordable(stats: QStarStats, pools: Iterable[str], left: int) -> list[str]:
    """A die that a race or a trait has taken below the lowest is left there."""
    steps, top = stats.steps, stats.book.top_step
    return [
        key
        for key in pools
        if 0 <= steps.starting(key) < top and not steps.barred_by(key) and steps.next_price(key) <= left
    ]


def _attribute_options(stats: QStarStats) -> list[str]:
    return _affordable(stats, stats.book.attributes, stats["attribute-points"])


def _skill_options(stats: QStarStats) -> list[str]:
    """Weighted towards cheap steps in skills already begun, so that the character is good at something."""
    steps = stats.steps
    return [
        key
        for key in _affordable(stats, stats.book.skills, stats["skill-points"])
        for _ in range(max(1, (2 + 8 * steps.starting(key)) // steps.next_price(key) ** 3))
    ]


def affordable_steps(stats: QStarStats) -> Iterator[str]:
    """The attributes and skills that starting points can still raise, less any spent in play since."""
    for key in stats.book.pools:
        if not (step_problems(stats, key, at_creation=True) or step_problems(stats, key)):
            yield key


def finish(update: QStarUpdate) -> None:
    """Our advice for the choices that are left: even attributes, and the skills that are begun or handy."""
    book = update.book
    if update.character.picked("race") not in book.races:
        update.set_pick("race", next(iter(book.races)))
    favored = [*(key for key in book.skills if update.stats.steps.starting(key) > 0), *book.game.handy_skills]

    def need(key: str) -> tuple[bool, bool, int, int]:
        steps = update.stats.steps
        is_other = key in book.skills and (key not in favored or update.stats.die(key).modifier < 0)
        return key in book.skills, is_other, steps.next_price(key, at_creation=True), steps.starting(key)

    while options := list(affordable_steps(update.stats)):
        move_starting_step(update, min(options, key=need), 1)
    if health_problems(update.stats):
        roll_starting_health(update)
