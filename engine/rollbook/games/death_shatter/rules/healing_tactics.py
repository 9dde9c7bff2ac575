"""When a simulated fighter heals, and with what."""

from typing import cast

from rollbook.games.death_shatter.model import ListedItem
from rollbook.games.death_shatter.rules import item_use
from rollbook.games.death_shatter.rules.playbooks import Playbook
from rollbook.games.death_shatter.rules.simulated_moves import move_of
from rollbook.games.death_shatter.rules.state import Gear
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.rules.play import call
from rollbook.rules.simulation import Fight, Move

# The share of their Resolve at which someone is healed. An item is used up, so it waits for a greater need.
BY_A_BOON = 1 / 2
BY_AN_ITEM = 1 / 3


def heals(item: ListedItem) -> bool:
    return any("resolve" in (each.change or {}) for each in item.consequences)


def heal(fight: Fight[DeathShatterSession], key: str, playbook: Playbook) -> bool:
    """Heals whoever on this side has the least share of their Resolve left, if they need it."""
    session = fight.session
    everyone = [(session[each].stats, each) for each in fight.allies(key)]
    share, patient = min([(stats.health / stats.max_health, each) for stats, each in everyone])
    if share > BY_A_BOON:
        return False
    for option in playbook.healing(cast(DeadRingerStats, fight.like(fight.enemies(key)[0]))):
        # A boon that asks whom it is for heals its user when it has no target.
        if patient == key and option.use.situations:
            move = move_of(session, key, option.use, ())
        else:
            move = move_of(session, key, option.use, (patient,), situations=frozenset())
        if fight.do(move):
            return True
    for gear in session[key].character.gear if share <= BY_AN_ITEM else ():
        listed = item_use.usable_entry(session.book, gear)
        if listed and heals(listed) and fight.do(_use_item(key, gear, listed, patient)):
            return True
    return False


def _use_item(key: str, gear: Gear, listed: ListedItem, patient: str) -> Move:
    return Move(
        call(item_use.use_item_at_table, key, gear, listed, patient),
        "use-item",
        lambda: {"member": key, "item": gear.id, "target": patient},
        key,
        [(key, gear.listed_as)],
    )
