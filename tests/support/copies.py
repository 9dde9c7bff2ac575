"""Copies of one character that are played apart and merged again."""

import json
from copy import copy
from itertools import count

from tests.support.player import GameMaster

_page_loads = count()


def other_device(player, save=None):
    """Another holder of the same save, or of one that was sent to it."""
    device = copy(player)
    device.save = save or player.save
    return device


def merge(player, incoming, **choices):
    """Merges a save into the player's, and gives the engine's answer."""
    answer = player.ask("character.merge", save=player.save, incoming=incoming, **choices)
    player.save = answer["save"]
    return answer


def told(answer, side):
    return [each["text"] for each in answer["changes"] if each["side"] == side]


def table_for(player):
    gm = GameMaster(player.engine, player.game, seed=next(_page_loads))
    gm.seat(player)
    return gm


def handed_back(gm, player):
    return gm.ask("table.hand-back", save=gm.save, member=player.save["id"])["save"]


def update_at(gm, save, **args):
    return gm.send("join", {"document": json.dumps(save), **args})


def page_load():
    """Command ids as a page makes them."""
    run = f"{next(_page_loads):08x}"
    return (f"{run}.{number}" for number in count(1))


def as_link(save):
    """What `sharedCopy` in web/characters/saves.ts keeps of a save, but for a hand-back's journal."""
    kept = {key: save[key] for key in ("rollbook", "format", "game", "id", "revision", "character")}
    if lineage := save.get("lineages", {}).get(""):
        versions, room = [], 12
        for version in lineage["versions"][:-31:-1]:
            turns = version.get("turns", ())
            room -= len(turns)
            if turns and room < 0 and all(turn["count"] for turn in turns):
                version = {key: each for key, each in version.items() if key != "turns"} | {
                    "lacks_turns": True
                }
            versions.insert(0, version)
        short = {"versions": versions, "received": lineage.get("received", [])[-3:]}
        kept["lineages"] = {"": {**short, "handed_back": lineage.get("handed_back", False)}}
    return kept
