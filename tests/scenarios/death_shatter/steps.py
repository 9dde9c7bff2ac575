"""Short ways to play a scenario and to read what came of it."""

from functools import partial

from tests.support.scenarios import scenario

RIFLE = {"name": "Rifle", "complexity": "conventional", "type": "piercing", "range": "fired", "feet": 60}
SIXES = [6] * 4
# Plate that slows its wearer by 10 feet.
PLATE = {"name": "Plate", "value": 9, "weight": 20, "heavy": 1, "penalty": 10}


def use(player, skill, *faces, **args):
    """At a table, `member` and `target` are names."""
    return player.do("use", skill=skill, faces=list(faces) or None, **args)


def judged(done):
    """The roll's total, and whether it was a success, a tie or a failure."""
    return done["result"]["total"], done["result"]["verdict"]["kind"]


def effects(player):
    """The turns left of each running effect, by its name. An effect with no timer has None."""
    return {each["name"]: each.get("turns") for each in player.save["character"].get("effects", ())}


def actions_spent(gm, name):
    return gm.save["character"].get("spent", {}).get(gm.key(name), [])


def over_turns(player, key, count):
    """A value on each of the character's next turns."""
    seen = []
    for _ in range(count):
        player.do("next-turn")
        seen += player.has(key)
    return seen


def go_to_turn_of(gm, name):
    for _ in gm.save["character"]["order"]:
        gm.do("next-turn")
        if gm.save["character"]["turn"] == gm.key(name):
            return
    raise AssertionError(f"{name} had no turn in a whole round")


def over_rounds(gm, name, key, count):
    """A member's value on each of their next turns."""
    seen = []
    for _ in range(count):
        go_to_turn_of(gm, name)
        seen += gm.of(name, key)
    return seen


def damage_dealt(done):
    (amount,) = (event["amount"] for event in done["events"] if event["type"] == "damage-dealt")
    return amount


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


def monk(tradition, pick, **dice):
    return {"patron": "kali-sudo", "choices": {tradition: pick}, tradition: 1, **dice}
