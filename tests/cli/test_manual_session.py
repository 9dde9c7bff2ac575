"""The manual's examples, run as written. The dice page has tests of its own."""

import doctest
import shlex
from pathlib import Path

import pytest

from rollbook.games import game_code
from rollbook_site import project
from rollbook_site.cli import main
from rollbook_site.content.loader import load_content
from tests.support.manual import blocks, page


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch, loaded_once):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "commands"), [("characters", 4), ("homebrew", 2), ("commands", 9), ("editions", 1)]
)
def test_commands_print_what_the_manual_shows(name, commands, capsys):
    """A block of YAML opens with its file's name."""
    ran = 0
    for language, text in blocks(name):
        if language == "yaml":
            path = Path(text.splitlines()[0].removeprefix("# "))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        for step in text.split("$ rollbook ")[1:]:
            line, _, shown = step.partition("\n")
            command, _, file = line.partition(" > ")
            assert main(shlex.split(command)) == 0
            printed, ran = capsys.readouterr().out, ran + 1
            if file:
                Path(file).write_text(printed)
            else:
                assert printed == shown
    assert ran == commands


@pytest.mark.parametrize("name", ["commands", "requests"])
def test_the_python_examples(name):
    examples = doctest.DocTestParser().get_doctest(page(name), {}, f"{name}.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_sample_skill_loads_and_every_value_is_listed(book):
    (text,) = [text for _, text in blocks("content") if "id: shroud-claw" in text]
    Path("skills.yaml").write_text(text.replace("id: shroud-claw", "id: sample"), encoding="utf-8")
    sample = load_content(project.CONTENT, "death-shatter", [Path()])["death-shatter"].skills["sample"]
    real = book.skills["shroud-claw"]
    assert (sample.checks, sample.cost, sample.use_requires) == (real.checks, real.cost, real.use_requires)
    assert [
        key for key in (*book.game.adjustable, *book.game.facts) if f"`{key}`" not in page("death-shatter")
    ] == []


@pytest.mark.parametrize("game", ["qstar", "skirmish"])
def test_the_sample_builds_are_legal(game, capsys):
    Path("build.yaml").write_text(dict(blocks(game))["yaml"], encoding="utf-8")
    assert main(["character", "new", "build.yaml"]) == 0
    assert capsys.readouterr().err == ""


def test_the_sample_action_heals(engine, monkeypatch):
    sample = {}
    exec(dict(blocks("game-code"))["python"], sample)
    monkeypatch.setitem(game_code("skirmish").characters.all_actions, "bandage", sample["ACTIONS"]["bandage"])
    ask = {"game": "skirmish", "op": "character.do", "args": {"amount": 2}}
    save = engine.answer({**ask, "op": "character.new", "ready_made": "rex"})["save"]
    hurt = engine.answer({**ask, "save": save, "action": "damage"})["save"]
    healed = engine.answer({**ask, "save": hurt, "action": "bandage"})["save"]
    assert hurt["character"] != healed["character"] == save["character"]
