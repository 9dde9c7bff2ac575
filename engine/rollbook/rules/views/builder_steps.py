"""A builder as a list of steps, each of which is one decision, and a last step that reviews them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rollbook.rules.mechanics import Problem, Stats
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.play import CharacterUpdate, call
from rollbook.rules.play.finishing import finish_build
from rollbook.rules.views.answers import ScreenView
from rollbook.rules.views.blocks import name_item, note_item
from rollbook.rules.views.components import Portrait
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import capital, counted, number_text, plural_of

UpdateT = TypeVar("UpdateT", bound=CharacterUpdate)

FINISH = "finish-build"
REVIEW = "review"


@dataclass(frozen=True, kw_only=True)
class BuildStep(Tab):
    """One decision. `question` is its heading, and `help` says in a sentence what the answer does.

    - `terms` are the addresses of the rules that explain its words. Their previews open in place.
    - `budgets` are the ids of those that it spends. What is left of each stays in view, before `status`.
    - `settles` names the problems that are mended here, by their code, their subject or its collection.
    - `loose_ends` are legal but unfinished, such as a power that cannot succeed; buttons fix them.
    - `outcome` says what was chosen here and what that did, for the last step.
    - `former_ids` are other ids that lead here, such as a released one or that of a step that is left out.
    """

    question: str
    help: str
    terms: Sequence[str] = ()
    budgets: Sequence[str] = ()
    status: Sequence[Item] = ()
    settles: Sequence[str] = ()
    loose_ends: Sequence[Item] = ()
    outcome: Callable[[], Sequence[Item]] = tuple
    former_ids: Sequence[str] = ()
    # `builder_screen` works this out.
    is_settled: bool = True


@dataclass(frozen=True, kw_only=True)
class BuilderScreen(Screen):
    """`can_finish` says whether "Finish for me" has anything left to choose."""

    tabs: Sequence[BuildStep]
    can_finish: bool

    def step(self, step_id: object) -> BuildStep:
        named = [each for each in self.tabs if step_id == each.id]
        return (named or [each for each in self.tabs if step_id in each.former_ids] or self.tabs)[0]


class BuilderView(ScreenView):
    """`unsettled` has the ids of the steps that have something open. `finish` chooses the rest."""

    question: str
    help: str
    terms: list[Item]
    unsettled: list[str]
    finish: Button | None


def go_to(step: Tab) -> Button:
    return Button(f"Go to {step.name}", "@step", {"step": step.id})


def budget_item(stats: Stats, budget_id: str) -> Item:
    """What is left of a budget, such as "Shards left 3"."""
    left = spending(stats, budget_id).left
    label = f"{capital(plural_of(stats.book.game.budgets[budget_id].name))} left"
    return Item(label=label, value=number_text(left), warning="Overspent" if left < 0 else "")


def name_step(
    stats: Stats, step_id: str, more: Callable[[], Sequence[Block]] = tuple, **fields: Any
) -> BuildStep:
    """The step for a name and a portrait. The sheet's other fields to write in are folded under them."""
    character = stats.character
    notes = [
        note_item(character, key, each.name, long=each.lines > 1)
        for key, each in stats.book.game.sheet_fields.items()
    ]
    return BuildStep(
        step_id,
        "Name",
        lambda: [
            Block(items=[name_item(character), Portrait(label="Portrait")]),
            Block(title="More about you", items=notes, is_folded=True),
            *more(),
        ],
        question="Name your character",
        help="Only the name is needed. You can fill in the rest on the sheet at any time.",
        **fields,
    )


def builder_screen(
    stats: Stats,
    narrator: Narrator,
    steps: Sequence[BuildStep],
    *,
    subtitle: str,
    emblem: str = "",
    can_finish: bool | None = None,
    review_ids: Sequence[str] = (),
    offers: Callable[[], Sequence[Block]] = tuple,
    numbers: Callable[[], Sequence[Block]] = tuple,
) -> BuilderScreen:
    """Adds the last step, which `review_ids` also lead to and which ends with the `numbers`.

    Its `offers` are optional extras, such as a loadout, and follow what is still open.
    Unless `can_finish` says otherwise, there is something to finish while a pick or a budget is open.
    """
    problems = stats.open_problems()
    open_items = _open_items(stats, narrator, steps, problems)
    shown = [
        replace(
            step,
            status=[*(budget_item(stats, key) for key in step.budgets), *step.status],
            is_settled=not open_items[step.id],
        )
        for step in steps
    ]
    count = sum(map(len, open_items.values())) + (not stats.character.name)
    review = BuildStep(
        REVIEW,
        "Review",
        lambda: [
            *_open_blocks(stats, steps, open_items, problems),
            *offers(),
            *_outcome_blocks(steps),
            *numbers(),
        ],
        question=f"{counted(count, 'thing')} {'is' if count == 1 else 'are'} still open"
        if count
        else "Ready to play",
        help="Settle what is open now, or open the sheet and come back later."
        if count
        else "Here is what each of your choices did. You can change any of them later.",
        former_ids=review_ids,
        is_settled=not count,
    )
    if can_finish is None:
        can_finish = any(each.code == "pick-missing" for each in problems) or any(
            spending(stats, key).left > 0 for step in steps for key in step.budgets
        )
    return BuilderScreen(subtitle=subtitle, emblem=emblem, tabs=[*shown, review], can_finish=can_finish)


def _open_items(
    stats: Stats, narrator: Narrator, steps: Sequence[BuildStep], problems: Sequence[Problem]
) -> dict[str, list[Item]]:
    """What is open, by the id of the step that settles it, or under "" if no step does."""
    found: dict[str, list[Item]] = {"": [], **{step.id: [] for step in steps}}
    # A budget that several steps spend is settled in the last of them.
    spent_in = {key: step.id for step in steps for key in step.budgets}
    for problem in problems:
        names = (problem.subject, problem.code, problem.subject.partition("/")[0])
        homes = (step.id for name in names for step in steps if name in step.settles)
        shown = narrator.problem(problem)
        found[next(homes, spent_in.get(problem.subject, ""))].append(Item(label=shown.text, link=shown.link))
    for key, step_id in spent_in.items():
        budget, left = stats.book.game.budgets[key], spending(stats, key).left
        if left > 0 and not budget.must_be_spent:
            unspent = f"You have {counted(left, *budget.name.split('|'))} left to spend."
            found[step_id].append(Item(label=unspent, link=budget.see or ""))
    for step in steps:
        found[step.id] += step.loose_ends
    return found


def _open_blocks(
    stats: Stats,
    steps: Sequence[BuildStep],
    open_items: Mapping[str, Sequence[Item]],
    problems: Sequence[Problem],
) -> list[Block]:
    """The name's field stays once it is filled, so that it does not vanish under the caret."""
    items = [
        replace(item, buttons=[*item.buttons, go_to(step)]) for step in steps for item in open_items[step.id]
    ]
    name = name_item(stats.character)
    return [
        Block(note="" if stats.character.name else "Your character has no name yet.", items=[name]),
        Block(
            title="Still open",
            items=[*items, *open_items[""]],
            buttons=[Button("GM allows it", "allow-build", hint="lets the broken rules stand")]
            if problems
            else [],
        ),
    ]


def _outcome_blocks(steps: Sequence[BuildStep]) -> list[Block]:
    return [Block(title=step.name, items=step.outcome()) for step in steps]


def finish_action(fill: Callable[[UpdateT], object]) -> Action[Any]:
    """The "Finish for me" action, which says what it chose."""
    return Action(lambda _stats, _form: Plan("Finish for me", call(finish_build, fill)))
