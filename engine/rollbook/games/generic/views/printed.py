"""The sheet on paper, filled or blank."""

from rollbook.games.generic.model import GameEntry
from rollbook.games.generic.model.book import ADVANCES, CONDITIONS
from rollbook.games.generic.model.declarations import MOST_BOXES
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views import gear
from rollbook.games.generic.views.descriptions import stat_name, stat_text
from rollbook.games.generic.views.sheet import held_entries
from rollbook.games.generic.views.words import Words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import most_picks
from rollbook.rules.views.blocks import portrait_block, printed_list, printed_notes
from rollbook.rules.views.screens import Block, Item
from rollbook.rules.words import capital, joined

_LIST_ROWS = 4
_GEAR_ROWS = 10


def printed(stats: GenericStats, is_blank: bool) -> list[Block]:
    book, character = stats.book, stats.character

    def written(label: str, text: str) -> Item:
        return Item(label=label, detail=text, lines=0 if text else 1)

    def number(key: str) -> Item:
        resource, most = book.resources.get(key), stats.maximum_of(key) if key in book.resources else None
        has_boxes = resource and resource.style != "number" and most and most <= MOST_BOXES
        filled = 0 if is_blank else stats[key]
        boxes = "☒" * filled + "☐" * ((most or 0) - filled) if has_boxes else ""
        return Item(label=stat_name(book, key), value="" if is_blank else stat_text(stats, key), detail=boxes)

    def entry_line(entry: GameEntry) -> Item:
        usable = Usable.named(book, entry.id)
        dice = f"Roll {Words(book, usable).dice(usable.roll.dice)}." if usable.roll else ""
        return Item(label=entry.name, detail=joined(plain(book, entry.summary), dice, by=" "))

    single = {key: each for key, each in book.game.picks.items() if most_picks(stats, key) == 1}
    who = [
        written(capital(each.name), stat_name(book, character.picked(key)))
        for key, each in single.items()
        if not book.game.inventory or each.collection not in book.game.inventory.collections
    ]
    blocks = [
        Block(
            title="Who you are",
            items=[written("Name", character.name), *who, *printed_notes(book, character, long=False)],
        ),
        portrait_block(),
    ]
    others = [*book.game.resources, *(key for key, each in book.game.stats.items() if not each.hidden)]
    chosen_from = {each.collection for key, each in book.game.picks.items() if key not in single}
    chosen_from |= {each.learns for each in book.by_id.values() if each.learns}
    lists = []
    for name, home in book.game.collections.items():
        held = [
            each
            for each in held_entries(stats, name)
            if not (book.is_gear(each.id) or any(character.picked(key) == each.id for key in single))
        ]
        if home.rating:
            blocks.append(Block(title=home.name, layout="tiles", items=[*map(number, book.entries_of(name))]))
        elif name == CONDITIONS:
            marks = {
                key: "☒" if stats.has_condition(key) and not is_blank else "☐"
                for key in book.entries_of(name)
            }
            rows = [
                Item(label=f"{marks[key]} {each.name}", detail=plain(book, each.summary))
                for key, each in book.entries_of(name).items()
            ]
            lists.append(Block(title=home.name, items=rows))
        elif name in chosen_from:
            lists.append(printed_list(home.name, [*map(entry_line, held)], _LIST_ROWS))
        elif name != ADVANCES:
            lists.append(Block(title=home.name, items=[*map(entry_line, held)]))
    if book.game.inventory:
        carried = [gear.gear_item(stats, each) for each in character.gear]
        rows = [
            Item(label=each.label, detail=each.detail, value="" if each.value == "1" else f"× {each.value}")
            for each in carried
        ]
        lists.append(printed_list("Gear", rows, _GEAR_ROWS))
    notes = printed_notes(book, character, long=True)
    return [
        *blocks,
        Block(title="Keeping track", layout="tiles", items=[*map(number, others)]),
        *lists,
        Block(
            title="" if [each.label for each in notes] == ["Notes"] else "Notes", items=notes, is_wide=True
        ),
    ]
