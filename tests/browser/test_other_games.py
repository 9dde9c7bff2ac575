"""Q* and Skirmish, built and played through the same components."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import history, hurt, real_dice, row, start_building, status, tap, wait_for_rolls
from tests.support.player import GameMaster

pytestmark = pytest.mark.warm_engine

HEALTH = {"qstar": "Health", "skirmish": "HP"}
FIRST_CHOICE = {"qstar": "Human", "skirmish": "Medic"}


@pytest.mark.parametrize("game", HEALTH)
def test_build_play_reload_share_and_print(page, open_page, game):
    start_building(page, game, FIRST_CHOICE[game])
    tap(page, "Skills")
    budgets = page.locator(".rb-status")
    expect(budgets).to_contain_text("left")
    before = budgets.inner_text()
    if game == "qstar":
        page.get_by_placeholder("Find a skill").fill("athl")
    tap(page, "Increase", exact=False)
    expect(budgets).not_to_have_text(before, use_inner_text=True)
    tap(page, "Finish for me")
    page.get_by_role("link", name="Open the sheet").tap()

    health = status(page, HEALTH[game]).first
    expect(page.locator("rb-sheet .rb-status")).to_be_visible()
    full = int(re.match(r"\d+", health.inner_text())[0])
    hurt(page, 2)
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
    rolls = len(history(page))  # Finishing a Q* character has rolled its Health.
    page.locator("dialog [data-roll]").tap()
    wait_for_rolls(page, rolls + 1)


def test_a_screen_reader_hears_the_wounds_of_a_hit_once(page, engine):
    gm = GameMaster(engine, "qstar")
    gm.do("stat-block", block="new", name="Rat", count=2)
    page.goto("qstar/gm/")
    file = {"name": "save.json", "mimeType": "application/json", "buffer": json.dumps(gm.save).encode()}
    page.locator("input[type=file]").set_input_files(file)
    tap(page, "Foes")
    row(page, "Rat 1").locator(".rb-combatant__who").tap()
    tap(page, "Attack", exact=False)
    real_dice(page, "Rat 1's attack").fill("6 3")
    page.locator("dialog [data-roll]").tap()
    spoken = page.locator("rb-tray > [role=status]")
    expect(spoken).to_contain_text("weapon +")
    assert spoken.text_content().count("weapon +") == 1
