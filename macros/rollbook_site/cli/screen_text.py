"""One of the engine's screens as lines for a terminal."""

from collections.abc import Iterator

from rollbook.rules.request import Json
from rollbook.rules.words import joined


def status_line(view: Json) -> str:
    # The item that holds the page's "Next turn" button says nothing by itself.
    shown = (item for item in view["status"] if not item.keys() & {"tap", "buttons"})
    return joined(*(joined(item["label"], item.get("value"), item.get("detail"), by=" ") for item in shown))


def block_lines(view: Json) -> Iterator[str]:
    """The blocks of the open tab, without their buttons."""
    for block in view["blocks"]:
        # The ready-made characters are only buttons that seat them.
        is_menu = any(item.get("tap", {}).get("action") == "@ready-made" for item in block.get("items", ()))
        # Only a page works a rating out.
        items = [item for item in block.get("items", ()) if item.get("kind") != "rating"]
        if (block.get("note") or items) and not is_menu:
            yield ""
            yield from filter(None, [block.get("title"), block.get("note")])
            for item in items:
                yield from _map_lines(item) if item.get("kind") == "map" else [_item_line(item)]


def _item_line(item: Json) -> str:
    label, value = item["label"], item.get("value")
    if health := item.get("health"):
        value = f"{health['label']} {health['value']}"
    if item.get("side") == "foe":
        label += " (foe)"
    if control := item.get("control"):
        value = dict(control.get("options", ())).get(control["value"], control["value"])
    chips = (joined(chip["label"], chip.get("value"), by=" ") for chip in item.get("chips", ()))
    about = joined(value and str(value), item.get("detail"), item.get("warning"), *chips)
    return f"{'>' if item.get('is_turn') else ' '} {joined(label, about, by=': ')}"


def _map_lines(item: Json) -> Iterator[str]:
    yield f"  {joined(item['label'], item.get('detail'))}"
    for token in item.get("tokens", ()):
        yield f"{'>' if token.get('is_turn') else ' '} {token['label']}: {token['square']}"
    if walls := item.get("walls"):
        yield f"  Walls: {' '.join(walls)}"
