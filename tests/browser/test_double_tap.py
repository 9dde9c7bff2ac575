"""A double tap acts once, except on the keys that are meant to be tapped quickly."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, history, start_with, status, tap, wait_for_engine, wait_for_rolls
from tests.support.taps import double_tap

pytestmark = pytest.mark.warm_engine

SHROUD_CLAW = "death-shatter/skills/shroud-claw/"


def test_on_save_it_hits_nothing_that_the_first_tap_scrolled_under_the_finger(page):
    page.goto("death-shatter/roll/?dice=2d6%2B3")
    page.get_by_label("Name this roll").fill("Sword")

    def slide_remove_under_the_finger():
        remove = button(page, "Remove Sword")
        remove.evaluate("(each, to) => each.style = `position: fixed; left: ${to.x}px; top: ${to.y}px`", save)

    button(page, "Save").scroll_into_view_if_needed()
    save = button(page, "Save").bounding_box()
    double_tap(button(page, "Save"), between=slide_remove_under_the_finger)
    page.reload()
    expect(button(page, "Roll Sword")).to_be_visible()


def test_on_a_favourite_it_rolls_once(page):
    page.goto("qstar/roll/?dice=2d6")
    tap(page, "Save")
    double_tap(button(page, "Roll 2d6"), between=lambda: wait_for_rolls(page, 1))
    # Rolls are answered in order, so a second 2d6 would come before this one.
    page.get_by_role("textbox", name="Dice", exact=True).fill("d8")
    page.keyboard.press("Enter")
    expect(page.locator(".rb-tray")).to_contain_text("d8")
    assert len(history(page)) == 2


@pytest.mark.parametrize(
    ("opener", "opened"),
    [
        ("[data-open-history]", ".rb-tray--history"),
        ("[data-open-search]", ".md-search__input:focus"),
        ("[data-roller-options]", "[data-roller-options][aria-expanded=true]"),
        (".md-header [for=__drawer]", "#__drawer:checked"),
    ],
)
def test_what_it_opens_stays_open(page, opener, opened):
    page.goto(SHROUD_CLAW)
    double_tap(page.locator(opener).first, between=lambda: expect(page.locator(opened)).to_have_count(1))
    assert page.locator(opened).count() == 1
    assert page.url.endswith(SHROUD_CLAW)


@pytest.mark.parametrize("part", ["input", "xpath=."])
def test_on_a_checkbox_or_its_label_it_ticks_once(page, part):
    page.goto(SHROUD_CLAW)
    tap(page, "More options", exact=False)
    label = page.locator("rb-roller .rb-check").first
    double_tap(label.locator(part))
    assert label.locator("input").is_checked()


def test_on_a_label_it_reaches_the_field_once(page):
    page.goto(SHROUD_CLAW)
    dice = page.get_by_role("spinbutton", name="Dice", exact=True)
    dice.evaluate("field => { self.clicks = 0; field.addEventListener('click', () => self.clicks++) }")
    double_tap(page.locator("rb-roller label", has_text="Dice").first)
    assert page.evaluate("clicks") == 1


def test_plus_keys_and_the_keypad_count_both_taps(page):
    page.goto(SHROUD_CLAW)
    dice = page.get_by_role("spinbutton", name="Dice", exact=True)
    before = int(dice.input_value())
    double_tap(button(page, "Increase Dice"))
    expect(dice).to_have_value(str(before + 2))

    page.goto("roll/?mode=dice")
    for key in ("1", "More keys", "Open parenthesis"):
        double_tap(button(page, key))
    expect(page.get_by_role("textbox", name="Dice", exact=True)).to_have_value("11(")


def test_undo_and_redo_on_a_sheet_count_both_taps(page):
    start_with(page, "death-shatter", "Wren")
    resolve = status(page, "Resolve")
    for left in ("11/12", "10/12"):
        tap(page, "Damage")
        page.get_by_role("spinbutton", name="Damage").fill("1")
        tap(page, "Confirm")
        expect(resolve).to_have_text(left)
    undo, redo = page.locator(".rb-turns button").all()
    double_tap(undo)
    expect(resolve).to_have_text("12/12")
    double_tap(redo)
    expect(resolve).to_have_text("10/12")


def test_the_dice_stay_under_the_finger_when_karma_is_spent(page):
    page.goto("death-shatter/rules/weapons/")
    page.locator("[data-roll='3d6']").first.tap()
    wait_for_engine(page)
    last = page.locator(".rb-tray .rb-die").last
    expect(page.locator("button.rb-die")).to_have_count(3)
    before = last.bounding_box()
    page.locator("button.rb-die").first.tap()
    expect(page.locator(".rb-tray")).to_contain_text("mark it off yourself")
    assert last.bounding_box()["y"] == pytest.approx(before["y"], abs=4)
