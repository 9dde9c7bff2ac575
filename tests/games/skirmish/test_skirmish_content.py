"""What `rollbook check` says about mistakes that only Skirmish can have, and what its pages show."""

import shutil

import pytest
from bs4 import BeautifulSoup

from rollbook_site import project
from rollbook_site.content.loader import load_content
from rollbook_site.content.problems import ContentError
from rollbook_site.site.whole_site import Site
from tests.games.skirmish.skirmish_table import book


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("settings.yaml", '"25":', "many:", "id must be its number"),
        ("abilities.yaml", "id: riposte", "id: throw", "'throw' already means something else"),
        ("rules/10-basics.yaml", "faces: [10, 12]", "faces: [10]", "Too few faces"),
        ("rules/10-basics.yaml", "{bonus: 7}", "{bonsu: 7}", "no control 'bonsu'"),
        ("game/characters.yaml", "{brutal: 5,", "{brutal: 6,", "the cap is 5"),
    ],
)
def test_mistakes_are_named(tmp_path, file, old, new, cause):
    shutil.copytree(project.CONTENT / "skirmish", tmp_path / "skirmish")
    path = tmp_path / "skirmish" / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(ContentError) as refusal:
        load_content(tmp_path)
    assert any(cause in problem.cause for problem in refusal.value.problems)


def test_pages():
    site = Site({"skirmish": book()})
    pages = {url: BeautifulSoup(site.render(page), "html.parser") for url, page in site.pages.items()}
    for collection in ("skills", "actions", "abilities"):
        for key, entry in book().collection(collection).items():
            has_roller = pages[f"skirmish/{collection}/{key}/"].find("rb-roller") is not None
            assert has_roller == bool(book().checks_of(entry))
    assert pages["skirmish/"].find("rb-roller")
    assert "names no author" in pages["skirmish/"].get_text()
    assert "16 tiles" in pages["skirmish/actions/ranged-attack/"].select_one(".rb-stats").get_text()
    assert "worth 2 extra tiles, for 7 a turn" in pages["skirmish/rules/turns/"].get_text()
