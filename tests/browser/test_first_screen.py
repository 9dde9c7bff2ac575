"""What a phone shows before any scrolling: the answer, and not the flavor."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import history, tap, wait_until

pytestmark = pytest.mark.warm_engine

SHORT_PHONE = {"viewport": {"width": 390, "height": 720}}
IS_IN_SIGHT = """element => {
  const { top, bottom } = element.getBoundingClientRect();
  const [header, bar] = [".md-header", ".rb-thumb-bar"].map(each => document.querySelector(each));
  return top >= header.getBoundingClientRect().bottom && bottom <= bar.getBoundingClientRect().top;
}"""


def is_in_sight(locator):
    return locator.first.evaluate(IS_IN_SIGHT)


def test_the_rule_is_on_the_first_screen(open_page):
    page = open_page(**SHORT_PHONE)
    for address, selector, words in (
        ("death-shatter/rules/bad-luck/", "article table", "10 or more"),
        ("death-shatter/rules/mastery/", "article p, article li", "7 − "),
        ("death-shatter/skills/shroud-claw/", "rb-roller", "Roll"),
    ):
        page.goto(address)
        page.evaluate("document.fonts.ready")
        assert is_in_sight(page.locator(selector, has_text=words)), address


def test_no_label_is_broken_in_the_middle_of_a_word(open_page):
    page = open_page(**SHORT_PHONE)
    page.goto("death-shatter/skills/shroud-claw/")
    page.evaluate("document.fonts.ready")
    heights = page.locator(".rb-stats dt").evaluate_all("labels => labels.map(each => each.offsetHeight)")
    assert len(set(heights)) == 1 < len(heights)


def test_the_home_page_shows_every_game(open_page, books):
    page = open_page(**SHORT_PHONE)
    page.goto("")
    hidden = [game for game in books if not is_in_sight(page.locator(f"article a[href$='{game}/']"))]
    assert hidden == []


def test_a_search_result_opens_at_its_answer_and_marks_it(open_page):
    page = open_page(**SHORT_PHONE)
    page.goto("death-shatter/")
    for question, answer in (("bad luck 7 dice", "6 to 9"), ("shroud claw failure", "no bonus")):
        tap(page, "Search")
        page.locator(".md-search__input").fill(question)
        page.locator(".rb-hit", has_text=answer).first.tap()
        found = page.locator(".rb-found")
        expect(found).to_contain_text(answer)
        wait_until(page, IS_IN_SIGHT, found.element_handle())


def test_the_page_reaches_under_an_iphones_corners(page):
    page.goto("")
    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content").split(",")


BOXES = """() => [...document.querySelectorAll(".md-header, .rb-thumb-bar, h1, h2, rb-roller *")]
  .map(each => [each.localName, ...Object.values(each.getBoundingClientRect().toJSON()).map(Math.round)])"""


@pytest.mark.parametrize(
    "address", ["death-shatter/skills/death-leap/", "qstar/skills/melee/", "skirmish/actions/defensive-roll/"]
)
def test_nothing_moves_when_the_whole_style_sheets_arrive(open_page, address):
    page, held = open_page(**SHORT_PHONE), []
    page.route("**/*.css", lambda route: held.append(route))
    page.goto(address, wait_until="domcontentloaded")
    expect(page.locator("rb-roller:defined [data-roller-options]")).to_be_visible()
    wait_until(page, "document.fonts.load('700 16px Chakra Petch').then(fonts => fonts.length)")
    before = page.evaluate(BOXES)
    page.unroute("**/*.css")
    expect(page.locator("style[data-first]")).to_have_count(0)
    page.evaluate("document.fonts.load('700 16px Chakra Petch')")
    assert page.evaluate(BOXES) == before


def test_style_sheets_that_failed_are_fetched_again_at_the_next_tap(page, server, faults):
    server.broken = ".css"
    page.goto("death-shatter/skills/shroud-claw/")
    expect(page.locator("link[rel=stylesheet]")).to_have_count(0)
    server.broken = ()
    page.locator("h1").tap()
    expect(page.locator("style[data-first]")).to_have_count(0)
    faults.clear()


@pytest.mark.parametrize("button", ["rb-roller [data-roll]", ".rb-inline-roll"])
def test_a_tap_before_the_script_arrives_rolls_once_when_it_does(page, button):
    held = []
    page.route("**/chunk.*.js", lambda route: held.append(route))
    page.goto("death-shatter/skills/mind-prison/", wait_until="commit")
    page.locator(button).first.tap()
    assert page.locator("rb-roller:defined").count() == 0
    page.unroute("**/chunk.*.js")
    expect(page.locator("[data-roll-total]")).to_be_visible()
    (roll,) = history(page)
    assert ("Mind Prison" in roll["result"]["title"]) == ("rb-roller" in button)


def test_without_its_script_the_roller_says_so_and_offers_no_button(page, server, faults):
    server.broken = ".js"
    page.goto("death-shatter/skills/shroud-claw/")
    expect(page.get_by_text("Rolling in the page needs scripts.")).to_be_visible()
    expect(page.locator("[data-roll]")).to_be_hidden()
    faults.clear()
