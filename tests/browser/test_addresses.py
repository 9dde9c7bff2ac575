"""The address names the character, the tab and the builder's step, and each browser tab keeps its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    button,
    hurt,
    row,
    start_building,
    start_with,
    status,
    stored_saves,
    tap,
    visit,
)

pytestmark = pytest.mark.warm_engine

SHEET = "death-shatter/sheet/"


def expect_shown(page, name, tab=None):
    expect(page.locator(".rb-who strong")).to_have_text(name)
    if tab:
        expect(page.locator(".rb-sticky .rb-choices [aria-pressed=true]")).to_have_text(tab)


def test_a_tab_keeps_its_character_whatever_another_tab_opens(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "Grow")
    other = page.context.new_page()
    start_with(other, "death-shatter", "Wren")
    page.reload()
    expect_shown(page, "Moth", "Grow")
    tap(page, "Play")
    hurt(page, 1)
    expect(status(page, "Resolve")).to_have_text("11/12")
    expect_shown(other, "Wren")
    expect(status(other, "Resolve")).to_have_text("12/12")

    visit(page, "death-shatter/skills/shroud-claw/")
    other.reload()
    expect_shown(other, "Wren")
    page.reload()
    expect(page.locator(".rb-advice")).to_contain_text("Moth has 4 dice")
    page.goto(SHEET)
    expect_shown(page, "Moth")
    assert "?id=" in page.url


def test_back_and_forward_move_between_characters_with_their_tabs(page):
    start_with(page, "death-shatter", "Wren")
    start_with(page, "death-shatter", "Moth")
    tap(page, "Grow", "Characters")
    tap(page, "Wren", exact=False)
    tap(page, "Log")
    expect_shown(page, "Wren", "Log")
    page.go_back()
    expect_shown(page, "Moth", "Grow")
    page.go_forward()
    expect_shown(page, "Wren", "Log")

    tap(page, "Characters", "Put aside")
    expect(page).to_have_url(re.compile("/sheet/$"))
    page.reload()
    expect(page.get_by_text("Choose a character")).to_be_visible()


def test_the_builder_keeps_its_step_and_back_returns_to_the_one_before(page):
    start_building(page, "death-shatter", "CCTI")
    tap(page, "Next: Resolve", "Next: Attributes", "Next: Boons")
    expect(page).to_have_url(re.compile(r"/build/\?id=\w+&step=boons$"))
    page.reload()
    expect_shown(page, "Unnamed", "Boons")
    page.go_back()
    expect_shown(page, "Unnamed", "Attributes")
    page.go_forward()
    expect_shown(page, "Unnamed", "Boons")
    page.goto(page.url.partition("&")[0])
    expect(button(page, "Next: Resolve")).to_be_visible()


def test_an_address_says_why_its_character_cannot_be_shown(page):
    start_with(page, "death-shatter", "Moth")
    address, [moth] = page.url, stored_saves(page)
    alarm = page.get_by_role("alert")
    for tool in ("sheet", "build", "gm"):
        page.goto(f"death-shatter/{tool}/?id=nobody")
        expect(alarm).to_contain_text("is not on this device")
        expect(page.locator(".rb-status")).to_have_count(0)
    page.goto(f"qstar/sheet/?id={moth['save']['id']}")
    expect(alarm).to_contain_text("Moth is a character of Death:Shatter")
    alarm.get_by_role("link", name="Open").tap()
    expect_shown(page, "Moth")

    other = page.context.new_page()
    other.goto(address)
    tap(other, "Characters", "Delete")
    expect(alarm).to_contain_text("Moth has been deleted")
    tap(page, "Restore")
    expect_shown(page, "Moth")


def test_the_gm_screen_keeps_its_table_and_back_closes_a_members_panel(page):
    start_with(page, "death-shatter", "Moth")
    page.goto("death-shatter/gm/")
    tap(page, "Start a table", "Party", "Add or update a character", "Moth")
    expect(status(page, "Party")).to_have_text("1 of 1 standing")
    tap(page, "Fight")
    other = page.context.new_page()
    other.goto("death-shatter/gm/")
    tap(other, "Tables", "Start a table")
    expect(status(other, "Party")).to_have_text("0 of 0 standing")

    name, panel = row(page, "Moth").locator(".rb-combatant__who"), button(page, "Back to the table")
    name.tap()
    panel.tap()
    steps = page.evaluate("history.length")
    name.tap()
    expect(panel).to_be_visible()
    assert page.evaluate("history.length") == steps
    page.reload()
    expect(panel).to_be_visible()
    page.go_back()
    expect_shown(page, "GM screen", "Fight")
    expect(status(page, "Party")).to_have_text("1 of 1 standing")
    page.go_forward()
    expect(panel).to_be_visible()
