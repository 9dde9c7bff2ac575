"""A finished roll in words: its verdict, what came of it, and which dice can be tapped."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rollbook.games.skirmish.model import Skirmish
from rollbook.games.skirmish.rules.events import RollMade, Shift
from rollbook.games.skirmish.rules.judging import Judgement, Matchup, Score, Side
from rollbook.games.skirmish.views.descriptions import effect_words, side_words
from rollbook.rules.views.results import DiceRow, Result, Verdict, against_dc
from rollbook.rules.words import joined, signed

# A defender's verdict, by the attacker's outcome.
_DEFENCE_VERDICTS = {"critical": "You take a critical hit", "hit": "You are hit"}
_NAMED_DEFENCE_VERDICTS = {"critical": "{} takes a critical hit", "hit": "{} is hit"}


def remarks(book: Skirmish, matchup: Matchup, names: Sequence[str] = ()) -> list[str]:
    """Why a roll is not a plain one. `names` are those of its two sides, if both are at a table."""
    luck, said = book.skills[book.game.luck_skill].name, []
    sides = {"your": matchup.mine, "their": matchup.theirs or Side()}
    for (whose, side), name in zip(sides.items(), names or ("", ""), strict=True):
        subject = name and f"{name} is "
        said += [f"{name} rolls {luck} instead" if name else f"swapped for {luck}"] if side.uses_luck else []
        said += [f"{subject}{cause}: advantage" for cause in side.helped_by]
        said += [f"{subject}{cause}: disadvantage" for cause in side.hindered_by]
        if side.is_stepped_down:
            said.append(f"{name} gets a result one step worse" if name else f"{whose} result drops a step")
    return said


def shift_words(book: Skirmish, shift: Shift, name_of: Callable[[str], str]) -> str:
    move, by = book.moves[shift.move].name, signed(shift.by)
    if not shift.member:
        return f"{by} {move}{' to their roll' if shift.side else ''}"
    roller = name_of(shift.roller) if shift.roller else "the other side"
    return f"{name_of(shift.member)}'s {move}: {by} to {roller}"


class RollReport:
    """Words one roll. `name_of` gives a member's name, for a roll at a table."""

    def __init__(self, book: Skirmish, roll: RollMade, name_of: Callable[[str], str]) -> None:
        self.book, self.roll, self.name_of = book, roll, name_of
        self.matchup, self.check = roll.matchup, roll.matchup.check
        # A table's log is read by everyone, so only a sheet says "you".
        self.roller = name_of(roll.member) if roll.member else ""

    def result(self, title: str, rows: Sequence[DiceRow]) -> Result:
        roll, judged, detail = self.roll, self.roll.judged, self._detail()
        verdict = self._verdict(judged) if judged else None
        said = [
            f"{title} ({detail}): {list(roll.mine.faces)} = {roll.mine.total}.",
            f"{verdict.text}." if verdict else "",
        ]
        if roll.defence and roll.theirs:
            defence = f"{self.name_of(roll.target)}'s {roll.defence}"
            said.append(f"{defence}: {list(roll.theirs.faces)} = {roll.theirs.total}.")
        return Result(
            title=title,
            detail=detail,
            rows=tuple(self._tappable(at, row) for at, row in enumerate(rows)),
            total=roll.mine.total,
            verdict=verdict,
            text=joined(*said, by=" "),
            outcome=joined(*self._consequences(judged), by=" ") if judged else self._thresholds(roll.mine),
            hint=self._hint(),
        )

    def _detail(self) -> str:
        book, roll, name_of = self.book, self.roll, self.name_of
        names = (name_of(roll.member), name_of(roll.target)) if roll.defence else ()
        shifts = (shift_words(book, each, name_of) for each in roll.shifts)
        dc = "" if self.matchup.dc is None else f"DC {self.matchup.dc}"
        against = f"against {roll.theirs.total}" if roll.theirs else ""
        dice = side_words(book, self.matchup.mine)
        return joined(dice, dc, against, *remarks(book, self.matchup, names), *shifts, by=", ")

    def _verdict(self, judged: Judgement) -> Verdict:
        roll, words = self.roll, judged.outcome.name
        if self.matchup.dc is not None and not words and not self.matchup.mine.is_stepped_down:
            return against_dc(judged.succeeded, roll.mine.total - self.matchup.dc)
        if self.check.kind == "defence":
            verdicts = _NAMED_DEFENCE_VERDICTS if self.roller else _DEFENCE_VERDICTS
            words = verdicts.get(judged.outcome.id, "Defended").format(self.roller)
        words = words or ("Success" if judged.succeeded else "Failure")
        if roll.theirs and roll.theirs.total == roll.mine.total and not judged.is_critical:
            words += ", on a tie"
        return Verdict("success" if judged.succeeded else "failure", words)

    def _consequences(self, judged: Judgement) -> Iterator[str]:
        """With a target at a table, the notes tell of the effects, since those have been applied."""
        book, roll, move = self.book, self.roll, self.book.moves.get(self.roll.entry)
        is_named, lost = self.check.is_defending and self.roller, self.matchup.damage_done(judged)
        defender = (self.roller or "You") if self.check.is_defending else "They"
        if not roll.target:
            yield f"{defender} {'loses' if is_named else 'lose'} {lost} HP." if lost else ""
            if judged.allows_retaliation:
                yield f"{defender} may Retaliate for {book.number('retaliation-damage')} HP."
            yield from (
                effect_words(book, each) for each in (move.effects_on(*judged.outcomes) if move else ())
            )
        elif lost:
            yield f"{self.name_of(roll.member if self.check.is_defending else roll.target)} loses {lost} HP."
        if judged.is_critical and not (move and any("critical" in each.on for each in move.effects)):
            yield "The Event Director says what else the critical does."

    def _thresholds(self, mine: Score) -> str:
        """For a player whose opponent rolls elsewhere: the totals at which the outcome turns."""
        book, check = self.book, self.check
        if not check.is_opposed:
            return ""
        you, s = (self.roller, "s") if self.roller else ("you", "")
        whose = f"{self.roller}'s" if self.roller else "Your"
        stepped = f" {whose} result is then one step worse." if self.matchup.mine.is_stepped_down else ""
        if check.kind == "attack" and mine.is_natural:
            return f"A natural {book.number('die-sides')}: a critical hit.{stepped}"
        loses_ties = self.matchup.attacker_wins_ties == check.is_defending
        critical, margin = book.number("critical-margin"), book.number("retaliation-margin")
        parts = [f"{self.roller or 'You'} win{s} against {mine.total - loses_ties} or less"]
        if check.kind == "attack":
            parts.append(f"{you} score{s} a critical against {mine.total - critical} or less")
        if check.retaliation and check.is_defending:
            parts.append(f"{you} may Retaliate against {mine.total - margin} or less")
        elif check.retaliation:
            parts.append(f"they may Retaliate with {mine.total + margin} or more")
        return f"{'; '.join(parts)}.{stepped}"

    def _tappable(self, at: int, row: DiceRow) -> DiceRow:
        """The die that counts can be tapped if someone could still shift this side's total."""
        shift = self.roll.on_offer[at] if at < len(self.roll.on_offer) else None
        if shift is None:
            return row
        verb = self.book.moves[shift.move].name
        return replace(
            row, dice=tuple(replace(die, reroll=at, verb=verb) if die.counts else die for die in row.dice)
        )

    def _hint(self) -> str:
        shifts = list(filter(None, self.roll.on_offer))
        if not shifts:
            return ""
        name = self.book.moves[shifts[0].move].name
        if not self.roll.member:
            return f"Tap your die to use {name} for {signed(shifts[0].by)}."
        ways = (
            f"{self.name_of(each.member)} gives {self.name_of(each.roller)} {signed(each.by)}"
            for each in shifts
        )
        return f"Tap a die to use {name}: {', or '.join(ways)}."
