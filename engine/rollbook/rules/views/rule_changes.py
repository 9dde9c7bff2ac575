"""Tells a player which of their character's numbers the rules have changed since they last played."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import NamedTuple

from rollbook.rules.game_code import GameCode
from rollbook.rules.mechanics import Stats
from rollbook.rules.play import seen_numbers
from rollbook.rules.play.saves import Save
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import number_text

DISMISS = "dismiss-changes"
HEADING = "The rules have changed since you last played"


class Number(NamedTuple):
    """One number of a character. A game's `views/numbers.py` adds its own to the declared ones.

    `key` names it in a save. One that concerns an entry ends with the address, as `cost:skills/dodge` does,
    so that it follows `former_ids`. A number that `is_sparse` is usually 0, and is then left out of a save.
    """

    key: str
    label: str
    value: int
    link: str = ""
    words: Callable[[int], str] = number_text
    is_sparse: bool = False


def _numbers(code: GameCode, stats: Stats) -> Iterator[Number]:
    book = stats.book
    for key, resource in book.resources.items():
        # A resource that is also an entry, such as an Acquisition, may be renamed.
        name = resource.see if resource.see and key not in book.game.resources else key
        if (most := stats.maximum_of(key)) is not None:
            yield Number(f"max:{name}", f"{resource.name} maximum", most, resource.see or "")
        yield Number(f"now:{name}", resource.name, stats.amount_of(key), resource.see or "")
    for key, stat in book.game.stats.items():
        if not (key.startswith("max-") and key.removeprefix("max-") in book.resources):
            yield Number(key, stat.name, stats.value(key).total, stat.see or "")
    yield from import_module(f"{code.package}.views.numbers").numbers(stats)


def with_numbers_seen(code: GameCode, save: Save, stats: Stats) -> Save:
    """The save, once its player has seen these stats."""
    numbers = (each for each in _numbers(code, stats) if each.value or not each.is_sparse)
    return seen_numbers.remember(save, {each.key: int(each.value) for each in numbers})


def _changes(code: GameCode, save: Save, stats: Stats) -> Iterator[tuple[Number, str]]:
    """Each number that differs, with words such as "16 → 18"."""
    seen = seen_numbers.recalled(save)
    if seen is None:
        return
    moved_by: dict[str, int] = {}
    for number in _numbers(code, stats):
        before = seen.get(number.key, 0 if number.is_sparse else number.value)
        moved_by[number.key] = number.value - before
        # Full health rises with its maximum, which is one change and not two.
        follows_maximum = number.key.startswith("now:") and (
            moved_by.get(number.key.replace("now:", "max:", 1)) == moved_by[number.key]
        )
        if before != number.value and not follows_maximum:
            yield number, f"{number.words(before)} → {number.words(number.value)}"


def change_blocks(code: GameCode, save: Save, stats: Stats) -> list[Block]:
    """One block for the top of a screen, or none if nothing has changed."""
    rows = [
        Item(label=number.label, value=change, link=number.link)
        for number, change in _changes(code, save, stats)
    ]
    return [Block(title=HEADING, items=rows, buttons=[Button("Dismiss", DISMISS)])] if rows else []
