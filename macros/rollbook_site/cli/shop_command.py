"""`rollbook character shop`: the sheet's shop, as text."""

import argparse
import json
from collections.abc import Iterator, Sequence

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.play.table import read_character
from rollbook.rules.request import Json
from rollbook.rules.views.shop_entrance import shop_tab
from rollbook.rules.words import joined
from rollbook_site.cli.output import print_text
from rollbook_site.cli.playing import Player
from rollbook_site.cli.save_files import SaveSource


def show_shop(arguments: argparse.Namespace) -> None:
    source = SaveSource(arguments.file, "character")
    player = Player.of(source, arguments.content)
    save, kit = player.ask("open", save=source.save)["save"], code_for(player.book.game.id).characters
    tab = shop_tab(kit.sheet(read_character(player.book, kit.stats, save["character"])))
    if tab is None:
        raise RollbookError(f"{player.book.game.name} has nothing for sale to this character")
    blocks = player.ask("view", save=save, tab=tab.id)["blocks"]
    shown = [each for block in blocks if (each := _narrowed(block, arguments.words))]
    if arguments.json:
        print_text(json.dumps({"blocks": shown}))
    elif shown:
        print_text(*(line for block in shown for line in _lines(block)))
    else:
        print_text(f"Nothing in the shop matches '{' '.join(arguments.words)}'.")


def _narrowed(block: Json, words: Sequence[str]) -> Json | None:
    """The block with only the items that have every word, or None if it has no such item."""
    items = [
        item
        for item in block.get("items", ())
        if all(word.lower() in f"{block.get('title')} {_line(item)}".lower() for word in words)
    ]
    return {**block, "items": items} if items else None


def _line(item: Json) -> str:
    source = (
        "homebrew" if item.get("is_homebrew") else "our starter kit" if item.get("is_starter_kit") else ""
    )
    name = joined(item["label"], source and f"({source})", by=" ")
    changes = "; ".join(item.get("changes", ()))
    parts = (item.get("cost"), item.get("value"), item.get("detail"), changes, item.get("warning"))
    return f"{name}: {joined(*parts)}"


def _lines(block: Json) -> Iterator[str]:
    yield joined(block.get("title"), block.get("note"), by=". ")
    yield from (f"  {_line(item)}" for item in block["items"])
