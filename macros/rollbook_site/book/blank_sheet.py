"""The blank character sheet, which is the one that the site prints."""

from typing import Any

from rollbook.api import Engine
from rollbook.rules.content import Rulebook
from rollbook_site.book.nodes import for_print

# A longer detail is a sentence of its own, and no longer a hint beside a number.
_LONGEST_HINT = 14


def blank_sheet(book: Rulebook) -> dict[str, Any]:
    game = book.game
    view = Engine({game.id: book}).answer({"op": "character.view", "game": game.id, "screen": "print"})
    blocks = [
        {
            "title": for_print(block.get("title", "")),
            "note": for_print(block.get("note", "")),
            "is_wide": block.get("is_wide", False),
            # The name has a line at the head of the sheet.
            "items": [_item(item) for item in block.get("items", ()) if item["label"] != "Name"],
        }
        for block in view["blocks"]
    ]
    return {"game": for_print(game.name), "blocks": blocks}


def _item(item: dict[str, Any]) -> dict[str, Any]:
    texts = {name: for_print(item.get(name, "")).strip() for name in ("label", "value", "detail")}
    if item.get("kind") == "portrait":
        shape = "portrait"
    elif set(texts["detail"]) - {"\u200b"} == {"☐"}:
        shape = "boxes"
    else:
        shape = "prose" if item.get("lines") or len(texts["detail"]) > _LONGEST_HINT else "number"
    return {**texts, "shape": shape, "lines": item.get("lines", 0)}
