"""A labyrinth: its cairns, resets, respawns and sealing."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.rules import events, growth, rest
from rollbook.games.death_shatter.rules.state import MOST_CREDITS, CairnState, Labyrinth

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession

CairnAction = Literal["honour", "hack", "unplug", "dismantle", "unlock"]

# What can be done to a cairn in each state, and the state that an action leaves it in.
CAIRN_ACTIONS: Mapping[CairnState, tuple[CairnAction, ...]] = {
    "found": ("honour", "hack", "dismantle"),
    "honoured": ("honour", "hack", "dismantle"),
    "locked": ("unlock",),
    "dismantled": (),
}
_STATE_AFTER: Mapping[CairnAction, CairnState] = {
    "honour": "honoured",
    "dismantle": "dismantled",
    "unlock": "found",
}


def current(session: "DeathShatterSession") -> Labyrinth:
    if session.table.labyrinth is None:
        raise RollbookError("the Gang is not in a labyrinth")
    return session.table.labyrinth


def respawn_cairns(session: "DeathShatterSession") -> list[int]:
    cairns = session.table.labyrinth.cairns if session.table.labyrinth else ()
    return [number for number, state in enumerate(cairns, 1) if state == "honoured"]


def enter(session: "DeathShatterSession", name: str, cairns: int) -> None:
    session.require(session.table.labyrinth is None, "already-in-a-labyrinth")
    states: tuple[CairnState, ...] = tuple(
        "locked" if number == cairns else "found" for number in range(1, cairns + 1)
    )
    session.change(labyrinth=Labyrinth(name=name, cairns=states))
    session.bring_back(*session.table.away)


def reset_area(session: "DeathShatterSession") -> None:
    """Every foe is whole again, except a boss that has been beaten."""
    beaten = [key for key in session.table.members if session.is_beaten_foe(key)]
    bosses = tuple(key for key in beaten if session[key].character.is_boss)
    returning = [key for key in session.lined_up(foes=True) if key not in bosses]
    hurt = tuple(key for key in returning if session[key].stats.health < session[key].stats.max_health)
    keep_loot(session, returning)
    for key in returning:
        foe = session[key]
        kept = {
            name: amount
            for name, amount in foe.character.resources.items()
            if name not in ("resolve", "bad-luck")
        }
        foe.change(resources=kept, effects=(), drained={})
        growth.repair_weapons(foe)
    labyrinth = current(session)
    session.change(labyrinth=replace(labyrinth, resets=labyrinth.resets + 1, is_reset_due=False))
    session.emit(events.AreaReset(waits=False, returned=hurt, still_beaten=bosses))


def _carried(session: "DeathShatterSession", keys: Iterable[str]) -> int:
    return sum(session[key].stats["credits"] for key in keys if session.is_beaten_foe(key))


def loot(session: "DeathShatterSession") -> int:
    """The credits that beaten foes have dropped, and that the GM has not yet awarded."""
    return max(0, session.table.loot + _carried(session, session.table.members))


def keep_loot(session: "DeathShatterSession", keys: Iterable[str]) -> None:
    """What these foes dropped is still there after they have reset or been cleared away."""
    session.change(loot=min(MOST_CREDITS, session.table.loot + _carried(session, keys)))


def take_loot(session: "DeathShatterSession", credits: int) -> None:
    session.change(loot=max(-MOST_CREDITS, session.table.loot - min(credits, loot(session))))


def after_fight(session: "DeathShatterSession") -> None:
    if session.table.labyrinth and session.table.labyrinth.is_reset_due:
        reset_area(session)
    if credits := loot(session):
        session.emit(events.LootWaiting(credits))


def _reset_after_the_fight(session: "DeathShatterSession") -> None:
    if session.table.labyrinth and session.table.order:
        session.change(labyrinth=replace(session.table.labyrinth, is_reset_due=True))
        session.emit(events.AreaReset(waits=True))
    elif session.table.labyrinth:
        reset_area(session)


def _require_rest_is_possible(session: "DeathShatterSession") -> None:
    session.require(not (session.table.labyrinth and session.table.labyrinth.hacked), "cairns-are-hacked")
    session.require(not session.table.order, "rest-in-a-fight")


def use_cairn(session: "DeathShatterSession", number: int, action: CairnAction) -> None:
    old, party = current(session), session.lined_up(foes=False)
    state = old.cairns[number - 1]
    session.require(action in (*CAIRN_ACTIONS[state], "unplug"), "cairn-state", state=state)
    new = replace(
        old, cairns=(*old.cairns[: number - 1], _STATE_AFTER.get(action, state), *old.cairns[number:])
    )
    if action == "honour":
        _require_rest_is_possible(session)
        for key in [key for key in party if not (session.is_down(key) or session.is_away(key))]:
            rest.refresh(session[key])
        session.change(labyrinth=replace(new, last_honoured=number))
        reset_area(session)
    elif action == "hack":
        skill = session.book.game.hacking_skill
        session.require(any(session[key].stats.base[skill] for key in party), "nobody-has", f"skills/{skill}")
        session.change(labyrinth=replace(new, hacked=number))
    else:
        session.change(labyrinth=replace(new, hacked=0 if old.hacked == number else old.hacked))


def rest_alone(session: "DeathShatterSession", key: str) -> None:
    """One member's rest at a cairn resets the area, as the whole Gang's does."""
    rest.rest_at_cairn(session[key])
    _require_rest_is_possible(session)
    _reset_after_the_fight(session)


def respawn(session: "DeathShatterSession", key: str) -> None:
    rest.respawn(session[key])
    session.require(respawn_cairns(session), "no-cairn")
    if respawn_cairns(session):
        labyrinth = current(session)
        session.require(not labyrinth.hacked, "cairns-are-hacked")
        session.change(labyrinth=replace(labyrinth, respawns=labyrinth.respawns + 1))
        _reset_after_the_fight(session)


def go_home(session: "DeathShatterSession", key: str) -> None:
    """They stay out of fights until they are brought back, and the area resets as it does for a respawn."""
    rest.sleep(session[key], is_home=True)
    session.send_away(key)
    _reset_after_the_fight(session)


def seal(session: "DeathShatterSession", pay: int) -> None:
    standing = sum(state != "dismantled" for state in current(session).cairns)
    session.require(not standing, "cairns-still-stand", cairns=standing)
    for member in map(session.__getitem__, session.lined_up(foes=False)):
        member.gain("credits", pay)
        if lost := sum(pile.credits for pile in member.character.dropped_credits):
            member.emit(events.PileLost(lost))
        member.change(dropped_credits=())
    session.change(labyrinth=None, sealed=session.table.sealed + 1)
    session.bring_back(*session.table.away)
