"""A move as the GM screen's form sets it up when nothing is changed, with Luck wherever that is better."""

from dataclasses import replace

from rollbook.games.skirmish.model import BETWEEN_PLAYERS, DAMAGE, IN_REACH, RESULT, Move
from rollbook.games.skirmish.rules import rolls, table_moves
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.moves import Use
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession
from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics.sharing_stats import shared


def usual_use(session: SkirmishSession, actor: str, move: Move, target: str) -> Use:
    use = Use(entry=move, actor=actor, target=target)
    if not move.checks:
        return use
    stats = table_moves.stats_in_position(session, use)
    if target and (defence := _defence(session[target].stats, move.id)):
        answer, place, theirs = defence
        matchup = replace(_own_side(stats, move.id, place), theirs=theirs)
        return replace(use, answer=answer, matchup=matchup)
    return replace(use, matchup=stats.unanswered_matchup(move, move.checks[0]))


@shared
def roll_marks(stats: SkirmishStats) -> str:
    """Equal for two states of a character if `usual_use` sets every move up alike for them, on either side.

    Most lost HP and spent uses leave it as it was.
    """
    book = stats.book
    position = (
        book.number(predicate, Layered({BETWEEN_PLAYERS: is_between_players, IN_REACH: 0}, stats))
        for predicate in book.positional_conditions.values()
        for is_between_players in (0, 1)
    )
    numbers = (*map(stats.__getitem__, (*book.skills, "has-dog")), stats.bonus(DAMAGE), stats.bonus(RESULT))
    return repr((*stats.conditions, *numbers, *position))


@shared
def _defence(target: SkirmishStats, move_id: str) -> tuple[rolls.Answer, int, Side] | None:
    """The target's best answer, the place of the check that calls for it, and its side of the roll."""
    checks = target.book.moves[move_id].checks
    answers = rolls.answers(target, checks if rolls.defence_picks_check(checks) else checks[:1])
    if not answers:
        return None
    answer = answers[rolls.best_answer(target.book, answers)]
    return answer, checks.index(answer.asked), target.with_luck_if_better(answer.side)


@shared
def _own_side(stats: SkirmishStats, move_id: str, place: int) -> Matchup:
    move = stats.book.moves[move_id]
    matchup = stats.matchup(move, move.checks[place])
    return replace(matchup, mine=stats.with_luck_if_better(matchup.mine))
