"""Finds the last state that two copies of a character had in common, from their lineages alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.rules.play.lineage import (
    MOST_RECEIVED_STATES,
    Lineage,
    Version,
    chained,
    head_of,
    run_and_number,
    states_in,
    version_id,
)
from rollbook.rules.request import Json

# Copies that crossed in the post have several latest common versions, which are merged to get the ancestor.
_MOST_CROSSINGS = 20
# Stands for the versions that a lineage has dropped.
_FORGOTTEN = "?"


class Copy(NamedTuple):
    state: Json
    lineage: Lineage


class Ancestry:
    """The versions of two copies. `combine(base, one, other)` merges two states without asking anything."""

    def __init__(self, mine: Copy, incoming: Copy, combine: Callable[[Json, Json, Json], Json]) -> None:
        self.mine, self.incoming, self._combine = mine, incoming, combine
        self._parents = _parents([*_with_parents(mine.lineage), *_with_parents(incoming.lineage)])
        self._states = {**_known_states(incoming), **_known_states(mine)}
        self._worked_out: dict[str, Json] = {}
        self._crossings = 0
        my_head, their_head = head_of(mine.lineage), head_of(incoming.lineage)
        self._my_versions, self._their_versions = self._reached([my_head]), self._reached([their_head])
        # A file that was edited by hand still names the version that it was edited from.
        is_as_recorded = self._states[their_head] == incoming.state
        self.is_known = is_as_recorded and their_head in self._my_versions
        self.ancestor = self._common_state([my_head], [their_head]) if is_as_recorded else None

    def has(self, version: str) -> bool:
        """Whether my copy holds what this version did."""
        if version in self._my_versions:
            return True
        runs = (each for each in self.mine.lineage["versions"] if each["id"] in self._my_versions)
        return any(_covers(run, version) for run in runs)

    def joined(self, *, replaces: bool = False) -> Lineage:
        """My lineage, still at my version, with what later merges will need to know of the other copy."""
        *earlier, head = _with_parents(self.mine.lineage)
        held = {each["id"] for each in (*earlier, head)}
        new = self._their_versions - (set() if replaces else self._my_versions) - held
        added = [each for each in _with_parents(self.incoming.lineage) if each["id"] in new]

        # A link carries the last three states, so the likeliest ancestors go last.
        own = [*states_in(self.mine.lineage.get("received", []), self.mine.state).items()]
        theirs = states_in(self.incoming.lineage.get("received", [])[-3:], self.incoming.state)
        needed = () if replaces else (*theirs.items(), *self._worked_out.items())
        ordered = [*own[:-1], *needed, *own[-1:], (head_of(self.incoming.lineage), self.incoming.state)]
        latest_first = [*dict(reversed(ordered)).items()][:MOST_RECEIVED_STATES]
        return {
            **self.mine.lineage,
            "versions": [*_without_plain_parents([*earlier, *added, head])],
            "received": chained(dict(reversed(latest_first)), self.mine.state),
        }

    def _reached(self, heads: Iterable[str], stop_at: Iterable[str] = ()) -> set[str]:
        found, waiting, stops = set[str](), list(heads), set(stop_at)
        while waiting:
            if (version := waiting.pop()) not in found and version not in stops:
                found.add(version)
                waiting += self._parents.get(version, [_FORGOTTEN])
        return found

    def _common_state(self, some: Sequence[str], others: Sequence[str]) -> Json | None:
        """None unless it is certain. A forgotten version on one side could be one that the other holds."""
        common = (self._reached(some) & self._reached(others)) - {_FORGOTTEN}
        if set(some) <= common or set(others) <= common:
            return self._state_of(some if set(some) <= common else others)
        if _FORGOTTEN in self._reached([*some, *others], stop_at=common):
            return None
        older = {parent for version in common for parent in self._parents.get(version, ())}
        return self._state_of(sorted(common - older))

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
            self._states[key] = self._combine(base, one, other)
        # The next merge of copies that keep crossing starts from this one.
        self._worked_out = {key: self._states[key]}
        return self._states[key]


def _known_states(copy: Copy) -> dict[str, Json]:
    state, lineage = copy
    return {
        **states_in(lineage.get("past", []), state),
        **states_in(lineage.get("received", []), state),
        head_of(lineage): state,
    }


def _with_parents(lineage: Lineage) -> Iterator[Version]:
    previous = _FORGOTTEN
    for version in lineage["versions"]:
        yield {**version, "parents": version.get("parents", [previous])}
        previous = version["id"]


def _without_plain_parents(versions: Iterable[Version]) -> Iterator[Version]:
    previous = _FORGOTTEN
    for version in versions:
        plain = version.copy()
        if plain["parents"] == [previous]:
            del plain["parents"]
        yield plain
        previous = version["id"]


def _covers(run: Version, version: str) -> bool:
    """Whether the version is one of the commands that an entry stands for."""
    last, one = run_and_number(run["id"]), run_and_number(version)
    return bool(last and one and last[0] == one[0] and run.get("since", last[1]) <= one[1] <= last[1])


def _parents(versions: Sequence[Version]) -> dict[str, set[str]]:
    """By each version's id. One that lies inside a run of commands is put in its place in that run."""
    parents, numbered = defaultdict(set), defaultdict(set)
    for version in versions:
        for named in (version["id"], *version["parents"]):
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
    return {key: known - {_FORGOTTEN} or known for key, known in parents.items()}
