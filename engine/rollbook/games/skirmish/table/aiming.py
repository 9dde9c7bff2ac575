"""Who does what to whom, and what the rules have against it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rollbook.games.skirmish.character import derived, legality, using
from rollbook.games.skirmish.model import Skill, address_of, facts_of
from rollbook.games.skirmish.moves import Move
from rollbook.games.skirmish.table import offers
from rollbook.games.skirmish.table.state import Fight, Offer
from rollbook.rules.characters.actions import unless
from rollbook.rules.characters.character import Problem
from rollbook.rules.words import counted
from rollbook.rules.content.prose import plain


@dataclass(frozen=True, kw_only=True)
class Aim:
    """With no `distance`, the GM vouches for the range. `offer` is what opened the move."""

    actor: str
    entry: Skill | Move
    target: str = ""
    distance: int | None = None
    offer: Offer | None = None

    @property
    def move(self) -> Move | None:
        return self.entry if isinstance(self.entry, Move) else None

    def title(self, seats: Fight) -> str:
        aimed = f" on {seats.name(self.target)}" if self.target else ""
        return f"{seats.name(self.actor)}: {self.entry.name}{aimed}"

    def is_between_turns(self, seats: Fight) -> bool:
        """Whether it comes before the turn that is on the screen."""
        if self.offer:
            return self.offer.timing == "between"
        is_granted = self.move and legality.extra_action_for(seats.book, seats[self.actor], self.move)
        return bool(is_granted) and self.actor != seats.table.turn


def objections(seats: Fight, aim: Aim) -> list[Problem]:
    fighter, name = seats[aim.actor], seats.name(aim.actor)
    found = legality.objections(seats.book, fighter, aim.entry)
    if aim.move:
        found += _of_timing(seats, aim, aim.move)
    if aim.move and aim.target:
        found += _of_target(seats, aim, aim.move)
    return [replace(each, text=f"{name}: {each.text}") for each in found]


def _of_timing(seats: Fight, aim: Aim, move: Move) -> list[Problem]:
    turn, trigger = seats.table.turn, move.trigger
    is_own_turn = turn in ("", aim.actor)
    if trigger is None:
        needs_turn = move.speed in (("action",), ("move",)) and not aim.is_between_turns(seats)
        if needs_turn and not is_own_turn:
            return [Problem(f"It is {seats.name(turn)}'s turn.", "rules/turns#your-turn")]
        return []
    if trigger.event == "left-reach":
        # Only the GM sees the map, so any enemy whose turn it is may be moving away.
        is_legal = turn in ("", aim.target)
    else:
        is_free_on_own_turn = {"free", "reaction"} <= set(move.speed)
        is_on_sheet = move.id in seats[aim.actor].combat.openings
        is_legal = bool(aim.offer) or is_on_sheet or (is_free_on_own_turn and is_own_turn)
    when = ", once that turn ends" if trigger.at_turn_end and not legality.waits_for_a_fall(move) else ""
    return unless(is_legal, f"Only {plain(seats.book, trigger.text)}{when}.", address_of(move))


def _of_target(seats: Fight, aim: Aim, move: Move) -> Iterator[Problem]:
    book, fighter = seats.book, seats[aim.actor]
    if (said := too_far(seats, aim)) and not _range_is_the_gms(seats, aim):
        yield Problem(said, "rules/range")
    if aim.offer and offers.is_tied_to_target(move) and aim.target != aim.offer.target:
        yield Problem(f"{move.name} must be on {seats.name(aim.offer.target)}.", address_of(move))
    yield from using.healing_objections(book, move, derived.hp(book, seats[aim.target]))
    yield from using.repeat_objections(fighter, move, seats.name(aim.target))
    if binder := bound_to(seats, aim.actor, move):
        key, condition = binder
        said = f"{book.conditions[condition].name}, so the target must be {seats.name(key)}."
        yield from unless(aim.target == key, said, f"conditions/{condition}")


def bound_to(seats: Fight, key: str, move: Move) -> tuple[str, str] | None:
    """The only member that this move may be aimed at, and the condition that says so."""
    fighter = seats[key]
    for held in fighter.conditions:
        condition = seats.book.conditions.get(held.id)
        is_in_force = fighter.combat.is_own_turn and held.turn_ends_left == 1
        is_restricted = condition and facts_of(move).intersection(condition.restricts)
        if is_in_force and is_restricted and held.source in seats.table.members:
            return held.source, held.id
    return None


def too_far(seats: Fight, aim: Aim) -> str:
    move = aim.move
    if move is None or move.range is None or aim.distance is None:
        return ""
    most = offers.tiles(seats.book, seats[aim.actor], move, move.range)
    return f"{move.name} reaches {counted(most, 'tile')}." if aim.distance > most else ""


def _range_is_the_gms(seats: Fight, aim: Aim) -> bool:
    has_foe = any(seats.table.members[key].is_foe for key in (aim.actor, aim.target))
    return has_foe and aim.move is not None and aim.move.range_is_for_pvp


def warnings(seats: Fight, aim: Aim) -> list[str]:
    found = []
    if (said := too_far(seats, aim)) and _range_is_the_gms(seats, aim):
        found.append(f"Between players, {said} Here it is your call.")
    if aim.move and aim.target == aim.actor:
        found.append(f"The book does not say whether you may use {aim.move.name} on yourself.")
    elif aim.move and aim.target and not aim.move.heals and seats.is_down(aim.target):
        found.append(f"{seats.name(aim.target)} is already at 0 HP.")
    return found
