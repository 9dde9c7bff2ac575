"""Initiative, and what the start and the end of a fight or a turn do to everyone."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.skirmish.character import changes, derived, upkeep
from rollbook.games.skirmish.character.fighter import Fighter, HeldCondition
from rollbook.games.skirmish.judging import Side
from rollbook.games.skirmish.model import Skirmish
from rollbook.games.skirmish.table import offers
from rollbook.games.skirmish.table.effects import tell_changes
from rollbook.games.skirmish.table.state import Fight
from rollbook.rules.request import RequestDice
from rollbook.rules.words import signed


def _initiative_bonus(book: Skirmish, fighter: Fighter) -> int:
    checks = (check for move in book.moves.values() for check in move.checks)
    skill = next((check.skill for check in checks if check.kind == "initiative"), None)
    return derived.skill(book, fighter, skill).total if skill else 0


def _rank(seats: Fight, key: str, total: int, bonus: int) -> tuple[int, int, bool]:
    return -total, -bonus, seats.table.members[key].is_foe


def initiative(seats: Fight, keys: Sequence[str], dice: RequestDice) -> tuple[list[str], list[str]]:
    sides, ranks, rolls = seats.book.number("die-sides"), {}, []
    for key in keys:
        fighter = seats[key]
        bonus = _initiative_bonus(seats.book, fighter)
        score = Side(bonus=bonus).roll(sides, dice)
        ranks[key] = _rank(seats, key, score.total, bonus)
        rolls.append(f"{seats.name(key)} {score.total} ({score.faces[0]}{signed(bonus) if bonus else ''})")
        seats[key] = changes.in_combat(fighter, initiative=score.total)
    notes = [f"Initiative: {', '.join(rolls)}."]
    if len({rank[0] for rank in ranks.values()}) < len(keys):
        notes.append("By our ruling, a tie goes to the higher bonus and then to the party.")
    return sorted(keys, key=ranks.__getitem__), notes


def take_place(seats: Fight, key: str, total: int) -> None:
    """Puts a member who has rolled Initiative alone into the order."""
    seats[key] = changes.in_combat(seats[key], initiative=total)
    if not seats.table.order:
        return

    def goes_later(other: str) -> bool:
        theirs = seats[other].combat.initiative
        return (
            theirs is None or _rank(seats, other, theirs, _initiative_bonus(seats.book, seats[other])) > mine
        )

    mine = _rank(seats, key, total, _initiative_bonus(seats.book, seats[key]))
    others = [each for each in seats.table.order if each != key]
    place = next((at for at, other in enumerate(others) if goes_later(other)), len(others))
    seats.change(order=(*others[:place], key, *others[place:]))
    seats.notes.append(f"{seats.name(key)} is number {place + 1} in the turn order.")


def _reset(seats: Fight) -> None:
    seats.change(offers=())
    for key in seats.table.members:
        fighter = seats[key]
        if (fresh := upkeep.out_of_combat(seats.book, fighter)) != fighter:
            seats[key] = fresh


def start_fight(seats: Fight, _dice: RequestDice) -> None:
    _reset(seats)


def end_fight(seats: Fight) -> None:
    _reset(seats)
    seats.notes.append("Conditions end, abilities are ready and dogs are back. HP stays as it is.")


def start_turn(seats: Fight, key: str, _dice: RequestDice) -> None:
    seats[key] = upkeep.turn_begun(seats[key])


def end_turn(seats: Fight, ending: str, _dice: RequestDice) -> None:
    # When a member leaves in its own turn, the turn passes back to one that has ended already.
    counted_for = ending if seats[ending].combat.is_own_turn else ""
    for key in seats.table.members:
        # Damage entered on a member's own sheet may have opened a move that waits for this moment.
        offers.collect(seats, key, ending if key != ending else "", is_quiet=True)
        before = seats[key]
        if key != ending and not (before.conditions or before.combat.extra_actions or seats.is_down(key)):
            continue
        ticked = (_after_their_turn(seats, held, counted_for) for held in before.conditions)
        after, notes = upkeep.turn_over(seats.book, replace(before, conditions=tuple(filter(None, ticked))))
        if after != before:
            seats[key] = after
            seats.tell(key, notes)
            tell_changes(seats, {key: before})
    offers.turn_ended(seats)


def _after_their_turn(seats: Fight, held: HeldCondition, ending: str) -> HeldCondition | None:
    """Counts down a condition that ends with a turn of whoever caused it."""
    left, source = held.their_turn_ends_left, held.source
    if left is None:
        return held
    if source not in seats.table.order or (seats.table.members[source].is_foe and seats.is_down(source)):
        return None
    if source != ending:
        return held
    return replace(held, their_turn_ends_left=left - 1) if left > 1 else None
