"""What a player types is used as they meant it, or refused in words. It is never lost."""

import pytest
from playwright.sync_api import expect

from tests.support.held_engine import hold_engine, release_engine
from tests.support.pages import start_with, stored_saves, tap, wait_until

pytestmark = pytest.mark.warm_engine

NO_DRAFTS = "!Object.keys(localStorage).some(key => key.includes('draft'))"


def earn(page, text):
    tap(page, "Earn: Credits")
    field = page.locator("dialog").get_by_role("spinbutton").first
    field.fill("")
    field.press_sequentially(text)
    tap(page, "Confirm")
    return field


def journal(page):
    return stored_saves(page)[0]["save"]["journal"]


def test_thousands_may_be_grouped_and_fractions_are_refused_in_words(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "Gear")
    for text in ("1,500", "1 500", "1\u202f500"):
        earn(page, text)
        expect(page.locator("dialog")).to_have_count(0)
        assert "1,500" in journal(page)[-1]
    before = journal(page)
    assert len(before) == 3

    field, refusal = earn(page, "2.5"), page.locator("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("type a whole number")
    expect(page.locator(".rb-dialog__notes")).to_be_hidden()
    for text, words in (("1.500", "with no dot"), ("2,5", "whole"), ("1,50,0", "whole"), ("", "whole")):
        field.fill(text)
        field.press("Enter")
        expect(refusal).to_contain_text(words)
        tap(page, "Confirm")
        expect(field).to_have_value(text)
    field.fill("1,5")
    expect(refusal).to_have_count(0)
    assert journal(page) == before


def test_a_dot_groups_thousands_where_the_browsers_language_does(open_page):
    page = open_page(locale="de-DE")
    start_with(page, "death-shatter", "Moth")
    tap(page, "Gear")
    earn(page, "1.500")
    expect(page.locator("dialog")).to_have_count(0)
    assert "1,500" in journal(page)[-1]


def test_text_outlives_a_reload_and_a_closed_tab_that_the_engine_never_answered(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "About")
    address, name = page.url, page.get_by_label("Name", exact=True)
    expect(name).to_have_value("Moth")
    hold_engine(page)
    name.fill("Moth the Grey")
    page.locator("textarea").first.fill("Owes Slag a favour")
    page.reload()
    expect(page.locator(".rb-who strong")).to_have_text("Moth the Grey")
    wait_until(page, NO_DRAFTS)
    assert "Owes Slag a favour" in stored_saves(page)[0]["save"]["character"]["notes"].values()

    hold_engine(page)
    name.fill("Moth the White")
    later = page.context.new_page()
    page.close()
    later.goto(address)
    expect(later.locator(".rb-who strong")).to_have_text("Moth the White")
    wait_until(later, NO_DRAFTS)
    tap(later, "Undo", exact=False)
    expect(later.get_by_label("Name", exact=True)).not_to_have_value("Moth the White")


def test_a_field_keeps_its_new_text_while_the_screen_catches_up(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "About")
    name = page.get_by_label("Name", exact=True)
    expect(name).to_have_value("Moth")
    hold_engine(page)
    name.fill("Rose")
    name.blur()
    wait_until(page, "heldRequests.length")
    # The change is let through, and the request for the new screen is held.
    page.evaluate("heldRequests.shift()()")
    wait_until(page, f"heldRequests.length && {NO_DRAFTS}")
    assert name.input_value() == "Rose"
    release_engine(page)
    tap(page, "Undo Name", exact=False)
    expect(name).to_have_value("Moth")


def test_a_tab_that_picks_up_a_draft_never_overwrites_what_was_typed_after_it(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "About")
    other = page.context.new_page()
    other.goto(page.url)
    name = page.get_by_label("Name", exact=True)
    expect(other.get_by_label("Name", exact=True)).to_have_value("Moth")
    for tab in (page, other):
        hold_engine(tab)
    name.fill("Mo")
    other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(other, "heldRequests.length")
    name.fill("Mortimer")
    release_engine(page)
    wait_until(page, NO_DRAFTS)
    release_engine(other)
    tap(other, "Play", "Next turn", "Log")
    expect(other.locator(".rb-journal li")).to_have_count(1)
    assert stored_saves(page)[0]["save"]["character"]["name"] == "Mortimer"
