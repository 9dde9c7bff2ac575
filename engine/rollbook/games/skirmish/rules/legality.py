"""Whether a character may make a move now, and why not."""

from collections.abc import Collection, Iterator

from rollbook.games.skirmish.model import BETWEEN_PLAYERS, HAS_DOG, Ability, Move, Skill, facts_of
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics import Problem, problem_unless
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.mechanics.requirements import unmet


def problems(stats: SkirmishStats, entry: Skill | Move) -> Iterator[Problem]:
    """What stands against using a skill or a move, whoever it is aimed at."""
    if isinstance(entry, Move):
        yield from _move_problems(stats, entry)
        if entry.is_triggered_by("down"):
            return
    facts = facts_of(entry, next(iter(entry.checks), None))
    for key, condition in stats.conditions.items():
        yield from problem_unless(facts.isdisjoint(condition.forbids), "forbidden", f"conditions/{key}")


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
    elif move.is_triggered_by("down") and stats.character.fell_earlier:
        yield Problem("fell-earlier", move.address)
    if move.takes_action and stats.character.has_acted and not extra_action_for(stats, move):
        yield Problem("action-taken")


def can_use(stats: SkirmishStats, entry: Skill | Move) -> bool:
    return not any(problems(stats, entry))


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
        for move in stats.own_moves
        if move.trigger
        and move.trigger.event in happened
        and action_id in (move.trigger.actions or (action_id,))
        and can_use(stats, move)
    )


def on_offer(stats: SkirmishStats) -> list[Move]:
    """The moves that are open at this moment and will not stay so."""
    is_down, openings = stats.is_down, stats.character.openings
    opened = (
        move for move in stats.own_moves if move.id in openings or (is_down and move.is_triggered_by("down"))
    )
    return [move for move in opened if can_use(stats, move)]
