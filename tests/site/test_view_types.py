"""The page's TypeScript types are generated from the engine's, and fit what the engine really answers."""

import json
import runpy
import shutil
import subprocess
from itertools import chain

import pytest

from rollbook_site import project
from rollbook_site.bundle import ensure_bundle
from tests.replay.recordings import GAMES, read_lines, recording_of
from tests.support.player import GameMaster, Player

VIEWS = project.ROOT / "web/engine/views.ts"


def test_the_checked_in_types_are_up_to_date():
    generated = runpy.run_path(str(project.ROOT / "web/build/view_types.py"))["typescript"]()
    assert VIEWS.read_text(encoding="utf-8") == generated, "run `npm run types`"


def ask(engine, **request):
    return json.loads(engine.handle(json.dumps(request))).get("value")


def dice_answers(engine):
    for text, dc in [("4d6dl1", None), ("2d6", [7, 10]), ("1d6!", 5), ("1d20-1d4>=3", None), ("2d6/2", None)]:
        for op, name in [("read", "Reading"), ("odds", "Odds"), ("contest.odds", "Contest")]:
            yield name, ask(engine, op=op, text=text, dc=dc, against="1d8!")


def game_answers(engine, game):
    player, gm = (
        Player(engine, game, ready_made=engine.books[game].game.ready_made[0].id),
        GameMaster(engine, game),
    )
    gm.seat(player)
    for request in (step["request"] for step in read_lines(recording_of(game, "character"))):
        if request["op"] == "check.preview":
            yield "Preview", ask(engine, **{"game": game, **request})
        elif request["op"] == "character.advise":
            yield "Advice", ask(engine, **{"game": game, **request, "save": player.save})["advice"]
    for each in (player, gm):
        yield from (("ScreenView", each.view(tab=tab["id"])) for tab in each.view()["tabs"])
        for action, button in {button["action"]: button for button in each.buttons("sheet")}.items():
            request = {
                "game": game,
                "save": each.save,
                "action": action,
                "args": button.get("args"),
                "seed": 1,
            }
            yield "FormView", ask(engine, op=f"{each.kind}.plan", **request)
            yield "Done | V.Objected", ask(engine, op=f"{each.kind}.do", **request)


def shape(value):
    """Answers with the same fields, holding the same kinds of value, need checking only once."""
    if isinstance(value, dict):
        return frozenset((key, shape(each)) for key, each in value.items() if key not in ("save", "args"))
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


@pytest.mark.slow
def test_real_answers_fit_the_types(engine, tmp_path):
    """The compiler refuses a field that is missing, unknown or of the wrong type."""
    typed = chain(dice_answers(engine), *(game_answers(engine, game) for game in GAMES))
    answers = {(name, shape(value)): value for name, value in typed if value}
    assert len({name for name, _ in answers}) == 8
    lines = [
        f"export const answer{number}: V.{name} = {json.dumps(value)};"
        for number, ((name, _), value) in enumerate(answers.items())
    ]
    shutil.copy(VIEWS, tmp_path)
    (tmp_path / "answers.ts").write_text("\n".join(['import type * as V from "./views";', *lines]))
    ensure_bundle()  # This installs the compiler.
    compiler = project.ROOT / "node_modules/typescript/bin/tsc"
    command = ["node", compiler, "--strict", "--noEmit", "--lib", "es5", "answers.ts"]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert checked.returncode == 0, checked.stdout[:3000]
