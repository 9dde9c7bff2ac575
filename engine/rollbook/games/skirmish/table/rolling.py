"""A member's roll at the table, applied at once to everyone that it touches."""

from dataclasses import dataclass, replace

from rollbook.games.skirmish import reports
from rollbook.games.skirmish.attempt import Attempt
from rollbook.games.skirmish.character import using
from rollbook.games.skirmish.judging import Judgement, Score
from rollbook.games.skirmish.model import address_of
from rollbook.games.skirmish.table import aiming, effects, offers, shifts, sides, turns
from rollbook.games.skirmish.table.aiming import Aim
from rollbook.games.skirmish.table.state import Fight, SkirmishTable
from rollbook.rules.characters.actions import Outcome, Plan
from rollbook.rules.views.forms import Controls
from rollbook.rules.words import capital
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import DiceRow, Result


def rolled(seats: Fight, aim: Aim, controls: Controls) -> Plan[SkirmishTable]:
    attempt, answer = sides.prepare(seats, aim, controls)
    matchup = attempt.matchup
    goal, working = reports.outlook(matchup)
    notes = [f"{capital(remark)}." for remark in attempt.remarks]
    if answer and (matchup.mine.keep != "only" or (matchup.theirs and matchup.theirs.keep != "only")):
        notes.append(f"With real dice, type {seats.name(aim.actor)}'s roll first.")
    return Plan(
        title=aim.title(seats),
        perform=_Roll(seats, aim, attempt, answer).perform,
        button=reports.button_words(matchup),
        goal=goal,
        working=working,
        chances=reports.labelled_chances(matchup),
        notes=notes,
        warnings=aiming.warnings(seats, aim),
        objections=aiming.objections(seats, aim),
        link=address_of(aim.entry),
        rolls_dice=True,
    )


@dataclass(frozen=True)
class _Roll:
    seats: Fight
    aim: Aim
    attempt: Attempt
    answer: sides.Answer | None

    def perform(self, dice: RequestDice) -> Outcome[SkirmishTable]:
        seats, aim = self.seats, self.aim
        before = {key: seats[key] for key in (aim.actor, aim.target) if key}
        rollers = [aim.actor, aim.target] if self.answer else [aim.actor]
        attempt = shifts.shifted(seats, self.attempt, rollers, dice.rerolls)
        mine, theirs = attempt.matchup.roll(dice)
        judged, is_between = attempt.matchup.judge(mine, theirs), aim.is_between_turns(seats)
        # A shift comes before the blow lands, so even someone whom it fells may make one.
        result = self._result(attempt, mine, theirs, rollers)
        self._apply(attempt, judged, is_between=is_between)
        effects.tell_changes(seats, before)
        if attempt.matchup.check.kind == "initiative":
            turns.take_place(seats, aim.actor, mine.total)
        for key in before:
            other = aim.target if key == aim.actor else aim.actor
            offers.collect(seats, key, other, cause=aim.move, distance=aim.distance, is_between=is_between)
        return Outcome(seats.table, aim.title(seats), seats.notes, result)

    def _apply(self, attempt: Attempt, judged: Judgement | None, *, is_between: bool) -> None:
        seats, aim, book = self.seats, self.aim, self.seats.book
        target_name = seats.name(aim.target) if aim.target else ""
        seats[aim.actor] = using.settled(book, seats[aim.actor], attempt, judged, target_name)
        if self.answer and judged:
            seen = judged._replace(succeeded=not judged.succeeded)
            seats[aim.target] = using.settled(
                book, seats[aim.target], sides.mirrored(attempt, self.answer), seen
            )
        if aim.move:
            offers.spend(seats, aim.actor, aim.move, aim.offer)
        if aim.move and aim.target and judged and judged.succeeded:
            effects.affect(
                seats, aim.actor, aim.target, aim.move, critical=judged.critical, is_between=is_between
            )

    def _result(self, attempt: Attempt, mine: Score, theirs: Score | None, rollers: list[str]) -> Result:
        seats, aim, matchup = self.seats, self.aim, attempt.matchup
        result = reports.result(seats.book, attempt, mine, theirs)
        on_offer = [shifts.shift_for(seats, key) for key in rollers]
        rolls = [(matchup.mine, mine), *([(matchup.theirs, theirs)] if matchup.theirs and theirs else [])]
        rows = [
            DiceRow(
                label=seats.name(key),
                dice=reports.shown_dice(side, score, at if shift else None, shift.move.name if shift else ""),
            )
            for at, (key, shift, (side, score)) in enumerate(zip(rollers, on_offer, rolls, strict=False))
        ]
        text = aim.title(seats) + result.text.removeprefix(attempt.title)
        if self.answer and theirs:
            text += f" {self.answer.name}: [{', '.join(map(str, theirs.faces))}] = {theirs.total}."
        return replace(
            result,
            title=aim.title(seats),
            rows=(*rows, *result.rows[len(rows) :]),
            text=text,
            outcome=self._outcome(attempt, matchup.judge(mine, theirs)) if aim.target else result.outcome,
            hint=shifts.hint(seats, rollers, on_offer),
        )

    def _outcome(self, attempt: Attempt, judged: Judgement | None) -> str:
        said = []
        if judged and (lost := reports.damage_done(attempt, judged)):
            loser = self.aim.actor if attempt.matchup.check.is_defending else self.aim.target
            said.append(f"{self.seats.name(loser)} loses {lost} HP.")
        if judged and judged.critical and not (attempt.move and attempt.move.critical_inflicts):
            said.append("You say what else the critical does.")
        return " ".join(said)
