"""Ways to read the screens and forms that the mended skills add to."""

from functools import partial

from tests.support.scenarios import scenario

SIXES = [6] * 4


def at(place, *skills):
    return scenario("death-shatter", *(f"skills/{each}" for each in skills), at=place)


sheet, table = partial(at, "sheet"), partial(at, "table")


def notes(done):
    return " ".join(done["notes"])


def controls(form):
    return {each["id"]: each for each in form["controls"]}


def start_fight(gm, *names):
    """Starts a fight in this order. Ties are rolled from a seed, and then put right."""
    gm.do("start-fight", seed=1)
    state = gm.save["character"]
    state["order"] = [gm.key(name) for name in names]
    state["turn"] = state["order"][0]


def turns(gm, count):
    """Who has each of the next turns, and in which round."""
    seen = []
    for _ in range(count):
        gm.do("next-turn")
        state = gm.save["character"]
        seen.append((state["round"], state["members"][state["turn"]]["character"]["name"]))
    return seen


def tap(player, row, label, faces=None, **args):
    """Taps a button in a row of the screen, and confirms its form."""
    rows = [
        item for block in player.view()["blocks"] for item in block.get("items", ()) if item["label"] == row
    ]
    (button,) = (each for item in rows for each in item.get("buttons", ()) if each["label"] == label)
    given = {key.replace("_", "-"): value for key, value in args.items()}
    return player.send(button["action"], {**button.get("args", {}), **given}, faces=faces)
