"""The manual's worked example, in which Death:Shatter's author changes their own game."""

import json
import re
from contextlib import redirect_stdout
from io import StringIO
from types import SimpleNamespace

import pytest

from rollbook.api import Engine
from rollbook_site.cli import main
from rollbook_site.project_games import load_project_games
from rollbook_site.review.contradictions import contradictions
from rollbook_site.site.published_data import published_data
from rollbook_site.site.whole_site import Site
from tests.support.manual import blocks

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder, sessions = tmp_path_factory.mktemp("author"), []
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for language, text in blocks("changing-a-game"):
            first, _, rest = text.partition("\n")
            if language == "yaml":
                (folder / first.removeprefix("# ")).write_text(text, encoding="utf-8")
            elif language == "console":
                with redirect_stdout(StringIO()) as printed:
                    status = main(first.split()[2:])
                sessions.append(((status, printed.getvalue()), (0, rest)))
    game = load_project_games(folder)["death-shatter"]
    site = Site({"death-shatter": game.book})

    def page(path):
        return " ".join(re.sub("<[^>]+>", " ", site.render(site.pages[f"death-shatter/{path}/"])).split())

    return SimpleNamespace(sessions=sessions, game=game, book=game.book, site=site, page=page)


def test_the_commands_print_what_the_manual_shows(finished):
    assert len(finished.sessions) == 2
    for printed, shown in finished.sessions:
        assert printed == shown


def test_the_manuals_fixes_settle_every_warning(finished):
    assert contradictions(finished.game) == []


def test_the_authors_words_are_neither_homebrew_nor_ours(finished):
    assert "death-shatter/homebrew/" not in finished.site.pages
    assert not any(each["homebrew"] for each in published_data(finished.book)["entries"])
    boon = finished.page("skills/ghost-in-the-network")
    assert "no log, camera or alarm" in boon and not re.search("Draft|Homebrew|Unwritten", boon)
    ruling = finished.page("skills/fence").partition("Rulings")[2].partition("Boons that are still to come")
    assert not ruling[0].rstrip().endswith("Ours")
    assert ruling[2].partition("See it among")[0].strip().endswith("A ruling by the game's author.")
    assert "unofficial" not in finished.page("reference")


def test_what_is_still_ours_stays_marked(finished):
    renamed = finished.page("skills/soul-siphon")
    assert (
        "Ours How long Soul Siphon takes" in renamed and "A model-made call, not the rulebook's." in renamed
    )
    assert "This retells the book's imagery in our own words." in renamed


def test_a_new_number_reaches_the_text_and_the_sheet(finished):
    assert "Move 15 ft as a flash action" in finished.page("reference")
    engine = Engine()
    engine.load(json.dumps(published_data(finished.book)))
    save = engine.answer({"op": "character.new", "game": "death-shatter", "ready_made": "wren"})["save"]
    sheet = engine.answer({"op": "character.view", "game": "death-shatter", "save": save})
    assert "A flash action moves you 15 ft" in json.dumps(sheet)


def test_an_old_save_takes_the_new_id_and_keeps_the_removed_skill(finished, engine):
    build = {"name": "Old", "patron": "omen-pact", "shards": {"soultap": 2, "jumping": 3}}
    save = engine.answer({"op": "character.new", "game": "death-shatter", "build": build})["save"]
    later = Engine({"death-shatter": finished.book})
    opened = later.answer({"op": "character.open", "game": "death-shatter", "save": save})["save"]
    shown = later.answer({"op": "character.show", "game": "death-shatter", "save": opened})
    assert shown["values"]["soul-siphon"] == 2 and '"jumping": 3' in json.dumps(opened)
    assert "jumping" in json.dumps(shown["problems"]).lower()
    redirects = dict(finished.site.games["death-shatter"].redirects())
    assert redirects["death-shatter/skills/soultap/"] == "death-shatter/skills/soul-siphon/"


def test_the_new_collection_has_its_pages(finished):
    assert "Heard from A fence" in finished.page("rumors/the-ninth-cairn")
