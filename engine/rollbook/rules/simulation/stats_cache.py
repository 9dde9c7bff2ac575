"""Remembers the states that characters reach, since one fight after another reaches the same ones.

A character at 7 Resolve has the same numbers in every fight, and they are worked out once.
"""

from collections.abc import Hashable, Mapping
from weakref import WeakKeyDictionary

from rollbook.rules.mechanics import Stats

MOST_STATES = 10_000
# An effect has an id of its own, so a state with one is never reached twice.
_NEVER_REPEATED = "effects"


class StatsCache:
    def __init__(self) -> None:
        # By a state and a change to it, the state that follows.
        self._steps: dict[Hashable, Stats] = {}
        # By a first state and all that has changed since, the state that this comes to.
        self._states: dict[Hashable, Stats] = {}
        self._changes: WeakKeyDictionary[Stats, dict[str, Hashable]] = WeakKeyDictionary()

    def changed(self, stats: Stats, fields: Mapping[str, object]) -> Stats:
        if fields.get(_NEVER_REPEATED, stats.character.effects):
            after = stats.after(stats.character.with_fields(**fields))
            self._changes[after] = {**self._changes.get(stats, {"": stats}), **_marks(fields)}
            return after
        marks = _marks(fields)
        step = (stats, *marks.items())
        found = self._steps.get(step)
        if found is None:
            if len(self._steps) > MOST_STATES:
                self._steps.clear()
                self._states.clear()
            changes = {**self._changes.get(stats, {"": stats}), **marks}
            state = frozenset(changes.items())
            found = self._states.get(state)
            if found is None:
                found = self._states[state] = stats.after(stats.character.with_fields(**fields))
                self._changes[found] = changes
            self._steps[step] = found
        return found


def _marks(fields: Mapping[str, object]) -> dict[str, Hashable]:
    return {name: _frozen(value) for name, value in fields.items() if name != _NEVER_REPEATED}


def _frozen(value: object) -> Hashable:
    if isinstance(value, dict):
        return tuple([(key, each if isinstance(each, int) else _frozen(each)) for key, each in value.items()])
    if isinstance(value, tuple):
        return tuple(map(_frozen, value))
    return _frozen(vars(value)) if hasattr(value, "__dict__") else value
