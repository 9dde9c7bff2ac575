"""Which of a room's foes are still there, as the Gang fights them, leaves them and resets the area."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model.labyrinths import Room
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_of
from rollbook.games.death_shatter.rules.state import Labyrinth, MetFoe, ResetCause
from rollbook.rules.content.encounters import FoeGroup
from rollbook.rules.play.events import MembersRemoved

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession


def _without(room: Room, gone: Iterable[str]) -> list[FoeGroup]:
    left, groups = Counter(gone), []
    for group in room.foes:
        taken = min(group.count, left[group.key])
        left[group.key] -= taken
        if taken < group.count:
            groups.append(replace(group, count=group.count - taken, squares=()))
    return groups


def _beaten(progress: Labyrinth, room: Room) -> list[str]:
    return [each.foe for each in progress.met.get(room.id, ()) if not each.resolve]


def standing(session: "DeathShatterSession", progress: Labyrinth, room: Room) -> list[FoeGroup]:
    """Those who are not beaten, whether they are seated or not."""
    seated = progress.seated if room.id == progress.room else {}
    down = [foe for key, foe in seated.items() if key in session.table.members and session.is_down(key)]
    return _without(room, [*_beaten(progress, room), *down])


def not_seated(progress: Labyrinth, room: Room) -> list[FoeGroup]:
    """Those whom a fight in the Gang's room has still to seat."""
    return _without(room, [*_beaten(progress, room), *progress.seated.values()])


def remember(session: "DeathShatterSession", keys: Iterable[str]) -> None:
    """Foes who leave the table stay in their room as they are now: beaten, wounded or whole."""
    progress = session.table.labyrinth
    if not progress or not (leaving := [key for key in keys if key in progress.seated]):
        return
    room = plan_of(session.table, progress.plan).by_id[progress.room]
    met = [
        MetFoe(
            foe=progress.seated[key],
            resolve=stats.health,
            stays_beaten=stats.is_down and stats.character.is_boss,
        )
        for key in leaving
        if (stats := session[key].stats).health < stats.max_health
    ]
    session.change(
        labyrinth=replace(
            progress,
            seated={key: foe for key, foe in progress.seated.items() if key not in leaving},
            met={**progress.met, room.id: (*progress.met.get(room.id, ()), *met)},
        )
    )


def put_back(session: "DeathShatterSession") -> None:
    """Takes the room's foes off the table, with any others who are beaten. That is not reported."""
    progress, told = session.table.labyrinth, len(session.context.events)
    if not (progress and progress.plan):
        return
    if keys := [key for key in session.table.members if key in progress.seated or session.is_beaten_foe(key)]:
        session.unseat(*keys)
        happened = session.context.events
        happened[told:] = (each for each in happened[told:] if not isinstance(each, MembersRemoved))


def after_reset(session: "DeathShatterSession", progress: Labyrinth, cause: ResetCause) -> Labyrinth:
    """Traps are set again. Every foe is back, except a beaten boss and all of a boss room that was won."""
    met, came_back = {}, dict(progress.came_back)
    for key, foes in progress.met.items():
        room = plan_of(session.table, progress.plan).by_id[key]
        is_won = room.boss and not standing(session, progress, room)
        if kept := tuple(each for each in foes if is_won or each.stays_beaten):
            met[key] = kept
        if len(kept) < len(_beaten(progress, room)):
            came_back[key] = cause
    return replace(progress, met=met, came_back=came_back, sprung={})
