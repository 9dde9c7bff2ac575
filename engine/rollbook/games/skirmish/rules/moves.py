"""Using a skill or a move. One rule does it, from a sheet and at a table."""

from dataclasses import dataclass
from functools import cached_property

from rollbook.games.skirmish.model import MOVEMENT, Check, Move, Skill
from rollbook.games.skirmish.rules import events, legality, rolls
from rollbook.games.skirmish.rules.judging import Judgement, Matchup
from rollbook.games.skirmish.rules.shifts import Fighters, Shifts
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.rules.mechanics import Problem
from rollbook.rules.play.events import StatFound


@dataclass(frozen=True, kw_only=True)
class Use:
    """Who uses what, on whom and how. It has a `matchup` if it is rolled."""

    entry: Skill | Move
    distance: int | None = None
    matchup: Matchup | None = None
    # At a table, the keys of the two members, and how the target meets the roll.
    actor: str = ""
    target: str = ""
    answer: rolls.Answer | None = None
    # What the player says of a target who is not at a table.
    target_name: str = ""
    target_hp: int | None = None
    # For a move that shifts a roll made elsewhere: which way, and that roll's total.
    subtracts: bool = False
    total: int | None = None

    @cached_property
    def move(self) -> Move | None:
        return self.entry if isinstance(self.entry, Move) else None


def use_from_sheet(update: SkirmishUpdate, use: Use) -> None:
    update.object_to(legality.problems(update.stats, use.entry))
    update.object_to(absent_target_problems(update.stats, use))
    make_move(update, use, None, {update: False})


def absent_target_problems(stats: SkirmishStats, use: Use) -> list[Problem]:
    """What is wrong with a target that the player has only described."""
    if use.move is None or use.target:
        return []
    return [
        *legality.repeat_problems(stats, use.move, use.target_name),
        *legality.healing_problems(stats, use.move, use.target_hp),
        *legality.range_problems(stats, use.move, use.distance),
    ]


def make_move(
    actor: SkirmishUpdate,
    use: Use,
    target: SkirmishUpdate | None,
    fighters: Fighters,
    is_between_turns: bool = False,
) -> None:
    """Rolls if it must, pays for the move, applies it to both sides, and opens the reactions that follow."""
    move = use.move
    if use.matchup is None:
        if move:
            _make_unrolled(actor, move, use, target, is_between_turns)
        return
    opponent = target if target and use.answer else actor
    possible = Shifts((actor, target if use.answer else None) if use.matchup.theirs else (actor,), fighters)
    fallen = rolls.throw_dice(actor.book, use.matchup, actor, opponent)
    if shifts := possible.pay(actor.rerolls_for((fallen, possible))):
        fallen = fallen.shifted(shifts)
    judged = fallen.matchup.judge(actor.book, fallen.mine, fallen.theirs)
    if actor.context.is_narrated:
        roll = rolls.report_roll(actor.book, fallen, actor, opponent, use.entry.id)
        roll.target, roll.defence, roll.shifts = use.target, use.answer.name if use.answer else "", shifts
        # A shift comes before the blow lands, so even someone whom it knocks out may make one.
        roll.on_offer = tuple(map(possible.for_tap, range(2 if target and use.answer else 1)))
        actor.emit(roll)
        possible.offer(actor, [roll.mine.total, roll.theirs and roll.theirs.total])

    succeeded = bool(judged and judged.succeeded)
    happened = _after_roll(actor, use.matchup.check, use, fallen, judged, succeeded)
    if target and use.answer:
        happened_to_target = _after_roll(target, use.answer.check, use, fallen, judged, not succeeded)
        target.open_moves(happened_to_target)
    if move:
        # A limit for each target counts only the uses that work.
        target_name = (target.character.name or target.member) if target else use.target_name
        actor.pay_for(move, target_name if succeeded else "")
        actor.apply_move(move, judged.outcomes if judged else (), target, is_between_turns)
    actor.open_moves(happened, move.id if move else "")


def _after_roll(
    update: SkirmishUpdate,
    check: Check,
    use: Use,
    roll: rolls.FallenDice,
    judged: Judgement | None,
    succeeded: bool,
) -> set[str]:
    """Ends what lasted until this side's roll, and deals any damage. Gives the events that may trigger."""
    happened = {"rolled", "succeeded"} if succeeded else {"rolled"}
    update.pass_moment("next-roll")
    if check.kind == "attack":
        update.pass_moment(*(("next-attack", "next-hit") if succeeded else ("next-attack",)))
    elif check.kind == "initiative":
        update.change(initiative=roll.mine.total)
    elif check.kind == "defence" and judged and not succeeded:
        attack = use.entry.name if roll.matchup.check.kind == "attack" else ""
        update.take_damage(roll.matchup.damage_done(judged), attack)
        happened.add("hit")
    elif check.kind == "defence" and judged and judged.allows_retaliation:
        happened.add("outclassed")
    return happened


def _make_unrolled(
    actor: SkirmishUpdate, move: Move, use: Use, target: SkirmishUpdate | None, is_between_turns: bool
) -> None:
    book, shift = actor.book, None
    if move.shift is not None:
        by = actor.stats.number(move.shift)
        shift = events.Shift(actor.member, move.id, -by if use.subtracts else by, total=use.total)
    actor.emit(events.MoveMade(move.id, use.target, shift=shift))
    actor.pay_for(move)
    actor.apply_move(move, ("success",), target, is_between_turns)
    if target and move.damage is not None:
        target.take_hit(book.number(move.damage), move.name)
    gained = (each.starts for each in move.effects if each.starts and not each.target)
    if "move" in move.speed or any(MOVEMENT in each.to for key in gained for each in book.adjustments[key]):
        actor.emit(StatFound(MOVEMENT, actor.stats[MOVEMENT]))
