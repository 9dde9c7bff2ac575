"""Going into and out of a labyrinth: entering, respawning, going home, leaving and sealing it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.rules import events, labyrinth_events, rest, room_foes
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_of
from rollbook.games.death_shatter.rules.labyrinths import (
    able,
    arrive,
    can_be_sealed,
    current,
    has_map,
    present,
    require_way_out,
    reset_after_the_fight,
    respawn_cairns,
    spoils,
    step_out,
)
from rollbook.games.death_shatter.rules.state import CairnState, Labyrinth, ResetCause

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession


def enter(session: "DeathShatterSession", name: str, cairns: int) -> None:
    """A labyrinth with no map, which is only a count of cairns."""
    if has_map(session):
        leave(session)
    session.require(session.table.labyrinth is None, "already-in-a-labyrinth")
    states: tuple[CairnState, ...] = tuple(
        "locked" if number == cairns else "found" for number in range(1, cairns + 1)
    )
    session.change(labyrinth=Labyrinth(name=name, cairns=states))
    session.bring_back(*session.table.away)


def respawn(session: "DeathShatterSession", key: str, cairn: int = 0) -> None:
    respawn_together(session, [key], cairn)


def respawn_together(session: "DeathShatterSession", keys: Sequence[str], cairn: int) -> None:
    """They walk back to the others after any fight. If nobody is standing, the Gang is at that cairn."""
    is_gang_down = not able(session)
    for key in keys:
        before = session[key].character.dropped_credits
        rest.respawn(session[key])
        if has_map(session):
            old = current(session)
            dropped = (each.id for each in session[key].character.dropped_credits if each not in before)
            piles = {**piles_left(session), **dict.fromkeys(dropped, old.fell_in.get(key, old.room))}
            session.change(labyrinth=replace(old, piles=piles))
    session.require(respawn_cairns(session), "no-cairn")
    if respawn_cairns(session):
        labyrinth = current(session)
        session.require(not labyrinth.hacked, "cairns-are-hacked")
        session.change(labyrinth=replace(labyrinth, respawns=labyrinth.respawns + len(keys)))
        room = labyrinth.cairn_rooms[cairn - 1] if labyrinth.plan else ""
        if room and is_gang_down:
            _wake_in(session, room)
        reset_after_the_fight(session, "respawn")
        for key in keys if room and session.table.order else ():
            session.change(
                labyrinth=replace(current(session), woke_in={**current(session).woke_in, key: room})
            )
            session.send_away(key)


def _wake_in(session: "DeathShatterSession", room: str) -> None:
    """Nobody is left standing, so the fight is lost. The caller resets the area."""
    progress = current(session)
    session.change(labyrinth=replace(progress, is_reset_due=False))
    arrive(session, room)
    session.emit(labyrinth_events.GangWoke(plan_of(session.table, progress.plan).by_id[room].name))


def piles_left(session: "DeathShatterSession") -> dict[str, str]:
    """Where each pile lies that has not been picked up."""
    held = {
        pile.id for key in session.lined_up(foes=False) for pile in session[key].character.dropped_credits
    }
    return {pile: room for pile, room in current(session).piles.items() if pile in held}


def credits_inside(session: "DeathShatterSession") -> Counter[str]:
    """By room, the credits that the Gang dropped, and those of beaten foes that it has not shared out."""
    progress = current(session)
    inside = Counter(spoils(session))
    for key in session.lined_up(foes=False):
        for pile in session[key].character.dropped_credits:
            if pile.id in progress.piles:
                inside[progress.piles[pile.id]] += pile.credits
    return +inside


def go_home(session: "DeathShatterSession", key: str) -> None:
    """They stay out of fights until they are brought back, and the area resets as it does for a respawn."""
    rest.sleep(session[key], is_home=True)
    if has_map(session):
        woke_in = {other: room for other, room in current(session).woke_in.items() if other != key}
        session.change(labyrinth=replace(current(session), woke_in=woke_in))
        if session.table.order and present(session) == [key] and not woke_in:
            session.end_fight()
    session.send_away(key)
    _after_going_away(session, "going-home")


def _after_going_away(session: "DeathShatterSession", cause: ResetCause) -> None:
    if has_map(session) and not present(session) and (woke_in := current(session).woke_in):
        _wake_in(session, [*woke_in.values()][-1])
    reset_after_the_fight(session, cause)
    if has_map(session) and not present(session):
        _last_one_out(session)


def leave(session: "DeathShatterSession") -> None:
    """With every cairn dismantled, leaving seals it."""
    require_way_out(session)
    _last_one_out(session)


def _last_one_out(session: "DeathShatterSession") -> None:
    if can_be_sealed(current(session)):
        _collapse(session, plan_of(session.table, current(session).plan).reward)
    else:
        step_out(session)


def seal(session: "DeathShatterSession", pay: int) -> None:
    standing = sum(state != "dismantled" for state in current(session).cairns)
    session.require(not standing, "cairns-still-stand", cairns=standing)
    if has_map(session):
        require_way_out(session)
    _collapse(session, pay)


def _collapse(session: "DeathShatterSession", pay: int) -> None:
    """Dropped credits are lost, unless they lie in another labyrinth."""
    elsewhere = {pile for each in session.table.left_labyrinths.values() for pile in each.piles}
    for member in map(session.__getitem__, session.lined_up(foes=False)):
        member.gain("credits", pay)
        piles = member.character.dropped_credits
        if lost := sum(pile.credits for pile in piles if pile.id not in elsewhere):
            member.emit(events.PileLost(lost))
        member.change(dropped_credits=tuple(pile for pile in piles if pile.id in elsewhere))
    if has_map(session):
        step_out(session, is_sealed=True)
    session.change(labyrinth=None, sealed=session.table.sealed + 1)
    session.bring_back(*session.table.away)


def after_command(session: "DeathShatterSession") -> None:
    """What follows from a labyrinth's plan, whichever screen the command came from."""
    if not has_map(session):
        return
    if any(isinstance(each, events.EnteredCave) for each in session.context.events):
        _after_going_away(session, "great-cave")
    if not (progress := session.table.labyrinth):
        return
    if progress.fell_in:
        still = [key for key in progress.fell_in if key in session.table.members and session.is_down(key)]
        progress = replace(progress, fell_in={key: progress.fell_in[key] for key in still})
    if progress.woke_in:
        waiting = {key: room for key, room in progress.woke_in.items() if key in session.table.away}
        progress = replace(progress, woke_in=waiting)
    if progress.cairns[-1:] == ("locked",):
        bosses = [room for room in plan_of(session.table, progress.plan).rooms if room.has_boss]
        if bosses and not any(room_foes.standing(session, progress, room) for room in bosses):
            progress = replace(progress, cairns=(*progress.cairns[:-1], "found"))
            session.emit(labyrinth_events.LastCairnUnlocked())
    session.change(labyrinth=progress)
