"""Turn order, and what happens by itself as turns pass."""

from collections.abc import Sequence

from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.parts import number
from rollbook.games.qstar.character.settling import settle
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.character.turns import after_fight, new_turn, turn_wounds
from rollbook.games.qstar.die import throw
from rollbook.games.qstar.table.state import QSeats, figures_of
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice


def health_words(figures: Figures) -> str:
    fate = ""
    if figures.is_dead:
        fate = ", dead"
    elif figures.is_down:
        fate = ", incapacitated and dying" if figures.health <= 0 else ", incapacitated"
    return f"Health {number(figures.health)} of {figures.max_health.total}{fate}."


def initiative(seats: QSeats, keys: Sequence[str], dice: RequestDice) -> tuple[list[str], list[str]]:
    ranks, said = {}, {}
    for key in keys:
        figures = figures_of(seats, key)
        if figures.is_dead:
            continue
        thrown = throw(figures.turn_order_die, dice)
        ranks[key] = (thrown.is_critical, -thrown.total, seats.table.members[key].is_foe, -thrown.die.sides)
        total = "critical failure" if thrown.is_critical else number(thrown.total)
        said[key] = f"{seats.name(key)} {thrown.die} {thrown} = {total}"
    order = sorted(ranks, key=ranks.__getitem__)
    rolled = seats.book.attributes[seats.book.game.turn_order_attribute].name
    notes = [f"{rolled} rolls: {'; '.join(said[key] for key in order)}."] if order else []
    return [*order, *(key for key in keys if key not in ranks)], notes


def end_fight(seats: QSeats) -> None:
    _calm(seats)
    dying = [seats.name(key) for key in seats.lined_up(foes=False) if "dying" in figures_of(seats, key).facts]
    if dying:
        seats.notes.append(f"Still dying: {', '.join(dying)}.")


def start_fight(seats: QSeats, _dice: RequestDice) -> None:
    _calm(seats)


def _calm(seats: QSeats) -> None:
    seats.change(killer="")
    for key in seats.table.members:
        character = seats[key]
        if character.action_points or character.used_this_round or character.adjacent_enemies:
            seats[key] = after_fight(character)


def start_turn(seats: QSeats, key: str, _dice: RequestDice) -> None:
    seats.change(killer="")
    character, notes = _turned(figures_of(seats, key))
    seats[key] = character
    if not figures_of(seats, key).is_down:
        notes.append(f"{counted(character.action_points, 'action point')}.")
    seats.tell(key, notes)


def end_turn(seats: QSeats, key: str, _dice: RequestDice) -> None:
    """The beaten foes who come next are passed over, so they bleed and their timers run here."""
    order, at = seats.table.order, seats.table.order.index(key)
    for other in (*order[at + 1 :], *order[:at]):
        if not (seats.table.members[other].is_foe and seats.is_down(other)):
            return
        figures = figures_of(seats, other)
        if figures.is_dead:
            continue
        character, notes = _turned(figures)
        # One whom a timer's end gets up again is not passed over, and starts a turn as usual.
        if not Figures(seats.book, character).is_down:
            return
        seats[other] = character
        seats.tell(other, notes)


def _turned(figures: Figures) -> tuple[QStarCharacter, list[str]]:
    (character, over), wounds = new_turn(figures), turn_wounds(figures)
    notes = [f"{name} ends." for name in over]
    if over:
        character, lost = settle(figures, character, allows_debt=False)
        notes += lost
    if wounds:
        notes = [f"{counted(wounds, 'wound')}.", health_words(Figures(figures.book, character)), *notes]
    return character, notes
