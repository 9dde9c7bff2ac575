"""The builder's steps, which follow from the game's picks, ratings and budgets."""

from dataclasses import replace
from functools import partial

from rollbook.games.generic.model import GameEntry, Rating
from rollbook.games.generic.rules import creation
from rollbook.games.generic.rules.build_problems import least_picks, options_of, spare_values, unrolled
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views import gear, items
from rollbook.games.generic.views.builder_forms import OTHER_STATS, rolled_groups
from rollbook.games.generic.views.descriptions import field_texts, rating_text, stat_name, stat_text
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.games.generic.views.sheet import is_defining, subtitle
from rollbook.games.generic.views.words import Words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import most_picks, spending
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.views.blocks import asking, entry_item, stepped
from rollbook.rules.views.builder_cards import pick_cards, point_card
from rollbook.rules.views.builder_steps import BuilderScreen, BuildStep, builder_screen, name_step
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import capital, joined, listing

_UNFINISHED = ("pick-missing", "too-few-picks", "array-unused", "not-rolled")


def builder(stats: GenericStats) -> BuilderScreen:
    """A choice that nothing has to be met for, such as a playbook, comes before the stats."""
    book, character, (line, emblem) = stats.book, stats.character, subtitle(stats)
    picks = [key for key in book.game.picks if most_picks(stats, key) != 0 or key in character.picks]
    first = [key for key in picks if is_defining(book, key)]
    groups = rolled_groups(stats)
    steps = [
        *(_pick_step(stats, key) for key in first),
        *(
            _rating_step(stats, name, each.rating)
            for name, each in book.game.collections.items()
            if each.rating and not each.rating.fixed
        ),
        *(_pick_step(stats, key) for key in picks if key not in first),
        *([_rolled_step(stats, groups[OTHER_STATS])] if OTHER_STATS in groups else []),
        name_step(stats, "details"),
    ]
    has_points = any(
        spending(stats, key).left > 0
        for step in steps
        if step.id.startswith("stats-")
        for key in step.budgets
    )
    return builder_screen(
        stats,
        GenericNarrator(book),
        steps,
        subtitle=line,
        emblem=emblem,
        can_finish=has_points or any(each.code in _UNFINISHED for each in stats.open_problems()),
        numbers=partial(_numbers, stats),
    )


def _measure(stats: GenericStats) -> dict[str, int | str]:
    book = stats.book
    shown = [key for key, each in book.game.stats.items() if not each.hidden]
    numbers: dict[str, int | str] = {stat_name(book, key): stat_text(stats, key) for key in shown}
    numbers |= {
        stat_name(book, key): rating_text(each, stats[book.stat_behind(key)])
        for key, each in book.ratings.items()
    }
    for key, each in book.game.resources.items():
        numbers[each.name if each.maximum is None else f"Maximum {each.name}"] = (
            stats.number(book.resources[key].start) if each.maximum is None else stats.maximum_of(key) or 0
        )
    return numbers


def _numbers(stats: GenericStats) -> list[Block]:
    book = stats.book
    resources = [
        Item(label=each.name, value=stat_text(stats, key))
        for key, each in book.game.resources.items()
        if stats.holds(each.when)
    ]
    return [
        Block(title="Your numbers", items=[*resources, *items.derived_items(stats)]),
        Block(
            title="Your gear",
            items=[replace(gear.gear_item(stats, each), buttons=[]) for each in stats.character.gear],
        ),
    ]


def _budgets_of(stats: GenericStats, collection: str) -> list[str]:
    return [key for key, each in stats.book.game.budgets.items() if collection in each.collections]


def _pick_step(stats: GenericStats, pick_id: str) -> BuildStep:
    book, pick = stats.book, stats.book.game.picks[pick_id]
    home, least, most = (
        book.game.collections[pick.collection],
        least_picks(stats, pick_id),
        most_picks(stats, pick_id),
    )
    held = [book.by_id[key] for key in stats.character.picks.get(pick_id, ()) if key in book.by_id]
    if most == 1:
        question = f"Choose your {pick.name}" + ("" if least else ", if you want one")
    else:
        many = (
            "any"
            if most is None
            else str(most)
            if least == most
            else f"{least} to {most}"
            if least
            else f"up to {most}"
        )
        question = f"Choose {f'at least {least}' if most is None and least else many} of the {home.name}"
    return BuildStep(
        f"pick-{pick_id}",
        capital(pick.name) if most == 1 else home.name,
        partial(_pick_blocks, stats, pick_id),
        question=question,
        help=plain(book, home.summary),
        terms=[pick.see] if pick.see and "/" in pick.see else [],
        budgets=_budgets_of(stats, pick.collection),
        status=[]
        if most == 1
        else [Item(label="Chosen", value=f"{len(held)}{'' if most is None else f'/{most}'}")],
        settles=[pick_id, *(book.address(each.id) for each in held)],
        outcome=lambda: [entry_item(book, pick.collection, each) for each in held],
    )


def _pick_blocks(stats: GenericStats, pick_id: str) -> list[Block]:
    book, options, held = stats.book, options_of(stats, pick_id), stats.character.picks.get(pick_id, ())
    offered: list[Item] = []
    closed: list[Item] = []
    for key, card in pick_cards(stats, pick_id, "pick", "entry", _measure).items():
        entry, is_free = book.by_id[key], key in stats.chosen and key not in held
        missing = unmet(stats, entry.requires)
        if (key in options or key in held) and not is_free:
            needs = f"Only if {Words(book, Usable.named(book, key)).requirement(missing)}." if missing else ""
            changes = [*card.changes, *_comes_with(stats, entry)]
            shown = replace(
                card,
                changes=changes,
                warning=needs,
                tap=Button(entry.name, "pick", {"pick": pick_id, "entry": key}),
            )
            (closed if missing and key not in held else offered).append(shown)
    lost = [
        Item(
            label=key,
            warning="No longer in the rules.",
            buttons=[Button("Remove", "pick", {"pick": pick_id, "entry": key})],
        )
        for key in held
        if key not in book.by_id
    ]
    return [
        Block(items=[*offered, *lost]),
        Block(title="Not open to you", items=closed, is_folded=bool(offered)),
    ]


def _comes_with(stats: GenericStats, entry: GameEntry) -> list[str]:
    granted = [stats.book.name_at(each) for each in dict.fromkeys(entry.grants)]
    return [*field_texts(stats.book, entry), *([f"Comes with {listing(granted)}"] if granted else [])]


def _rating_step(stats: GenericStats, collection: str, rating: Rating) -> BuildStep:
    book, home, budgets = stats.book, stats.book.game.collections[collection], _budgets_of(stats, collection)
    keys = list(book.entries_of(collection))
    how = "Set"
    if rating.array:
        how = f"Share out {listing(rating_text(rating, each) for each in rating.array)} among"
    elif rating.roll is not None or budgets:
        how = "Roll" if rating.roll is not None else "Spend points on"
    return BuildStep(
        f"stats-{collection}",
        home.name,
        partial(_rating_blocks, stats, collection, rating),
        question=f"{how} your {home.name}",
        help=plain(book, home.summary),
        budgets=budgets,
        settles=[collection, *keys],
        outcome=lambda: [items.rating_item(stats, key) for key in keys],
    )


def _rating_blocks(stats: GenericStats, collection: str, rating: Rating) -> list[Block]:
    book, bases, budgets = stats.book, stats.character.bases, _budgets_of(stats, collection)
    keys, blocks = list(book.entries_of(collection)), []
    if rating.array or rating.roll is not None or not budgets:
        rolled = [bases[key] for key in keys if key in bases and rating.arrange]
        values = sorted({*rating.array, *rolled}, reverse=True)
        spare = [rating_text(rating, each) for each in spare_values(stats, collection)]
        note = (
            f"Still to place: {listing(spare)}."
            if spare
            else "Tap a value to swap it with the stat that has it."
            if values
            else ""
        )
        rows = [_rating_row(stats, key, rating, values) for key in keys]
        rolling = (
            []
            if rating.roll is None
            else [_roll_block(stats, collection, Words(book).dice(rating.roll) + " for each")]
        )
        blocks += [*rolling, Block(note=note, items=rows)]
    for budget in budgets:
        title = (
            capital(book.game.budgets[budget].name.partition("|")[0])
            if len(blocks) + len(budgets) > 1
            else ""
        )
        blocks.append(Block(title=title, items=[_point_card(stats, budget, key) for key in keys]))
    return blocks


def _rating_row(stats: GenericStats, key: str, rating: Rating, values: list[int]) -> Item:
    book, base = stats.book, stats.character.bases.get(key)
    is_free = creation.is_set_freely(book, book.homes[key])
    shown = rating_text(rating, stats[book.stat_behind(key)]) if base is not None or is_free else "–"
    extra = [f"{each.amount:+} {each.source}".replace("-", "−", 1) for each in stats.modifiers(key)]
    row = entry_item(book, book.homes[key], book.by_id[key])
    row = replace(
        row, value=shown, detail=joined(row.detail, f"Includes {listing(extra)}." if extra else "", by=" ")
    )
    if is_free:
        rank = stats[f"base.{key}"]
        less = {"stat": key, "by": -1} if rank > rating.rank_of(rating.low) else None
        return stepped(row, "set-stat", less, None if stats.is_at_maximum(key) else {"stat": key, "by": 1})  # type: ignore[arg-type]
    buttons = (
        Button(rating_text(rating, each), "set-stat", {"stat": key, "value": each}, is_primary=each == base)
        for each in values
    )
    return replace(row, buttons=list(buttons))


def _point_card(stats: GenericStats, budget_id: str, key: str) -> Item:
    def args(by: int) -> dict[str, int | str]:
        return {"budget": budget_id, "stat": key, "by": by}

    book = stats.book
    card = point_card(stats, budget_id, book.address(key), "points", args, _measure)
    card = replace(card, value=rating_text(book.ratings[key], stats[book.stat_behind(key)]))
    return replace(card, more=None, cost="", changes=[]) if stats.is_at_maximum(key) else card


def _roll_block(stats: GenericStats, group: str, dice: str) -> Block:
    if unrolled(stats).keys().isdisjoint(rolled_groups(stats)[group]):
        return Block(buttons=[asking("Roll again", "roll-stats", {"group": group})])
    roll = Button("Roll", "roll-stats", {"group": group}, hint=dice, is_primary=True)
    return Block(buttons=[roll, asking("Use real dice", "roll-stats", {"group": group})])


def _rolled_step(stats: GenericStats, dice: dict[str, int | str]) -> BuildStep:
    book = stats.book

    def rows() -> list[Item]:
        return [
            Item(
                label=stat_name(book, key),
                detail=Words(book).dice(text),
                value="–" if key in unrolled(stats) else stat_text(stats, key),
            )
            for key, text in dice.items()
        ]

    return BuildStep(
        "rolled",
        "Rolls",
        lambda: [_roll_block(stats, OTHER_STATS, ""), Block(items=rows())],
        question=f"Roll your {listing(stat_name(book, key) for key in dice)}",
        help="These are rolled once, for a new character.",
        settles=list(dice),
        outcome=rows,
    )
