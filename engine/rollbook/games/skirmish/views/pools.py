"""A skill or a move as a button with its dice and its odds."""

from rollbook.games.skirmish.model import Check, Move, Skill
from rollbook.games.skirmish.rules import legality
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views import descriptions
from rollbook.games.skirmish.views.move_forms import cautions
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.games.skirmish.views.roll_forms import SCREEN_ARGS
from rollbook.rules.copying import with_fields
from rollbook.rules.views.blocks import asking, pinnable
from rollbook.rules.views.components import DicePool
from rollbook.rules.views.screens import Button
from rollbook.rules.words import signed, whole_percent


def pools(stats: SkirmishStats, entry: Skill | Move, *, at_table: bool = False) -> list[DicePool]:
    """Each way to defend has a pool of its own. At a table, a roll against someone first asks who."""
    defences = [check for check in entry.checks if check.is_defending]
    if len(defences) > 1:
        return [_pool(stats, entry, each, at_table, f"Defend: {each.name}") for each in defences]
    return [_pool(stats, entry, next(iter(entry.checks), None), at_table)]


def _pool(
    stats: SkirmishStats, entry: Skill | Move, check: Check | None, at_table: bool, own_label: str = ""
) -> DicePool:
    book, label, problem = stats.book, own_label or entry.name, next(legality.problems(stats, entry), None)
    pool = DicePool(
        label=label,
        link=entry.address,
        is_dim=problem is not None,
        warning=SkirmishNarrator(book).problem(problem).text if problem else "",
    )
    pool = pool if at_table else pinnable(stats, pool)
    if check is None:
        return with_fields(pool, tap=asking(label, "use", {"skill": entry.id}))
    matchup = stats.unanswered_matchup(entry, check)
    pool = with_fields(
        pool, value=descriptions.dice_words(book, matchup.mine), detail=_kept_die(stats, matchup.mine)
    )
    args: dict[str, int | str] = {"skill": entry.id, **SCREEN_ARGS}
    args |= {"check": check.key} if own_label else {}
    if at_table and (check.is_opposed or check.kind == "support"):
        return with_fields(pool, tap=asking(label, "use", args))
    if chances := matchup.chances(book):
        pool = with_fields(pool, odds=whole_percent(chances.success), goal=_goal(matchup))
    needs_name = isinstance(entry, Move) and any(limit.per_target for limit in entry.all_limits)
    if needs_name or cautions(stats, entry):
        return with_fields(pool, tap=asking(label, "use", args))
    # The form of an open roll starts with no DC.
    dc = {"dc": matchup.dc} if check.kind == "open" and matchup.dc is not None else {}
    return with_fields(
        pool,
        tap=Button(f"Roll {label}", "use", {**args, **dc}, asks=problem is not None and not dc),
        options=asking(f"Options for {label}", "use", args),
    )


def _kept_die(stats: SkirmishStats, side: Side) -> str:
    """Which of two dice counts, and why."""
    if side.keep == "only":
        return ""
    luck = stats.book.skills[stats.book.game.luck_skill].name
    causes = [luck] if side.uses_luck else side.helped_by if side.keep == "higher" else side.hindered_by
    return f"{', '.join(causes)}: {side.keep} of two rolls"


def _goal(matchup: Matchup) -> str:
    if matchup.theirs is None:
        return f"DC {matchup.dc}"
    return f"vs {opponent_words(matchup.theirs.bonus)}"


def opponent_words(bonus: int) -> str:
    """A bonus of 0 keeps its sign here, so that it is not read as a total."""
    return signed(bonus) if bonus else "+0"
