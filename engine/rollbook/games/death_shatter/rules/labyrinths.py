"""A labyrinth: arriving in its rooms, and its cairns, resets and loot."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model.labyrinths import Room
from rollbook.games.death_shatter.rules import events, growth, labyrinth_events, rest, room_foes
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_of
from rollbook.games.death_shatter.rules.state import MOST_CREDITS, CairnState, Labyrinth, ResetCause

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
    """The members of the Gang who are not at home, in the Great Cave, or at a cairn while the rest fight."""
    return [key for key in session.lined_up(foes=False) if not session.is_away(key)]


def able(session: "DeathShatterSession") -> list[str]:
    return [key for key in present(session) if not session.is_down(key)]


def can_respawn(session: "DeathShatterSession") -> list[str]:
    fallen = filter(session.is_down, present(session))
    return [key for key in fallen if not session[key].stats["barred-from-cairns"]]


def can_be_sealed(labyrinth: Labyrinth) -> bool:
    return {*labyrinth.cairns} == {"dismantled"}


def has_map(session: "DeathShatterSession") -> bool:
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
    if room != old.room:
        _leave_spoils(session, old.room)
        spoils = dict(current(session).spoils)
        found = min(MOST_CREDITS, session.table.loot + spoils.pop(room, 0))
        session.change(labyrinth=replace(current(session), spoils=spoils), loot=found)


def _leave_spoils(session: "DeathShatterSession", room: str) -> None:
    """Credits that were not shared out stay in the room where the foes fell."""
    if room and (credits := loot(session)):
        old = current(session)
        session.change(labyrinth=replace(old, spoils={**old.spoils, room: credits}), loot=0)
        session.emit(labyrinth_events.SpoilsLeft(plan_of(session.table, old.plan).by_id[room].name, credits))


def mention_the_fallen(session: "DeathShatterSession") -> None:
    if fallen := tuple(session.name(key) for key in present(session) if session.is_down(key)):
        session.emit(labyrinth_events.StillFallen(fallen))


def step_out(session: "DeathShatterSession", *, is_sealed: bool = False) -> None:
    """The table keeps the progress, and the Gang meets again with those who went home."""
    arrive(session, current(session).room)
    if is_sealed:
        for room, credits in spoils(session).items():
            name = plan_of(session.table, current(session).plan).by_id[room].name
            session.emit(labyrinth_events.SpoilsLost(name, credits))
        session.change(loot=0)
    else:
        _leave_spoils(session, current(session).room)
    left = replace(current(session), room="", fell_in={}, is_sealed=is_sealed)
    left = replace(left, spoils={}) if is_sealed else left
    session.change(labyrinth=None, left_labyrinths={**session.table.left_labyrinths, left.plan: left})
    session.emit(labyrinth_events.GangLeft(left.name, is_sealed))
    session.bring_back(*session.table.away)


def guarding_the_way_out(session: "DeathShatterSession") -> list[Room]:
    """The rooms with foes that the Gang must pass to leave, nearest first."""
    progress = current(session)
    plan = plan_of(session.table, progress.plan)
    guarded = {room.id for room in plan.rooms if room_foes.standing(session, progress, room)}
    if plan.entrance.id in plan.ways_from(progress.room, {*progress.visited} - guarded, progress.found):
        return []
    way = plan.ways_from(progress.room, progress.visited, progress.found).get(plan.entrance.id, ())
    return [plan.by_id[key] for key in way[1:] if key in guarded]


def require_way_out(session: "DeathShatterSession") -> None:
    session.require(not session.table.order, "moving-in-a-fight")
    names = [room.name for room in guarding_the_way_out(session)]
    session.require(not names, "foes-on-the-way-out", rooms=names)


def reset_area(session: "DeathShatterSession", cause: ResetCause) -> None:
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
    old, cause = current(session), cause if has_map(session) else ""
    new = room_foes.after_reset(session, old, cause)
    session.change(labyrinth=replace(new, resets=new.resets + 1, is_reset_due=False, reset_cause=""))
    has_changed = old.met.get(old.room, ()) != new.met.get(old.room, ())
    room = plan_of(session.table, old.plan).by_id[old.room].name if has_changed else ""
    session.emit(events.AreaReset(waits=False, returned=hurt, still_beaten=bosses, cause=cause, room=room))


def _carried(session: "DeathShatterSession", keys: Iterable[str]) -> int:
    return sum(session[key].stats["credits"] for key in keys if session.is_beaten_foe(key))


def loot(session: "DeathShatterSession") -> int:
    """The credits that beaten foes have dropped, and that the GM has not yet awarded."""
    return max(0, session.table.loot + _carried(session, session.table.members))


def spoils(session: "DeathShatterSession") -> dict[str, int]:
    """By room, the Gang's own included, the credits of beaten foes that have not been shared out."""
    progress, here = current(session), loot(session)
    return {**progress.spoils, **({progress.room: here} if here else {})}


def keep_loot(session: "DeathShatterSession", keys: Iterable[str]) -> None:
    """What these foes dropped is still there after they have reset or been cleared away."""
    session.change(loot=min(MOST_CREDITS, session.table.loot + _carried(session, keys)))


def take_loot(session: "DeathShatterSession", credits: int) -> None:
    session.change(loot=max(-MOST_CREDITS, session.table.loot - min(credits, loot(session))))


def after_fight(session: "DeathShatterSession") -> None:
    progress = session.table.labyrinth
    if progress and progress.is_reset_due:
        reset_area(session, progress.reset_cause)
    if has_map(session):
        _after_fight_in_a_room(session)
    elif credits := loot(session):
        session.emit(events.LootWaiting(credits))


def _after_fight_in_a_room(session: "DeathShatterSession") -> None:
    progress = current(session)
    room = plan_of(session.table, progress.plan).by_id[progress.room]
    is_won = all(map(session.is_down, session.lined_up(foes=True)))
    if is_won and room.foes and not room_foes.standing(session, progress, room):
        session.emit(labyrinth_events.RoomCleared(room.name))
        if room.boss and progress.cairns[-1:] == ("found",):
            session.emit(labyrinth_events.LastCairnUnlocked())
    if credits := loot(session):
        session.emit(labyrinth_events.SpoilsLeft(room.name, credits))
    session.change(labyrinth=replace(progress, woke_in={}))
    session.bring_back(*progress.woke_in)
    mention_the_fallen(session)


def reset_after_the_fight(session: "DeathShatterSession", cause: ResetCause) -> None:
    if session.table.labyrinth and session.table.order:
        cause = cause if has_map(session) else ""
        session.change(labyrinth=replace(session.table.labyrinth, is_reset_due=True, reset_cause=cause))
        session.emit(events.AreaReset(waits=True))
    elif session.table.labyrinth:
        reset_area(session, cause)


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
        reset_area(session, "rest")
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
    reset_after_the_fight(session, "rest")
