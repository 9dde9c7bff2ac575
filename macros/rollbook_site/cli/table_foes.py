"""Reads the words after `table add-foes FILE`: a foe that has a stat block already, or a new one."""

from difflib import get_close_matches

from rollbook import RollbookError
from rollbook.rules.names import meant_id, slug
from rollbook.rules.request import Json
from rollbook.rules.views.forms import NEW
from rollbook_site.cli.action_words import bare_and_named
from rollbook_site.cli.playing import Player


def foe_request(player: Player, save: Json, words: list[str]) -> Json:
    bare, values = bare_and_named(words, ())
    try:
        known = dict(player.plan(save, "add-foes", {})["controls"][0]["options"])
    except RollbookError:
        # Neither the rules nor the table has a stat block yet.
        known = {}
    known = {
        key: name.removesuffix(" (homebrew)").removesuffix(" (starter kit)")
        for key, name in known.items()
        if key != NEW
    }
    count: dict[str, str] = {}
    if len(bare) > 1 and not meant_id(" ".join(bare), known):
        for at in (-1, 0):
            if not count and bare[at].isdecimal():
                count = {"count": bare.pop(at)}
    name = values.pop("name", " ".join(bare))
    if not name or name.isdecimal():
        raise RollbookError("name the foe, as in: add-foes FILE Guard 2")
    if block := meant_id(name, known):
        if own := [key for key in values if key != "count"]:
            raise RollbookError(
                f"{known[block]} already has a stat block, so it takes no '{own[0]}' here; give a different "
                "foe another name, or edit the table's own with: table do FILE stat-block NAME key=value"
            )
        return {"action": "add-foes", "args": {"block": block, **count, **values}}
    similar = get_close_matches(slug(name), {slug(each): each for each in known.values()}, n=1, cutoff=0.75)
    if similar and not values.keys() - {"count"}:
        raise RollbookError(
            f"there is no foe '{name[:60]}'; the nearest is '{similar[0]}'. "
            "To make a new stat block, give at least one of its numbers as key=value."
        )
    return {"action": "stat-block", "args": {"block": "new", "name": name, **count, **values}}


def with_new_block_told(request: Json, done: Json) -> Json:
    """The engine's answer, which for a new stat block also says what its other numbers were set to."""
    if request["action"] != "stat-block":
        return done
    assumed = {key: value for key, value in done["assumed"].items() if value is not None}
    left = " ".join(f"{key}={value}" for key, value in assumed.items() if key not in ("more", "count"))
    notes = [*done["notes"], f"Assumed: {left}"] if left else done["notes"]
    return {**done, "label": f"Saved a new stat block for {request['args']['name']}", "notes": notes}
