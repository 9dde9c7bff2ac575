"""Finds the last state that two copies of a character had in common, from their lineages alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rollbook.rules.play.lineage import (
    FORGOTTEN,
    MOST_RECEIVED_STATES,
    Lineage,
    Turn,
    Version,
    chained,
    covers,
    head_of,
    own_states,
    run_and_number,
    states_around,
    states_in,
    version_id,
    with_parents,
    without_plain_parents,
)
from rollbook.rules.play.overflow import EVERYTHING, Undone
from rollbook.rules.play.patches import changed_paths, with_values_of
from rollbook.rules.request import Json

# Copies that crossed in the post have several latest common versions, which are merged to get the ancestor.
_MOST_CROSSINGS = 20


Combine = Callable[[Json, Json, Json, Undone], Json]


class Copy(NamedTuple):
    state: Json
    lineage: Lineage


class Ancestry:
    """The versions of two copies. `combine(base, one, other, undone)` merges without asking anything."""

    def __init__(self, mine: Copy, incoming: Copy, combine: Combine) -> None:
        self.mine, self.incoming, self._combine = mine, incoming, combine
        self._versions = [*with_parents(mine.lineage), *with_parents(incoming.lineage)]
        self._turns = [turn for version in self._versions for turn in version.get("turns", ())]
        self._parents = _parents(self._versions, self._turns)
        self._states = {**_known_states(incoming), **_known_states(mine)}
        self._worked_out: dict[str, Json] = {}
        self._crossings = 0
        my_head, their_head = head_of(mine.lineage), head_of(incoming.lineage)
        self._my_versions, self._their_versions = self._reached([my_head]), self._reached([their_head])
        # A file that was edited by hand still names the version that it was edited from.
        is_as_recorded = self._states[their_head] == incoming.state
        self.is_known = is_as_recorded and their_head in self._my_versions
        self.ancestor = self._common_state([my_head], [their_head]) if is_as_recorded else None
        self.undone = self._undone(self._my_versions, self._their_versions)

    def has_held_ancestor(self) -> list[bool]:
        """For each copy. One that has merged since may have come by the ancestor's changes in a sum."""
        merges = {version for version, parents in self._parents.items() if len(parents) > 1}
        since = self._my_versions - self._their_versions, self._their_versions - self._my_versions
        return [
            not merges & versions or self.ancestor in own_states(copy.lineage, copy.state).values()
            for copy, versions in zip((self.mine, self.incoming), since, strict=True)
        ]

    def has(self, version: str) -> bool:
        """Whether my copy holds what this version did."""
        if version in self._my_versions:
            return True
        runs = (each for each in self.mine.lineage["versions"] if each["id"] in self._my_versions)
        return any(covers(run, version) for run in runs)

    def joined(self, *, replaces: bool = False) -> Lineage:
        """My lineage, still at my version, with what later merges will need to know of the other copy."""
        *earlier, head = with_parents(self.mine.lineage)
        held = {each["id"] for each in (*earlier, head)}
        new = self._their_versions - (set() if replaces else self._my_versions) - held
        added = [each for each in with_parents(self.incoming.lineage) if each["id"] in new]

        # A link carries the last three states, so the likeliest ancestors go last.
        own = [*states_in(self.mine.lineage.get("received", []), self.mine.state).items()]
        theirs = states_in(self.incoming.lineage.get("received", [])[-3:], self.incoming.state)
        needed = () if replaces else (*theirs.items(), *self._worked_out.items())
        ordered = [*own[:-1], *needed, *own[-1:], (head_of(self.incoming.lineage), self.incoming.state)]
        latest_first = [*dict(reversed(ordered)).items()][:MOST_RECEIVED_STATES]
        return {
            **self.mine.lineage,
            "versions": [*without_plain_parents([*earlier, *added, head])],
            "received": chained(dict(reversed(latest_first)), self.mine.state),
        }

    def _reached(self, heads: Iterable[str], stop_at: Iterable[str] = ()) -> set[str]:
        found, waiting, stops = set[str](), list(heads), set(stop_at)
        while waiting:
            if (version := waiting.pop()) not in found and version not in stops:
                found.add(version)
                waiting += self._parents.get(version, [FORGOTTEN])
        return found

    def _common_state(self, some: Sequence[str], others: Sequence[str]) -> Json | None:
        """None unless it is certain. A forgotten version on one side could be one that the other holds."""
        common = (self._reached(some) & self._reached(others)) - {FORGOTTEN}
        if set(some) <= common or set(others) <= common:
            return self._state_of(some if set(some) <= common else others)
        if FORGOTTEN in self._reached([*some, *others], stop_at=common):
            return None
        older = {parent for version in common for parent in self._parents.get(version, ())}
        state = self._state_of(sorted(common - older))
        return None if state is None else self._with_shared_turns(state, *map(self._reached, (some, others)))

    def _with_shared_turns(self, state: Json, some: set[str], others: set[str]) -> Json | None:
        """An undo or a redo that both sides made is one event, so it goes into their ancestor."""
        undone = self._undone(some, others)
        if all(undone) and any(EVERYTHING in each for each in undone):
            return None
        shared = self._events(some - others) & self._events(others - some) - self._events(some & others)
        for step, count in dict.fromkeys((turn["step"], turn["count"]) for turn in self._turns):
            if (step, count) in shared:
                if not (around := self._states_around.get(step) or self._told_of(step, state)):
                    return None
                old, new = around[::-1] if count % 2 else around
                state = new if state == old else self._combine(old, state, new, (set(), {EVERYTHING}))
        return state

    def _told_of(self, step: str, state: Json) -> list[Json]:
        """This state with the values from before a step, and with those from after it, if a turn has them."""
        values = next(
            (turn["values"] for turn in self._turns if turn["step"] == step and "values" in turn), []
        )
        return [with_values_of(state, each, changed_paths(values[0], values[1])) for each in values]

    def _events(self, versions: set[str]) -> set[tuple[str, int]]:
        turns = {(turn["step"], turn["count"]) for turn in self._turns if turn["at"] in versions}
        return turns | {(version, 0) for version in versions}

    def _undone(self, some: set[str], others: set[str]) -> Undone:
        def changed(versions: set[str]) -> set[str]:
            if any(each.get("lacks_turns") and each["id"] in versions for each in self._versions):
                return {EVERYTHING}
            turns = (turn for turn in self._turns if turn["at"] in versions and turn["step"] not in versions)
            return {name for turn in turns for name in turn["changed"]}

        return changed(some - others), changed(others - some)

    @cached_property
    def _states_around(self) -> dict[str, tuple[Json, Json]]:
        """By a step's version, a state without that step and the same state with it."""
        around = states_around(self.incoming.lineage, self.incoming.state)
        around |= states_around(self.mine.lineage, self.mine.state)
        turns = {(turn["at"], turn["step"], turn["count"]): None for turn in self._turns}
        # A version with several turns has only taken them over from earlier ones.
        made = Counter(at for at, _, _ in turns)
        for at, step, count in turns:
            if at in around and made[at] == 1:
                before, after = around[at]
                around.setdefault(step, (after, before) if count % 2 else (before, after))
        return around

    def _state_of(self, versions: Sequence[str]) -> Json | None:
        """The state that holds all that these versions did."""
        if len(versions) < 2:
            return self._states.get(versions[0]) if versions else None
        key = version_id(*versions)
        if key not in self._states:
            self._crossings += 1
            if self._crossings > _MOST_CROSSINGS:
                return None
            base = self._common_state(versions[:1], versions[1:])
            one, other = self._state_of(versions[:1]), self._state_of(versions[1:])
            if base is None or one is None or other is None:
                return None
            undone = self._undone(self._reached(versions[:1]), self._reached(versions[1:]))
            self._states[key] = self._combine(base, one, other, undone)
        # The next merge of copies that keep crossing starts from this one.
        self._worked_out = {key: self._states[key]}
        return self._states[key]


def _known_states(copy: Copy) -> dict[str, Json]:
    return {**states_in(copy.lineage.get("received", []), copy.state), **own_states(copy.lineage, copy.state)}


def _parents(versions: Sequence[Version], turns: Sequence[Turn]) -> dict[str, set[str]]:
    """By each version's id. One that lies inside a run of commands is put in its place in that run."""
    parents, numbered = defaultdict(set), defaultdict(set)
    for named in (
        *(named for version in versions for named in (version["id"], *version["parents"])),
        *(named for turn in turns for named in (turn["at"], turn["step"])),
    ):
        if place := run_and_number(named):
            numbered[place[0]].add((place[1], named))
    for version in versions:
        place = run_and_number(version["id"])
        since, last = (version.get("since", place[1]), place[1]) if place else (0, 0)
        inside = sorted(each for each in numbered[place[0]] if since <= each[0] < last) if place else []
        run = [*(named for _, named in inside), version["id"]]
        parents[run[0]].update(version["parents"])
        for earlier, later in pairwise(run):
            parents[later].add(earlier)
    # What one copy has forgotten, the other may still know.
    return {key: known - {FORGOTTEN} or known for key, known in parents.items()}
