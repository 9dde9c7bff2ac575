"""`new-pack --game`, and house rules for a game that is YAML alone."""

import json
import re
from shutil import copytree

import pytest
from jsonschema import Draft7Validator

from rollbook_site import project
from rollbook_site.cli import main
from rollbook_site.content.problems import ContentError
from rollbook_site.content.yaml_file import read_yaml
from rollbook_site.project_games import load_project_games
from rollbook_site.site.whole_site import Site

GAME = "rust-and-root"


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.chdir(copytree(project.ROOT / "examples/games" / GAME, tmp_path / GAME))
    return tmp_path / GAME


def test_every_example_in_a_new_pack_works_and_fits_its_schema(own):
    assert main(["new-pack", "house", "--game", "Rust and Root"]) == 0
    assert not load_project_games(packs=[own / "house"])[GAME].layers.changes
    for path in (own / "house" / GAME).glob("*.yaml"):
        first, _, rest = path.read_text(encoding="utf-8").partition("\n")
        path.write_text(re.sub("(?m)^# ", "", rest), encoding="utf-8")
        schema = json.loads((path.parent / first.partition("$schema=")[2]).read_text(encoding="utf-8"))
        Draft7Validator(schema).validate(read_yaml(path, path.name).data)
    (own / "house" / GAME / "rumors.yaml").write_text("- {name: Wolves, summary: Near., source: A child}")
    book = load_project_games(packs=[own / "house"])[GAME].book
    assert book.collection("backgrounds")["bridge-guard"].name == "A New Name"
    assert [each.summary for each in book.game.ready_made] == ["Homebrew. Who they are now."]
    assert book.collection("rumors")["wolves"].homebrew == "house"
    site = Site({GAME: book})
    for path in ("", "rulings/", "reference/", "homebrew/", "backgrounds/bridge-guard/"):
        text = re.sub("<[^>]+>", " ", site.render(site.pages[f"{GAME}/{path}"]))
        assert not re.search(r"\b[Oo]urs?\b(?! table)|model-made|unofficial|the book", text), path


def test_a_pack_cannot_pass_for_the_author(own):
    (own / "house").mkdir()
    (own / "house/pack.yaml").write_text("by_author: true")
    with pytest.raises(ContentError, match=r"pack\.yaml:1: a pack is always homebrew"):
        load_project_games(packs=[own / "house"])


@pytest.mark.parametrize(
    ("text", "cause"), [("name: A\n\tsummary: B", "a tab indents"), ("", "at least its `name`")]
)
def test_a_game_file_that_cannot_be_read_is_the_only_problem(own, text, cause):
    (own / "content" / GAME / "game.yaml").write_text(text)
    with pytest.raises(ContentError) as refused:
        load_project_games()
    (problem,) = refused.value.problems
    assert problem.file == f"content/{GAME}/game.yaml" and cause in problem.cause
