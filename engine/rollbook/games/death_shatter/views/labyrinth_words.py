"""The parts of a labyrinth's plan, and what happens in one, in words."""

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.model.labyrinths import Loot, Trap
from rollbook.games.death_shatter.rules import exploring, travel
from rollbook.games.death_shatter.rules import labyrinth_events as events
from rollbook.games.death_shatter.rules.labyrinth_plans import loot_left
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.rules.play import Event
from rollbook.rules.words import counted, joined, listing

RESET_CAUSES = {
    "rest": "the Gang rested",
    "respawn": "someone respawned",
    "going-home": "someone went home",
    "great-cave": "someone entered the Great Cave",
}


def trap_words(book: DeathShatter, trap: Trap, dc_shift: int = 0) -> str:
    """For example "Dodge against DC 7, or 2d6 piercing damage"."""
    pool = book.rollable[trap.pool].name if trap.pool in book.rollable else trap.pool
    roll, types = f"{pool} against DC {max(1, trap.dc + dc_shift)}", book.game.damage_types()
    kinds = " and ".join(types.get(each, each).lower() for each in (trap.damage_type, trap.energy) if each)
    harm = joined(f"{trap.damage_dice}d{book.number('die-sides')}", kinds, "damage", by=" ")
    return f"{roll}, or {harm}" if trap.damage_dice else roll


def loot_words(book: DeathShatter, loot: Loot) -> str:
    """For example "Chainsword and 40 credits". It is empty where the loot's name says it all."""
    item = book.name_at(loot.item) if loot.item else ""
    parts = (
        "" if item == loot.name else item,
        counted(loot.credits, "credit") if loot.credits else "",
        f"{counted(loot.shards, 'Shard')} each" if loot.shards else "",
    )
    return listing(filter(None, parts)) if any(parts) else ""


def left_behind_words(session: DeathShatterSession) -> str:
    """A warning of what sealing the labyrinth would lose in the rooms that the Gang has seen, or ""."""
    progress, plan, _ = exploring.whereabouts(session)
    inside, places = travel.credits_inside(session), []
    for room in (plan.by_id[key] for key in progress.visited):
        credits = [counted(inside[room.id], "credit")] if inside[room.id] else []
        if things := [*credits, *(loot.name for loot in loot_left(room, progress))]:
            places.append(f"{listing(things)} in {room.name}")
    return f"Sealing it loses what is left inside: {'; '.join(places)}." if places else ""


def labyrinth_sentence(event: Event) -> str:
    match event:
        case events.RoomEntered(_, name, stopped_short=True):
            return f"The Gang gets only as far as {name}, where foes or a trap are waiting."
        case events.PassageFound():
            return "The Gang has found a secret passage."
        case events.SpoilsLost(name, credits):
            return f"Sealing it buries {counted(credits, 'credit')} that beaten foes dropped in {name}."
        case events.RoomCleared(name):
            return f"No foe is left in {name}."
        case events.SpoilsLeft(name, credits):
            return f"Beaten foes have dropped {counted(credits, 'credit')} in {name}, not yet shared out."
        case events.StillFallen(names):
            return f"{listing(names)} {'is' if len(names) == 1 else 'are'} still at zero Resolve."
        case events.TrapHit(name, victim, dice, amount):
            return f"{name} hits {victim}, and its {dice} damage comes to {amount}."
        case events.LastCairnUnlocked():
            return "The last cairn is unlocked."
        case events.GangWoke(name):
            return f"Nobody was left standing, so the Gang is now at the cairn in {name}."
        case events.GangLeft(name, is_sealed=True):
            return f"{name} collapses and is sealed."
        case events.GangLeft(name):
            return f"The Gang is out of {name}, which stays open."
        case events.LootTaken(name):
            return f"{name} is now on your sheet."
    return ""
