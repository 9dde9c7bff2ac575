"""Every kind of page on a 360 px phone: no sideways scroll, 44 px targets, and nothing serious from axe."""

import re

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from tests.support.axe import run_axe
from tests.support.pages import start_with, tap, visit

pytestmark = pytest.mark.warm_engine

SMALL_PHONE = {"viewport": {"width": 360, "height": 740}}
GAMES = sorted(folder.name for folder in project.CONTENT.iterdir())

# Links within running text are exempt, as in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll(`
  :is(article, .md-header__inner > :not(.md-search), .rb-thumb-bar, rb-tray, rb-peek, dialog)
  :is(a, button, summary, select, textarea, input:not(.md-option))`)]
  .filter(each => each.checkVisibility())
  .filter(each => !(each.tagName === "A" && getComputedStyle(each).display === "inline"))
  .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map(each => each.outerHTML.slice(0, 120))"""
IS_SETTLED = """() => !document.getAnimations().length
  && !document.querySelector("[aria-busy=true], :is(rb-roll-page, rb-offline, rb-not-found):not(:defined)")"""
WIDTH_WITH = """html => {
  document.querySelector("article").innerHTML = html;
  return document.documentElement.scrollWidth;
}"""


def discomforts(page, within="html"):
    """What is wrong with the page as it stands, in the color scheme that it has and then in the other."""
    found = discomforts_in_one_scheme(page, within)
    was_dark = page.locator("body").get_attribute("data-md-color-scheme") == "slate"
    page.emulate_media(color_scheme="light" if was_dark else "dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default" if was_dark else "slate")
    return found + discomforts_in_one_scheme(page, within)


def discomforts_in_one_scheme(page, within):
    page.wait_for_function(IS_SETTLED)
    too_wide = ["scrolls sideways"] * page.evaluate("document.documentElement.scrollWidth > 360")
    return [
        f"{page.url}: {fault}" for fault in (*too_wide, *page.evaluate(SMALL_TARGETS), *run_axe(page, within))
    ]


def one_of_each_kind(site, game):
    """A game's own pages, and the longest entry of each collection that has a template of its own."""
    folders = [path for path in sorted((site / game).iterdir()) if path.is_dir()]
    if game != "death-shatter":
        own = {path.stem.rpartition("-")[0] for path in (project.TEMPLATES / game).iterdir()}
        folders = [path for path in folders if path.name in {*own, "reference"}]
    for folder in (site / game, *folders):
        entries = [] if folder.name == game else list(folder.glob("*/index.html"))
        longest = [max(entries, key=lambda path: path.stat().st_size).parent] if entries else []
        yield from (f"{path.relative_to(site).as_posix()}/" for path in (folder, *longest))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_page(open_page, site, game):
    page, found = open_page(**SMALL_PHONE), []
    page.goto("")
    for address in one_of_each_kind(site, game):
        if not address.endswith(("/build/", "/sheet/", "/gm/")):
            visit(page, address)
            page.evaluate("document.querySelector('article details')?.setAttribute('open', '')")
            # Only the article differs from one of a game's pages to the next.
            found += discomforts(page, "html" if address == f"{game}/" else "article")
    assert found == []


@pytest.mark.slow
def test_the_tools_and_what_opens_over_a_page(open_page):
    page, found = open_page(**SMALL_PHONE), []
    for address in (
        "",
        "credits/",
        "offline/",
        "manual/dice/",
        "404.html",
        "death-shatter/skills/shroud-claw/",
    ):
        page.goto(address)
        found += discomforts(page)
    for act, shows in (
        (page.locator("[data-roll]").tap, "[data-roll-total]"),
        (page.locator(".rb-tray").get_by_role("button", name="History").tap, ".rb-history"),
        (page.locator("[data-peek]").first.tap, ".rb-peek .rb-summary"),
        (lambda: page.goto("?q=dodge"), ".md-search-result__link"),
        (lambda: page.goto("roll/?pool-dc=9"), ".rb-chart"),
        (lambda: page.goto("roll/?dice=4d6r1&dice=2d6&dice=3d6&dc=7"), ".rb-series-2"),
    ):
        act()
        expect(page.locator(shows).first).to_be_attached()
        found += discomforts(page)
    assert found == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_builder_the_sheet_and_the_gm_screen(open_page, books, game):
    page, found = open_page(**SMALL_PHONE), []

    def check_each_tab():
        for tab in page.locator(".rb-sticky .rb-choices button").all():
            tab.tap()
            expect(tab).to_have_attribute("aria-pressed", "true")
            found.extend(discomforts(page, "article"))

    page.goto(f"{game}/build/")
    expect(page.locator(".rb-first-step")).to_be_visible()
    found += discomforts(page, "article")
    start_with(page, game, books[game].game.ready_made[0].build["name"])
    check_each_tab()
    page.locator(".rb-status button").first.tap()
    expect(page.locator("dialog")).to_be_visible()
    found += discomforts(page)
    tap(page, "Cancel", "Characters", "Share")
    found += discomforts(page)
    page.get_by_role("link", name="Edit the build").tap()
    expect(page.locator("rb-builder .rb-steps")).to_be_visible()
    check_each_tab()
    visit(page, f"{game}/gm/")
    page.locator("input[type=file]").set_input_files(
        project.ROOT / f"tests/fixtures/{game}-table-format-1.json"
    )
    expect(page.locator("rb-gm .rb-status")).to_be_visible()
    tap(page, "Map", "Lay out a map")
    expect(page.locator(".rb-board")).to_be_visible()
    check_each_tab()
    assert found == []


def test_no_page_scrolls_sideways(open_page, site):
    page, wide = open_page(**SMALL_PHONE), []
    page.goto("")
    for path in site.rglob("index.html"):
        body = re.search(r"<article[^>]*>(.*)</article>", path.read_text(encoding="utf-8"), re.DOTALL)
        if body and "manual" not in path.parts and page.evaluate(WIDTH_WITH, body[1]) > 360:
            wide.append(str(path.relative_to(site)))
    assert wide == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", GAMES)
def test_the_table_reference_prints_on_one_page(page, game, paper):
    page.goto(f"{game}/reference/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
