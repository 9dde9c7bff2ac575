"""Shopping from the command line."""

import json


def test_the_shop_lists_buys_and_sells(rollbook, book):
    suit = max(book.armor.values(), key=lambda each: each.price)
    rollbook(
        "character", "new", "--ready-made", "Wren", "--game", "death-shatter", "--equipped", "--out", "w.json"
    )
    worn = json.loads(rollbook("character", "show", "w.json", "--json"))["values"]["armor"]
    heading, line = rollbook("character", "shop", "w.json", *suit.name.split()).splitlines()
    assert heading.startswith("Armor (") and worn
    assert f"{suit.name} (our starter kit): {suit.price:,} credits" in line
    assert f"Armor {worn} → {suit.value}" in line
    assert "--allow" in rollbook("character", "do", "w.json", "buy", *suit.name.split(), code=2)
    rollbook("character", "do", "w.json", "buy", *suit.name.split(), "free=yes")
    assert f"Credits 0 → {suit.price // 2:,}." in rollbook("character", "do", "w.json", "sell", suit.name)
