"""A site built with packs: marked in every tool, and with a pack's text kept as text."""

import json
import re

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from rollbook_site.building import build_site
from tests.support.pages import row, start_building, status, tap, wait_for_engine
from tests.support.server import SUB_PATH

# Short enough for a name.
MARKUP = "\"'></title></script><img src=x onerror=pwned=1>{{7*7}}{% if %}"
PROSE = (
    MARKUP
    + " <script>pwned=1</script> [x](javascript:pwned=1) ![x](http://127.0.0.1:9/x) {# y #} {{ config }}"
)

pytestmark = [pytest.mark.slow, pytest.mark.warm_engine, pytest.mark.xdist_group("homebrew")]


@pytest.fixture(scope="module")
def site(tmp_path_factory, example_pack, one_game):
    folder = tmp_path_factory.mktemp("homebrew")
    entry = {
        "id": "odd",
        "name": MARKUP,
        "summary": PROSE,
        "aliases": [MARKUP],
        "text": PROSE,
        "flavour": PROSE,
    }
    entry["sections"] = [{"id": "more", "name": MARKUP, "text": PROSE}]
    checks = [{"name": MARKUP, "dc": "4 + n", "success": PROSE}, {"name": "Other", "measures": MARKUP}]
    files = {
        "pack": {"name": MARKUP, "authors": [MARKUP], "summary": PROSE},
        "skills": [
            entry
            | {"kind": "boon", "patron": "odd", "attribute": "nerd", "speed": "flash", "checks": checks}
            | {"inputs": {"n": {"name": MARKUP}}, "effects": {"to": "dodge", "by": 1, "ask": MARKUP}}
        ],
        "patrons": [entry | {"attribute": "nerd"}],
        "rules": [entry | {"chapter": MARKUP}],
        "foes": [
            entry
            | {
                "resolve": 3,
                "attacks": {"name": MARKUP, "complexity": "conventional", "damage_type": "blunt"},
            }
        ],
        "settings": [{"id": "odd", "name": MARKUP, "options": {"a": PROSE}, "default": "a", "see": "dodge"}],
    }
    (folder / "odd").mkdir()
    for name, data in files.items():
        (folder / "odd" / f"{name}.yaml").write_text(json.dumps(data), encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(project, "CONTENT", one_game)
        build_site(folder / "site", f"https://example.org{SUB_PATH}", [example_pack, folder / "odd"])
    return folder / "site"


def test_a_packs_text_stays_text_in_every_page(page, site):
    for path in site.rglob("*.html"):
        html = path.read_text(encoding="utf-8")
        assert not re.search(r"<img src=x|<script>pwned|href=.javascript:|<img[^>]*127\.0", html), path
    for address in ("rules/odd/", "patrons/odd/", "foes/odd/", "skills/odd/"):
        page.goto(f"death-shatter/{address}")
        expect(page.locator("h1")).to_have_text(MARKUP)
        expect(page.locator(".rb-summary")).to_contain_text("{# y #} {{ config }}")
        assert page.title().startswith(MARKUP)
    page.locator("rb-roller [data-roll]").tap()
    wait_for_engine(page)
    expect(page.locator("[data-roll-total]")).to_be_visible()
    page.locator(".rb-thumb-bar").get_by_text("Search").tap()
    page.keyboard.type("onerror")
    expect(page.locator(".md-search-result__item").first).to_contain_text(MARKUP)
    assert page.evaluate("window.pwned") is None


def test_homebrew_is_marked_from_search_to_the_gm_screen(page):
    page.goto("death-shatter/patrons/ferrymen/")
    expect(page.locator(".rb-tree__node", has_text="Undertow")).to_contain_text("Homebrew")
    page.locator(".rb-thumb-bar").get_by_text("Search").tap()
    page.keyboard.type("undertwo")
    expect(page.locator(".md-search-result__item").first).to_contain_text("Homebrew boon")

    start_building(page, "death-shatter", "Ferrymen Homebrew")
    tap(page, "Boons")
    expect(status(page, "Patron Shard")).to_have_text("1")
    tap(page, "Increase Undertow")
    expect(status(page, "Patron Shard")).to_have_count(0)
    tap(page, "Finish for me")
    expect(page.get_by_role("link", name="Open the sheet")).to_be_visible()

    page.goto("death-shatter/weapons/harpoon-gun/")
    expect(page.locator(".rb-kind")).to_contain_text("Homebrew")
    tap(page, "Another price, or free")
    page.get_by_label("Found or given, so pay nothing").tap()
    tap(page, "Take it")
    expect(page.locator("rb-advice")).to_contain_text("has 1 of these")
    page.goto("death-shatter/sheet/")
    expect(page.locator(".rb-pool", has_text="Harpoon Gun")).to_contain_text("Homebrew")

    page.goto("death-shatter/gm/")
    tap(page, "Start a table", "Foes", "Add: Bilge Eel")
    page.locator(".rb-dialog .rb-button--roll").tap()
    expect(row(page, "Bilge Eel 1")).to_contain_text("Homebrew")
