"""Skirmish's events and problems in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rollbook.games.skirmish.model import Skirmish
from rollbook.games.skirmish.rules import events
from rollbook.games.skirmish.views.descriptions import effect_words
from rollbook.games.skirmish.views.roll_results import RollReport, shift_words
from rollbook.rules.content import Requirement
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Problem
from rollbook.rules.play import CheckJudged, DiceRolled, Event
from rollbook.rules.play import events as shared
from rollbook.rules.play.dice import Throw
from rollbook.rules.views.descriptions import requirement_words
from rollbook.rules.views.narration import Narrator, Wording
from rollbook.rules.views.results import Result
from rollbook.rules.words import counted, joined, signed

_TIE_RULING = "By our ruling, a tie goes to the higher bonus and then to the party."
_TIMINGS = {"now": "", "waiting": " when this turn ends", "between": " now"}


class SkirmishNarrator(Narrator):
    book: Skirmish

    PROBLEMS: ClassVar[Mapping[str, Wording]] = {
        "foe-only": ("Only an enemy may have its own HP or reach.", "rules/making-a-character"),
        "forbidden": ("{You} {are} {subject}.", ""),
        "other-profession": ("Only a {profession:name} has {subject}.", ""),
        "requirement": ("{subject} has a requirement that is not met: {needs}.", ""),
        "no-dog": ("{You} {have} no dog in this combat.", "rules/attack-dogs"),
        "limit-per-fight": ("{You} {have} already used {subject} in this combat.", ""),
        "used-on-target": ("{You} {have} already used {subject} on {target} in this combat.", ""),
        "not-down": ("{You} can use {subject} only at 0 HP.", ""),
        "fell-earlier": ("{subject} follows a drop to 0 HP in this combat, not in an earlier one.", ""),
        "beaten-foe-rests": ("{member} is beaten, and a rest would bring them back.", "rules/hit-points"),
        "action-taken": ("{You} {have} taken {your} action this turn.", "rules/turns#your-turn"),
        "target-hp": ("{subject} needs a target at {lowest} HP.", "rules/hit-points#healing"),
        "target-hp-range": (
            "{subject} needs a target at {lowest} to {highest} HP.",
            "rules/hit-points#healing",
        ),
        "too-far": ("{subject} reaches {tiles:tile}.", "rules/range"),
        "too-far-for-pvp": ("{subject} reaches {tiles:tile} between players.", "rules/range"),
        "not-your-turn": ("It is {turn:member}'s turn.", "rules/turns#your-turn"),
        "ends-another-turn": ("This ends {turn:member}'s turn.", "rules/turns"),
        "not-triggered": ("Only {trigger}.", ""),
        "turn-not-over": ("Only {trigger}, once that turn ends.", ""),
        "other-target": ("{subject} must be on {target:member}.", ""),
        "restricted": ("{You} {are} {subject}, so the target must be {target:member}.", ""),
        "in-a-fight": ("A fight is on at this table. End it first, which resets everyone.", "rules/turns"),
    }

    def problem_words(self, problem: Problem) -> Mapping[str, str]:
        move = self.book.moves.get(problem.subject.rpartition("/")[2])
        if isinstance(missing := problem.details.get("missing"), Requirement):
            return {"needs": requirement_words(self.book, missing, lambda _: "")}
        words = {"You": "You", "are": "are", "have": "have", "your": "your"}
        if problem.member:
            words = {"You": self.name_of(problem.member), "are": "is", "have": "has", "your": "their"}
        return {**words, "trigger": plain(self.book, move.trigger.text) if move and move.trigger else ""}

    def _subject(self, event: Event) -> str:
        """A table's log is read by everyone. Notes on others than the actor already stand under a name."""
        if not event.member:
            return "You"
        return self.name_of(event.member) if event.member == self.actor else "They"

    def sentence(self, event: Event) -> str:
        book = self.book
        match event:
            case events.MoveMade():
                return self._move_made(event)
            case shared.StatFound("movement", tiles):
                return f"{self._subject(event)} may move {counted(tiles, 'tile')}."
            case events.ConditionChanged(condition, holds):
                return f"{'Now' if holds else 'No longer'} {book.conditions[condition].name}."
            case shared.EffectStarted(effect) if effect.condition:
                # One that a player added by hand has no source, and is named by the step's label.
                return f"Now {effect.name}." if effect.source else ""
            case shared.EffectEnded(effect, is_expected=False) if effect.condition:
                return f"No longer {effect.name}."
            case shared.ResourceChanged(resource) if resource != book.game.health:
                return ""
            case events.MoveOpened(move, key, timing):
                who, opened = self.name_of(key) if key else self._subject(event), book.moves[move]
                # A table has checked the distance, where it knows one.
                tiles = 0 if key or opened.range is None else book.number(opened.range)
                reach = f", on a target within {counted(tiles, 'tile')}" if tiles else ""
                return f"{who} may use {opened.name}{_TIMINGS[timing]}{reach}."
            case events.OfferLapsed(move, key):
                return f"{self.name_of(key)} did not use {book.moves[move].name}."
            case events.InitiativeShifted(shift):
                return f"{shift_words(book, shift, self.name_of)}."
            case events.PlaceTaken(key, place):
                return f"{self.name_of(key)} is number {place} in the turn order."
            case shared.InitiativeRolled(totals) if len(set(totals.values())) < len(totals):
                return f"{super().sentence(event)} {_TIE_RULING}"
            case shared.FightEnded():
                return "Conditions end, abilities are ready and dogs are back. HP stays as it is."
        return super().sentence(event)

    def _move_made(self, event: events.MoveMade) -> str:
        """What a player must pass on to a target who is not at a table, or else what the move is for."""
        book, move = self.book, self.book.moves[event.move]
        if event.is_automatic and event.member:
            count = book.number(move.extra_actions.count) if move.extra_actions else 0
            gives = f", and gives {counted(count, 'free action')}" if count else ""
            return f"{move.name} takes effect{gives}."
        if event.is_automatic:
            return f"{move.name}: {plain(book, move.summary)}"
        said = []
        if not event.target:
            said += [] if move.damage is None else [f"They lose {book.number(move.damage)} HP."]
            said += [effect_words(book, each) for each in move.effects_on("success") if each.target]
        if shift := event.shift:
            if shift.total is None:
                said.append(f"Tell whoever rolled to change their total by {signed(shift.by)}.")
            else:
                totals = f"from {shift.total} to {shift.total + shift.by}"
                said.append(f"The roll changes by {signed(shift.by)}, {totals}.")
        if extra := move.extra_actions:
            noun = f"{extra.only or 'extra'} action"
            said.append(f"Take {counted(book.number(extra.count), noun)} now.")
        is_told_elsewhere = event.member or "move" in move.speed
        return joined(*said, by=" ") or ("" if is_told_elsewhere else plain(book, move.summary))

    def dice_line(self, throws: Sequence[Throw], happened: Sequence[Event], *, has_result: bool) -> str:
        """The line for a roll between two members already quotes the dice of both."""
        if any(isinstance(each, events.RollMade) and each.defence for each in happened):
            return ""
        return super().dice_line(throws, happened, has_result=has_result)

    def changes_to_roll(self, happened: Sequence[Event]) -> list[str]:
        rolls = (each for each in happened if isinstance(each, events.RollMade))
        return [shift_words(self.book, shift, self.name_of) for roll in rolls for shift in roll.shifts]

    def reroll_payers(self, happened: Sequence[Event]) -> dict[int, str]:
        """A total is shifted by whoever has the ability, and not by whoever rolled it."""
        rolls = (each for each in happened if isinstance(each, events.RollMade))
        return {at: shift.member for roll in rolls for at, shift in enumerate(roll.on_offer) if shift}

    def result(self, title: str, happened: Sequence[Event]) -> Result | None:
        roll = next((each for each in happened if isinstance(each, events.RollMade)), None)
        if roll is None:
            return None
        check = next(each for each in happened if isinstance(each, CheckJudged))
        rows = [self.row(each, check) for each in happened if isinstance(each, DiceRolled)]
        if not roll.defence:
            # The first row is the roller's own, even when they are the one defending.
            own = self.name_of(roll.member) if roll.member else "You" if len(rows) > 1 else ""
            rows = [replace(row, label=label) for row, label in zip(rows, (own, "Them"), strict=False)]
        return RollReport(self.book, roll, self.name_of).result(title, rows)
