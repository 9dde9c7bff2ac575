"""A labyrinth: its cairns, resets, respawns and sealing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.rules import events, growth, labyrinth_events, rest, room_foes
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_of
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


def present(session: "DeathShatterSession") -> list[str]:
    """The members of the Gang who have not gone home or to the Great Cave."""
    return [key for key in session.lined_up(foes=False) if not session.is_away(key)]


def able(session: "DeathShatterSession") -> list[str]:
    return [key for key in present(session) if not session.is_down(key)]


def can_respawn(session: "DeathShatterSession") -> list[str]:
    fallen = filter(session.is_down, present(session))
    return [key for key in fallen if not session[key].stats["barred-from-cairns"]]


def can_be_sealed(labyrinth: Labyrinth) -> bool:
    return {*labyrinth.cairns} == {"dismantled"}


def _has_map(session: "DeathShatterSession") -> bool:
    return bool(session.table.labyrinth and session.table.labyrinth.plan)


def arrive(session: "DeathShatterSession", room: str) -> None:
    """Leaving a room ends its fight and any hack. Its foes stay, and it is noted who fell there."""
    if session.table.order:
        session.end_fight()
    room_foes.put_back(session)
    old = current(session)
    fallen = filter(session.is_down, present(session))
    fell_in = {key: old.fell_in.get(key, old.room or room) for key in fallen}
    visited = tuple(dict.fromkeys((*old.visited, room)))
    session.change(labyrinth=replace(old, room=room, visited=visited, fell_in=fell_in, hacked=0))


def step_out(session: "DeathShatterSession", *, is_sealed: bool = False) -> None:
    """The table keeps the progress, and the Gang meets again with those who went home."""
    arrive(session, current(session).room)
    left = replace(current(session), room="", fell_in={}, is_sealed=is_sealed)
    session.change(labyrinth=None, left_labyrinths={**session.table.left_labyrinths, left.plan: left})
    session.emit(labyrinth_events.GangLeft(left.name, is_sealed))
    session.bring_back(*session.table.away)


def require_way_out(session: "DeathShatterSession") -> None:
    progress = current(session)
    plan = plan_of(session.table, progress.plan)
    guarded = [room for room in plan.rooms if room_foes.standing(session, progress, room)]
    clear = {*progress.visited} - {room.id for room in guarded}
    session.require(not session.table.order, "moving-in-a-fight")
    if plan.entrance.id not in plan.ways_from(progress.room, clear):
        way = plan.ways_from(progress.room, progress.visited).get(plan.entrance.id, ())
        names = [room.name for room in guarded if room.id in way[1:]]
        session.require(not names, "foes-on-the-way-out", rooms=names)


def enter(session: "DeathShatterSession", name: str, cairns: int) -> None:
    """A labyrinth with no map, which is only a count of cairns."""
    if _has_map(session):
        leave(session)
    session.require(session.table.labyrinth is None, "already-in-a-labyrinth")
    states: tuple[CairnState, ...] = tuple(
        "locked" if number == cairns else "found" for number in range(1, cairns + 1)
    )
    session.change(labyrinth=Labyrinth(name=name, cairns=states))
    session.bring_back(*session.table.away)


def reset_area(session: "DeathShatterSession") -> None:
    """Every foe is whole again, except a boss that has been beaten."""
    room_foes.put_back(session)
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
    labyrinth = room_foes.after_reset(current(session))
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
    progress = session.table.labyrinth
    if progress and progress.plan and all(map(session.is_down, session.lined_up(foes=True))):
        room = plan_of(session.table, progress.plan).by_id[progress.room]
        if room.foes and not room_foes.standing(session, progress, room):
            session.emit(labyrinth_events.RoomCleared(room.name, loot(session)))
    if progress and progress.is_reset_due:
        reset_area(session)
    if not _has_map(session) and (credits := loot(session)):
        session.emit(events.LootWaiting(credits))


def after_command(session: "DeathShatterSession") -> None:
    """What follows from a labyrinth's plan, whichever screen the command came from."""
    if not _has_map(session):
        return
    if any(isinstance(each, events.EnteredCave) for each in session.context.events):
        _after_going_away(session)
    if not (progress := session.table.labyrinth):
        return
    if progress.fell_in:
        still = [key for key in progress.fell_in if key in session.table.members and session.is_down(key)]
        progress = replace(progress, fell_in={key: progress.fell_in[key] for key in still})
    if progress.cairns[-1:] == ("locked",):
        bosses = [room for room in plan_of(session.table, progress.plan).rooms if room.has_boss]
        if bosses and not any(room_foes.standing(session, progress, room) for room in bosses):
            progress = replace(progress, cairns=(*progress.cairns[:-1], "found"))
            session.emit(labyrinth_events.LastCairnUnlocked())
    session.change(labyrinth=progress)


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
    if old.plan and action != "unplug":
        room = plan_of(session.table, old.plan).cairn_rooms[number - 1]
        session.require(room.id == old.room, "not-in-that-room", room=room.name)
        session.require(action != "unlock", "boss-is-standing")
        is_guarded = room.id == old.room and state != "locked" and room_foes.standing(session, old, room)
        session.require(not is_guarded, "foes-in-the-way", room=room.name)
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


def respawn(session: "DeathShatterSession", key: str, cairn: int = 0) -> None:
    respawn_together(session, [key], cairn)


def respawn_together(session: "DeathShatterSession", keys: Sequence[str], cairn: int) -> None:
    """They walk back to the others. With nobody left to walk back to, the Gang is at that cairn."""
    is_gang_down = not able(session)
    for key in keys:
        before = session[key].character.dropped_credits
        rest.respawn(session[key])
        if _has_map(session):
            old = current(session)
            dropped = (each.id for each in session[key].character.dropped_credits if each not in before)
            piles = {**piles_left(session), **dict.fromkeys(dropped, old.fell_in.get(key, old.room))}
            session.change(labyrinth=replace(old, piles=piles))
    session.require(respawn_cairns(session), "no-cairn")
    if respawn_cairns(session):
        labyrinth = current(session)
        session.require(not labyrinth.hacked, "cairns-are-hacked")
        session.change(labyrinth=replace(labyrinth, respawns=labyrinth.respawns + len(keys)))
        if labyrinth.plan and is_gang_down:
            room = plan_of(session.table, labyrinth.plan).cairn_rooms[cairn - 1]
            session.change(labyrinth=replace(current(session), is_reset_due=False))
            arrive(session, room.id)
            session.emit(labyrinth_events.GangWoke(room.name))
        _reset_after_the_fight(session)


def piles_left(session: "DeathShatterSession") -> dict[str, str]:
    """Where each pile lies that has not been picked up."""
    held = {
        pile.id for key in session.lined_up(foes=False) for pile in session[key].character.dropped_credits
    }
    return {pile: room for pile, room in current(session).piles.items() if pile in held}


def go_home(session: "DeathShatterSession", key: str) -> None:
    """They stay out of fights until they are brought back, and the area resets as it does for a respawn."""
    rest.sleep(session[key], is_home=True)
    session.send_away(key)
    _after_going_away(session)


def _after_going_away(session: "DeathShatterSession") -> None:
    _reset_after_the_fight(session)
    if _has_map(session) and not present(session):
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
    if _has_map(session):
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
    if _has_map(session):
        step_out(session, is_sealed=True)
    session.change(labyrinth=None, sealed=session.table.sealed + 1)
    session.bring_back(*session.table.away)
