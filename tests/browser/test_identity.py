"""Portraits, emblems, each game's look, the list of characters, and the browser's own Print."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from tests.support.pages import hurt, start_with, status, stored_saves, tap, visit, wait_until

pytestmark = pytest.mark.warm_engine

PHOTO = project.ROOT / "docs/assets/phone.png"


def test_a_portrait_is_scaled_down_left_out_of_a_link_and_brought_by_a_backup(page, open_page):
    start_with(page, "death-shatter", "Moth")
    assert page.locator(".rb-who .rb-emblem use").evaluate("use => use.getBBox().width") > 0
    hurt(page, 1)
    tap(page, "About")
    field = page.locator(".rb-portrait input")
    field.set_input_files({"name": "face.png", "mimeType": "image/png", "buffer": b"not a picture"})
    expect(page.locator(".rb-tray")).to_contain_text("cannot read that file as a picture")
    field.set_input_files(PHOTO)
    expect(page.locator(".rb-who img")).to_have_js_property("naturalWidth", 256)
    assert len(stored_saves(page)[0]["save"]["portrait"]) <= 40_000

    tap(page, "Characters", "Share")
    link = page.get_by_label("Link, without").input_value()
    assert "portrait" not in json.loads(
        zlib.decompress(base64.urlsafe_b64decode(link.partition("#c=")[2] + "=="))
    )
    with page.expect_download() as download:
        tap(page, "Back up everything")
    other = open_page()
    other.goto(link)
    tap(other, "Characters")
    other.locator("input[type=file]").set_input_files(download.value.path())
    expect(other.locator(".rb-tray")).to_contain_text("Moth was updated.")
    assert stored_saves(other)[0]["save"] == stored_saves(page)[0]["save"]


def test_the_list_shows_health_and_shares_and_deletes_in_place(page):
    start_with(page, "skirmish", "Rex")
    hurt(page, 3)
    expect(status(page, "HP")).to_have_text("2/5")
    start_with(page, "skirmish", "Penny")
    tap(page, "Characters")
    rex = page.locator(".rb-saved", has_text="Rex")
    expect(rex.locator(".rb-health")).to_contain_text("2/5 Wounded")
    tap(page, "Share Rex")
    expect(rex.get_by_label("Link, without")).to_be_visible()
    tap(page, "Delete Rex")
    expect(rex).to_have_count(0)
    expect(page.get_by_role("heading", name="Penny")).to_be_visible()


def test_each_game_has_its_own_look_which_stays_behind_when_you_leave(page):
    page.goto("death-shatter/")
    looks = []
    for game in ("qstar", "skirmish", "death-shatter", "qstar"):
        visit(page, f"{game}/")
        looks.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(set(looks)) == 3 and looks[0] == looks[3]


def test_the_browsers_own_print_gives_the_paper_sheet(page):
    start_with(page, "death-shatter", "Slag")
    page.emulate_media(media="print")
    page.keyboard.press("Control")
    wait_until(
        page, "dispatchEvent(new Event('beforeprint')) && Boolean(document.querySelector('.rb-paper'))"
    )
    expect(page.locator(".rb-paper")).to_contain_text("Roll 4d6 (Muscle)")
    expect(page.locator(".rb-paper__portrait")).to_be_visible()
    expect(page.locator(".rb-sticky")).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator(".rb-paper")).to_have_count(0)
