"""The plans of labyrinths that a table holds: reading them, adding one, and what is wrong with one."""

from collections.abc import Collection
from itertools import count
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.model.labyrinths import LabyrinthPlan, ListedLabyrinth
from rollbook.games.death_shatter.rules.state import MOST_LABYRINTHS, Campaign
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content import LONGEST_NAME, find
from rollbook.rules.mechanics import Problem

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession


def plan_of(table: Campaign, key: str) -> LabyrinthPlan:
    return decode(LabyrinthPlan, dict(find(table.labyrinth_plans, key, "labyrinth")), strict=True)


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
        if group.foe not in book.foes and group.stat_block not in stat_blocks
    ]
