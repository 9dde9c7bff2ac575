"""What every deed at the table shares: who does it to whom, whether they may, and what it costs."""

from dataclasses import replace

from rollbook.games.qstar.character.checks import unusable
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.table.state import QSeats
from rollbook.rules.characters.actions import unless
from rollbook.rules.characters.character import Problem
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted

TURNS = "rules/turns"


def ask_member(seats: QSeats, form: Form, label: str) -> str:
    return seats.choose(form, "member", label, start=seats.table.turn or next(iter(seats.lined_up()), None))


def ask_opponent(seats: QSeats, form: Form, key: str, label: str) -> str:
    everyone = seats.lined_up()
    start = seats.opponent_of(key) or next((each for each in everyone if each != key), None)
    return seats.choose(form, "target", label, start=start, but=key)


def hindrances(seats: QSeats, key: str, figures: Figures, skill: str) -> list[Problem]:
    link = "rules/wounds" if figures.is_down else TURNS
    return [
        *unusable(figures, skill),
        *unless(not figures.state, f"{seats.name(key)} cannot act: {figures.state.lower()}.", link),
    ]


def turn_objections(seats: QSeats, key: str, cost: int, *, is_reaction: bool = False) -> list[Problem]:
    """Outside a fight there are no turns, and nothing costs action points."""
    if not seats.table.order:
        return []
    name, held = seats.name(key), seats[key].action_points
    return [
        *unless(is_reaction or key == seats.table.turn, f"It is not {name}'s turn.", TURNS),
        *unless(cost <= held, f"This costs {counted(cost, 'action point')}, and {name} has {held}.", TURNS),
    ]


def pay(seats: QSeats, key: str, cost: int) -> None:
    if seats.table.order and cost:
        left = max(0, seats[key].action_points - cost)
        seats[key] = replace(seats[key], action_points=left)
        seats.tell(key, [f"{counted(left, 'action point')} left."])
