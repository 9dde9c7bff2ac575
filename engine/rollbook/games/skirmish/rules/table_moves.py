"""What a table adds to making a move: whose turn it is, who may be the target, and the reactions after it."""

from collections.abc import Iterator

from rollbook.games.skirmish.model import BETWEEN_PLAYERS, IN_REACH, Move, facts_of
from rollbook.games.skirmish.rules import legality, moves
from rollbook.games.skirmish.rules.moves import Use
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession, is_tied_to_target
from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics import Effect, Problem, added, problem_unless, put
from rollbook.rules.mechanics.limits import COOLDOWN


def use_at_table(session: SkirmishSession, use: Use) -> None:
    actor, move, target = session[use.actor], use.move, session[use.target] if use.target else None
    actor.object_to(problems(session, use))
    offer = session.offer_for(use.actor, move) if move and session.table.offers else None
    is_between_turns = bool(move and _is_between_turns(session, use.actor, move))
    moves.make_move(actor, use, target, session.fighters, is_between_turns)
    if move and session.table.offers:
        _close_offers(session, use.actor, move, was_between_turns=bool(offer and is_between_turns))
    if use.matchup and use.matchup.check.kind == "initiative" and session.table.order:
        session.take_place(use.actor)
    if not (actor.character.openings or (target and target.character.openings)):
        return
    opponents = {use.actor: use.target, use.target: use.actor} if use.matchup else {use.target: use.actor}
    distance = offer.distance if offer and not use.matchup else use.distance
    for key in filter(None, opponents):
        for opened in session.collect_offers(key, opponents[key], move, distance, is_between_turns):
            session.report(opened)


def _close_offers(session: SkirmishSession, key: str, move: Move, *, was_between_turns: bool) -> None:
    """Taking an offer uses it up. Taking an action lets the others pass."""
    is_own_turn, uses = key == session.table.turn, session[key].character.uses
    session.withdraw_offer(key, move.id)
    if move.takes_action:
        passing = ("now", "between") if is_own_turn else ("now",)
        session.change(offers=tuple(each for each in session.table.offers if each.timing not in passing))
    if was_between_turns and is_own_turn and move.id in uses.get(COOLDOWN, {}):
        # The move belongs before this turn's start, which would have counted towards its cooldown.
        session[key].change(uses=put(uses, COOLDOWN, added(uses[COOLDOWN], move.id, -1)))


def _is_between_turns(session: SkirmishSession, key: str, move: Move) -> bool:
    """Whether the move comes before the turn that is on the screen."""
    if session.table.offers and (offer := session.offer_for(key, move)):
        return offer.timing == "between"
    return key != session.table.turn and bool(legality.extra_action_for(session[key].stats, move))


def problems(session: SkirmishSession, use: Use) -> Iterator[Problem]:
    stats = session[use.actor].stats
    yield from legality.problems(stats, use.entry)
    if use.move:
        yield from _timing_problems(session, use, use.move)
    if use.move and use.target:
        yield from _target_problems(session, use, use.move)
    else:
        yield from moves.absent_target_problems(stats, use)


def _timing_problems(session: SkirmishSession, use: Use, move: Move) -> list[Problem]:
    turn = session.table.turn
    is_own_turn = turn in ("", use.actor)
    if move.trigger is None:
        needs_turn = move.takes_action or move.speed == ("move",)
        is_legal = is_own_turn or not needs_turn or _is_between_turns(session, use.actor, move)
        return [] if is_legal else [Problem("not-your-turn", "", {"turn": turn})]
    if move.is_triggered_by("left-reach"):
        # With no map, any enemy whose turn it is may be moving away.
        is_seen_leaving = use.actor not in session.positions or bool(session.offer_for(use.actor, move))
        is_legal = turn in ("", use.target) and is_seen_leaving
    else:
        is_open = bool(session.offer_for(use.actor, move)) or move.id in session[use.actor].character.openings
        is_legal = is_open or (is_own_turn and {"free", "reaction"} <= set(move.speed))
    waits = move.trigger.at_turn_end and not move.is_triggered_by("down")
    return problem_unless(is_legal, "turn-not-over" if waits else "not-triggered", move.address)


def _target_problems(session: SkirmishSession, use: Use, move: Move) -> Iterator[Problem]:
    stats, target = session[use.actor].stats, session[use.target]
    if use.distance is not None and not is_range_left_to_gm(session, use):
        yield from legality.range_problems(stats, move, use.distance)
    if session.table.map and not (move.is_triggered_by("left-reach") or is_tied_to_target(move)):
        yield from session.positions.range_problems(use.actor, use.target, None)
    offer = session.offer_for(use.actor, move) if session.table.offers else None
    if offer and is_tied_to_target(move) and use.target != offer.target:
        yield Problem("other-target", move.address, {"target": offer.target})
    if move.heals:
        yield from legality.healing_problems(stats, move, target.stats.health)
    if move.all_limits:
        yield from legality.repeat_problems(stats, move, target.character.name or use.target)
    if (effect := restriction(session, use.actor, move)) and use.target != effect.caused_by:
        yield Problem("restricted", f"conditions/{effect.condition}", {"target": effect.caused_by})


def is_range_left_to_gm(session: SkirmishSession, use: Use) -> bool:
    """Whether the move's range is only advice here, as a throw's is unless it is between two players."""
    return use.move is not None and not _holds_in_position(session, use, use.move.range_predicate)


def restriction(session: SkirmishSession, key: str, move: Move) -> Effect | None:
    """The condition, such as Taunted, that lets this move be aimed only at whoever caused it."""
    fighter = session[key].character
    for effect in fighter.effects:
        condition = session.book.conditions.get(effect.condition)
        is_in_force = fighter.is_own_turn and effect.turns == 1 and effect.caused_by in session.table.members
        if condition and is_in_force and facts_of(move).intersection(condition.restricts):
            return effect
    return None


def stats_in_position(session: SkirmishSession, use: Use) -> SkirmishStats:
    """The actor's stats, with the conditions that follow from where they stand, such as Engaged."""
    stats, conditions = session[use.actor].stats, session.book.positional_conditions
    if not use.target:
        return stats
    held = [key for key, predicate in conditions.items() if _holds_in_position(session, use, predicate)]
    return stats.assuming({*stats.conditions, *held}) if held else stats


def _holds_in_position(session: SkirmishSession, use: Use, predicate: int | str) -> bool:
    if isinstance(predicate, int):
        return bool(predicate)
    target, positions = session[use.target].stats, session.positions
    is_in_reach = use.distance is not None and use.distance <= target["reach"] and not target.is_down
    facts = {
        BETWEEN_PLAYERS: not any(map(session.is_foe, (use.actor, use.target))),
        IN_REACH: bool(positions.engaged_with(use.actor)) if use.actor in positions else is_in_reach,
    }
    return bool(session.book.number(predicate, Layered(facts, session[use.actor].stats)))
