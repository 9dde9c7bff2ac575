"""Q* and Skirmish, built and played through the same components."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import status, tap, wait_for_rolls
from tests.support.player import GameMaster

pytestmark = pytest.mark.warm_engine

HEALTH = {"qstar": "Health", "skirmish": "HP"}


@pytest.mark.parametrize("game", HEALTH)
def test_build_play_reload_share_and_print(page, open_page, game):
    page.goto(f"{game}/build/")
    tap(page, "Start from nothing")
    page.locator("button.rb-item__main[aria-pressed]").first.tap()
    budgets = page.locator(".rb-status")
    page.locator(".rb-sticky").get_by_role("button", name="Skills").tap()
    expect(page.locator(".rb-item__stepper").first).to_be_visible()
    before = budgets.inner_text()
    tap(page, "Increase", exact=False)
    expect(budgets).not_to_have_text(before, use_inner_text=True)
    page.locator(".rb-who").get_by_role("link", name="Sheet").tap()

    health = status(page, HEALTH[game]).first
    expect(page.locator("rb-sheet .rb-status")).to_be_visible()
    full = int(re.match(r"\d+", health.inner_text())[0])
    page.locator(".rb-status button").first.tap()
    page.locator("dialog").get_by_role("spinbutton").first.fill("2")
    page.locator("dialog .rb-button--roll").tap()
    expect(health).to_have_text(re.compile(rf"^{full - 2}\b"))

    page.reload()
    tap(page, "Characters", "Share")
    other = open_page()
    other.goto(page.get_by_label("Link, without").input_value())
    expect(status(other, HEALTH[game]).first).to_have_text(re.compile(rf"^{full - 2}\b"))
    tap(page, "Print")
    expect(page.locator(".rb-paper")).to_contain_text(HEALTH[game])

    page.goto(f"{game}/skills/")
    page.locator(".rb-rows a").first.tap()
    page.locator(".rb-advice button").first.tap()
    page.locator("dialog [data-roll]").tap()
    wait_for_rolls(page, 1)


def test_a_screen_reader_hears_the_wounds_of_a_hit_once(page, engine):
    gm = GameMaster(engine, "qstar")
    gm.do("stat-block", block="new", name="Rat", count=2)
    page.goto("qstar/gm/")
    file = {"name": "save.json", "mimeType": "application/json", "buffer": json.dumps(gm.save).encode()}
    page.locator("input[type=file]").set_input_files(file)
    tap(page, "Foes")
    page.locator("button.rb-item__main", has_text="Rat 1").tap()
    tap(page, "Attack", exact=False)
    page.get_by_label("Rat 1's attack").fill("6 3")
    page.locator("dialog [data-roll]").tap()
    spoken = page.locator("rb-tray [role=status]")
    expect(spoken).to_contain_text("weapon +")
    assert spoken.text_content().count("weapon +") == 1
