"""What follows every action: Acquisitions and action points keep within their maxima."""

from collections.abc import Callable
from dataclasses import replace

from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.model import QStar
from rollbook.rules.characters.actions import Action, Outcome, Plan
from rollbook.rules.characters.character import put, raised
from rollbook.rules.views.forms import Form
from rollbook.rules.request import RequestDice

QPlan = Plan[QStarCharacter]
Planner = Callable[[Figures, Form], QPlan]


def action(planner: Planner, *words: str, allows_debt: bool = False) -> Action:
    """The builder allows debt, so that going back on a choice restores exactly what it cost."""

    def plan(book: QStar, character: QStarCharacter, form: Form) -> QPlan:
        before = Figures(book, character)
        planned = planner(before, form)

        def perform(dice: RequestDice) -> Outcome[QStarCharacter]:
            outcome = planned.perform(dice)
            settled, notes = settle(before, outcome.character, allows_debt=allows_debt)
            return replace(outcome, character=settled, notes=[*outcome.notes, *notes])

        return replace(planned, perform=perform)

    return Action(plan, words)


def settle(
    before: Figures, character: QStarCharacter, *, allows_debt: bool
) -> tuple[QStarCharacter, list[str]]:
    after, held, notes = Figures(before.book, character), character.acquisitions, []
    for key, acquisition in before.book.acquisitions.items():
        shift = sum(each.amount for each in after.shifts(key)) - sum(
            each.amount for each in before.shifts(key)
        )
        amount, most = character.held(key) + shift, after.maximum(key)
        if not allows_debt:
            amount = max(amount, min(0, before.character.held(key)))
        if most and amount > most.total:
            notes.append(
                f"{amount - most.total} {acquisition.name} lost, because your maximum is {most.total}."
            )
            amount = most.total
        held = put(held, key, amount)
    action_points = min(character.action_points, after.max_action_points.total)
    carried = max(0, min(character.carried_loot, held.get("loot", 0)))
    return replace(character, acquisitions=held, action_points=action_points, carried_loot=carried), notes


def paying(character: QStarCharacter, acquisition_id: str, amount: int) -> QStarCharacter:
    return replace(character, acquisitions=raised(character.acquisitions, acquisition_id, -amount))
