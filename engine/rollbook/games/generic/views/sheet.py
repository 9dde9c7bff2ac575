"""The live sheet's screens."""

from dataclasses import replace

from rollbook.games.generic.model import GameEntry, GenericBook
from rollbook.games.generic.model.book import ADVANCES, CONDITIONS, FOES
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views import gear, items
from rollbook.games.generic.views.clocks import clock_block
from rollbook.games.generic.views.descriptions import stat_name
from rollbook.games.generic.views.sheet_forms import moments
from rollbook.games.generic.views.use_forms import pool
from rollbook.rules.views.blocks import about_block, asking, entry_item, settings_blocks
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.views.vitals import effect_chips
from rollbook.rules.words import joined

MOST_IN_VIEW = 3


def is_defining(book: GenericBook, pick_id: str) -> bool:
    """Whether it is a free choice of one, such as a playbook, which says who a character is."""
    pick = book.game.picks[pick_id]
    entries = book.entries_of(pick.collection)
    is_open = pick.where == 1 and not any(each.requires or book.is_gear(each.id) for each in entries.values())
    return pick.most == 1 and is_open


def defining_entries(stats: GenericStats) -> list[GameEntry]:
    book = stats.book
    picked = (stats.character.picked(key) for key in book.game.picks if is_defining(book, key))
    return [book.by_id[key] for key in picked if key in book.by_id]


def subtitle(stats: GenericStats) -> tuple[str, str]:
    """The line under the name, and the emblem."""
    entries = defining_entries(stats)[:2]
    return joined(*(each.name for each in entries)) or stats.book.game.name, next(
        (each.emblem for each in entries if each.emblem), ""
    )


def sheet(stats: GenericStats) -> Screen:
    book, character, (line, emblem) = stats.book, stats.character, subtitle(stats)
    status = [
        items.resource_tile(stats, key) for key in items.shown_resources(stats) if key not in book.ratings
    ]
    status += [replace(each, sources=[]) for each in items.derived_items(stats)]
    tabs = [
        Tab("play", "Play", lambda: _play(stats)),
        Tab("at-table", "", lambda: _play(stats, at_table=True), "open"),
    ]
    if book.game.inventory:
        tabs.append(Tab("gear", "Gear", lambda: gear.gear_blocks(stats), "folded"))
    if gear.has_shop(book):
        tabs.append(gear.SHOP.tab(stats))
    return Screen(
        subtitle=line,
        emblem=emblem,
        health=items.health_bar(stats) if book.game.health else None,
        status=status[:MOST_IN_VIEW],
        chips=effect_chips(stats, lambda each: asking(each.name, "set-condition", {"condition": each.id})),
        tabs=[
            *tabs,
            Tab("advance", "Advance", lambda: _advance(stats), None if character.is_foe else "folded"),
            Tab("about", "About", lambda: [about_block(book, character), *settings_blocks(book, character)]),
        ],
    )


def held_entries(stats: GenericStats, collection: str) -> list[GameEntry]:
    return [each for each in stats.book.entries_of(collection).values() if uses.is_available(stats, each)]


def _rating_block(stats: GenericStats, collection: str) -> Block:
    book, character = stats.book, stats.character
    tiles = [
        pool(stats, Usable.named(book, key), is_brief=True)
        if book.is_usable(entry)
        else items.rating_item(stats, key)
        for key, entry in book.entries_of(collection).items()
        if not character.is_foe or book.stat_behind(key) in character.fixed
    ]
    return Block(title=book.game.collections[collection].name, layout="small-tiles", items=tiles)


def _play(stats: GenericStats, *, at_table: bool = False) -> list[Block]:
    book, character = stats.book, stats.character
    rated = [name for name, each in book.game.collections.items() if each.rating]
    held = {
        name: held_entries(stats, name) for name in book.game.collections if name not in (*rated, ADVANCES)
    }
    # Gear that does nothing when it is used is only on its own tab, and conditions have their own block.
    shown = {
        name: [
            each
            for each in entries
            if book.is_usable(each) or not (book.is_gear(each.id) or name == CONDITIONS)
        ]
        for name, entries in held.items()
    }
    active = [name for name, entries in shown.items() if any(map(book.is_usable, entries))]

    def listed(name: str) -> Block:
        home, entries = (
            book.game.collections[name],
            sorted(shown[name], key=lambda each: not book.is_usable(each)),
        )
        title = (
            "Its own action"
            if name == FOES
            else home.singular
            if len(entries) == 1 and name not in active
            else home.name
        )
        return Block(title=title, items=[_entry_item(stats, each) for each in entries])

    numbers = [*items.derived_items(stats), *(items.rating_item(stats, key) for key in book.ratings)]
    return [
        *(_rating_block(stats, name) for name in rated),
        *map(listed, active),
        Block(title="Other rolls", items=[pool(stats, each) for each in uses.loose_rolls(book)]),
        Block(
            title="Keeping track",
            items=[items.resource_item(stats, key) for key in items.shown_resources(stats)],
        ),
        *([] if at_table else [_conditions(stats)]),
        clock_block(book, character.clocks) if not character.is_foe else Block(),
        Block(title="Time passes", buttons=_time_buttons(book)),
        *(listed(name) for name in shown if name not in (*active, FOES)),
        Block(title="Where the numbers come from", items=numbers, is_folded=True),
    ]


def _entry_item(stats: GenericStats, entry: GameEntry) -> Item:
    book = stats.book
    if book.is_usable(entry):
        return pool(stats, Usable.named(book, entry.id))
    return entry_item(book, book.homes[entry.id], entry)


def _conditions(stats: GenericStats) -> Block:
    book, toggles = stats.book, []
    for key, entry in book.entries_of(CONDITIONS).items():
        item, is_held = entry_item(book, CONDITIONS, entry), stats.has_condition(key)
        if entry.when is None:
            button = Button(
                "Remove" if is_held else "Add", "condition", {"condition": key, "on": int(not is_held)}
            )
            toggles.append(replace(item, chosen=is_held, tap=button))
        elif is_held:
            toggles.append(item)
    return Block(
        title="Conditions",
        items=toggles,
        buttons=[asking("Add one for some turns", "set-condition")] if toggles and has_turns(book) else [],
    )


def has_turns(book: GenericBook) -> bool:
    """Whether anything in the game counts turns."""
    waited_for = {key for each in book.resources.values() for key in (*each.resets_at, *each.gains)}
    for entry in book.by_id.values():
        following = book.consequences_of(entry, book.game.rolls.get(book.roll_of(entry)))
        lasting = [each.lasting for each in following if each.lasting]
        if entry.turns is not None or any(each.turns is not None for each in lasting):
            return True
        waited_for |= {
            *entry.until,
            *(each.per for each in entry.limits),
            *(each.until or "" for each in lasting),
        }
        waited_for |= {"turn" for each in entry.adjusts if book.game.turns.damage in each.to}
    return not waited_for.isdisjoint(("turn", "turn-end", "cooldown"))


def _time_buttons(book: GenericBook) -> list[Button]:
    turn = [Button("Next turn", "next-turn")] if has_turns(book) else []
    return [*turn, *(asking(name, "moment", {"moment": key}) for key, name in moments(book).items())]


def _advance(stats: GenericStats) -> list[Block]:
    book, character = stats.book, stats.character
    advances = book.entries_of(ADVANCES)
    paid_with = dict.fromkeys(key for each in advances.values() for key in each.cost if key in book.resources)
    learned = [
        Item(
            label=stat_name(book, key),
            link=book.address(key),
            buttons=[asking("Remove", "forget", {"entry": key})],
        )
        for key in character.learned
    ]
    taken = [
        Item(label=stat_name(book, key), value=f"× {count}")
        for key, count in character.taken.items()
        if key in advances
    ]
    return [
        Block(items=[items.resource_item(stats, key) for key in paid_with]),
        Block(
            title=book.game.collections[ADVANCES].name if advances else "",
            items=[pool(stats, Usable.named(book, key)) for key in advances],
        ),
        Block(title="Taken so far", items=[*taken, *learned]),
        Block(
            title="By the GM's word",
            note="For a lasting change that comes from the story.",
            buttons=[asking("Change a stat", "change-stat")] if book.stats else [],
        ),
    ]
