"""The release's own save after each recorded step, kept as changes to the one before.

After a result that has been corrected on purpose, a replay goes on from the release's save. One correction
then cannot hide, or cause, a difference in any later step.
"""

from tests.replay.recordings import read_lines, released_saves_of, write_lines
from tests.replay.session import Session


def _change(old, new):
    """For an object, its changed values, and its keys if they differ.

    For a list, the slice that stays and the new end.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {
            key: _change(old.get(key), each) for key, each in new.items() if repr(old.get(key)) != repr(each)
        }
        return {"changed": changed} | ({} if list(old) == list(new) else {"keys": list(new)})
    if isinstance(old, list) and isinstance(new, list) and new[:1] and new[0] in old:
        start = stop = old.index(new[0])
        while stop - start < len(new) and old[stop : stop + 1] == [new[stop - start]]:
            stop += 1
        return {"slice": [start, stop], "end": new[stop - start :]}
    return {"value": new}


def _changed(old, change):
    if "changed" in change:
        values = old | {key: _changed(old.get(key), each) for key, each in change["changed"].items()}
        return {key: values.get(key) for key in change.get("keys", old)}
    return old[slice(*change["slice"])] + change["end"] if "slice" in change else change["value"]


def write_saves(engine, game, kind, steps):
    session, changes = Session(engine, game), []
    for step in steps:
        name = step.get("into", step["on"])
        before = session.saves.get(name)
        session.send(step)
        after = session.saves.get(name)
        changes.append(None if after is before else _change(before, after))
        assert after is before or _changed(before, changes[-1]) == after
    write_lines(released_saves_of(game, kind), changes)


def states_after(game, kind, steps):
    """For each step, the release's saves and its last rolls' `resume` requests, both by the save's name."""
    saves, resumes = {}, {}
    for step, change in zip(steps, read_lines(released_saves_of(game, kind)), strict=True):
        name, value = step.get("into", step["on"]), step["answer"].get("value", {})
        if change:
            saves = {**saves, name: _changed(saves.get(name), change)}
        if resume := (value.get("result") or value).get("resume"):
            resumes = {**resumes, step["on"]: resume}
        yield saves, resumes
