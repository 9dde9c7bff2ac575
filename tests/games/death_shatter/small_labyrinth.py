"""A labyrinth of five rooms, and short ways to say what a GM does in it."""

GAME = "death-shatter"
# Gate - Den - Vault - Core, with the Shrine off the Gate and a secret way from there to the Vault.
PLAN = {
    "name": "Pit",
    "reward": 100,
    "notes": "SECRET plot",
    "rooms": [
        {"id": "gate", "name": "Gate", "column": 2, "row": 1, "description": "Rust.", "notes": "SECRET key"},
        {"id": "shrine", "name": "Shrine", "column": 1, "row": 1, "cairn": "ordinary"},
        {
            **{"id": "den", "name": "Den", "column": 2, "row": 2},
            "foes": [{"stat_block": "Rat", "count": 2}],
            "traps": [{"id": "saw", "name": "Saw", "dc": 4, "damage_dice": 2, "notes": "SECRET switch"}],
            "loot": [{"id": "box", "name": "Box", "credits": 11, "shards": 1}, {"id": "key", "name": "Key"}],
        },
        {
            **{"id": "vault", "name": "Vault", "column": 2, "row": 3, "boss": True},
            "foes": [{"stat_block": "Warden"}, {"stat_block": "Rat"}],
        },
        {"id": "core", "name": "Core", "column": 2, "row": 4, "cairn": "last"},
    ],
    "passages": [
        *({"rooms": pair.split()} for pair in ("gate shrine", "gate den", "den vault", "vault core")),
        {"rooms": ["shrine", "vault"], "secret": True, "notes": "SECRET duct"},
    ],
}


def go(gm, *rooms, allow=False):
    return [gm.do("go-to-room", room=room, allow=allow) for room in rooms][-1]


def foes(gm):
    members = gm.ask("table.show", save=gm.save)["members"]
    return {each["name"]: each["values"]["resolve"] for each in members if each["is_foe"]}


def beat(gm, *names):
    return [gm.do("damage", member=name, amount=99) for name in names][-1]


def win(gm):
    gm.do("fight-room", seed=1)
    beat(gm, *foes(gm))
    return gm.do("end-fight")


def progress(gm):
    return gm.save["character"]["labyrinth"]


def rooms(gm, tab="labyrinth"):
    drawn = next(each for each in gm.items(tab=tab).values() if each.get("kind") == "rooms")
    return {room["label"]: room["about"] for room in drawn["rooms"]}


def credits(gm):
    return gm.of("Rose", "credits")[0], gm.of("Wren", "credits")[0]


def main_button(gm):
    return (gm.view(tab="fight")["status"][-1].get("tap") or {}).get("label")
