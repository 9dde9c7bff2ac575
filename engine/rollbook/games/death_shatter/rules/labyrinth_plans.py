"""The plans of labyrinths that a table holds: adding and changing them, and what is wrong with one."""

import json
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.model.labyrinths import LabyrinthPlan, ListedLabyrinth, Loot, Room, Trap
from rollbook.games.death_shatter.rules.state import MOST_LABYRINTHS, CairnState, Campaign, Labyrinth
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content import LONGEST_NAME, find
from rollbook.rules.mechanics import Problem
from rollbook.rules.play.foe_groups import adopt_stat_blocks, listed_id, with_blocks_renamed

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession


def plan_of(table: Campaign, key: str) -> LabyrinthPlan:
    return _decoded(json.dumps(find(table.labyrinth_plans, key, "labyrinth")))


@lru_cache(maxsize=2 * MOST_LABYRINTHS)
def _decoded(text: str) -> LabyrinthPlan:
    """Most taps change no plan, so each is checked once."""
    return decode(LabyrinthPlan, json.loads(text), strict=True)


def key_of(room: Room, part: Trap | Loot) -> str:
    """What the Gang's progress calls a trap or a piece of loot."""
    return f"{room.id}/{part.id}"


def progress_in(table: Campaign, key: str) -> Labyrinth:
    """How far the Gang has got in a labyrinth, whether they are in it, have left it, or have yet to enter."""
    if table.labyrinth and table.labyrinth.plan == key:
        if not table.labyrinth.room or fitted(table.labyrinth, plan_of(table, key)) != table.labyrinth:
            raise RollbookError(f"the progress in {table.labyrinth.name} does not fit its plan")
        return table.labyrinth
    return fitted(table.left_labyrinths.get(key, Labyrinth(name="", plan=key)), plan_of(table, key))


def fitted(progress: Labyrinth, plan: LabyrinthPlan, *, locks_again: bool = False) -> Labyrinth:
    """Keeps the progress that the plan has a place for. What lay in a lost room goes to the entrance."""
    rooms, entrance = plan.by_id, plan.entrance.id
    before = dict(zip(progress.cairn_rooms, progress.cairns, strict=False))
    cairn_rooms = tuple(room.id for room in plan.cairn_rooms)

    def state(room: Room) -> CairnState:
        old = before.get(room.id, "locked")
        if room.cairn == "last":
            return "locked" if locks_again and old == "found" else old
        return "found" if old == "locked" else old

    def renumbered(number: int) -> int:
        room = dict(enumerate(progress.cairn_rooms, 1)).get(number)
        return cairn_rooms.index(room) + 1 if room in cairn_rooms else 0

    traps = {key_of(room, each) for room in plan.rooms for each in room.traps}
    loot = {key_of(room, each) for room in plan.rooms for each in room.loot}
    here = progress.room if progress.room in rooms or not progress.room else entrance
    return replace(
        progress,
        name=plan.name,
        cairns=tuple(map(state, plan.cairn_rooms)),
        cairn_rooms=cairn_rooms,
        last_honoured=renumbered(progress.last_honoured),
        hacked=renumbered(progress.hacked),
        room=here,
        visited=tuple(key for key in dict.fromkeys((*progress.visited, here)) if key in rooms),
        found=tuple(key for key in progress.found if any(each.id == key for each in plan.passages)),
        met={key: foes for key, foes in progress.met.items() if key in rooms},
        sprung={key: faced for key, faced in progress.sprung.items() if key in traps},
        looted=tuple(key for key in progress.looted if key in loot),
        piles={pile: key if key in rooms else entrance for pile, key in progress.piles.items()},
        fell_in={member: key if key in rooms else entrance for member, key in progress.fell_in.items()},
        woke_in={member: key if key in rooms else entrance for member, key in progress.woke_in.items()},
        spoils={key: credits for key, credits in progress.spoils.items() if key in rooms},
    )


def add_plan(session: "DeathShatterSession", plan: LabyrinthPlan) -> str:
    """Gives the id that it has at the table. If its name is taken, it gets a number after the name."""
    plans = session.table.labyrinth_plans
    if len(plans) >= MOST_LABYRINTHS:
        raise RollbookError(f"A table may hold {MOST_LABYRINTHS} labyrinths. Remove one first.")
    plan = plan.plan if isinstance(plan, ListedLabyrinth) else plan
    taken = {each.get("name") for each in plans.values()}
    names = (f"{plan.name[: LONGEST_NAME - 5]} ({at})" if at > 1 else plan.name for at in count(1))
    name = next(each for each in names if each not in taken)
    key = next(each for at in count(1) if (each := f"labyrinth-{at}") not in plans)
    session.change(labyrinth_plans={**plans, key: {**encode_sparse(plan), "name": name}})
    return key


def add_listed(session: "DeathShatterSession", entry_id: str) -> str:
    """The table gets a copy, which outlives its pack and is the GM's to change."""
    listed = session.book.labyrinths[entry_id]
    encoded = with_blocks_renamed(encode_sparse(listed.plan), adopt_stat_blocks(session, listed.stat_blocks))
    return add_plan(session, decode(LabyrinthPlan, encoded))


def _lock(plan: LabyrinthPlan) -> list[tuple[str, bool]]:
    return [(room.id, room.cairn == "last") for room in plan.rooms if room.has_boss or room.cairn == "last"]


def change_plan(session: "DeathShatterSession", key: str, plan: LabyrinthPlan) -> None:
    """A new boss or a new last cairn locks that cairn again."""
    table = session.table
    locks_again = _lock(plan) != _lock(plan_of(table, key))
    if table.labyrinth and table.labyrinth.plan == key:
        if table.labyrinth.room not in plan.by_id:
            raise RollbookError("The Gang is in that room. Move them out of it first.")
        session.change(labyrinth=fitted(table.labyrinth, plan, locks_again=locks_again))
    elif key in table.left_labyrinths:
        progress = fitted(table.left_labyrinths[key], plan, locks_again=locks_again)
        session.change(left_labyrinths={**table.left_labyrinths, key: progress})
    session.change(labyrinth_plans={**table.labyrinth_plans, key: encode_sparse(plan)})


def forget_progress(session: "DeathShatterSession", key: str) -> None:
    """Credits that were dropped there stay on their owners' sheets."""
    table = session.table
    if table.labyrinth and table.labyrinth.plan == key:
        raise RollbookError(f"The Gang is in {table.labyrinth.name}. Have them leave it first.")
    session.change(left_labyrinths={at: each for at, each in table.left_labyrinths.items() if at != key})


def remove_plan(session: "DeathShatterSession", key: str) -> None:
    forget_progress(session, key)
    session.change(
        labyrinth_plans={at: each for at, each in session.table.labyrinth_plans.items() if at != key}
    )


def has_set_trap(room: Room, progress: Labyrinth) -> bool:
    return any(key_of(room, trap) not in progress.sprung for trap in room.traps)


def loot_left(room: Room, progress: Labyrinth) -> list[Loot]:
    return [loot for loot in room.loot if key_of(room, loot) not in progress.looted]


def known_to_players(plan: LabyrinthPlan, progress: Labyrinth) -> LabyrinthPlan | None:
    """The rooms that the Gang has been in, without notes, foes, traps or loot. None if there are none."""
    rooms = tuple(
        Room(
            id=room.id,
            name=room.name,
            column=room.column,
            row=room.row,
            description=room.description,
            cairn=room.cairn,
        )
        for room in plan.rooms
        if room.id in progress.visited
    )
    passages = tuple(
        replace(each, notes="")
        for each in plan.passages
        if {*each.rooms} <= {*progress.visited} and (each.id in progress.found or not each.secret)
    )
    return LabyrinthPlan(name=plan.name, rooms=rooms, passages=passages) if rooms else None


def plan_problems(
    book: DeathShatter, plan: LabyrinthPlan, stat_blocks: Collection[str] = ()
) -> list[Problem]:
    """With none, every room can be reached from the entrance, and the labyrinth can be sealed."""
    reached, problems = plan.ways_from(plan.entrance.id), []
    if cut_off := [room.name for room in plan.rooms if room.id not in reached]:
        problems.append(Problem("rooms-not-connected", "", {"rooms": cut_off}))
    if not any(room.cairn == "last" for room in plan.rooms):
        problems.append(Problem("no-last-cairn"))
    if not any(room.has_boss for room in plan.rooms):
        problems.append(Problem("no-boss"))
    return problems + [
        Problem("foe-is-missing", "", {"room": room.name, "foe": group.foe or group.stat_block})
        for room in plan.rooms
        for group in room.foes
        if not listed_id(book, group.foe or "") and group.stat_block not in stat_blocks
    ]
