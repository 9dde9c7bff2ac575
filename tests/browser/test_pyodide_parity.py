"""The trimmed Python that the page runs gives the same whole answers as CPython."""

import json
from functools import cache
from types import SimpleNamespace

import pytest

from tests.replay.playing import MAIN, Play
from tests.replay.recordings import GAMES, KINDS, action_of, long_save_of, read_lines, recording_of, succeeded
from tests.replay.session import Session
from tests.support.player import GameMaster, Player, ready_made

ASK_A_NEW_WORKER = """async requests => {
  const config = JSON.parse(document.getElementById("rb-config").textContent);
  const worker = new Worker(config.engine, { type: "module" });
  const until = kind => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data.kind === "failed" ? reject(data.cause) : data.kind === kind && resolve(data);
  });
  worker.postMessage({ kind: "start", root: location.href, runtime: config.runtime, games: config.games });
  await until("ready");
  const answers = [];
  for (const request of JSON.parse(requests)) {
    worker.postMessage({ kind: "ask", request });
    answers.push(JSON.parse((await until("answer")).json));
  }
  return JSON.stringify(answers);
}"""

DICE = [
    *("４Ｄ６ＫＨ３ – 1", "1d4!", "4dF[fate] # Zoë", "5d10cs>=7", "2d6/2"),
    *("1d6!-1d6!", "1d6!*1d6!", "4d6r1", "1d6²", "d0"),
]


def dice_requests():
    for text in DICE:
        yield from (
            {"op": op, "text": text, "seed": 7, "against": "2d6"}
            for op in ("read", "roll", "odds", "contest.odds", "contest.roll")
        )
    yield {"op": "roll", "text": "4d6dl1", "faces": [6, 4, 3, 2]}
    values = {"dice": 3, "mastery": 1, "bad-luck": 1, "dc": 11}
    yield {"op": "check.roll", "game": "death-shatter", "values": values, "faces": [5, 3, 2]}
    values = {"dice": 9, "karma": 3, "dc": 40}
    yield {"op": "check.preview", "game": "death-shatter", "values": values, "chart": True}


def traits_of(step):
    """Pyodide is sent only the steps that are the first with some trait."""
    request, value = step["request"], step["answer"].get("value", {})
    traits = {key for key in ("faces", "rerolls", "chart", "random", "ready_made") if request.get(key)}
    traits |= {key for key in ("save", "objections", "chances", "advice") if value.get(key)}
    traits |= {bool(value), request.get("collection"), request.get("check")}
    if succeeded(step):
        traits.add(action_of(step))
    if request["op"] == "check.roll":
        traits.add(request.get("pool"))
    if value.get("chances"):
        traits.add(action_of(step))
    return {(request["op"], repr(trait)) for trait in traits}


def recorded_play(engine, game, kind):
    """Replays a recording here, and gives some of its requests whole, each with the save as it then was."""
    steps = read_lines(recording_of(game, kind))
    session, seen, done = Session(engine, game), set(), set()
    for step in steps:
        request, is_new = session.request_for(step), not traits_of(step) <= seen
        seen |= traits_of(step)
        if is_new or {"save", "resume"} & set(step["answer"].get("value", ())):
            answer = session.ask(request)
            if succeeded(step) and "objections" in answer.get("value", ()):
                # A table's rules object to some things that the release let through. They must still be run.
                request = request | {"allow": True}
                answer = session.ask(request)
            session.keep(step, answer)
            if is_new and "save" in answer.get("value", ()):
                done.add((request["op"], action_of(step)))
        if is_new:
            yield request
    assert done >= {(step["request"]["op"], action_of(step)) for step in steps if succeeded(step)}


def an_old_save(engine, game, kind):
    """Opens a long save in format 1, draws each sort of tab, and takes a step back and forth."""
    play, save = Play(engine, game, kind, 0), json.loads(long_save_of(game, kind).read_text(encoding="utf-8"))
    yield {"op": f"{kind}.open", "game": game, "save": save}
    play.session.saves[MAIN] = save
    play.step("open")
    about = {"game": game, "save": play.session.saves[MAIN]}
    others = {f"member-{key}" for foes in (True, False) for key in play.members(foes=foes)[1:]}
    for screen, tab in [*(each for each in play.tabs() if each[1] not in others), ("print", None)]:
        yield {"op": f"{kind}.view", **about, "screen": screen, "tab": tab}
    yield from ({"op": f"{kind}.do", **about, "action": way} for way in ("undo", "redo"))


def since_the_recordings(engine, game):
    """Finishes an empty draft, draws each step of its builder, moves its token on a map, and prepares."""
    sent = []
    recorder = SimpleNamespace(handle=lambda text: sent.append(json.loads(text)) or engine.handle(text))
    player, gm = Player(recorder, game, seed=1), GameMaster(recorder, game, seed=1)
    player.send("finish-build", seed=1, command_id="finish")
    for tab in player.view("builder")["tabs"]:
        player.view("builder", tab["id"])
    gm.send("join", {"document": json.dumps(player.save)}, command_id="join")
    member = next(iter(gm.save["character"]["members"]))
    for action, args in (
        ("map", {}),
        ("walls", {"squares": "C3 D3"}),
        ("start-fight", {}),
        ("move", {"member": member, "to": "C4"}),
    ):
        gm.send(action, args, seed=1, allow=True, command_id=action)
    gm.view(tab="map")
    gm.send("start-encounter", {"encounter": next(iter(engine.books[game].encounters.values())).name}, seed=1)
    gm.send("encounter", command_id="encounter")
    if game == "death-shatter":
        gm.send("generate-labyrinth", {"seed": 1, "size": "small"}, command_id="generate")
    document = gm.ask("table.export", save=gm.save)["text"]
    GameMaster(recorder, game, seed=2).send("import", {"document": document}, command_id="import")
    return sent


def a_rating(engine, game):
    """The same seed plays the same fights in the page."""
    gm = GameMaster(engine, game, seed=1)
    gm.seat(ready_made(engine, game))
    adding = {"action": "add-foes", "args": {"block": f"foes/{next(iter(engine.books[game].foes))}"}}
    yield {"op": "job.start", "game": game, "job": "rating", "job_id": game, "save": gm.save, **adding}
    yield {"op": "job.run", "job_id": game, "steps": 300}


def every_kind_of_request(engine):
    yield from dice_requests()
    for game in GAMES:
        yield {"op": "character.new", "game": game, "build": {"nmae": "x"}}
        yield from since_the_recordings(engine, game)
        yield from a_rating(engine, game)
        for kind in KINDS:
            yield from recorded_play(engine, game, kind)
            yield from an_old_save(engine, game, kind)


@pytest.fixture
def browser(long_lived_browser):
    return long_lived_browser


@pytest.mark.slow
def test_the_trimmed_runtime_answers_everything_as_cpython_does(page, engine, monkeypatch):
    # Most requests are answered here twice: to carry a game on, and then to compare.
    monkeypatch.setattr(engine, "handle", cache(engine.handle))
    # The page names each command. One without an id would get a random one in each runtime.
    requests = [
        {"command_id": "parity"} | each if each["op"].endswith(".do") else each
        for each in every_kind_of_request(engine)
    ]
    page.goto("")
    answers = json.loads(page.evaluate(ASK_A_NEW_WORKER, json.dumps(requests)))
    for request, answer in zip(requests, answers, strict=True):
        assert answer == json.loads(engine.handle(json.dumps(request))), request | {"save": "left out"}
