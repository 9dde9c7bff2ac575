"""A move as the GM screen's form sets it up when nothing is changed, with Luck wherever that is better."""

from dataclasses import replace

from rollbook.games.skirmish.model import Move
from rollbook.games.skirmish.rules import rolls, table_moves
from rollbook.games.skirmish.rules.moves import Use
from rollbook.games.skirmish.rules.table import SkirmishSession


def usual_use(session: SkirmishSession, actor: str, move: Move, target: str) -> Use:
    use = Use(entry=move, actor=actor, target=target)
    if not move.checks:
        return use
    stats, check = table_moves.stats_in_position(session, use), move.checks[0]
    offered = move.checks if rolls.defence_picks_check(move.checks) else [check]
    if target and (answers := rolls.answers(session[target].stats, offered)):
        answer = answers[rolls.best_answer(session.book, answers)]
        matchup, theirs = (
            stats.matchup(move, answer.asked),
            session[target].stats.with_luck_if_better(answer.side),
        )
        matchup = replace(matchup, mine=stats.with_luck_if_better(matchup.mine), theirs=theirs)
        return replace(use, answer=answer, matchup=matchup)
    return replace(use, matchup=stats.unanswered_matchup(move, check))
