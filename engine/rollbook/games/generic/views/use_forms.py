"""The form that uses an entry or makes a roll, and the button on a sheet that leads to it."""

from contextlib import suppress
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.use_values import best_stat
from rollbook.games.generic.rules.uses import BONUS, STAT, Usable, Use
from rollbook.games.generic.views import roll_forms
from rollbook.games.generic.views.descriptions import stat_name, stat_text, use_name
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.games.generic.views.words import Words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Problem, limits
from rollbook.rules.names import TARGET, Options
from rollbook.rules.play import call
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import DicePool
from rollbook.rules.views.descriptions import modifier_words
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Button
from rollbook.rules.words import capital, counted, joined, number_text, signed, whole_percent

_MOST_SIDE_BY_SIDE = 8


def usable_options(book: GenericBook) -> Options:
    entries = {key: each for key, each in book.by_id.items() if book.is_usable(each)}
    rolls = {
        key: each.name
        for key, each in book.game.rolls.items()
        if not Usable(book, None, key).stand_in().entry
    }
    return {**rolls, **entries}


def _odds_with(
    stats: GenericStats, usable: Usable, form: Form, stat: str, target: GenericStats | None
) -> str:
    with suppress(RollbookError):
        check = uses.check_of(stats, roll_forms.ask_use(stats, usable, Form(form.values), stat, target))
        for _, chance in roll_forms.outlook(stats.book, check).chances[:1] if check else ():
            return whole_percent(chance)
    return ""


def filled_use(stats: GenericStats, usable: Usable, form: Form, target: GenericStats | None = None) -> Use:
    book, options, stat, learns = stats.book, usable.stat_options(), best_stat(stats, usable), ""
    if len(options) > 1:
        stat = form.choice("stat", "Stat", {key: stat_name(book, key) for key in options}, stat)
    if 1 < len(options) <= _MOST_SIDE_BY_SIDE:
        notes = {
            key: joined(stat_text(stats, key), _odds_with(stats, usable, form, key, target))
            for key in options
        }
        form.side_by_side("stat", notes)
    if usable.entry and usable.entry.learns:
        home, learnable = book.game.collections[usable.entry.learns], usable.learnable(stats)
        if not learnable:
            raise RollbookError(f"You already have all the {home.name}.")
        learns = form.choice("learns", home.singular, learnable)
    return replace(roll_forms.ask_use(stats, usable, form, stat, target), learns=learns)


def use_plan(stats: GenericStats, usable: Usable, use: Use) -> Plan:
    book, check = stats.book, uses.check_of(stats, use)
    chosen = use.learns or (use.stat if len(usable.stat_options()) > 1 else "")
    title = f"{use_name(usable)} ({stat_name(book, chosen)})" if chosen else use_name(usable)
    plan = Plan(title, call(uses.use_entry, use), usable.link)
    if use.learns:
        plan = replace(plan, remarks=[plain(book, book.by_id[use.learns].summary)])
    if check is None:
        return plan
    outlook, cost = roll_forms.outlook(book, check), Words(book, usable).cost(uses.costs(stats, use))
    adjusted = stats.modifiers(*usable.adjusted_as) if BONUS in use.values else []
    return replace(
        plan,
        button=f"Roll {roll_forms.dice_name(check.dice)}",
        goal=capital(outlook.goal) or roll_forms.dice_name(check.dice),
        working=joined(
            f"{stat_name(book, use.stat)} {stat_text(stats, use.stat)}" if use.stat else "",
            *(modifier_words(book, each) for each in adjusted),
        ),
        chances=outlook.chances,
        notes=[each for each in (cost and f"This costs {cost}.", outlook.note) if each],
    )


def use(stats: GenericStats, form: Form) -> Plan:
    usable = Usable.named(stats.book, form.choice("entry", "What to use", usable_options(stats.book)))
    return use_plan(stats, usable, filled_use(stats, usable, form))


def _needs_answers(usable: Usable) -> bool:
    """Whether a tap should open the form, since the roll would otherwise go by a guess."""
    is_guessed = any(
        not each.switch and not each.minimum < 0 == each.first for each in usable.inputs.values()
    )
    has_choice = len(usable.stat_options()) > 1 or any(name.startswith(TARGET) for name in usable.read())
    return is_guessed or has_choice or not usable.roll


def _uses_left(stats: GenericStats, usable: Usable) -> str:
    limited = [each for each in (usable.entry.limits if usable.entry else ()) if each.uses is not None]
    left = [limits.uses_left(stats, each, usable.id) for each in limited if each.per != limits.COOLDOWN]
    return f"{counted(min(left), 'use')} left" if left else ""


def standing_problems(stats: GenericStats, usable: Usable, filled: Use) -> list[Problem]:
    """The problems that no answer in the form would mend."""
    needed = usable.entry.use_requires if usable.entry else None
    read = stats.book.names_in(each.predicate for each in needed.leaves()) if needed else []
    is_open = any(name in filled.values for name in read) and (
        usable.inputs or usable.stat_options()[1:] or usable.has_target
    )
    return [
        each
        for each in uses.problems(stats, filled)
        if not (is_open and each.code == "use-requirement-unmet")
    ]


def pool(stats: GenericStats, usable: Usable, *, is_brief: bool = False) -> DicePool:
    """A brief one is a tile with a rating on it. Its odds are those of the form as it opens."""
    book, entry, args = stats.book, usable.entry, {"entry": usable.id}
    asks, form, stat = _needs_answers(usable), Form({}), best_stat(stats, usable)
    button = Button(usable.name, "use", args, asks=asks)
    try:
        filled = roll_forms.ask_use(stats, usable, form, stat)
        check, costs = uses.check_of(stats, filled), uses.costs(stats, filled)
    except RollbookError as error:
        return DicePool(
            label=usable.name,
            link=usable.link,
            warning=capital(error.message),
            tap=replace(button, asks=True),
        )
    # Odds against a target that nobody has named would be made up.
    is_known = check is not None and not any(name.startswith(TARGET) for name in usable.read_by_roll())
    outlook = roll_forms.outlook(book, check) if check and is_known else roll_forms.Outlook("", [])
    problems = GenericNarrator(book).texts(standing_problems(stats, usable, filled))
    is_short = any(stats.amount_of(key) < amount for key, amount in costs.items())
    stat_words = stat_name(book, stat) if len(usable.stat_options()) > 1 else ""
    price = Words(book, usable).cost(costs)
    varies = stat_words and not check and STAT in book.names_in(usable.cost.values())
    details = [
        f"With {stat_words}" if check and stat_words else "",
        price and f"Costs {price}{f' for {stat_words}' if varies else ''}",
        _uses_left(stats, usable),
    ]
    row = DicePool(
        label=use_name(usable),
        value=roll_forms.dice_name(check.dice) if check else "",
        detail=joined(
            plain(book, entry.summary) if entry else "", *(f"{each}." for each in details if each), by=" "
        ),
        odds=whole_percent(outlook.chances[0][1]) if outlook.chances else "",
        goal=outlook.goal or next((label for label, _ in outlook.chances), ""),
        warning=" ".join(problems),
        is_dim=bool(problems) or is_short,
        link=usable.link,
        tap=button,
        options=None if asks or not form.shown else asking(f"Options for {usable.name}", "use", args),
    )
    return _as_tile(stats, usable, row, filled.values.get(BONUS, 0)) if is_brief else row


def _as_tile(stats: GenericStats, usable: Usable, row: DicePool, bonus: int) -> DicePool:
    """A pool shows the dice to pick up, which a bonus or an empty pool may make other than its rating."""
    tile = replace(row, goal="", warning="")
    if row.value and stats.book.ratings[usable.id].kind == "pool":
        return replace(tile, detail=f"Rating {number_text(stats[usable.id])}")
    return replace(
        tile, value=stat_text(stats, usable.id), detail=f"{signed(bonus)} to rolls" if bonus else ""
    )
