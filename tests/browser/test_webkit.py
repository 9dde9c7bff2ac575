"""The main path in WebKit, under the site's Content-Security-Policy."""

import re

import pytest

from rollbook_site.release import POLICY
from tests.support.pages import verdict
from tests.support.webkit import HAS_WEBKIT, WebKit

OPEN_SAVES_TO_WRITE = """void (indexedDB.open("rollbook").onsuccess = ({ target: { result: database } }) => {
  database.transaction("characters", "readwrite").oncomplete = () => (self.canWrite = true);
})"""


@pytest.mark.slow
@pytest.mark.needs("webkit2gtk-driver and xvfb", HAS_WEBKIT)
def test_search_preview_roll_go_back_and_build(server, site, tmp_path):
    server.headers = {"Content-Security-Policy": (site / POLICY).read_text().strip()}
    with WebKit(tmp_path) as webkit:
        webkit.goto(f"{server.url}death-shatter/rules/karma-dice/")
        webkit.evaluate("scrollTo(0, 900)")
        webkit.click("[data-open-search]")
        webkit.type(".md-search__input", "shroud claw")
        webkit.wait_for(".rb-hit", "Shroud Claw")
        webkit.click(".rb-hit")
        webkit.wait_for("article h1", "Shroud Claw")
        assert webkit.evaluate("scrollY") == 0

        dc = int(re.search(r"DC\s(\d+)", webkit.wait_for("rb-roller", "DC"))[1])
        webkit.click("rb-roller [data-roll]")
        total = int(webkit.wait_for("[data-roll-total]"))
        webkit.wait_for(".rb-result__words", verdict(total, dc))
        webkit.back()
        webkit.wait_for("article h1", "Karma dice")
        webkit.wait_until("scrollY === 900")

        webkit.click(".rb-thumb-bar a[href$='/sheet/']")
        webkit.click("rb-sheet a[href$='/build/']")
        webkit.click(".rb-ready-made button")
        status = webkit.wait_for("rb-sheet .rb-status")
        webkit.reload()
        assert webkit.wait_for("rb-sheet .rb-status") == status

        webkit.goto(f"{server.url}roll/?dice=4d6dl1&dc=13")
        webkit.wait_for("rb-roll-page", "48.8%")
        # The sheet's page is kept for Back, and must not be holding the saves.
        webkit.evaluate(OPEN_SAVES_TO_WRITE)
        webkit.wait_until("self.canWrite")
        webkit.click("rb-roll-page [data-roll]")
        webkit.wait_for(".rb-die--out b")
        dropped = "getComputedStyle(document.querySelector('.rb-die--out b')).textDecorationLine"
        assert webkit.evaluate(dropped) == "line-through"


@pytest.mark.slow
@pytest.mark.needs("webkit2gtk-driver and xvfb", HAS_WEBKIT)
def test_typing_and_the_step_outlive_a_reload_and_cleared_storage(server, tmp_path):
    with WebKit(tmp_path) as webkit:
        webkit.goto(f"{server.url}death-shatter/build/")
        webkit.click(".rb-first-step button")
        webkit.click(".rb-steps button:last-child")
        webkit.type("rb-text-field input", "Rose")
        webkit.reload()
        webkit.wait_for(".rb-who strong", "Rose")
        webkit.wait_for(".rb-choices [aria-pressed=true]", "Review")

        webkit.evaluate("void (indexedDB.deleteDatabase('rollbook').onsuccess = () => self.isCleared = true)")
        webkit.wait_until("self.isCleared")
        webkit.type("rb-text-field input", "mary")
        webkit.wait_for(".rb-who strong", "mary")
        webkit.reload()
        assert "Rose" in webkit.wait_for(".rb-who strong", "mary")
        webkit.back()
        webkit.wait_for(".rb-choices [aria-pressed=true]", "Patron")
