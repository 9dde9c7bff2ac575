"""Pieces of screens that every game uses: stats, steppers, picks, notes and table settings."""

from collections.abc import Iterable, Sequence

from rollbook.rules.content import Entry, Rulebook
from rollbook.rules.content.prose import plain
from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.mechanics.state import LONGEST_LINE, LONGEST_TEXT, Saved
from rollbook.rules.views.components import DicePool, Portrait
from rollbook.rules.views.descriptions import source_lines
from rollbook.rules.views.forms import Control
from rollbook.rules.views.screens import Args, Block, Button, Item
from rollbook.rules.words import joined, number_text


def asking(label: str, action: str, args: Args | None = None) -> Button:
    """A button that opens its action's form."""
    return Button(label, action, args or {}, asks=True)


def stat_item(stats: Stats, stat_id: str, warning: str = "") -> Item:
    """A declared stat, which unfolds to show where it comes from."""
    stat, value = stats.book.stats[stat_id], stats.value(stat_id)
    shown = joined(number_text(value.total), stat.unit, by=" ")
    return Item(
        label=stat.name,
        value=shown,
        sources=source_lines(stats.book, value),
        link=stat.see or "",
        warning=warning,
    )


def out_of(amount: int, most: int) -> str:
    """For example "9/12"."""
    return f"{number_text(amount)}/{most}"


def meter_item(label: str, amount: int, most: int, tap: Button | None = None, warning: str = "") -> Item:
    return Item(
        label=label,
        value=out_of(amount, most),
        meter=(max(0, amount), most),
        tap=tap,
        warning=warning,
    )


def entry_item(book: Rulebook, collection: str, entry: Entry) -> Item:
    """An entry's name and summary, linked to its page."""
    return Item(label=entry.name, detail=plain(book, entry.summary), link=f"{collection}/{entry.id}")


def stepped(item: Item, action: str, less: Args | None, more: Args | None) -> Item:
    """Puts a minus and a plus round a value. Each takes the action's arguments, or None to leave it out."""
    return with_fields(
        item,
        less=None if less is None else Button(f"Lower {item.label}", action, less),
        more=None if more is None else Button(f"Raise {item.label}", action, more),
    )


def pinnable(stats: Stats, pool: DicePool) -> DicePool:
    """Gives a pool the button that pins it. Its `link` is what is pinned."""
    is_pinned = pool.link in stats.character.pins
    label = f"{'Unpin' if is_pinned else 'Pin'} {pool.label}"
    button = Button(label, "pin", {"entry": pool.link, "pinned": int(not is_pinned)})
    return with_fields(pool, pin=button, is_pinned=is_pinned)


def printed_list(title: str, items: Sequence[Item], rows: int) -> Block:
    """A list on paper, with blank lines that bring it to about so many rows."""
    return Block(title=title, items=[*items, Item(label="", lines=max(1, rows - len(items)))])


def name_item(saved: Saved, label: str = "Name") -> Item:
    control = Control(id="text", label=label, kind="line", value=saved.name, maximum=LONGEST_LINE)
    return Item(label=label, control=control, tap=Button(label, "rename"))


def note_item(character: Character, key: str, label: str, *, long: bool = True) -> Item:
    """A field to write in. Its key is one of the game's `sheet_fields`, or a draft entry's address."""
    longest = LONGEST_TEXT if long else LONGEST_LINE
    text = character.notes.get(key, "")
    control = Control(id="text", label=label, kind="text" if long else "line", value=text, maximum=longest)
    return Item(label=label, control=control, tap=Button(label, "write", {"field": key}))


def about_block(book: Rulebook, character: Character, title: str = "Who you are") -> Block:
    notes = [
        note_item(character, key, each.name, long=each.lines > 1)
        for key, each in book.game.sheet_fields.items()
    ]
    return Block(title=title, items=[name_item(character), Portrait(label="Portrait"), *notes])


def printed_notes(book: Rulebook, character: Character | None, *, long: bool) -> list[Item]:
    """The short or the long fields for paper, with lines to write on where they are empty."""
    notes = character.notes if character else {}
    return [
        Item(label=each.name, detail=notes.get(key, ""), lines=0 if key in notes else each.lines)
        for key, each in book.game.sheet_fields.items()
        if (each.lines > 1) == long
    ]


def settings_blocks(book: Rulebook, saved: Saved, only: Iterable[str] | None = None) -> list[Block]:
    return [
        Block(
            title=f"Table setting: {setting.name}",
            is_folded=True,
            items=[
                Item(
                    label=plain(book, text),
                    detail=""
                    if key != setting.default
                    else "House rule"
                    if setting.homebrew
                    else "Our default"
                    if book.game.is_ours(setting, "default")
                    else "Default",
                    is_homebrew=bool(setting.homebrew) and key == setting.default,
                    chosen=saved.setting(book, setting.id) == key,
                    tap=Button(setting.name, "setting", {"setting": setting.id, "option": key}),
                )
                for key, text in setting.options.items()
            ],
        )
        for setting in (book.settings[key] for key in (book.settings if only is None else only))
    ]


def portrait_block() -> Block:
    """On paper, the portrait or a box to draw one in."""
    return Block(title="Portrait", items=[Portrait(label="")])
