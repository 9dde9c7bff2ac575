"""Where `rollbook diff` finds editions, and the page that a project publishes."""

import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rollbook import RollbookError
from rollbook_site.project_file import find_project
from rollbook_site.project_games import load_project_games
from rollbook_site.site.published_data import published_data
from rollbook_site.site_loading import site_of

HOUSE_RULE = "- replaces: maul\n  range: 8\n  summary: Your dog <b>bites</b> hard.\n"
TOLD = "  Maul: Range: was 6 tiles; now 8 tiles"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def editions(rollbook, books):
    write("site/api/v1/skirmish.json", json.dumps(published_data(books["skirmish"])))
    write("mine/rollbook.yaml", "title: Ours\ngames: [skirmish]\nlast_edition: ../site\n")
    write("mine/content/skirmish/actions.yaml", HOUSE_RULE)
    write("pack/skirmish/actions.yaml", HOUSE_RULE)


@pytest.mark.parametrize(
    "words",
    [
        "site --game skirmish mine",
        "site/api/v1/skirmish.json pack",
        "Skirmish --project mine",
        "site --game skirmish --content pack",
    ],
)
def test_any_two_kinds_of_edition_compare(rollbook, words):
    lines = rollbook("diff", *words.split()).splitlines()
    assert lines[2:4] == ["Actions", TOLD]
    assert lines[5:] == ["", "Homebrew packs", f"  {'Pack' if 'pack' in words else 'House rules'}: Added."]


def test_json_has_each_change_with_its_page(rollbook):
    (game,) = json.loads(rollbook("diff", "mine", "site", "--json"))["games"]
    first = game["changes"][0]
    assert (first["url"], first["before"], first["after"]) == ("skirmish/actions/maul/", "8 tiles", "6 tiles")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "game": {', "cut off or damaged"),
        ('{"rollbook": "character", "game": "qstar"}', "not a game's published JSON"),
        ("[" * 100_000, "not a game's published JSON"),
        ('{"format": 2, "game": {}, "entries": []}', "its format is 2"),
        ('{"format": 1, "game": {"id": "x", "collections": {}}, "entries": [3]}', "each item needs its id"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_edition_is_refused(rollbook, text, cause):
    write("odd.json", text)
    assert cause in rollbook("diff", "odd.json", "site", code=2)


def test_other_refusals_say_which_side_is_wrong(rollbook):
    assert "nowhere: there is no such file" in rollbook("diff", "nowhere", "site", code=2)
    assert "fetches nothing" in rollbook("diff", "https://example.org/", "site", code=2)
    assert "site has no game 'qstar'" in rollbook("diff", "site", "site", "--game", "Q*", code=2)
    write("mine/content/skirmish/actions.yaml", "- replaces: maul\n  rang: 8\n")
    assert rollbook("diff", "site", "mine", code=2).startswith(
        "mine has mistakes, so nothing was compared:\n"
    )


def test_a_project_publishes_its_changes_with_links():
    games = load_project_games(Path("mine"))
    site = site_of(games, find_project(Path("mine")))
    page = BeautifulSoup(site.render(site.pages["skirmish/changes/"]), "html.parser")
    assert page.select_one("h3 a")["href"] == "../actions/maul/"
    assert [each.text for each in page.find_all("mark")[:2]] == ["6", "8"]
    assert "<b>bites</b>" in page.text and not page.find("b")
    assert "skirmish/changes/" in site.games["skirmish"].menu()

    write("mine/rollbook.yaml", "title: Ours\ngames: [skirmish]\nlast_edition: gone.json\n")
    with pytest.raises(RollbookError, match=r"rollbook\.yaml:3: .*gone\.json: there is no such file"):
        site_of(games, find_project(Path("mine")))
