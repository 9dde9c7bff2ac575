"""A double tap acts once, except on the keys that are meant to be tapped quickly."""

import pytest
from playwright.sync_api import expect

from tests.support.held_engine import hold_engine, release_engine
from tests.support.pages import (
    button,
    history,
    hurt,
    next_turn,
    start_with,
    status,
    stored_saves,
    tap,
    wait_for_engine,
    wait_for_rolls,
)
from tests.support.taps import double_tap, finger_on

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
        hurt(page, 1)
        expect(resolve).to_have_text(left)
    redo, undo = page.locator(".rb-undo button").all()
    double_tap(undo)
    expect(resolve).to_have_text("12/12")
    double_tap(redo)
    expect(resolve).to_have_text("10/12")


def top_at_rest(die):
    """A die tumbles as it appears, and is smaller until it has landed."""
    die.evaluate("die => Promise.all(die.getAnimations().map(each => each.finished))")
    return die.bounding_box()["y"]


def test_the_dice_stay_under_the_finger_when_karma_is_spent(page):
    page.goto("death-shatter/rules/weapons/")
    page.locator("[data-roll='3d6']").first.tap()
    wait_for_engine(page)
    last = page.locator(".rb-tray .rb-die").last
    expect(page.locator("button.rb-die")).to_have_count(3)
    before = top_at_rest(last)
    page.locator("button.rb-die").first.tap()
    expect(page.locator(".rb-tray")).to_contain_text("mark it off yourself")
    assert top_at_rest(last) == pytest.approx(before, abs=4)


@pytest.fixture
def table(page):
    page.goto("death-shatter/gm/")
    tap(page, "Start a table", "Foes", "New foe")
    page.get_by_label("Name", exact=True).fill("Ghoul")
    page.get_by_role("spinbutton", name="Add to the table").fill("6")
    tap(page, "Confirm")
    expect_foes(page, 6)
    return page


def expect_foes(page, count):
    expect(status(page, "Foes")).to_have_text(f"{count} of {count} standing")


def steps_taken(page):
    """The journal's length, once whatever was tapped has been done."""
    expect(page.locator("[data-busy]")).to_have_count(0)
    return len(stored_saves(page)[0]["save"]["journal"])


def test_on_remove_it_removes_one_foe_however_slow_the_finger_or_the_engine(table):
    remove, before = button(table, "Remove: Ghoul", exact=False), steps_taken(table)
    remove.evaluate("each => each.scrollIntoView({ block: 'center' })")
    double_tap(remove, between=lambda: expect_foes(table, 5), seconds=0.6)
    assert steps_taken(table) == before + 1

    hold_engine(table)
    double_tap(remove, seconds=3)
    expect(remove).to_be_disabled()
    release_engine(table)
    expect_foes(table, 4)
    assert steps_taken(table) == before + 2


def test_a_tap_that_lands_just_as_a_slow_answer_is_drawn_is_not_a_reply_to_it(table):
    remove, before = button(table, "Remove: Ghoul", exact=False), steps_taken(table)
    finger = finger_on(remove)
    # These taps are dated by the real clock. The first is two seconds old when its answer is drawn.
    table.evaluate("self.tapDelay = 0")
    hold_engine(table)
    finger.tap(0)
    table.wait_for_timeout(2000)
    released = table.evaluate("Date.now()") / 1000 - finger.start
    release_engine(table)
    expect_foes(table, 5)
    assert steps_taken(table) == before + 1
    finger.tap(released + 0.1)
    assert steps_taken(table) == before + 1


def test_on_next_it_passes_one_turn_and_a_later_tap_passes_another(table):
    tap(table, "Fight", "Start a fight")
    expect(status(table, "Round")).to_have_text("1")
    before, finger = steps_taken(table), finger_on(next_turn(table))
    for seconds, turns in ((0, 1), (0.5, 1), (0.9, 2), (1.7, 3)):
        finger.tap(seconds)
        assert steps_taken(table) == before + turns


def test_on_confirm_it_does_not_reach_the_bar_beneath(page):
    start_with(page, "death-shatter", "Wren")
    tap(page, "Resolve 12/12", "1")
    page.evaluate(
        "self.reached = []; document.addEventListener('click', e => reached.push(e.target.localName))"
    )
    confirm = button(page, "Damage")
    double_tap(confirm, between=lambda: expect(status(page, "Resolve")).to_have_text("11/12"), seconds=0.55)
    assert page.evaluate("reached") == ["button"]


def test_on_end_it_ends_one_effect(page):
    start_with(page, "death-shatter", "Wren")
    for name in ("Wet", "Muddy"):
        tap(page, "Other effect")
        page.locator("dialog").get_by_role("textbox").first.fill(name)
        tap(page, "Confirm")
        expect(button(page, f"End: {name}")).to_be_visible()
    ends = page.get_by_role("button", name="End: ")
    ends.first.evaluate("each => each.scrollIntoView({ block: 'center' })")
    before = steps_taken(page)
    double_tap(ends.first, between=lambda: expect(ends).to_have_count(1), seconds=0.45)
    assert steps_taken(page) == before + 1


def test_on_a_slow_start_it_makes_one_table(page):
    page.goto("death-shatter/gm/")
    wait_for_engine(page)
    hold_engine(page)
    double_tap(button(page, "Start a table"), seconds=2)
    release_engine(page)
    tap(page, "Foes", "Tables")
    assert len(stored_saves(page)) == 1
