"""Where a character's state came from, which is what lets two copies of it merge.

Every command that concerns a character makes a version of it. Undo makes one too, so that an undo after
sharing reaches the other copy. `ancestors.py` reads what this module records.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NotRequired, TypedDict

from rollbook.rules.play.patches import changed_paths, difference, patched, with_values_of
from rollbook.rules.play.room import latest, size
from rollbook.rules.request import Json

MOST_VERSIONS = 1_000
MOST_PAST_STATES = 300
MOST_RECEIVED_STATES = 12
# In characters: for all of a save's lineages, and for the past states of one.
ROOM = 50_000
PAST_ROOM = 20_000
# A table remembers this many members who have left, since their leaving can be undone.
MOST_DEPARTED = 8
# The key of a character's own lineage. At a table, each member's key is used.
OWN = ""

# Stands for the versions that a lineage has dropped.
FORGOTTEN = "?"
# A longer run is split, so that a link can leave out the older turns and keep the newer ones.
_MOST_TURNS_IN_A_RUN = 6
# In characters, for what one turn says of its step.
_VALUES_ROOM = 1_000

# The page numbers its commands: `3fa2c1d0.17` is the 17th of the page load `3fa2c1d0`.
_NUMBERED = re.compile(r"([0-9a-f]{8})\.([0-9]{1,9})")


class Turn(TypedDict):
    """An undo or a redo, made `at` a version, of the step that first made the version `step`.

    `count` is 1 for the step's first undo, 2 for the redo after that, and so on. 0 is the step itself.
    """

    at: str
    step: str
    count: int
    # The names of the fields and resources that it changed.
    changed: list[str]
    # With a count of 0, the values that the step changed: as they were before it, and after it.
    values: NotRequired[list[Json]]


class Version(TypedDict):
    """Without `parents`, it follows the version before it in the list.

    With `since`, it also stands for the earlier commands of the same page load, from that number on.
    """

    id: str
    parents: NotRequired[list[str]]
    since: NotRequired[int]
    # Another copy, which is its parent, took this one's place.
    replaces: NotRequired[bool]
    turns: NotRequired[list[Turn]]
    # A link had no room for its turns.
    lacks_turns: NotRequired[bool]


class KeptState(TypedDict):
    """`patch` leads to this version's state from the next one in the list, or from the current state."""

    id: str
    patch: Json


class Lineage(TypedDict):
    """The last of `versions` is the current one.

    `received` holds the states that came from other copies, and `past` this copy's own latest states.
    """

    versions: list[Version]
    received: NotRequired[list[KeptState]]
    past: NotRequired[list[KeptState]]
    # It has come from a table, and has not been played since.
    handed_back: NotRequired[bool]


class Merged(TypedDict):
    """What a step merged: the character's key in the lineages, its version before, and the other copy's."""

    member: str
    before: str
    incoming: str
    # The other copy took this one's place, and nothing was added up.
    replaces: NotRequired[bool]


def version_id(*facts: object) -> str:
    """The same facts give the same id on every device."""
    return f"{zlib.crc32(json.dumps(facts, sort_keys=True).encode()):08x}"


def run_and_number(version: str) -> tuple[str, int] | None:
    match = _NUMBERED.fullmatch(version)
    return (match[1], int(match[2])) if match else None


def first_lineage(character_id: str, state: Json) -> Lineage:
    """For a character that has none yet. Every copy in this state works out the same one."""
    return Lineage(versions=[Version(id=version_id(character_id, state), parents=[])])


def head_of(lineage: Lineage) -> str:
    return lineage["versions"][-1]["id"]


def with_parents(lineage: Lineage) -> Iterator[Version]:
    previous = FORGOTTEN
    for version in lineage["versions"]:
        yield {**version, "parents": version.get("parents", [previous])}
        previous = version["id"]


def without_plain_parents(versions: Iterable[Version]) -> Iterator[Version]:
    previous = FORGOTTEN
    for version in versions:
        plain = version.copy()
        if plain["parents"] == [previous]:
            del plain["parents"]
        yield plain
        previous = version["id"]


def covers(run: Version, version: str) -> bool:
    """Whether the version is one of the commands that an entry stands for."""
    last, one = run_and_number(run["id"]), run_and_number(version)
    if not (last and one):
        return run["id"] == version
    return last[0] == one[0] and run.get("since", last[1]) <= one[1] <= last[1]


def last_received(lineage: Lineage, current: Json) -> Json | None:
    """The other copy as it was at the last merge or seating that still stands, if that is remembered."""
    for entry in _own_versions(lineage):
        if len(entry["parents"]) > 1 or (entry["parents"] and entry.get("replaces")):
            return states_in(lineage.get("received", []), current).get(entry["parents"][-1])
    return None


def _own_versions(lineage: Lineage) -> Iterator[Version]:
    """From the current one back, along each one's first parent."""
    entries, at = {each["id"]: each for each in with_parents(lineage)}, head_of(lineage)
    while entry := entries.pop(at, None):
        yield entry
        at = next(iter(entry["parents"]), FORGOTTEN)


def own_states(lineage: Lineage, current: Json) -> dict[str, Json]:
    """In the order in which the copy held them."""
    return {**states_in(lineage.get("past", []), current), head_of(lineage): current}


def states_around(lineage: Lineage, current: Json) -> dict[str, tuple[Json, Json]]:
    """For each of the copy's own latest versions, the state before it and its own."""
    states = own_states(lineage, current).items()
    return {version: (before, after) for (_, before), (version, after) in pairwise(states)}


def turns_since(lineage: Lineage, current: Json, merged: Merged, new_id: str) -> list[Turn]:
    """This copy's own turns since a merge, for the version that leaves that merge behind.

    Another copy may hold the steps that they took back, and must still learn that those were undone.
    """
    ends = merged["before"], merged["incoming"]
    left = [*takewhile(lambda entry: entry["id"] not in ends, _own_versions(lineage))][::-1]
    turns = [turn for entry in left for turn in entry.get("turns", ())]
    around = states_around(lineage, current) if turns else {}
    steps = [
        _step_itself(turn, around.get(turn["step"]))
        for turn in turns[::-1]
        if any(covers(entry, turn["step"]) for entry in left)
    ]
    once = {(turn["step"], turn["count"]): turn for turn in (*steps, *turns)}
    return [{**turn, "at": new_id} for turn in once.values()]


def _step_itself(turn: Turn, states: tuple[Json, Json] | None) -> Turn:
    """A link has no past states, so this is all that it can say of what the step did."""
    values = [with_values_of({}, state, changed_paths(*states)) for state in states] if states else []
    step: Turn = {**turn, "count": 0}
    return {**step, "values": values} if values and size(values) <= _VALUES_ROOM else step


def followed(
    lineage: Lineage, old: Json, new: Json, new_id: str, parents: list[str] | None, turns: Iterable[Turn]
) -> Lineage:
    """The lineage with one more version, in which the state went from `old` to `new`."""
    *versions, head = lineage["versions"]
    last, now = run_and_number(head["id"]), run_and_number(new_id)
    has_room = len(head.get("turns", ())) < _MOST_TURNS_IN_A_RUN
    if parents is not None:
        versions += [head, Version(id=new_id, parents=parents)]
    elif last and now and last[0] == now[0] and last[1] < now[1] and has_room:
        versions.append({**head, "id": new_id, "since": head.get("since", last[1])})
    else:
        versions += [head, Version(id=new_id)]
    if turns := [*versions[-1].get("turns", ()), *turns]:
        versions[-1]["turns"] = turns

    left = KeptState(id=head["id"], patch=difference(new, old))
    received = states_in(lineage.get("received", []), old)
    # A link has no past. Its sender may play on for longer than it remembers this state, so it is kept here.
    is_link = "past" not in lineage and len(lineage["versions"]) > 1
    if parents is None and (is_link or lineage.get("handed_back")):
        received = _with_last(received, head["id"], old)
    elif parents and len(parents) == 1:
        # Going back before a merge makes that version the likeliest ancestor again.
        received = _with_last(received, parents[0], new)
    return Lineage(
        versions=versions[-MOST_VERSIONS:],
        received=chained(received, new)[-MOST_RECEIVED_STATES:],
        past=latest([*lineage.get("past", ()), left], MOST_PAST_STATES, PAST_ROOM, least=0),
    )


def _with_last(states: Mapping[str, Json], version: str, state: Json) -> dict[str, Json]:
    return {**{key: each for key, each in states.items() if key != version}, version: state}


def states_in(kept: Sequence[KeptState], current: Json) -> dict[str, Json]:
    """By their ids, and oldest first."""
    states = []
    for each in reversed(kept):
        current = patched(current, each["patch"])
        states.append((each["id"], current))
    return dict(reversed(states))


def chained(states: Mapping[str, Json], current: Json) -> list[KeptState]:
    """The reverse of `states_in`."""
    following = [*states.values(), current][1:]
    return [
        KeptState(id=key, patch=difference(later, state))
        for (key, state), later in zip(states.items(), following, strict=True)
    ]


def with_states(lineage: Lineage, current: Json, change: Callable[[Json], Json]) -> Lineage:
    """The lineage of `change(current)`, with the same change made to every state that it keeps."""
    changed = lineage.copy()
    for name in ("received", "past"):
        if name in lineage:
            states = states_in(lineage[name], current)
            changed[name] = chained({key: change(state) for key, state in states.items()}, change(current))
    return changed


def fitted(lineages: dict[str, Lineage], present: Mapping[str, Json]) -> dict[str, Lineage]:
    """A save's lineages, cut to their room. When that runs out, each gets an equal share of it."""
    departed = [key for key in lineages if key not in present][:-MOST_DEPARTED]
    lineages = {key: each for key, each in lineages.items() if key not in departed}
    if size(lineages) <= ROOM:
        return lineages
    share = ROOM // len(lineages) - 100

    def cut(lineage: Lineage) -> Lineage:
        versions = latest(lineage["versions"], None, share // 2)
        received = latest(lineage.get("received", []), None, share - size(versions), least=0)
        past = latest(lineage.get("past", []), None, share - size([versions, received]), least=0)
        return Lineage(versions=versions, received=received, past=past)

    return {key: cut(each) for key, each in lineages.items()}


def is_lineage(value: object) -> bool:
    """Whether JSON from outside has the shape of a `Lineage`."""
    if not isinstance(value, dict) or not value.keys() <= Lineage.__annotations__.keys():
        return False
    versions, kept = value.get("versions"), [value.get("received", []), value.get("past", [])]
    return (
        isinstance(versions, list)
        and 0 < len(versions) <= MOST_VERSIONS
        and all(map(_is_version, versions))
        and all(isinstance(states, list) and len(states) <= MOST_PAST_STATES for states in kept)
        and all(_has_id(each) and isinstance(each.get("patch"), dict) for states in kept for each in states)
    )


def is_merged(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(value.get(key), str) for key in ("member", "before", "incoming")
    )


def _has_id(value: object) -> bool:
    return isinstance(value, dict) and isinstance(value.get("id"), str)


def _is_version(value: Json) -> bool:
    if not (isinstance(value, dict) and isinstance(value.get("id"), str)):
        return False
    # A long game has a thousand versions, and most of them are only an id.
    if len(value) == 1:
        return True
    if type(value.get("since", 0)) is not int:
        return False
    parents, turns = value.get("parents", []), value.get("turns", [])
    return are_texts(parents) and len(parents) <= 2 and isinstance(turns, list) and all(map(_is_turn, turns))


def _is_turn(value: object) -> bool:
    return (
        isinstance(value, dict)
        and type(value.get("count")) is int
        and are_texts([value.get("at"), value.get("step")])
        and are_texts(value.get("changed"))
        and isinstance(values := value.get("values", [{}, {}]), list)
        and [*map(type, values)] == [dict, dict]
    )


def are_texts(lines: object) -> bool:
    return isinstance(lines, list) and {*map(type, lines)} <= {str}
