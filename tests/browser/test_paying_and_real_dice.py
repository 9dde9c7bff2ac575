"""A rule's page rolls as the active character, and a form takes real dice in labelled fields."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, real_dice, start_with, stored_saves, tap

pytestmark = pytest.mark.warm_engine


def drained(page):
    return stored_saves(page)[0]["save"]["character"].get("drained", {})


def test_a_skill_page_pays_as_the_sheet_does_unless_the_numbers_are_changed(page):
    start_with(page, "death-shatter", "Slag")
    page.goto("death-shatter/attributes/muscle/")
    # This tap does not wait for the character's numbers to arrive.
    page.locator("rb-roller [data-roll]:not(.rb-roller__early)").tap()
    expect(page.locator(".rb-tray .rb-die")).to_have_count(4)
    expect(page.locator("rb-roller")).to_contain_text("Slag makes this roll")
    page.locator(".rb-tray button.rb-die").first.tap()
    expect(page.locator(".rb-tray")).to_contain_text("1 Karma spent")
    assert drained(page) == {"karma": 1}

    tap(page, "Close the rolls", "Increase Dice")
    expect(page.locator("rb-roller")).to_contain_text("This roll spends nothing")
    tap(page, "Roll 5d6")
    page.locator(".rb-tray button.rb-die").first.tap()
    expect(page.locator(".rb-tray")).to_contain_text("mark it off yourself")
    assert drained(page) == {"karma": 1}
    tap(page, "Close the rolls", "Use Slag's numbers")
    expect(button(page, "Roll 4d6")).to_be_visible()


def test_a_skills_cost_is_paid_from_its_page(page):
    start_with(page, "death-shatter", "Moth")
    page.goto("death-shatter/skills/shroud-claw/")
    expect(page.locator("rb-roller")).to_contain_text("Moth makes this roll")
    tap(page, "Roll 4d6")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(4)
    assert drained(page)


def test_each_throw_has_its_own_field(page):
    start_with(page, "death-shatter", "Slag")
    tap(page, "Options for Bare hands")
    real_dice(page, "Your attack (4d6)").fill("4 4 4")
    page.get_by_label("Your damage").fill("5")
    page.locator("dialog [data-roll]").tap()
    expect(page.locator("dialog .rb-error")).to_contain_text("Your attack (4d6): type 4 faces, not 3")
    page.get_by_label("Your attack (4d6)").fill("4444")
    page.locator("dialog [data-roll]").tap()
    expect(page.locator(".rb-tray")).to_contain_text("16")
    expect(page.locator(".rb-tray")).to_contain_text("5 blunt damage")
