"""The perks that bear on an attack."""

from dataclasses import dataclass, replace

from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.die import Die
from rollbook.games.qstar.model import UNARMED_ATTACK, Perk
from rollbook.games.qstar.table.state import QSeats, figures_of
from rollbook.rules.characters.actions import unless
from rollbook.rules.characters.character import Problem
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted


@dataclass(frozen=True)
class Edge:
    """The perks in use on one attack. `free` is the one that pays for it."""

    damage_die: Die | None = None
    saving: int = 0
    free: Perk | None = None

    @property
    def is_reaction(self) -> bool:
        return self.free is not None


def awake_perks(figures: Figures) -> list[Perk]:
    return [perk for perk in figures.perks.values() if not figures.is_dormant(perk)]


def is_on_offer(seats: QSeats, key: str, perk: Perk) -> bool:
    """Whether a free attack is there for the taking."""
    if perk.on_melee_kill:
        return seats.table.killer == key
    return perk.id not in seats[key].used_this_round


def ask_edge(seats: QSeats, form: Form, key: str, figures: Figures, *, is_melee: bool) -> Edge:
    edge, is_fight = Edge(), bool(seats.table.order)
    for perk in awake_perks(figures):
        if perk.unseen_damage and form.switch(perk.id, f"Unseen ({perk.name})"):
            edge = replace(edge, damage_die=Die(figures.steps.sides(perk.unseen_damage)))
        if not (is_melee and is_fight):
            continue
        if UNARMED_ATTACK in perk.saves and form.switch(perk.id, "Unarmed", not figures.is_armed):
            edge = replace(edge, saving=edge.saving + perk.saves[UNARMED_ATTACK])
        if perk.free_attack:
            is_likely = perk.on_melee_kill or key != seats.table.turn
            start = is_likely and not edge.free and is_on_offer(seats, key, perk)
            if form.switch(perk.id, f"Free ({perk.name})", start):
                edge = replace(edge, free=edge.free or perk)
    return edge


def edge_objections(seats: QSeats, key: str, edge: Edge) -> list[Problem]:
    if not edge.free:
        return []
    cause = "follows a melee kill" if edge.free.on_melee_kill else "works once a round"
    return unless(is_on_offer(seats, key, edge.free), f"{edge.free.name} {cause}.", f"perks/{edge.free.id}")


def use_up(seats: QSeats, key: str, perk: Perk) -> None:
    used = seats[key].used_this_round
    if perk.once_a_round and perk.id not in used:
        seats[key] = replace(seats[key], used_this_round=(*used, perk.id))


def reward_kill(seats: QSeats, key: str) -> None:
    figures = figures_of(seats, key)
    seats.change(killer=key)
    for perk in awake_perks(figures):
        if not perk.on_melee_kill or perk.id in figures.character.used_this_round:
            continue
        if perk.action_points:
            points = min(seats[key].action_points + perk.action_points, figures.max_action_points.total)
            seats[key] = replace(seats[key], action_points=points)
            use_up(seats, key, perk)
            seats.notes.append(f"{perk.name}: back up to {counted(points, 'action point')}.")
        if perk.free_attack:
            seats.notes.append(f"{perk.name}: the next melee attack is free.")
