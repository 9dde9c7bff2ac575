"""A reader never loses their place: Back, reloads, and what opens over a page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, start_with, tap, wait_until

pytestmark = pytest.mark.warm_engine

KARMA = "death-shatter/rules/karma-dice/"
DESKTOP = {"is_mobile": False, "has_touch": False}


def title(page):
    return page.locator("article h1")


def scroll_to(page, top):
    page.evaluate("top => scrollTo(0, top)", top)
    expect_scroll(page, top)


def expect_scroll(page, top):
    wait_until(page, "top => Math.abs(scrollY - top) <= 1", top)


def search_for(page, text):
    tap(page, "Search")
    page.keyboard.type(text)


def open_result(page, name):
    page.locator(".rb-hit", has=page.locator("strong", has_text=name)).first.tap()
    expect(title(page)).to_have_text(name)


def tap_in_place(page, target):
    """Playwright's own tap would scroll to the target first."""
    box = target.evaluate("target => target.getClientRects()[0].toJSON()")
    page.touchscreen.tap(box["x"] + 8, box["y"] + 8)


def test_a_result_opens_at_its_top_and_back_returns_to_the_line(page):
    page.goto(KARMA)
    scroll_to(page, 900)
    search_for(page, "death leap")
    open_result(page, "Death Leap")
    expect_scroll(page, 0)
    scroll_to(page, 200)
    page.go_back()
    expect(title(page)).to_have_text("Karma dice")
    expect(page.locator("#__search")).not_to_be_checked()
    expect_scroll(page, 900)
    page.reload()
    expect_scroll(page, 900)
    page.go_forward()
    expect(title(page)).to_have_text("Death Leap")
    expect_scroll(page, 200)


OVERLAYS = {
    "search": (lambda page: search_for(page, "dodge"), ".rb-hit"),
    "preview": (lambda page: page.locator("#getting-it-back ~ p a[data-peek]").first.tap(), ".rb-peek"),
    "menu": (
        lambda page: tap_in_place(page, page.get_by_title("Menu")),
        ".md-sidebar--primary .md-nav__link--active",
    ),
}


@pytest.mark.parametrize("name", OVERLAYS)
def test_back_closes_what_is_open_first_and_other_ways_of_closing_leave_no_step(page, name):
    open_it, sign = OVERLAYS[name]
    shown = page.locator(f"{sign}:visible").first
    page.goto("death-shatter/rules/")
    page.locator("article").get_by_role("link", name="Karma dice").first.tap()
    page.locator("#getting-it-back ~ p").first.evaluate("text => text.scrollIntoView({ block: 'center' })")
    place = page.url, page.evaluate("scrollY")
    for close in (page.go_back, lambda: page.keyboard.press("Escape"), page.go_back, page.reload):
        open_it(page)
        expect(shown).to_be_in_viewport()
        close()
        expect(shown).not_to_be_in_viewport()
        wait_until(page, "!history.state.overlay")
        expect_scroll(page, place[1])
        assert page.url == place[0]
    page.go_back()
    expect(page).to_have_url(re.compile("/rules/$"))


def test_a_tap_on_the_dimmed_page_only_closes_the_preview(page):
    page.goto("death-shatter/skills/shroud-claw/")
    address, beneath = page.url, page.locator(".rb-trail a").first
    page.locator(".rb-stats").get_by_role("link", name="Mettle").tap()
    expect(page.get_by_role("dialog", name="Mettle").locator("rb-roller")).to_have_count(0)
    expect(page.get_by_role("dialog", name="Mettle").locator(".rb-summary")).to_be_visible()
    tap_in_place(page, beneath)
    expect(page.get_by_role("dialog", name="Mettle")).to_be_hidden()
    wait_until(page, "!history.state.overlay && !document.querySelector('.rb-loading')")
    assert page.url == address


def test_back_restores_open_rulings_and_returns_from_an_anchor(page):
    page.goto(KARMA)
    ruling = page.locator(".rb-fold--ours").nth(1)
    ruling.locator("summary").tap()
    link = ruling.get_by_role("link", name="See it among all rulings")
    link.evaluate("link => link.scrollIntoView({ block: 'center' })")
    top = page.evaluate("scrollY")
    anchor = link.get_attribute("href").partition("/rulings/")[2]
    tap_in_place(page, link)
    expect(page.locator(f"{anchor} dl")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".rb-fold--ours[open]")).to_have_count(1)
    expect(ruling).to_have_attribute("open", "")
    expect_scroll(page, top)
    page.locator("a[href='#none-left']").first.dispatch_event("click")
    expect(page.locator("#none-left")).to_be_in_viewport()
    page.go_back()
    expect_scroll(page, top)


def test_back_and_a_reload_restore_the_roller(page):
    page.goto("death-shatter/skills/shroud-claw/")
    page.get_by_role("spinbutton", name="Dice").fill("7")
    expect(button(page, "Roll 7d6")).to_be_visible()
    page.locator(".rb-trail a").last.tap()
    expect(title(page)).to_have_text("Skills")
    page.go_back()
    expect(button(page, "Roll 7d6")).to_be_visible()
    page.reload()
    expect(button(page, "Roll 7d6")).to_be_visible()


def test_back_closes_a_form_and_the_character_list_and_returns_to_the_same_tab(page, book):
    start_with(page, "death-shatter", book.game.ready_made[0].build["name"])
    tap(page, "Resolve 12/12")
    expect(page.locator("dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    tap(page, "Characters")
    expect(page.locator("rb-library")).to_be_visible()
    page.go_back()
    tap(page, "Log")
    page.locator(".rb-thumb-bar").get_by_role("link", name="Rules").tap()
    expect(title(page)).to_have_text("Rules")
    page.go_back()
    expect(button(page, "Log")).to_have_attribute("aria-pressed", "true")


def test_with_no_signal_a_link_leaves_the_reader_on_their_page(open_page, server, faults):
    page = open_page(service_workers="block")
    page.goto(KARMA)
    server.is_down = True
    page.get_by_role("link", name="Skills", exact=True).last.tap()
    expect(page.locator(".md-dialog")).to_contain_text("No signal")
    expect(title(page)).to_have_text("Karma dice")
    server.is_down = False
    page.get_by_role("link", name="Skills", exact=True).last.tap()
    expect(title(page)).to_have_text("Skills")
    faults.clear()


def test_the_chosen_theme_lasts_and_the_default_follows_the_system(open_page):
    page = open_page(color_scheme="dark")
    page.goto(KARMA)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    tap(page, "Switch to light")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    expect(button(page, "Switch to dark")).to_be_visible()


def test_a_page_of_no_game_keeps_the_reader_in_theirs(page):
    page.goto("qstar/rules/")
    page.get_by_role("link", name="Credits").last.tap()
    expect(title(page)).to_have_text("Credits")
    page.locator(".rb-thumb-bar").get_by_role("link", name="Skills").tap()
    expect(page).to_have_url(re.compile("/qstar/skills/$"))


def test_on_a_desktop_the_bar_and_the_tray_cover_no_text(open_page):
    page = open_page(**DESKTOP)
    page.goto("death-shatter/skills/shroud-claw/")
    page.locator("rb-roller [data-roll]").click()
    expect(page.locator("[data-roll-total]")).to_be_visible()
    for width in (960, 1024, 1280, 1920):
        page.set_viewport_size({"width": width, "height": 800})
        text, bar, tray, header, brand, themes = (
            page.locator(name).bounding_box()
            for name in ("article", ".rb-thumb-bar", ".rb-tray", ".md-header", ".rb-brand", ".rb-themes")
        )
        assert bar["y"] + bar["height"] <= header["height"]
        assert brand["x"] + brand["width"] <= bar["x"] <= themes["x"] - bar["width"]
        assert tray["x"] >= text["x"] + text["width"]
