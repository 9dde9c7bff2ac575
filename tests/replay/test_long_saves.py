"""Saves from long games on release 393bf4b open with nothing lost. See `long_saves.py`."""

import base64
import json
import zlib
from functools import cache

import pytest

from tests.replay.recordings import FIXTURES, GAMES, KINDS, history_of, long_save_of, read_lines
from tests.replay.session import Session
from tests.replay.states import StateReader

SAVES = [(game, kind) for game in GAMES for kind in KINDS]
each_save = pytest.mark.parametrize(("game", "kind"), SAVES)


def released(game, kind):
    return json.loads(long_save_of(game, kind).read_text(encoding="utf-8"))


def opened(engine, save):
    return engine.answer({"op": f"{save['rollbook']}.open", "game": save["game"], "save": save})["save"]


def labels(steps):
    return [step["label"] for step in steps]


def but_problems(state):
    return {key: value for key, value in state.items() if key != "problems"}


@cache
def walked(engine, game, kind):
    """Undoes to the start and redoes to the end. Gives each step's number, its state and the release's."""
    reader, history = StateReader(Session(engine, game)), read_lines(history_of(game, kind))
    save = opened(engine, released(game, kind))
    start = len(save["undo"])
    walk = [(start, reader.state(save), history[start])]
    for way, places in (("undo", reversed(range(start))), ("redo", range(1, len(history)))):
        for place in places:
            save = engine.answer({"op": f"{kind}.do", "game": game, "save": save, "action": way})["save"]
            assert len(save["undo"]) == place
            walk.append((place, reader.state(save), history[place]))
    assert save["redo"] == []
    return walk


@each_save
def test_the_journal_and_the_steps_are_whole(engine, game, kind):
    old = released(game, kind)
    new = opened(engine, released(game, kind))
    assert len(old["undo"]) >= 150 and old["redo"]
    assert new["journal"] == old["journal"]
    assert (labels(new["undo"]), labels(new["redo"])) == (labels(old["undo"]), labels(old["redo"]))
    assert opened(engine, new) == new


@pytest.mark.slow
@pytest.mark.xdist_group("long-saves")
@each_save
def test_each_undo_and_redo_gives_the_releases_values(engine, game, kind):
    for place, now, then in walked(engine, game, kind):
        assert but_problems(now) == but_problems(then), f"step {place}"


@pytest.mark.slow
@pytest.mark.xdist_group("long-saves")
@each_save
def test_what_the_gm_allowed_stays_allowed_at_each_step(engine, game, kind):
    for place, now, then in walked(engine, game, kind):
        assert now["problems"] == then["problems"], f"step {place}"


def from_the_backup(game, kind):
    backup = json.loads((FIXTURES / "long-backup-format-1.json").read_text(encoding="utf-8"))
    return next(save for save in backup["characters"] if (save["game"], save["rollbook"]) == (game, kind))


def from_a_link(game, kind):
    links = dict(line.split("#c=") for line in (FIXTURES / "long-links-format-1.txt").read_text().split())
    packed = links[f"{game}/{'gm' if kind == 'table' else 'sheet'}/"]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))


@each_save
@pytest.mark.parametrize("read", [from_the_backup, from_a_link])
def test_a_backup_and_a_link_give_the_same_values(engine, game, kind, read):
    now = StateReader(Session(engine, game)).state(opened(engine, read(game, kind)))
    then = read_lines(history_of(game, kind))[len(released(game, kind)["undo"])]
    assert but_problems(now) == but_problems(then)
