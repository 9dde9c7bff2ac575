"""The roller in a page: its size, its typed numbers, and where its result goes."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, history, tap, wait_for_engine, wait_for_rolls
from tests.support.taps import Finger, double_tap

pytestmark = pytest.mark.warm_engine

SHROUD_CLAW = "death-shatter/skills/shroud-claw/"
SHORT_PHONE = {"viewport": {"width": 390, "height": 720}}
ROLLERS = [
    SHROUD_CLAW,
    "death-shatter/skills/dream-projection/",
    "death-shatter/skills/share-fate/",
    "death-shatter/skills/animal-handling/",
    "death-shatter/skills/swagger-step/",
    "qstar/skills/melee/",
    "skirmish/actions/defensive-roll/",
]


def field(page, name):
    return page.get_by_role("spinbutton", name=name, exact=True)


def box(page, selector):
    found = page.locator(selector).bounding_box()
    return {**found, "right": found["x"] + found["width"], "bottom": found["y"] + found["height"]}


def test_a_closed_roller_is_small_and_takes_the_room_that_was_held_for_it(open_page, faults):
    page, waiting = open_page(**SHORT_PHONE), open_page(**SHORT_PHONE, service_workers="block")
    waiting.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    for address in ROLLERS:
        for each in (page, waiting):
            each.goto(address)
            each.evaluate("document.fonts.ready")
        expect(page.locator("rb-roller [data-roll]")).to_be_visible()
        assert waiting.locator("rb-roller:defined").count() == 0
        assert box(waiting, "rb-roller [data-roll]") == box(page, "rb-roller [data-roll]"), address
        assert box(waiting, "rb-roller")["height"] == box(page, "rb-roller")["height"] <= 150, address


def test_typing_changes_no_other_number_and_only_a_whole_number_in_range_is_rolled(page):
    page.goto(SHROUD_CLAW)
    tap(page, "More options", *["Increase Mastery"] * 3, exact=False)
    dice, outlook = field(page, "Dice"), page.locator("rb-roller .rb-outlook")
    # Safari leaves the focus in the field when a button is tapped, as this does.
    roll = lambda: page.locator("rb-roller [data-roll]").dispatch_event("click")  # noqa: E731
    dice.fill("1")
    expect(button(page, "Roll 1d6")).to_be_visible()
    expect(field(page, "Mastery")).to_have_value("1")
    dice.press_sequentially("2")
    roll()
    wait_for_rolls(page, 1)
    assert history(page)[0]["result"]["detail"] == "12d6, Mastery 3, DC 13"
    expect(field(page, "Mastery")).to_have_value("3")

    for text in ("", "-", "4x", "6", "61"):
        dice.fill(text)
        if text != "6":
            expect(outlook).to_have_text("Dice: type a whole number from 0 to 60.")
            roll()
    page.locator("rb-roller [data-roll]").tap()
    expect(dice).to_have_value("61")
    dice.fill("4")

    field(page, "Mastery").fill("5")
    expect(outlook).to_contain_text("Mastery: type a whole number from 0 to 4.")
    tap(page, "Increase Dice", "Roll 5d6")
    expect(page.locator(".rb-result .rb-die--mastered")).to_have_count(5)
    assert len(history(page)) == 2


def test_a_closed_roller_names_what_is_in_effect_and_its_state_comes_back(page):
    page.goto("death-shatter/skills/death-leap/")
    toggle = page.locator("[data-roller-options]")
    field(page, "Dice").fill("9")
    toggle.tap()
    tap(page, "Increase Mastery", "Decrease Modifier", "Witness contest")
    expect(field(page, "Intimidation dice")).to_have_value("1")
    expect(field(page, "Mastery")).to_have_value("0")
    tap(page, "Leap")
    page.get_by_label("Bad Luck").check()
    toggle.tap()
    expect(toggle).to_contain_text("Rolling: Leap, Mastery 1, Modifier −1, Bad Luck")
    expect(button(page, "Roll 9d6−1")).to_be_visible()

    toggle.tap()
    tap(page, "Witness contest")
    page.reload()
    expect(button(page, "Witness contest")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Roll 1d6−1")).to_be_visible()


def test_the_tray_leaves_the_roller_in_sight_and_a_double_tap_hits_nothing_in_it(open_page):
    page = open_page(**SHORT_PHONE)
    page.goto(SHROUD_CLAW)
    page.locator("rb-roller [data-roll]").focus()
    wait_for_engine(page)
    page.evaluate("document.querySelector('rb-roller').scrollIntoView({ block: 'end' })")
    page.evaluate("document.querySelector('rb-tray').addEventListener('click', () => self.isTrayHit = true)")
    roll = box(page, "rb-roller [data-roll]")
    finger = Finger(page, roll["x"] + 20, roll["y"] + 20)
    finger.tap(0)
    expect(page.locator("button.rb-die")).to_have_count(4)
    assert box(page, "rb-roller [data-roll]")["bottom"] <= box(page, "rb-tray")["y"] < roll["y"] + 20
    finger.tap(0.2)
    assert not page.evaluate("self.isTrayHit")
    finger.tap(2)
    assert page.evaluate("self.isTrayHit")


def test_on_a_desktop_the_tray_covers_no_text(open_page):
    page = open_page(viewport={"width": 1024, "height": 768}, is_mobile=False)
    page.goto(SHROUD_CLAW)
    page.locator("rb-roller [data-roll]").click()
    for address in (SHROUD_CLAW, "", "roll/", "death-shatter/skills/", "death-shatter/build/"):
        page.goto(address)
        page.locator("[data-open-history]").click()
        expect(page.locator(".rb-history")).to_be_visible()
        for width in (960, 1024, 1280, 1920):
            page.set_viewport_size({"width": width, "height": 768})
            tray = box(page, "rb-tray")
            assert box(page, "article")["right"] <= tray["x"] < tray["right"] <= width, (address, width)


def test_a_double_tap_on_roll_rolls_once(page):
    page.goto(SHROUD_CLAW)
    double_tap(page.locator("rb-roller [data-roll]"))
    wait_for_engine(page)
    expect(page.locator(".rb-tray .rb-result__outcome")).to_be_visible()
    assert len(history(page)) == 1


def test_dodge_counts_a_tie_as_a_success(page):
    page.goto("death-shatter/skills/dodge/")
    # 1d6 meets or beats 1d6 in 21 of 36 throws.
    expect(page.locator(".rb-outlook")).to_contain_text("58.3% to win or tie")
    expect(page.locator(".rb-chances tbody td").first).to_have_text("58%")


@pytest.mark.parametrize("address", ["death-shatter/", "death-shatter/rules/weapons/"])
def test_karma_works_on_the_dice_in_a_page(page, address):
    page.goto(address)
    page.locator("[data-roll='3d6']").first.tap()
    page.locator("button.rb-die").first.tap()
    expect(page.locator(".rb-tray")).to_contain_text("1 re-rolled")
    expect(page.locator(".rb-tray")).to_contain_text("mark it off yourself")
