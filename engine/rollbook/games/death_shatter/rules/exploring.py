"""The Gang in a labyrinth that has a plan: entering, moving, a room's fight and its loot."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import ListedGear
from rollbook.games.death_shatter.model.labyrinths import LabyrinthPlan, Loot, Room
from rollbook.games.death_shatter.rules import inventory, labyrinths, rest, room_foes, travel
from rollbook.games.death_shatter.rules import labyrinth_events as events
from rollbook.games.death_shatter.rules.labyrinth_plans import (
    add_listed,
    has_set_trap,
    key_of,
    plan_of,
    progress_in,
)
from rollbook.games.death_shatter.rules.state import Gear, Labyrinth, MetFoe, Pile
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.rules.codec import encode_sparse
from rollbook.rules.mechanics import Character
from rollbook.rules.play.foe_groups import seat_groups
from rollbook.rules.play.members import Member


def whereabouts(session: DeathShatterSession) -> tuple[Labyrinth, LabyrinthPlan, Room]:
    """The Gang's progress, the plan of its labyrinth, and the room that it is in."""
    progress = labyrinths.current(session)
    if not progress.plan:
        raise RollbookError(f"{progress.name} has no map, so it has no rooms.")
    plan = plan_of(session.table, progress.plan)
    return progress_in(session.table, progress.plan), plan, plan.by_id[progress.room]


def enter(session: DeathShatterSession, key: str) -> None:
    """The Gang starts at the entrance, and finds the labyrinth as they last left it."""
    inside = session.table.labyrinth
    if inside and inside.plan == key:
        return
    progress = progress_in(session.table, key)
    session.require(not progress.is_sealed, "labyrinth-is-sealed")
    session.require(not session.table.order, "moving-in-a-fight")
    session.require(not inside or inside.plan, "already-in-a-labyrinth")
    if session.table.order:
        session.end_fight()
    if inside and inside.plan:
        travel.leave(session)
    others = {each: kept for each, kept in session.table.left_labyrinths.items() if each != key}
    session.change(labyrinth=replace(progress, is_sealed=False), left_labyrinths=others)
    session.bring_back(*session.table.away)
    entrance = plan_of(session.table, key).entrance
    labyrinths.arrive(session, entrance.id)
    session.emit(events.RoomEntered(entrance.id, entrance.name))


def start(session: DeathShatterSession, key: str, gang: Sequence[Character], *, is_listed: bool) -> None:
    """Seats the `gang`, and enters one of the table's labyrinths or a new copy of a listed one."""
    for character in gang:
        session.seat(session.context.new_id("member"), Member(character=encode_sparse(character)))
    enter(session, add_listed(session, key) if is_listed else key)


def _is_in_the_way(session: DeathShatterSession, progress: Labyrinth, room: Room) -> bool:
    return has_set_trap(room, progress) or bool(room_foes.standing(session, progress, room))


def way_to(session: DeathShatterSession, room_id: str) -> Sequence[str]:
    """Through rooms that the Gang has been in, and by a clear way if there is one. Empty if there is none.

    It takes a secret passage that has not been found only if nothing else leads there.
    """
    progress, plan, here = whereabouts(session)
    clear = [key for key in progress.visited if not _is_in_the_way(session, progress, plan.by_id[key])]
    ways = (
        plan.ways_from(here.id, through, found).get(room_id)
        for found in (progress.found, None)
        for through in (clear, progress.visited)
    )
    return next(filter(None, ways), ())


def hidden_ways(session: DeathShatterSession) -> dict[str, str]:
    """The secret passages from the Gang's room that it has not found, by the room that each leads to."""
    progress, plan, here = whereabouts(session)
    hidden = (each for each in plan.passages_from(here.id) if each.secret and each.id not in progress.found)
    return {each.beyond(here.id): each.id for each in hidden}


def find_passage(session: DeathShatterSession, room_id: str) -> None:
    progress = labyrinths.current(session)
    session.change(labyrinth=replace(progress, found=(*progress.found, hidden_ways(session)[room_id])))
    session.emit(events.PassageFound())


def move(session: DeathShatterSession, room_id: str) -> None:
    """A longer walk stops at the first room that has foes, or a trap that is set."""
    progress, plan, here = whereabouts(session)
    if room_id == here.id:
        raise RollbookError(f"The Gang is in {here.name} already.")
    way = way_to(session, room_id)
    session.require(way, "no-way-there", room=plan.by_id[room_id].name)
    session.require(not session.table.order, "moving-in-a-fight")
    is_going_on = bool(way) and way[1] not in progress.visited and not session.table.order
    session.require(
        not (is_going_on and room_foes.standing(session, progress, here)), "foes-in-the-way", room=here.name
    )
    stop = next((key for key in way[1:] if _is_in_the_way(session, progress, plan.by_id[key])), room_id)
    walked = way[: way.index(stop) + 1] if way else ()
    steps = [{*pair} for pair in pairwise(walked)]
    secret = (each.id for each in plan.passages if each.secret and {*each.rooms} in steps)
    found = [key for key in secret if key not in progress.found]
    session.require(not found, "passage-is-secret", room=plan.by_id[stop].name)
    session.change(labyrinth=replace(progress, found=(*progress.found, *found)))
    labyrinths.arrive(session, stop)
    session.emit(events.RoomEntered(stop, plan.by_id[stop].name, stop != room_id))
    if found:
        session.emit(events.PassageFound())
    labyrinths.mention_the_fallen(session)


def other_foes(session: DeathShatterSession) -> list[str]:
    """Between fights, the foes who are standing at the table and do not belong to the Gang's room."""
    own = labyrinths.current(session).seated
    foes = () if session.table.order else session.lined_up(foes=True)
    return [key for key in foes if key not in own and not session.is_down(key)]


def start_fight(session: DeathShatterSession, *, others_join: bool = True) -> None:
    """Seats the room's foes, with any wounds that they were left with. They join a fight that is on."""
    if not others_join and (leaving := other_foes(session)):
        session.unseat(*leaving)
    progress, _, room = whereabouts(session)
    groups = room_foes.not_seated(progress, room)
    if not room_foes.standing(session, progress, room):
        raise RollbookError(f"No foe is left in {room.name}.")
    session.require(labyrinths.able(session), "nobody-is-here")
    session.require(groups or not session.table.order, "fight-is-on")
    seated, met = dict(progress.seated), list(progress.met.get(room.id, ()))
    for group, keys in zip(groups, seat_groups(session, groups), strict=True):
        for key in keys:
            seated[key] = group.key
            if wounded := next((each for each in met if each.foe == group.key and each.resolve), None):
                met.remove(wounded)
                session[key].set_health(min(wounded.resolve, session[key].stats.max_health))
    session.change(labyrinth=replace(progress, seated=seated, met={**progress.met, room.id: tuple(met)}))
    if not session.table.order:
        session.start_fight()


def settle_without_a_fight(session: DeathShatterSession) -> None:
    """The foes count as beaten, as after talking or sneaking, but they drop nothing."""
    session.require(not session.table.order, "fight-is-on")
    room_foes.put_back(session)
    progress, _, room = whereabouts(session)
    beaten = [each for each in progress.met.get(room.id, ()) if not each.resolve]
    beaten += (
        MetFoe(foe=group.key, stays_beaten=room.boss)
        for group in room_foes.standing(session, progress, room)
        for _ in range(group.count)
    )
    session.change(labyrinth=replace(progress, met={**progress.met, room.id: tuple(beaten)}))


def _share(session: DeathShatterSession, credits: int, shards: int = 0) -> None:
    """Those who are here share the credits evenly, and the first of them get what is left over."""
    if not (keys := labyrinths.present(session)):
        raise RollbookError("Nobody from the Gang is here to take it.")
    for place, key in enumerate(keys):
        session[key].gain("credits", credits // len(keys) + (place < credits % len(keys)))
        session[key].gain("shards", shards)


def share_spoils(session: DeathShatterSession) -> None:
    """Hands out what beaten foes have dropped."""
    if not (credits := labyrinths.loot(session)):
        raise RollbookError("No beaten foe's credits are left to share out.")
    _share(session, credits)
    labyrinths.take_loot(session, credits)


def is_carried(loot: Loot) -> bool:
    """Whether one member must take it, where money is shared."""
    return bool(loot.item) or not (loot.credits or loot.shards)


def take_loot(session: DeathShatterSession, loot: Loot, key: str) -> None:
    """Loot is taken once, and no reset brings it back. `key` is who carries it, if anyone must."""
    progress, _, room = whereabouts(session)
    if key_of(room, loot) in progress.looted:
        raise RollbookError(f"{loot.name} has been taken already.")
    session.require(not room_foes.standing(session, progress, room), "foes-in-the-way", room=room.name)
    session.change(labyrinth=replace(progress, looted=(*progress.looted, key_of(room, loot))))
    _share(session, loot.credits, loot.shards)
    if is_carried(loot):
        listed = session.book.record(loot.item or "")
        if isinstance(listed, ListedGear):
            inventory.deliver(session[key], listed)
        else:
            session[key].save_item("gear", Gear(name=loot.name))
        session[key].emit(events.LootTaken(loot.name))


def pick_up(session: DeathShatterSession, key: str, pile: Pile) -> None:
    """It takes a flash action on their own turn, in the room where they fell."""
    progress, plan, here = whereabouts(session)
    room = plan.by_id[progress.piles.get(pile.id, here.id)]
    session.require(room is here, "not-in-that-room", room=room.name)
    session[key].require(not session.is_down(key), "no-resolve")
    session[key].require(not session.is_away(key), "is-away")
    # An action spent before their turn would come back as it starts.
    session[key].require(session.table.turn in ("", key), "not-their-turn")
    session.spend_actions(key, ["flash"])
    rest.collect(session[key], pile, is_lost=False)
