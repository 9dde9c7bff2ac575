"""Using a skill, an action or an ability from the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rollbook.errors import RollbookError
from rollbook.games.skirmish import reports
from rollbook.games.skirmish.attempt import MOST_BONUS, MOST_TOTAL, Attempt, Form, set_up
from rollbook.games.skirmish.character import changes, derived, legality
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.judging import Judgement
from rollbook.games.skirmish.model import Condition, Ending, Skill, Skirmish, address_of, facts_of
from rollbook.games.skirmish.moves import Check, Event, Move
from rollbook.rules.characters.actions import Outcome, Plan, at_once, unless
from rollbook.rules.characters.character import Problem, put
from rollbook.rules.views.forms import Controls
from rollbook.rules.words import capital, counted
from rollbook.rules.names import slug
from rollbook.rules.content.prose import plain
from rollbook.rules.request import RequestDice
from rollbook.rules.words import signed


def use(book: Skirmish, fighter: Fighter, controls: Controls) -> Plan[Fighter]:
    entry = book.usable[controls.choice("skill", "Skill, action or ability", book.usable)]
    if isinstance(entry, Move) and not entry.checks:
        return unrolled(book, fighter, entry, controls)
    return _rolled(book, fighter, entry, controls)


def roll_skill(book: Skirmish, fighter: Fighter, controls: Controls) -> Plan[Fighter]:
    return _rolled(book, fighter, book.skills[controls.choice("skill", "Skill", book.skills)], controls)


def applied(book: Skirmish, fighter: Fighter, move: Move) -> Fighter:
    """The character after a move that takes no roll."""
    return changes.benefiting(book, changes.paying_for(book, fighter, move), move)


def unrolled(book: Skirmish, fighter: Fighter, move: Move, controls: Controls) -> Plan[Fighter]:
    after = applied(book, fighter, move)
    return at_once(
        after,
        move.name,
        *(list(_effects(book, after, move, controls)) or [plain(book, move.summary)]),
        *changes.differences(book, fighter, after),
        objections=legality.objections(book, fighter, move),
        warnings=legality.cautions(book, fighter, move),
        link=address_of(move),
    )


def _effects(book: Skirmish, after: Fighter, move: Move, controls: Controls) -> Iterator[str]:
    if move.damage is not None:
        yield f"They lose {book.number(move.damage)} HP."
    yield from reports.condition_words(book, "They are", move.inflicts)
    if move.extra_actions:
        noun = f"{move.extra_actions.only or 'extra'} action"
        yield f"Take {counted(book.number(move.extra_actions.count), noun)} now."
    if "move" in move.speed or any(book.conditions[key].movement_times for key in move.gains):
        yield f"You may move {counted(derived.movement(book, after).total, 'tile')}."
    if move.shifts_roll_by:
        by = derived.skill(book, after, move.shifts_roll_by).total
        way = controls.choice(
            "direction", "Direction", {"add": f"Add {by}", "subtract": f"Subtract {by}"}, "add"
        )
        total = controls.blank_stepper("total", "The roll's total", 10, -MOST_BONUS, MOST_TOTAL)
        by = by if way == "add" else -by
        yield f"The roll changes by {signed(by)}" + (
            "." if total is None else f", from {total} to {total + by}."
        )


def _rolled(book: Skirmish, fighter: Fighter, entry: Skill | Move, controls: Controls) -> Plan[Fighter]:
    check, form = chosen_check(book, entry, controls), Form(controls)
    move = entry if isinstance(entry, Move) else None
    objections = legality.objections(book, fighter, entry)
    target = ""
    if move and move.once_per_target:
        target = " ".join(controls.text("target", "Target").split()) or "someone"
        objections += repeat_objections(fighter, move, target)
    if move and move.heals:
        start, most = book.number(move.heals.highest), book.number("max-hp")
        objections += healing_objections(book, move, controls.stepper("their-hp", "Their HP", start, 0, most))
    conditions = conditions_now(book, fighter, facts_of(entry, check), controls)
    attempt = set_up(book, entry, check, form, derived.standing(book, fighter, entry, check, conditions))
    if move and move.range is not None and form.offers("distance"):
        reach = book.number(move.range)
        distance = controls.blank_stepper("distance", "Distance in tiles", 1, 0, MOST_TOTAL) or 0
        where = " between players" if move.range_is_for_pvp else ""
        said = f"{move.name} reaches {counted(reach, 'tile')}{where}."
        objections += unless(distance <= reach, said, "rules/range")
    goal, working = reports.outlook(attempt.matchup)
    return Plan(
        title=entry.name,
        perform=_Roll(book, fighter, attempt, target).perform,
        button=reports.button_words(attempt.matchup),
        goal=goal,
        working=working,
        chances=reports.labelled_chances(attempt.matchup),
        notes=[f"{capital(remark)}." for remark in attempt.remarks],
        warnings=legality.cautions(book, fighter, entry),
        objections=objections,
        link=address_of(entry),
        rolls_dice=True,
    )


def chosen_check(book: Skirmish, entry: Skill | Move, controls: Controls) -> Check:
    checks = {slug(check.name): check for check in book.checks_of(entry)}
    first = next(iter(checks))
    if len(checks) == 1:
        return checks[first]
    return checks[controls.choice("check", "Roll", {key: each.name for key, each in checks.items()}, first)]


def conditions_now(book: Skirmish, fighter: Fighter, facts: set[str], controls: Controls) -> list[Condition]:
    held = {condition.id for condition in derived.active_conditions(book, fighter)}

    def holds(condition: Condition) -> bool:
        if condition.ask and condition.bears_on(facts):
            return controls.switch(condition.id, condition.ask, condition.id in held)
        return condition.id in held

    return list(filter(holds, book.conditions.values()))


def repeat_objections(fighter: Fighter, move: Move, target: str) -> list[Problem]:
    earlier = [name.casefold() for name in fighter.combat.used_on.get(move.id, ())]
    said = f"You have used {move.name} on {target} in this combat."
    return unless(target.casefold() not in earlier, said, address_of(move))


def healing_objections(book: Skirmish, move: Move, theirs: int) -> list[Problem]:
    if move.heals is None:
        return []
    lowest, highest = book.number(move.heals.lowest), book.number(move.heals.highest)
    span = str(lowest) if lowest == highest else f"{lowest} to {highest}"
    return unless(
        lowest <= theirs <= highest, f"{move.name} needs a target at {span} HP.", "rules/hit-points#healing"
    )


@dataclass(frozen=True)
class _Roll:
    book: Skirmish
    before: Fighter
    attempt: Attempt
    target: str

    def perform(self, dice: RequestDice) -> Outcome[Fighter]:
        """Tapping the die of a finished roll plays it again with an ability that shifts rolls."""
        book, fighter, attempt, hint = self.book, self.before, self.attempt, ""
        shifter, by = self._shifter()
        if dice.rerolls:
            if shifter is None or dice.rerolls != [0]:
                raise RollbookError("you have no ability left that could change this roll")
            fighter = changes.paying_for(book, fighter, shifter)
            remarks = (*attempt.remarks, f"{signed(by)} {shifter.name}")
            attempt = replace(attempt, matchup=attempt.matchup.shifted(by), remarks=remarks)
        elif shifter:
            hint = f"Tap your die to use {shifter.name} for {signed(by)}."
        mine, theirs = attempt.matchup.roll(dice)
        if attempt.matchup.check.kind == "initiative":
            fighter = changes.in_combat(fighter, initiative=mine.total)
        fighter = settled(book, fighter, attempt, attempt.matchup.judge(mine, theirs), self.target)
        notes = changes.differences(book, self.before, fighter)
        result = reports.result(book, attempt, mine, theirs, hint, shifter.name if shifter else "")
        return Outcome(fighter, attempt.title, notes, result)

    def _shifter(self) -> tuple[Move | None, int]:
        for move in self.book.moves.values():
            if move.shifts_roll_by and not legality.objections(self.book, self.before, move):
                return move, derived.skill(self.book, self.before, move.shifts_roll_by).total
        return None, 0


def settled(
    book: Skirmish, fighter: Fighter, attempt: Attempt, judged: Judgement | None, target: str = ""
) -> Fighter:
    """The roller after a roll: what it spent, suffered and gained, and the moves that it opened."""
    move, check = attempt.move, attempt.matchup.check
    succeeded = judged is not None and judged.succeeded
    endings: set[Ending] = {"next-roll"}
    events: set[Event] = {"rolled", "succeeded"} if succeeded else {"rolled"}
    if check.kind == "attack":
        endings |= {"next-attack", "next-hit"} if succeeded else {"next-attack"}
    fighter = changes.after_endings(book, fighter, endings)
    if judged and check.kind == "defence":
        fighter = changes.with_hp(book, fighter, -reports.damage_done(attempt, judged))
        if not succeeded:
            events.add("hit")
        if judged.retaliation:
            events.add("outclassed")
    if move:
        fighter = changes.paying_for(book, fighter, move)
        if succeeded:
            fighter = _marking_target(changes.benefiting(book, fighter, move), move, target)
        elif judged:
            fighter = changes.gaining(book, fighter, move.gains_on_failure)
    openings = legality.opened_by(book, fighter, events, move.id if move else "")
    return changes.in_combat(fighter, openings=openings)


def _marking_target(fighter: Fighter, move: Move, target: str) -> Fighter:
    if not (target and move.once_per_target):
        return fighter
    used_on = fighter.combat.used_on
    return changes.in_combat(fighter, used_on=put(used_on, move.id, (*used_on.get(move.id, ()), target)))
