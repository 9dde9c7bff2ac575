"""Short ways to play a scenario and to read what came of it."""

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
