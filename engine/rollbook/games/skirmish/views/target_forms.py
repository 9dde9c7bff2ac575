"""The controls for one member's move at a table: its target, the distance, the defence and both rolls."""

from dataclasses import replace

from rollbook.games.skirmish.model import Move, Skill
from rollbook.games.skirmish.rules import legality, rolls, table_moves
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.moves import Use
from rollbook.games.skirmish.rules.state import MOST_BONUS, MOST_TOTAL
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession, is_tied_to_target
from rollbook.games.skirmish.views import move_forms
from rollbook.games.skirmish.views.roll_forms import (
    MoreOptions,
    ask_matchup,
    labelled_chances,
    starts_at_best,
)
from rollbook.rules.views.forms import Defence, Form
from rollbook.rules.views.table_forms import choose_member
from rollbook.rules.words import capital, signed, whole_percent


def ask_target(session: SkirmishSession, form: Form, actor: str, entry: Skill | Move) -> Use:
    asked = Use(entry=entry, actor=actor)
    if not isinstance(entry, Move) or not entry.has_target:
        return asked
    but = "" if entry.is_friendly else actor
    if not (others := session.lined_up(but=but)):
        return asked
    given, offer = form.values.get("target"), session.offer_for(actor, entry)
    start = str(given) if given in others else _likely_target(session, actor, entry, others)
    asked = replace(asked, target=choose_member(session, form, "Target", start, key="target", but=but))
    if entry.range is None:
        return asked
    if actor in session.positions and asked.target in session.positions and "distance" not in form.values:
        return replace(asked, distance=session.distance_for(actor, entry, asked.target))
    if offer and offer.target == asked.target and offer.distance is not None:
        return replace(
            asked, distance=form.stepper("distance", "Distance in tiles", offer.distance, 0, MOST_TOTAL)
        )
    return replace(asked, distance=move_forms.ask_distance(form))


def _likely_target(session: SkirmishSession, actor: str, move: Move, others: list[str]) -> str:
    """Whoever opened the move, taunted the actor, holds them or is moving away. Failing that, who suits."""
    stats, offer = session[actor].stats, session.offer_for(actor, move)
    ended = [each.ends for each in move.effects]
    causes = [
        table_moves.restriction(session, actor, move),
        *(each for each in stats.character.effects if each.condition in ended),
    ]
    mover = session.table.turn if move.is_triggered_by("left-reach") else ""
    too_far = offer.target if offer and not session.has_target_in_reach(offer) else ""
    positions, tiles = session.positions, None if move.range is None else stats.tiles(move, move.range)
    may_choose = offer and offer.target and not (mover or is_tied_to_target(move))
    if offer and may_choose and not positions.can_reach(actor, offer.target, tiles):
        too_far = offer.target
    for key in (
        offer.target if offer and not too_far else "",
        *(each.caused_by for each in causes if each),
        mover,
    ):
        if key in others and not session.is_down(key):
            return key

    def unsuited(key: str) -> tuple[int, ...]:
        is_no_use = (
            legality.healing_problems(stats, move, session[key].stats.health)
            if move.heals
            else session.is_down(key)
        )
        return (
            session.are_allies(actor, key) != move.is_friendly,
            bool(is_no_use),
            key in (actor, too_far),
            positions.is_behind_a_wall(actor, key),
            positions.distance(actor, key) or 0,
        )

    return min(others, key=unsuited)


def ask_roll(session: SkirmishSession, form: Form, asked: Use) -> Use:
    """With nobody to answer it, a roll is set up as on the actor's own sheet."""
    entry, stats = asked.entry, table_moves.stats_in_position(session, asked)
    if not entry.checks:
        return move_forms.ask_shift(stats, asked, form)
    answers = _ask_defence(session[asked.target].stats, entry, form) if asked.target else {}
    chosen = str(form.shown["defence"].value) if answers else ""
    check = answers[chosen].asked if answers else move_forms.choose_check(entry, form)
    stats = move_forms.ask_conditions(stats, entry, check, form)
    if not answers:
        return replace(asked, matchup=ask_matchup(stats, entry, check, form)[0])
    target = session[asked.target].stats
    matchup = _ask_both_sides(stats, target, entry, answers[chosen], form)

    def odds(key: str) -> str:
        """What the form would show if this defence were chosen and nothing else changed."""
        other = _ask_both_sides(stats, target, entry, answers[key], Form(form.values))
        label, chance = labelled_chances(session.book, other)[0]
        return f"{whole_percent(chance)} {label}"

    form.side_by_side("defence", {key: odds(key) for key in answers})
    form.defence = Defence(asked.target, "defence", dict(form.shown["defence"].options))
    return replace(asked, answer=answers[chosen], matchup=matchup)


def _ask_both_sides(
    stats: SkirmishStats, target: SkirmishStats, entry: Skill | Move, answer: rolls.Answer, form: Form
) -> Matchup:
    matchup, more = stats.matchup(entry, answer.asked), MoreOptions(form, label="Rarer options")
    mine = _ask_side(stats, matchup.mine, more, "", "")
    with form.about_target():
        theirs = _ask_side(target, answer.side, more, "their-", "Target's ")
    damage = more.stepper("damage", "Damage", matchup.damage, 0, MOST_BONUS) if answer.asked.is_blow else 0
    return replace(matchup, mine=mine, theirs=theirs, damage=damage)


def _ask_defence(target: SkirmishStats, entry: Skill | Move, form: Form) -> dict[str, rolls.Answer]:
    """Gives every option."""
    checks = entry.checks
    offered = checks if rolls.defence_picks_check(checks) else [move_forms.choose_check(entry, form)]
    found = rolls.answers(target, offered)
    if not found:
        return found
    labels = {key: f"{each.name} {signed(each.side.bonus)}" for key, each in found.items()}
    form.choice("defence", "Defends with", labels, rolls.best_answer(target.book, found))
    return found


def _ask_side(stats: SkirmishStats, side: Side, more: MoreOptions, prefix: str, whose: str) -> Side:
    skill = stats.book.skills[stats.book.game.luck_skill]
    luck = stats[skill.id]
    label = capital(f"{whose}swap for {skill.name} {signed(luck)}")
    start = starts_at_best(more.form) and stats.is_luck_better(side)
    uses_luck = more.switch(f"{prefix}luck", label, start, anyway=luck > side.bonus)
    advantage = more.switch(f"{prefix}advantage", capital(f"{whose}advantage"))
    disadvantage = more.switch(f"{prefix}disadvantage", capital(f"{whose}disadvantage"))
    modifier = more.stepper(f"{prefix}modifier", capital(f"{whose}other bonus"), 0, -MOST_BONUS, MOST_BONUS)
    bonus = (luck if uses_luck else side.bonus) + modifier
    return replace(side, bonus=bonus, advantage=advantage, disadvantage=disadvantage, uses_luck=uses_luck)
