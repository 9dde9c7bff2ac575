"""Use limits: so many uses a turn, a fight or a day, once for each target, or after a cooldown."""

from collections.abc import Iterable, Mapping

from rollbook.rules.content import Limit
from rollbook.rules.mechanics.problems import Problem
from rollbook.rules.mechanics.state import Character, added, put
from rollbook.rules.mechanics.stats import Stats

COOLDOWN = "cooldown"

Uses = Mapping[str, Mapping[str, int]]


def _counter(limit: Limit, entry_id: str, target: str) -> str:
    counter = limit.shared_with or entry_id
    return f"{counter}/{target}" if limit.per_target else counter


def times_used(character: Character, limit: Limit, entry_id: str, target: str = "") -> int:
    """The uses so far in the limit's period. For a cooldown, it is the turns that must still start."""
    wanted = _counter(limit, entry_id, target).casefold()
    return sum(count for key, count in character.uses.get(limit.per, {}).items() if key.casefold() == wanted)


def targets_used_on(character: Character, limit: Limit, entry_id: str) -> list[str]:
    prefix = _counter(limit, entry_id, "")
    return [key.removeprefix(prefix) for key in character.uses.get(limit.per, {}) if key.startswith(prefix)]


def uses_left(stats: Stats, limit: Limit, entry_id: str, target: str = "", allowed: int | None = None) -> int:
    """`allowed` stands in for the limit's own formula, where the game works that out itself."""
    used = times_used(stats.character, limit, entry_id, target)
    if limit.per == COOLDOWN or limit.uses is None:
        return int(limit.uses is None or not used)
    return max(0, (stats.number(limit.uses) if allowed is None else allowed) - used)


def limit_problems(stats: Stats, limits: Iterable[Limit], address: str, target: str = "") -> list[Problem]:
    """A problem for each limit that is used up. One for each target is checked only if there is a target."""
    entry_id = address.rpartition("/")[2]
    return [
        Problem(
            "used-on-target" if limit.per_target else f"limit-per-{limit.per}",
            address,
            {"target": target, "turns": times_used(stats.character, limit, entry_id)},
        )
        for limit in limits
        if (target or not limit.per_target) and not uses_left(stats, limit, entry_id, target)
    ]


def after_use(stats: Stats, limit: Limit, entry_id: str, target: str = "") -> Uses:
    uses, counter = stats.character.uses, _counter(limit, entry_id, target)
    counts = uses.get(limit.per, {})
    if limit.per == COOLDOWN:
        # The turn after the last one to skip must start too.
        return put(uses, COOLDOWN, put(counts, counter, stats.number(limit.uses or 0) + 1))
    return put(uses, limit.per, added(counts, counter, 1))


def after_moment(uses: Uses, moment: str) -> Uses:
    """A new turn, fight or day brings back the uses for that period. Each turn also shortens cooldowns."""
    if moment not in uses and moment not in ("fight", "day") and not (moment == "turn" and COOLDOWN in uses):
        return uses
    if moment in ("turn", "fight") and COOLDOWN in uses:
        waiting = {key: turns - 1 for key, turns in uses[COOLDOWN].items() if turns > 1 and moment == "turn"}
        uses = put(uses, COOLDOWN, waiting)
    periods = (moment, "turn") if moment in ("fight", "day") else (moment,)
    return {period: counts for period, counts in uses.items() if period not in periods}
