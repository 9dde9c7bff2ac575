"""Finding a project, and reading its `rollbook.yaml`."""

import os
import subprocess

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from rollbook_site.colours import contrast, palette
from rollbook_site.pages_workflow import pages_workflow
from rollbook_site.project_file import find_project, project_schema, using_project
from rollbook_site.project_games import load_project_games, project_game_ids
from tests.support.manual import page
from tests.support.own_project import write_files


def test_the_nearest_project_above_the_working_folder_is_used(tmp_path, monkeypatch):
    files = {"rollbook.yaml": "title: Outer\ngames: [Q*, Skirmish]", "inner/rollbook.yml": "title: Inner"}
    write_files(tmp_path / "outer", files | {"notes/deep/a.txt": "", "inner/content/marsh/game.yaml": ""})
    monkeypatch.chdir(tmp_path / "outer/notes/deep")
    assert project_game_ids() == ("qstar", "skirmish")
    with using_project(tmp_path / "outer/inner"):
        assert project_game_ids() == ("marsh",)
    assert find_project().title == "Outer"
    monkeypatch.chdir(tmp_path)
    assert project_game_ids() == GAME_IDS
    with (
        pytest.raises(RollbookError, match=r"there is no rollbook\.yaml in this folder"),
        using_project(tmp_path),
    ):
        pass


def test_a_game_that_the_project_does_not_hold_is_refused_and_one_left_out_is_named(tmp_path):
    files = {"content/marsh/game.yaml": "", "content/_draft/game.yaml": ""}
    write_files(tmp_path, files | {"rollbook.yaml": "title: A\ngames: [skirmish]"})
    with pytest.raises(RollbookError, match="has no game 'qstar'; it holds skirmish"):
        load_project_games(tmp_path, "qstar")
    warnings = []
    assert list(load_project_games(tmp_path, warn=warnings.append)) == ["skirmish"]
    assert [str(each).partition(";")[0] for each in warnings] == [
        "rollbook.yaml:2: content/marsh is left out of the site"
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "`title: My Game`"),
        ("games: qstar", 1, "needs a `title`"),
        ("title: A\ngames: qstar\nlgo: a.png", 3, "there is no field 'lgo'; the nearest is 'logo'"),
        (f"games: qstar\ntitle: {'a' * 81}", 2, "over the limit of 80 characters; shorten it"),
        ("title: A\ngames: qstar\ncolours:\n  accent: #b3541e", 4, 'put quotes round it, as in "#b3541e"'),
        ("title: A\ngames: qstar\ncolors:\n  page: tan\n  accent: redish", 5, "'redish' is not a colour"),
        ("title: A\ngames: qstar\ncolours: {page: 'red;}</style>'}", 3, "is not a colour"),
        ("title: A\ngames: qstar\ncolours: red", 3, "holds an accent and a page colour"),
        ("title: A\ngames: qstar\ncorners: rund", 3, "the nearest is 'round'"),
        ("title: A\ngames:\n  - qstar\n  - skirmsh", 4, "the nearest is 'skirmish'"),
        ("title: A\ngames:\n  - qstar\n  - Q*", 4, "listed twice; remove one"),
        ("title: A\ngames: [../secret]", 2, "neither a folder under content/ nor a built-in game"),
        ("title: A", 1, "this project has no game; put one in content/"),
        ("title: Death: Shatter", 1, "quotes"),
    ],
)
def test_a_mistake_has_its_line_its_cause_and_a_fix(tmp_path, text, line, words):
    write_files(tmp_path, {"rollbook.yaml": text})
    with pytest.raises(RollbookError) as refusal:
        find_project(tmp_path)
    (said,) = str(refusal.value).splitlines()
    assert said.startswith(f"rollbook.yaml:{line}: ")
    assert words in said


@pytest.mark.parametrize(
    ("name", "words"),
    [("My Game", "such as my-game"), ("assets", "the site uses"), ("Q-Star", "go in content/qstar")],
)
def test_a_folder_that_cannot_be_a_games_address_is_refused(tmp_path, name, words):
    write_files(tmp_path, {"rollbook.yaml": "title: A", f"content/{name}/game.yaml": ""})
    with pytest.raises(RollbookError, match=f"{words}.*rename the folder content/{name}"):
        find_project(tmp_path)


def test_the_manuals_example_loads_and_fits_the_schema(tmp_path):
    example = page("own-site").partition("```yaml\n")[2].partition("```")[0]
    write_files(tmp_path, {"rollbook.yaml": example, "content/lantern-marsh/game.yaml": ""})
    own = find_project(tmp_path)
    assert (own.games, own.colours.page) == (("lantern-marsh", "qstar"), "#d2b48c")
    schema, written = project_schema(), yaml.safe_load(example)
    jsonschema.validate(written, schema)
    assert not jsonschema.Draft7Validator(schema).is_valid({**written, "lgo": "a.png"})
    assert [name for name in schema["properties"] if f"`{name}`" not in page("own-site")] == []


COLOURS = st.binary(min_size=3, max_size=3).map(lambda parts: f"#{parts.hex()}")


@settings(max_examples=60)
@given(COLOURS | st.sampled_from(["#ffffff", "#000000", "#ffff00", "#0000ff", ""]), COLOURS | st.just(""))
def test_text_can_be_read_whichever_colours_are_chosen(accent, page_colour):
    light, dark = palette(accent, page_colour)
    pairs = [(light["flame"], "#fff"), (dark["flame"], dark["on-flame"])]
    pairs += [(light[text], light["night"]) for text in ("neon", "on-night")]
    for scheme in (light, dark):
        grounds = [scheme[ground] for ground in ("page", "panel", "sunk")]
        pairs += [(scheme[text], ground) for text in ("ink", "soft", "flame") for ground in grounds]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_an_accent_that_can_be_read_is_used_exactly():
    assert contrast("#767676", "#fff") == pytest.approx(4.54, abs=0.01)
    assert palette("#7a1f1f", "tan")[0]["flame"] == "#7a1f1f"


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
@pytest.mark.parametrize(
    ("source", "files", "status", "said"),
    [
        ("", [], 1, "Rollbook is not on PyPI"),
        ("", ["vendor/rollbook-1.whl"], 0, "-m pip install vendor/rollbook-1.whl"),
        ("../rollbook", ["vendor/rollbook-1.whl"], 0, "-m pip install ../rollbook"),
    ],
)
def test_the_workflow_installs_rollbook_only_from_where_it_is_told(tmp_path, source, files, status, said):
    steps = yaml.safe_load(pages_workflow())["jobs"]["build"]["steps"]
    script = next(step["run"] for step in steps if step.get("name") == "Install Rollbook")
    write_files(tmp_path, dict.fromkeys(files, ""))
    done = subprocess.run(
        ["sh", "-ec", f'python() {{ echo "$@"; }}\n{script}'],
        cwd=tmp_path,
        env={**os.environ, "ROLLBOOK_SOURCE": source},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, said in done.stdout) == (status, True)
