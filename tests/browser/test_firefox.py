"""The main path in Firefox, under the site's Content-Security-Policy."""

import time

import pytest

from rollbook_site.release import POLICY
from tests.support.abridged_site import abridged
from tests.support.firefox import FIREFOX, Firefox
from tests.support.pages import verdict


def wait_while_keeping(firefox):
    """Hundreds of files take as long as the machine makes them, so only a stall is a failure."""
    kept = "(document.querySelector('rb-offline progress')?.value ?? -1)"
    while (now := firefox.evaluate(kept)) >= 0:
        firefox.wait_until(f"{kept} !== {now}")
        time.sleep(0.5)


@pytest.mark.slow
@pytest.mark.needs("firefox-esr or firefox on PATH, or $FIREFOX", FIREFOX)
def test_search_roll_build_and_then_play_offline_after_a_restart(server, site, tmp_path):
    server.folder = site = abridged(site, tmp_path / "site", ["death-shatter/skills/shroud-claw/"])
    profile = tmp_path / "profile"
    profile.mkdir()
    server.headers = {"Content-Security-Policy": (site / POLICY).read_text().strip()}
    with Firefox(profile) as firefox:
        firefox.goto(server.url)
        firefox.click("[data-open-search]")
        firefox.type(".md-search__input", "shroud claw")
        firefox.wait_for(".md-search-result__link", "Shroud Claw")
        firefox.click(".md-search-result__link")
        firefox.wait_for("article h1", "Shroud Claw")
        firefox.wait_until("!document.querySelector('.md-search__overlay').offsetHeight")
        firefox.click("rb-roller [data-roll]")
        total = firefox.wait_for("[data-roll-total]")
        firefox.wait_for(".rb-result__words", verdict(int(total), 13))

        firefox.goto(f"{server.url}death-shatter/build/")
        firefox.click(".rb-ready-made button")
        status = firefox.wait_for("rb-sheet .rb-status")
        firefox.goto(f"{server.url}offline/")
        firefox.click("rb-offline .rb-button--roll")
        wait_while_keeping(firefox)
        firefox.wait_for("rb-offline", "The whole site is on this device")

    server.is_down = True
    with Firefox(profile) as firefox:
        firefox.goto(f"{server.url}death-shatter/sheet/")
        assert firefox.wait_for("rb-sheet .rb-status") == status
        firefox.goto(f"{server.url}roll/?dice=3d6&dc=11")
        firefox.wait_for(".rb-outlook", "50.0%")
