"""Puts a roll into words. It is all of the narration that the page's roller needs."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.qstar.rules import events
from rollbook.games.qstar.views.roll_forms import modifier_text
from rollbook.rules.mechanics import RolledDie
from rollbook.rules.play import CheckJudged, DiceRolled, Event
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.results import DiceRow, Result
from rollbook.rules.words import counted, joined, signed


class RollNarrator(Narrator):
    ROW_LABELS = {"health": ""}  # noqa: RUF012

    def die_words(self, die: RolledDie) -> str:
        if not die.counts:
            return f"then {die.face}"
        return f"{die.face}!" if "exploded" in die.marks else str(die.face)

    def faces(self, dice: Sequence[RolledDie]) -> str:
        return f"[{', '.join(map(self.die_words, dice))}]"

    def row(self, rolled: DiceRolled, check: CheckJudged) -> DiceRow:
        row = super().row(rolled, check)
        match rolled:
            case events.HelperRolled(number=number):
                return replace(row, label=f"Helper {number}")
            case events.TieRolled():
                return replace(row, label=f"{row.label} (tied)")
            case events.TaskRolled(is_success=is_success):
                return replace(row, label="Pass" if is_success else "Fail")
        was_helped = isinstance(check, events.RollJudged) and check.help_bonus is not None
        return replace(row, label=row.label or "You") if was_helped else row

    def detail(self, check: CheckJudged) -> str:
        if not isinstance(check, events.RollJudged):
            return f"{check.goal} with {check.die}" if isinstance(check, events.TaskJudged) else ""
        parts = [str(check.die), *map(modifier_text, check.modifiers)]
        if check.help_bonus is not None:
            parts.append(f"{signed(check.help_bonus)} help" if check.help_bonus else "no help")
        if check.against_stat:
            parts.append(f"against {self.book.stats[check.against_stat].name} {check.against}")
        elif check.against is not None:
            parts.append(f"{'against' if check.is_contest else 'difficulty'} {check.against}")
        return ", ".join(parts)

    def outcome(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        if not isinstance(check, events.RollJudged):
            rolls = sum(isinstance(each, events.TaskRolled) for each in happened)
            return self.format(
                "{} of {:success|successes} for {} Spare Time.", check.total, check.against, rolls
            )
        extras = f"{counted(check.extras, 'Extra')}, in combat or healing." if check.extras else ""
        return joined(extras, f"Heals {counted(check.healed, 'wound')}." if check.healed else "", by=" ")

    def result(self, title: str, happened: Sequence[Event]) -> Result | None:
        """A whole task quotes each of its rolls, and has no total to speak of."""
        result = super().result(title, happened)
        rolls = [self.faces(each.dice) for each in happened if isinstance(each, events.TaskRolled)]
        if result and result.verdict and rolls:
            return replace(
                result, text=f"{title} ({result.detail}): {' '.join(rolls)}. {result.verdict.text}."
            )
        return result
