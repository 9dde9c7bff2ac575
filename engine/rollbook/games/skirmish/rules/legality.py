"""Whether a character may make a move now, and why not."""

from collections.abc import Collection, Iterator

from rollbook.games.skirmish.model import BETWEEN_PLAYERS, HAS_DOG, Ability, Move, Skill, facts_of
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics import Problem, problem_unless
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.mechanics.sharing_stats import shared


def problems(stats: SkirmishStats, entry: Skill | Move) -> Iterator[Problem]:
    """What stands against using a skill or a move, whoever it is aimed at."""
    return iter(_problems(stats, entry))


def can_use(stats: SkirmishStats, entry: Skill | Move) -> bool:
    return not _problems(stats, entry)


def is_able(stats: SkirmishStats, move: Move) -> bool:
    """Whether the move would be legal with an action to spare."""
    return not any(_lasting_problems(stats, move.id))


def _problems(stats: SkirmishStats, entry: Skill | Move) -> list[Problem]:
    unable, forbidden = _lasting_problems(stats, entry.id)
    if not isinstance(entry, Move):
        return forbidden
    fighter, untimely = stats.character, []
    if fighter.fell_earlier and entry.is_triggered_by("down") and stats.is_down:
        untimely.append(Problem("fell-earlier", entry.address))
    if fighter.has_acted and entry.takes_action and not extra_action_for(stats, entry):
        untimely.append(Problem("action-taken"))
    return unable + untimely + forbidden


@shared
def _lasting_problems(stats: SkirmishStats, entry_id: str) -> tuple[list[Problem], list[Problem]]:
    """Those that do not depend on the turn: the move's own, and the conditions that forbid it."""
    entry = stats.book.usable[entry_id]
    unable = list(_move_problems(stats, entry)) if isinstance(entry, Move) else []
    if isinstance(entry, Move) and entry.is_triggered_by("down"):
        return unable, []
    facts = facts_of(entry, next(iter(entry.checks), None))
    forbidding = (key for key, each in stats.conditions.items() if not facts.isdisjoint(each.forbids))
    return unable, [Problem("forbidden", f"conditions/{key}") for key in forbidding]


def _move_problems(stats: SkirmishStats, move: Move) -> Iterator[Problem]:
    used_up = limit_problems(stats, move.all_limits, move.address)
    for missing in filter(None, (unmet(stats, each) for each in move.requirements)):
        if isinstance(move, Ability) and missing is move.requirements[0]:
            yield Problem("other-profession", move.address, {"profession": f"professions/{move.profession}"})
        elif missing != HAS_DOG:
            yield Problem("requirement", move.address, {"missing": missing})
        elif not any(each.code == "limit-per-fight" for each in used_up):
            # Someone who has dismissed their dogs need not hear it twice.
            yield Problem("no-dog")
    yield from used_up
    if move.is_triggered_by("down") and not stats.is_down:
        yield Problem("not-down", move.address)


def repeat_problems(stats: SkirmishStats, move: Move, target_name: str) -> list[Problem]:
    per_target = (limit for limit in move.all_limits if limit.per_target)
    return limit_problems(stats, per_target, move.address, target_name)


def healing_problems(stats: SkirmishStats, move: Move, target_hp: int | None) -> list[Problem]:
    if move.heals is None or target_hp is None:
        return []
    lowest, highest = stats.number(move.heals.lowest), stats.number(move.heals.highest)
    code = "target-hp" if lowest == highest else "target-hp-range"
    return problem_unless(lowest <= target_hp <= highest, code, move.address, lowest=lowest, highest=highest)


def range_problems(stats: SkirmishStats, move: Move, distance: int | None) -> list[Problem]:
    """With no distance, the GM vouches for the range."""
    if move.range is None or distance is None:
        return []
    tiles = stats.tiles(move, move.range)
    code = "too-far-for-pvp" if move.range_predicate == BETWEEN_PLAYERS else "too-far"
    return problem_unless(distance <= tiles, code, move.address, tiles=tiles)


def extra_action_for(stats: SkirmishStats, move: Move) -> str | None:
    """The id of the ability whose extra action would pay for this move."""
    for key, left in stats.character.extra_actions.items():
        granted = stats.book.moves[key].extra_actions if key in stats.book.moves else None
        if left and granted and granted.only in (None, *move.tags):
            return key
    return None


def opened_by(stats: SkirmishStats, happened: Collection[str], action_id: str = "") -> tuple[str, ...]:
    """The ids of the moves that these trigger events make legal, after a roll of this action."""
    return tuple(
        move.id
        for move in stats.reactions
        if move.trigger
        and move.trigger.event in happened
        and action_id in (move.trigger.actions or (action_id,))
        and can_use(stats, move)
    )


def on_offer(stats: SkirmishStats) -> list[Move]:
    """The moves that are open at this moment and will not stay so."""
    is_down, openings = stats.is_down, stats.character.openings
    if not (openings or stats.may_get_up):
        return []
    opened = (
        move for move in stats.own_moves if move.id in openings or (is_down and move.is_triggered_by("down"))
    )
    return [move for move in opened if can_use(stats, move)]
