"""Search, previews, the skill finder and the 404 page."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import tap


@pytest.mark.parametrize("game", ["death-shatter", "skirmish"])
def test_a_result_shows_kind_game_and_summary_and_favours_the_readers_game(page, books, game):
    page.goto(f"{game}/glossary/")
    tap(page, "Search")
    page.keyboard.type("resolve")
    first = page.locator(".md-search-result__link").first
    expect(first.locator("small")).to_contain_text(books[game].game.name)
    expect(first.locator("p").first).not_to_be_empty()
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{game}/*/resolve/")


def test_a_tap_previews_without_losing_the_place(page):
    page.goto("death-shatter/rules/bad-luck/")
    link = page.locator("a[data-peek]", has_text="Hypnotic Sway")
    link.scroll_into_view_if_needed()
    place = page.url, page.evaluate("scrollY")
    link.tap()
    expect(page.get_by_role("dialog", name="Hypnotic Sway")).to_contain_text("DC 10 + target's Intuition")
    tap(page, "Close the preview")
    assert (page.url, page.evaluate("scrollY")) == place
    link.tap()
    page.get_by_role("link", name="Open the page").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Hypnotic Sway")


def test_a_mouse_previews_by_hovering_and_follows_by_clicking(open_page):
    page = open_page(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    page.goto("death-shatter/skills/shroud-claw/")
    link = page.locator(".rb-stats").get_by_role("link", name="Mettle")
    link.hover()
    expect(page.get_by_role("dialog", name="Mettle")).to_contain_text("You hold firm")
    link.click()
    expect(page.locator("#drained-by + ul")).to_contain_text("Shroud Claw")


def test_the_finder_keeps_its_filters_in_the_address(page):
    page.goto("death-shatter/skills/")
    page.get_by_label("Patron").select_option("black-dragon-ring")
    page.get_by_label("Drains").select_option("dodge")
    shown = page.locator("rb-finder li:visible strong")
    expect(shown).to_have_text(["Draconic Rage", "Blackened Scales", "Molten Invulnerability"])
    page.get_by_label("Open to a new character").check()
    page.reload()
    expect(shown).to_have_text(["Draconic Rage"])
    tap(page, "Clear filters")
    expect(shown).to_have_count(110)


def test_a_link_to_a_ruling_unfolds_it(page):
    page.goto("death-shatter/rulings/#fire-adds-up")
    expect(page.locator("#fire-adds-up dl")).to_be_visible()


def test_the_404_page_suggests_the_entry_meant(page, faults):
    page.goto("death-shatter/skils/shrowd-claw/")
    page.locator("rb-not-found a").first.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Shroud Claw")
    assert ["404" in fault for fault in faults] == [True]
    faults.clear()
