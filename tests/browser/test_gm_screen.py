"""A short evening on the GM screen, in each game."""

import re

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from tests.support.pages import hurt, next_turn, start_with, status, tap, wait_for_rolls

pytestmark = pytest.mark.warm_engine

GAMES = sorted(folder.name for folder in project.CONTENT.iterdir())


def start_table(page, game):
    page.goto(f"{game}/gm/")
    tap(page, "Start a table", "Party", "Add or update a character")


def add_foes(page, count):
    tap(page, "Foes", "New foe")
    page.get_by_label("Name", exact=True).fill("Ghoul")
    page.get_by_role("spinbutton", name="Add to the table").fill(str(count))
    tap(page, "Confirm")
    expect(status(page, "Foes")).to_have_text(f"{count} of {count} standing")


def paste(page, link):
    page.get_by_label("Or paste").fill(link)
    tap(page, "Import")


def share(page):
    tap(page, "Characters", "Share")
    link = page.get_by_label("Link, without").input_value()
    tap(page, "Back to the sheet")
    return link


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_with_two_taps_to_an_attack(page, books, game):
    name = books[game].game.ready_made[0].build["name"]
    start_with(page, game, name)
    start_table(page, game)
    tap(page, name)
    add_foes(page, 2)
    tap(page, "Fight", "Start a fight")
    expect(status(page, "Round")).to_have_text("1")
    for _ in range(3):
        next_turn(page).tap()
    expect(status(page, "Round")).to_have_text("2")

    page.reload()
    tap(page, "Undo Round", exact=False)
    expect(status(page, "Round")).to_have_text("1")
    # The attack comes last, since one that beat a foe would shorten the round.
    page.locator(".rb-combatant").get_by_role("button", name=re.compile("^Attack")).first.tap()
    expect(page.locator("dialog .rb-outlook")).to_contain_text("%")
    page.locator("dialog [data-roll]").tap()
    wait_for_rolls(page, 1)
    tap(page, "Close the rolls", "Log", "Copy as text")
    expect(page.locator(".md-dialog")).to_contain_text("copied")
    assert "Start a fight. " in page.evaluate("navigator.clipboard.readText()")


def test_links_go_both_ways_between_player_and_gm(page, open_page):
    player = open_page()
    start_with(player, "death-shatter", "Slag")
    start_table(page, "death-shatter")
    paste(page, share(player))
    expect(status(page, "Party")).to_have_text("1 of 1 standing")

    hurt(player, 1)
    expect(status(player, "Resolve")).to_have_text("17/18")
    paste(page, share(player))
    expect(page.locator("dialog")).to_contain_text("Resolve 18 → 17.")
    tap(page, "Merge", "World", "Award", "Increase Shards", "Confirm", "Party", "Hand back: Slag")
    player.goto(page.get_by_label("Link", exact=True).input_value())
    tap(player, "Merge", "Grow")
    expect(player.locator(".rb-item", has_text="Shards").locator("b")).to_have_text("1")

    tap(page, "Done")
    page.get_by_text("Table setting: What Karma does").tap()
    tap(page, "After a roll, you may spend", exact=False)
    expect(page.locator(".rb-tray")).to_contain_text("What Karma does")
    tap(page, "Send the settings to the players")
    player.goto(page.get_by_label("Link", exact=True).input_value())
    expect(player.locator("dialog")).to_contain_text("What Karma does: After a roll")


def test_a_table_exports_and_imports(page, open_page):
    start_table(page, "death-shatter")
    add_foes(page, 3)
    with page.expect_download() as download:
        tap(page, "Tables", "Export")
    other = open_page()
    other.goto("death-shatter/gm/")
    other.locator("input[type=file]").set_input_files(download.value.path())
    expect(status(other, "Foes")).to_have_text("3 of 3 standing")
