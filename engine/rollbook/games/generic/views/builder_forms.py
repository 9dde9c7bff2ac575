"""The builder's choices: picks, ratings, points and rolled stats."""

from rollbook.errors import RollbookError
from rollbook.games.generic.rules import creation
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.games.generic.views.descriptions import rating_text, stat_name
from rollbook.rules.play import call
from rollbook.rules.play.finishing import MOST_POINTS
from rollbook.rules.views.common_forms import with_lost
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import capital

# Stands for the rolled stats that are in no collection.
OTHER_STATS = "other-stats"


def pick(stats: GenericStats, form: Form) -> Plan:
    book = stats.book
    pick_id = form.choice("pick", "Choice", {key: each.name for key, each in book.game.picks.items()})
    name, held = capital(book.game.picks[pick_id].name), stats.character.picks.get(pick_id, ())
    key = form.choice("entry", name, with_lost(book.entries_of(book.game.picks[pick_id].collection), held))
    title = f"{name}: {'not ' if creation.takes_back(stats, pick_id, key) else ''}{stat_name(book, key)}"
    return Plan(title, call(creation.choose, pick_id, key), is_quiet=True)


def set_stat(stats: GenericStats, form: Form) -> Plan:
    """Sets a rating that is shared out or chosen freely. A button may send a change `by` so many steps."""
    book = stats.book
    settable = {
        key: book.by_id[key]
        for key, each in book.ratings.items()
        if each.array or each.arrange or creation.is_set_freely(book, book.homes[key])
    }
    key = form.choice("stat", "Stat", settable)
    rating = book.ratings[key]
    by = form.stepper("by", "Change", 0, -1, 1) if "by" in form.values else 0
    value = form.stepper(
        "value", "Value", rating.value_at(stats[f"base.{key}"] + by), rating.low, rating.high
    )
    rolled = [stats.character.bases.get(each) for each in book.entries_of(book.homes[key])]
    allowed = rating.array or (rolled if rating.arrange else rating.steps if rating.is_step_die else [value])
    if value not in allowed:
        raise RollbookError(
            f"{rating_text(rating, value)} is not one of the values that {stat_name(book, key)} can take"
        )
    return Plan(
        f"{stat_name(book, key)}: {rating_text(rating, value)}",
        call(creation.set_base, key, value),
        is_quiet=True,
    )


def spend_points(stats: GenericStats, form: Form) -> Plan:
    book = stats.book
    budget_id = form.choice("budget", "Points", {key: each.name for key, each in book.game.budgets.items()})
    spent = stats.character.points_in(budget_id)
    rated = {
        key: book.by_id[key]
        for key in book.stats_named(book.game.budgets[budget_id].collections)
        if key in book.ratings
    }
    key = form.choice("stat", "Stat", with_lost(rated, spent))
    # A button sends a change and not a total, so that two quick taps both count.
    by = form.stepper("by", "Change", 0, -MOST_POINTS, MOST_POINTS) if "by" in form.values else 0
    points = form.stepper("points", "Points", spent.get(key, 0) + by, 0, MOST_POINTS)
    return Plan(
        f"Points on {stat_name(book, key)}: {points}",
        call(GenericUpdate.set_points, budget_id, key, points),
        is_quiet=True,
    )


def rolled_groups(stats: GenericStats) -> dict[str, dict[str, int | str]]:
    """The dice of each rolled stat, by its collection."""
    book, groups = stats.book, dict[str, dict[str, int | str]]()
    for key, dice in book.starting_dice.items():
        groups.setdefault(book.homes[key] if key in book.ratings else OTHER_STATS, {})[key] = dice
    return groups


def roll_stats(stats: GenericStats, form: Form) -> Plan:
    groups, collections = rolled_groups(stats), stats.book.game.collections
    names = {key: collections[key].name if key in collections else "starting values" for key in groups}
    key = form.choice("group", "What to roll", names)
    missing = {stat: dice for stat, dice in groups[key].items() if stat not in stats.character.bases}
    return Plan(f"Roll {names[key]}", call(creation.roll_stats, missing or groups[key]), button="Roll")
