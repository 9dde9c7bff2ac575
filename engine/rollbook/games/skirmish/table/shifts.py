"""Abilities that shift a roll once it is seen, such as Stack the Deck. The GM taps the die to shift."""

from dataclasses import dataclass, replace

from rollbook.errors import RollbookError
from rollbook.games.skirmish.attempt import Attempt
from rollbook.games.skirmish.character import changes, derived, legality
from rollbook.games.skirmish.moves import Ability, Move
from rollbook.games.skirmish.table.state import Fight, are_allies
from rollbook.rules.words import signed


@dataclass(frozen=True)
class Shift:
    member: str
    move: Move
    by: int


def shift_for(seats: Fight, roller: str) -> Shift | None:
    """A friend of the roller adds. Failing that, an enemy subtracts."""
    book, order = seats.book, seats.table.order
    if roller not in order:
        return None
    found = []
    for move in book.moves.values():
        for key in order if move.shifts_roll_by else ():
            fighter = seats[key]
            if isinstance(move, Ability) and move.profession != fighter.profession:
                continue
            if not legality.objections(book, fighter, move):
                by = derived.skill(book, fighter, move.shifts_roll_by or "").total
                found.append(Shift(key, move, by if are_allies(seats, key, roller) else -by))
    return max(found, key=lambda shift: (shift.by > 0, abs(shift.by)), default=None)


def shifted(seats: Fight, attempt: Attempt, rollers: list[str], taps: list[int]) -> Attempt:
    """Pays for each tap, which is a place in `rollers`, and changes that side's total."""
    for tap in taps:
        shift = shift_for(seats, rollers[tap]) if 0 <= tap < len(rollers) else None
        if shift is None:
            raise RollbookError("nobody has an ability left that could change this roll")
        seats[shift.member] = changes.paying_for(seats.book, seats[shift.member], shift.move)
        matchup = attempt.matchup
        if tap and matchup.theirs:
            matchup = replace(matchup, theirs=replace(matchup.theirs, bonus=matchup.theirs.bonus + shift.by))
        else:
            matchup = matchup.shifted(shift.by)
        cause = f"{seats.name(shift.member)}'s {shift.move.name}"
        remark = f"{cause}: {signed(shift.by)} to {seats.name(rollers[tap])}"
        attempt = replace(attempt, matchup=matchup, remarks=(*attempt.remarks, remark))
    return attempt


def hint(seats: Fight, rollers: list[str], shifts: list[Shift | None]) -> str:
    usable = [(roller, shift) for roller, shift in zip(rollers, shifts, strict=True) if shift]
    if not usable:
        return ""
    ways = (f"{seats.name(shift.member)} gives {seats.name(key)} {signed(shift.by)}" for key, shift in usable)
    return f"Tap a die to use {usable[0][1].move.name}: {', or '.join(ways)}."
