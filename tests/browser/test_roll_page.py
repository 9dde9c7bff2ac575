"""The Roll pages and the home page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, clipboard, history, tap, wait_for_engine, wait_for_rolls

STORED = Path(__file__).parent.parent / "fixtures" / "rolls-format-1.json"
SHORT_PHONE = {"viewport": {"width": 390, "height": 720}}
# Whatever matches and is not wholly between the header and the thumb bar.
OFF_SCREEN = """selector => {
  const top = document.querySelector(".md-header").getBoundingClientRect().bottom;
  const bottom = document.querySelector(".rb-thumb-bar").getBoundingClientRect().top;
  return [...document.querySelectorAll(selector)]
    .filter(each => each.getBoundingClientRect().top < top || each.getBoundingClientRect().bottom > bottom)
    .map(each => each.outerHTML.slice(0, 80));
}"""
TYPE_AND_READ = """async text => {
  const field = document.querySelector(".rb-field input");
  field.value = text;
  field.dispatchEvent(new Event("input"));
  for (const tag of ["rb-roll-page", "rb-text-rolls", "rb-chart"])
    await document.querySelector(tag).updateComplete;
  return document.querySelector("rb-text-rolls").textContent;
}"""

pytestmark = pytest.mark.warm_engine


def field(page, name="Dice"):
    return page.get_by_role("textbox", name=name, exact=True)


def follow(page, within, name):
    page.get_by_role("navigation", name=within, exact=True).get_by_role("link", name=name).tap()


def favourites(page):
    return page.evaluate("JSON.parse(localStorage.getItem('rollbook.favourites'))?.items ?? []")


def test_the_home_page_opens_on_every_game_and_the_search(open_page, books):
    page = open_page(**SHORT_PHONE)
    page.goto("")
    expect(page.locator(".rb-game strong")).to_have_text([book.game.name for book in books.values()])
    assert page.evaluate(OFF_SCREEN, ".rb-game, .rb-hero__search") == []


def test_the_roll_tab_stays_in_the_readers_game_and_keeps_the_roll(page, server):
    page.goto("qstar/rules/")
    follow(page, "Shortcuts", "Roll")
    tap(page, "Task")
    page.get_by_role("combobox", name="Die").select_option("d10")
    task = f"{server.url}qstar/roll/?check=4&pool-die=10"
    expect(page).to_have_url(task)
    follow(page, "Shortcuts", "Skills")
    expect(page).to_have_url(f"{server.url}qstar/skills/")
    follow(page, "Shortcuts", "Roll")
    expect(page).to_have_url(task)

    tap(page, "Dice", "d20")
    follow(page, "Game", "Skirmish")
    expect(page).to_have_url(f"{server.url}skirmish/roll/?dice=d20")
    tap(page, "Game roll")
    expect(button(page, "Roll d20")).to_be_visible()
    follow(page, "Game", "Q*")
    expect(page).to_have_url(task)


def test_a_pool_favourite_keeps_its_game_check_and_switches(page, server):
    page.goto("skirmish/roll/?check=3&pool-advantage=1&pool-bonus=nonsense")
    expect(page.get_by_role("checkbox", name="Advantage", exact=True)).to_be_checked()
    page.get_by_label("Name this roll").fill("Climb")
    tap(page, "Save")
    follow(page, "Game", "Death:Shatter")
    expect(button(page, "Roll 3d6")).to_be_visible()
    tap(page, "Roll Climb")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(2)
    assert history(page)[0]["request"].items() >= {"game": "skirmish", "check": 3}.items()
    tap(page, "Close the rolls", "Climb")
    expect(page).to_have_url(f"{server.url}skirmish/roll/?check=3&pool-advantage=1")
    expect(button(page, "Skill")).to_have_attribute("aria-pressed", "true")


def test_an_old_address_that_leaves_out_the_dice_still_means_three(page):
    page.goto("roll/?pool-dc=30")
    expect(page.locator(".rb-chart")).to_contain_text("DC 30")
    expect(page.get_by_role("spinbutton", name="Dice")).to_have_value("3")


def test_a_typed_target_takes_the_place_of_the_dc(page):
    page.goto("roll/?dice=d20%2B5&dc=10")
    expect(page.locator(".rb-outlook")).to_contain_text("80.0%")
    tap(page, "vs target", "1", "5")
    expect(page.locator(".rb-outlook")).to_contain_text("55.0%")
    expect(page.get_by_label("Target", exact=True)).to_contain_text("DC 15")
    expect(page.get_by_role("spinbutton")).to_have_count(0)
    assert "dc=" not in page.url
    page.get_by_text("Score real dice").tap()
    page.get_by_label("The faces that you rolled").fill("9")
    tap(page, "Score")
    expect(page.locator(".rb-tray .rb-verdict--failure[data-roll-total]")).to_have_text("14")
    page.locator("#rb-dice-0").fill("d20+5")
    expect(page.get_by_role("spinbutton", name="DC")).to_have_value("10")


def test_the_keypad_types_numbers_into_the_dc_box_when_it_has_the_focus(page):
    page.goto("roll/?dice=d20%2B5")
    page.get_by_role("spinbutton", name="DC").tap()
    tap(page, "1", "5")
    expect(page.locator(".rb-outlook")).to_contain_text("55.0%")
    expect(page.locator("#rb-dice-0")).to_have_value("d20+5")
    tap(page, "Minus")
    expect(page.locator("#rb-answer")).to_contain_text("DC: type a whole number from 1 to")


def test_a_favorite_shows_its_dice_and_its_result_has_its_name(page):
    page.goto("roll/?dice=d20%2B5")
    page.get_by_label("Name this roll").fill("Axe")
    tap(page, "Save")
    expect(button(page, "Axe")).to_contain_text("d20+5")
    tap(page, "Roll Axe")
    expect(page.locator(".rb-result__words strong")).to_have_text("1d20+5 · Axe")


def test_odds_are_never_shown_for_other_text_or_a_bad_dc(page):
    page.goto("roll/?mode=compare&dice=d20&dice=&dc=12")
    expect(page.locator(".rb-brief").first).to_contain_text("45.0%")
    shown = page.evaluate(TYPE_AND_READ, "d100")
    assert [stale for stale in ("45.0%", "10.5", "20-sided", "1d20") if stale in shown] == []
    expect(page.locator(".rb-brief").first).to_contain_text("89.0%")
    page.get_by_role("spinbutton", name="DC").fill("1x")
    expect(page.locator(".rb-brief").first).to_have_text("")
    tap(page, "Roll all", "Increase DC", "Roll all")
    wait_for_rolls(page, 1)
    assert history(page)[0]["request"]["dc"] == 13


def test_only_a_roll_that_reads_is_saved_and_only_once(page):
    page.goto("roll/?dice=3d6%2B")
    news = page.locator(".rb-favourites__news")
    tap(page, "Save")
    expect(news).to_contain_text("Not saved. “3d6+” cannot be rolled.")
    tap(page, "2", "Contest", "Save")
    expect(news).to_contain_text("needs dice for both sides")
    assert favourites(page) == []

    field(page, "Them (B)").fill("d20")
    tap(page, "Compare")
    page.get_by_label("Name this roll").fill("Axe or bow")
    tap(page, "Save")
    expect(news).to_have_text("Saved as Axe or bow.")
    tap(page, "Save", "Roll Axe or bow")
    expect(page.locator(".rb-tray [data-roll-total]")).to_have_count(2)
    saved = [{"name": "Axe or bow", "query": "mode=compare&dice=3d6%2B2&dice=d20"}]
    assert favourites(page) == saved
    tap(page, "Close the rolls", "Remove Axe or bow")
    assert favourites(page) == []
    tap(page, "Undo")
    assert favourites(page) == saved


def test_the_comparison_and_the_keypad_share_the_screen_and_the_keyboard_takes_turns(open_page):
    page = open_page(**SHORT_PHONE)
    page.goto("roll/?dice=3d6&dice=d20&dice=d6!&dice=2d8&dc=12")
    expect(page.locator(".rb-brief b")).to_have_count(8)
    keys = page.locator(".rb-keypad").bounding_box()
    field(page, "Roll B").fill("4d6r1")
    expect(page.locator(".rb-typed .rb-error")).to_contain_text("B:")
    assert page.locator(".rb-keypad").bounding_box() == keys
    assert page.evaluate(OFF_SCREEN, ".rb-field, [data-roll], .rb-keypad") == []

    expect(field(page, "Roll B")).to_have_attribute("inputmode", "none")
    tap(page, "ABC keyboard")
    expect(page.locator(".rb-keypad")).to_have_count(0)
    expect(field(page, "Roll B")).to_have_attribute("inputmode", "text")
    expect(field(page, "Roll B")).to_be_focused()
    tap(page, "Show the dice keypad", "Clear", "6", "More keys", "# repeat", "d6")
    expect(field(page, "Roll B")).to_have_value("6#d6")


def test_what_the_address_leaves_out_comes_back_after_back_and_reload(page):
    page.goto("death-shatter/roll/?pool-dice=5")
    tap(page, "Compare")
    field(page, "Roll A").fill("3d6")
    field(page, "Roll B").fill("2d8")
    tap(page, "Dice", "This total or more")
    follow(page, "Shortcuts", "Rules")
    expect(page.locator("rb-roll-page")).to_have_count(0)
    page.go_back()
    expect(button(page, "This total or more")).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(button(page, "This total or more")).to_have_attribute("aria-pressed", "true")
    tap(page, "Compare")
    expect(field(page, "Roll B")).to_have_value("2d8")
    tap(page, "Game roll")
    expect(page.get_by_role("spinbutton", name="Dice")).to_have_value("5")


def test_bands_several_rolls_and_warnings(page):
    page.goto("roll/?dice=2d6%2B1 vs 7, 10")
    expect(page.locator(".rb-bands p")).to_have_text(["27.8% 6 or less", "44.4% 7 to 9", "27.8% 10 or more"])
    expect(page.locator(".rb-chart__band")).to_have_text(["27.8%", "44.4%", "27.8%"])
    expect(page.locator(".rb-chart .rb-band-1")).to_have_count(3)
    field(page).fill("d20+4; d8+2")
    expect(page.locator(".rb-part")).to_contain_text(["14.5", "6.5"])
    field(page).fill("6#4d6dl1")
    expect(page.locator(".rb-outlook")).to_contain_text("12.2 Average")
    page.get_by_text("Exact figures and table").tap()
    expect(page.locator(".rb-facts")).to_contain_text("15869/1296")
    tap(page, "Roll")
    expect(page.locator(".rb-tray [data-roll-total]")).to_have_count(6)

    field(page).fill("d66")
    rewrite = page.locator(".rb-typed .rb-warning + .rb-actions button").first
    meant = rewrite.inner_text()
    rewrite.tap()
    expect(field(page)).to_have_value(meant)
    expect(page.locator(".rb-outlook")).to_be_visible()
    expect(page.locator(".rb-typed .rb-warning")).to_have_count(0)


def test_every_example_has_odds_and_no_warning(page):
    page.goto("roll/?dice=")
    page.get_by_text("Examples to try").tap()
    expect(page.locator(".rb-examples button")).to_have_count(10)
    for example in page.locator(".rb-examples button").all():
        example.tap()
        expect(page.locator(".rb-chart")).to_be_visible()
        expect(page.locator(".rb-typed :is(.rb-warning, .rb-error)")).to_have_count(0)


def test_the_keypad_types_a_minus_and_the_address_follows(page, open_page):
    page.goto("roll/")
    tap(page, "Dice", "2", "d6", "Minus", "1")
    expect(page.locator(".rb-outlook")).to_contain_text("1 to 11")
    expect(page.locator(".rb-field__reading")).to_contain_text("minus 1")
    page.get_by_role("spinbutton", name="DC").fill("7")
    expect(page.locator(".rb-chart")).to_contain_text("DC 7")
    page.get_by_text("Exact figures and table").tap()
    expect(page.get_by_role("row", name="7 13.89% 41.67%")).to_be_visible()

    shared = open_page()
    shared.goto(page.url)
    expect(shared.locator(".rb-outlook")).to_contain_text("41.7%")


def test_a_refusal_marks_the_column_and_offers_both_rewrites(page):
    page.goto("roll/?dice=4d6r1")
    expect(page.locator(".rb-error mark")).to_have_text("r")
    expect(button(page, "4d6rr1")).to_be_visible()
    tap(page, "4d6ro1")
    expect(page.get_by_role("textbox", name="Dice")).to_have_value("4d6ro1")
    expect(page.locator(".rb-chart")).to_be_visible()


def test_a_pool_with_karma(page):
    page.goto("roll/?pool-dice=1&pool-dc=6&pool-karma=1")
    expect(page.locator(".rb-roller__figures")).to_contain_text("16.7%")
    expect(page.locator(".rb-roller__figures")).to_contain_text("30.6% with 1 Karma")


def test_comparing_four_and_a_contest(page):
    page.goto("roll/?mode=compare&dice=3d6&dice=1d20&dice=d6!&dc=12")
    tap(page, "Add a roll")
    page.get_by_role("textbox", name="Roll D").fill("2d8")
    expect(page.locator(".rb-brief p:first-child b")).to_have_text(["10.5", "10.5", "4.2", "9"])
    expect(page.locator(".rb-chart polyline")).to_have_count(4)
    expect(button(page, "Add a roll")).to_have_count(0)
    tap(page, "Contest")
    expect(page.locator(".rb-outlook")).to_contain_text("5.0% Tie")
    tap(page, "Roll both")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(4)


def test_real_dice_copying_and_text_that_stays_text(page):
    page.goto("roll/?dice=4d6dl1 %23 <img src=x onerror=alert(1)>")
    page.get_by_text("Score real dice").tap()
    page.get_by_label("The faces that you rolled").fill("6 4 3")
    tap(page, "Score")
    expect(page.locator(".rb-tray")).to_contain_text("Too few faces")
    page.get_by_label("The faces that you rolled").fill("6 4 3 2")
    tap(page, "Score", "Copy")
    expect(page.locator(".md-dialog")).to_contain_text("copied")
    assert clipboard(page) == "4d6dl1: [6, 4, 3, (2)] = 13 # <img src=x onerror=alert(1)>"
    expect(page.locator("rb-tray img")).to_have_count(0)


def test_favourites_and_history_survive_a_reload(page):
    page.goto("roll/?dice=1000d6")
    page.get_by_label("Name this roll").fill("Meteor")
    tap(page, "Save", "Roll")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(1000)
    page.goto("roll/")
    tap(page, "Roll Meteor")
    wait_for_rolls(page, 2)
    tap(page, "History", "Clear all")
    assert history(page) == []
    expect(page.locator(".rb-tray")).to_contain_text("until you reload or close this tab")
    tap(page, "Undo clear")
    expect(page.locator("[data-roll-total]")).to_have_count(2)
    expect(page.locator(".rb-tray")).not_to_contain_text("until you reload")


def test_another_kind_of_roll_closes_the_result_that_would_cover_its_keypad(page):
    page.goto("roll/?dice=2d6")
    tap(page, "Roll")
    expect(page.locator("[data-roll-total]")).to_be_visible()
    tap(page, "Contest")
    expect(page.locator(".rb-tray")).to_be_hidden()


def test_a_long_history_opens_with_its_buttons_in_sight(page):
    page.goto("roll/?dice=repeat(d6,20)")
    tap(page, "Roll")
    wait_for_rolls(page, 20)
    page.locator("[data-open-history]").first.tap()
    for name in ("Back to the last roll", "Copy all", "Clear all"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)


def test_format_1_of_history_and_favourites_opens(page):
    stored = json.loads(STORED.read_text(encoding="utf-8"))
    page.goto("")
    page.evaluate(
        "all => { for (const key in all) localStorage.setItem(key, JSON.stringify(all[key])) }",
        stored,
    )
    page.goto("roll/")
    tap(page, "Sneak", "History")
    expect(page.get_by_role("spinbutton", name="Dice")).to_have_value("4")
    totals = [str(roll["result"]["total"]) for roll in stored["rollbook.history"]["items"]]
    expect(page.locator("[data-roll-total]")).to_have_text(totals)


def test_a_newer_format_is_left_alone(page):
    page.goto("")
    page.evaluate("""localStorage.setItem("rollbook.history", '{"format": 2}')""")
    page.reload()
    tap(page, "Roll 2d6")
    expect(page.locator("[data-roll-total]")).to_be_visible()
    assert page.evaluate("localStorage.getItem('rollbook.history')") == '{"format": 2}'


@pytest.mark.cold_engine
def test_long_odds_can_be_cancelled_and_rolling_goes_on(page):
    page.goto("roll/?mode=compare")
    wait_for_engine(page)
    # Near the limit of work, so that no machine is done before Cancel shows.
    page.get_by_role("textbox", name="Roll A").fill("300d6!")
    page.get_by_role("textbox", name="Roll B").fill("299d6!")
    tap(page, "Cancel")
    expect(page.get_by_text("The odds were canceled.")).to_be_visible()
    page.get_by_role("textbox", name="Roll B").fill("2d6")
    tap(page, "Roll B")
    wait_for_rolls(page, 1)
