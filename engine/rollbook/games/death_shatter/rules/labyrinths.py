"""A labyrinth: its cairns, resets, respawns and sealing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.rules import events, growth, rest
from rollbook.games.death_shatter.rules.state import CairnState, Labyrinth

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
    """Every foe is whole again. The GM removes a beaten boss, which does not return."""
    for key in session.lined_up(foes=True):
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
    session.emit(events.AreaReset(waits=False))


def keep_loot(session: "DeathShatterSession", keys: Sequence[str]) -> None:
    """What these foes dropped is still there after they have reset or been cleared away."""


def after_fight(session: "DeathShatterSession") -> None:
    if session.table.labyrinth and session.table.labyrinth.is_reset_due:
        reset_area(session)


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
