"""Undo, redo and re-rolls, which all reach back into a save's steps.

On a sheet only the last step can be taken back. At a table an earlier one can, if no later step has changed
the member who acted, or anything that the step changed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from rollbook.errors import RollbookError
from rollbook.rules.play.patches import Path, changed_paths, difference, overlap, patched, with_values_of
from rollbook.rules.play.saves import Save, Step
from rollbook.rules.request import Json

# A roll can no longer be changed once the turn has passed, or the rules that it was made under have changed.
_ENDS_A_ROLL = [("turn",), ("round",), ("settings",)]


def states_through(state: Json, steps: Sequence[Step]) -> list[Json]:
    """The state before each step, and last the state after them all."""
    return [*accumulate((step["patch"] for step in reversed(steps)), patched, initial=state)][::-1]


def steps_between(steps: Sequence[Step], states: Sequence[Json]) -> list[Step]:
    """The same steps, with patches that lead back through these states."""
    return [{**step, "patch": difference(states[at + 1], states[at])} for at, step in enumerate(steps)]


def undone(save: Save, step_id: str = "", member: str = "") -> tuple[Save, Step]:
    """Takes back the last step, or the one with an id, or the last that a member made."""
    fitting = [
        at
        for at, step in enumerate(save.undo)
        if step_id in ("", step["id"]) and member in ("", step.get("actor"))
    ]
    if not fitting:
        raise RollbookError("That step can no longer be undone." if step_id else "there is nothing to undo")
    earlier, (step, *later) = save.undo[: fitting[-1]], save.undo[fitting[-1] :]
    before, *states = states_through(save.character, [step, *later])
    if later:
        paths = _changes(before, states[0])
        if not step.get("actor") or _is_disturbed([*paths, ("members", step["actor"])], pairwise(states)):
            raise RollbookError(
                f"More has happened since then. First undo the last step: {later[-1]['label']}."
            )
        states = [with_values_of(state, before, paths) for state in states]
    character = states[-1] if later else before
    save, step = save.with_line_swapped(step)
    redo = _turned(step, difference(character, save.character))
    undo = [*earlier, *steps_between(later, states)]
    return replace(save, character=character, undo=undo, redo=[*save.redo, redo]), redo


def redone(save: Save) -> tuple[Save, Step]:
    if not save.redo:
        raise RollbookError("there is nothing to redo")
    save, step = save.with_line_swapped(save.redo[-1])
    character = patched(save.character, step["patch"])
    undo = _turned(step, difference(character, save.character))
    return replace(save, character=character, undo=[*save.undo, undo], redo=save.redo[:-1]), undo


def _turned(step: Step, patch: Json) -> Step:
    return {**step, "patch": patch, "turns": step.get("turns", 0) + 1}


class Reroll:
    """A roll that is played again from the state `before` it. `revision` is what its last telling made.

    Another copy of the save may have given that revision to another step, which `step_id` guards against.
    """

    def __init__(self, save: Save, revision: int, step_id: str | None = None) -> None:
        self._refusal = RollbookError(f"The {save.rollbook} has changed since that roll, so the roll stands.")
        made = (step for step in save.undo if step.get("revision") == revision)
        last = next((step for step in made if step_id in (None, step["id"])), None)
        self.first_id = (last.get("amends") or last["id"]) if last else ""
        places = [
            at for at, step in enumerate(save.undo) if self.first_id in (step["id"], step.get("amends"))
        ]
        if not places or save.undo[places[0]]["id"] != self.first_id or save.undo[places[-1]] is not last:
            raise self._refusal
        # Undoing a re-roll refunds its price, so it must not also give another try.
        if any(step.get("amends") == self.first_id for step in save.redo):
            raise self._refusal
        states = dict(enumerate(states_through(save.character, save.undo[places[0] :]), places[0]))
        self.before, self._current, self._actor = states[places[0]], save.character, last.get("actor", "")
        self._own = [path for at in places for path in _changes(states[at], states[at + 1])]
        self._later = [
            (states[at], states[at + 1]) for at in range(places[0], len(save.undo)) if at not in places
        ]
        if self._later and not self._actor:
            raise self._refusal

    def merged(self, result: Json) -> Json:
        """The current state, with this result in place of the roll's earlier one."""
        if not self._later:
            return result
        paths = [*self._own, *_changes(self.before, result)]
        if _is_disturbed([*paths, ("members", self._actor), *_ENDS_A_ROLL], self._later):
            raise self._refusal
        return with_values_of(self._current, result, paths)


def _changes(before: Json, after: Json) -> list[Path]:
    """A member who comes or goes has changed as a whole."""
    old, new = (each if isinstance(each := state.get("members"), dict) else {} for state in (before, after))
    return [*changed_paths(before, after), *(("members", key) for key in old.keys() ^ new.keys())]


def _is_disturbed(paths: Sequence[Path], later: Iterable[tuple[Json, Json]]) -> bool:
    return any(overlap(paths, _changes(before, after)) for before, after in later)
