"""Building and playing a Dead-Ringer, and never losing it."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rollbook.rules.play.saves import FORMAT
from tests.support import pages
from tests.support.pages import (
    button,
    real_dice,
    start_building,
    start_with,
    status,
    stored_saves,
    tap,
    wait_for_engine,
)

pytestmark = pytest.mark.warm_engine

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVE = (FIXTURES / "death-shatter-format-1.json").read_text(encoding="utf-8")
NAME = "Zoë Ångström 龍 <img src=x onerror=alert(1)>"
SHEET = "death-shatter/sheet/"


def hurt(page, amount):
    before = status(page, "Resolve").inner_text()
    pages.hurt(page, amount)
    expect(status(page, "Resolve")).not_to_have_text(before)


def upload(page, data):
    page.locator("input[type=file]").set_input_files(
        {"name": "x.txt", "mimeType": "text/plain", "buffer": data}
    )


def link_to(text):
    return f"{SHEET}#c={base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}"


@pytest.mark.cold_engine
def test_build_play_reload_and_share(page, open_page):
    start_building(page, "death-shatter", "Black Dragon Ring")
    tap(page, "Next: Resolve")
    tap(page, "Muscle", exact=False)
    tap(page, "Next: Attributes", *["Increase Muscle"] * 3, "Increase Karma")
    tap(page, "Next: Boons", *["Increase Draconic Rage"] * 2, "Next: Skills", "Increase Dodge")
    expect(status(page, "Shards left")).to_have_text("5")
    tap(page, "Next: Name")
    page.get_by_label("Name", exact=True).and_(page.locator("input")).fill(NAME)
    tap(page, "Next: Review")
    expect(page.get_by_role("heading", name="1 thing is still open")).to_be_visible()
    page.get_by_role("link", name="Open the sheet").tap()
    expect(status(page, "Resolve")).to_have_text("18/18")

    for _ in range(2):
        page.locator("button.rb-pool__main", has_text="Draconic Rage").tap()
        tap(page, "Use it")
    page.locator("button.rb-pool__main", has_text="Draconic Rage").tap()
    expect(page.locator("dialog")).to_contain_text("You have too little Dodge to pay")
    tap(page, "Use it")
    expect(status(page, "Bad Luck")).to_have_text("1")
    tap(page, "Undo Draconic Rage")
    expect(status(page, "Bad Luck")).to_have_text("0")

    tap(page, "Options for Bare hands")
    page.get_by_role("spinbutton", name="GM's DC").fill("5")
    real_dice(page, "Your attack").fill("1 1 1 1")
    tap(page, "Roll 4d6")
    expect(page.locator(".rb-tray")).to_contain_text("Failure by 1")
    tap(page, "Re-roll the 1")
    expect(status(page, "Karma")).to_have_text("1/2")
    tap(page, "Close the rolls")
    hurt(page, 5)

    page.reload()
    expect(status(page, "Resolve")).to_have_text("13/18")
    tap(page, "Characters", "Share")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    clean = open_page()
    clean.goto(page.get_by_label("Link, without").input_value())
    expect(status(clean, "Resolve")).to_have_text("13/18")
    expect(clean.locator(".rb-who strong")).to_have_text(NAME)
    expect(clean.locator("article img, rb-tray img")).to_have_count(0)


def test_the_rules_object_and_the_gm_allows(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "Grow", "Add a die: Shroud Claw")
    expect(page.locator("dialog").get_by_role("link", name="you have 0")).to_be_visible()
    tap(page, "GM allows it", "Log")
    expect(page.locator(".rb-journal li").first).to_contain_text("GM allows it: This costs 1 Shard")


def test_the_wiki_knows_the_active_character(page):
    start_with(page, "death-shatter", "Moth")
    page.goto("death-shatter/skills/shroud-claw/")
    expect(page.locator(".rb-advice")).to_contain_text("Moth has 4 dice in Shroud Claw.")
    expect(page.locator(".rb-outlook")).to_contain_text("DC 10")
    tap(page, "Roll 4d6")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(4)
    page.goto("death-shatter/skills/death-leap/")
    expect(page.locator(".rb-advice")).to_contain_text("needs Shadow's Embrace at Mastery 1")


def test_two_tabs_never_overwrite_each_other(page):
    start_with(page, "death-shatter", "Moth")
    other = page.context.new_page()
    other.goto(SHEET)
    for tab in (page, other):
        expect(button(tab, "Next turn")).to_be_visible()
    for tab in (page, other):
        button(tab, "Next turn").evaluate(
            "button => { for (let taps = 0; taps < 15; taps++) button.click() }"
        )
    tap(other, "Log")
    expect(other.locator(".rb-journal li")).to_have_count(30)


@pytest.mark.parametrize(
    "breakage",
    [
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
    ],
)
def test_full_or_blocked_storage_says_so_and_exports(page, engine, breakage):
    page.add_init_script(breakage)
    start_with(page, "death-shatter", "Moth")
    hurt(page, 3)
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    with page.expect_download() as download:
        tap(page, "Export")
    [save] = json.loads(download.value.path().read_text(encoding="utf-8"))["characters"]
    shown = engine.answer({"op": "character.show", "game": "death-shatter", "save": save})
    assert shown["values"]["resolve"] == 9


def test_deleting_can_be_undone_even_after_a_reload(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "Characters", "Delete")
    expect(page.get_by_text("no characters on this device")).to_be_visible()
    page.reload()
    page.get_by_text("Deleted (1)").tap()
    tap(page, "Restore Moth")
    expect(status(page, "Resolve")).to_have_text("12/12")


def test_a_backup_carries_everything_to_another_device(page, open_page, engine):
    page.goto(SHEET)
    upload(page, SAVE.encode("utf-16"))
    expect(status(page, "Resolve")).to_have_text("4/11")
    start_with(page, "death-shatter", "Wren")
    tap(page, "Characters")
    with page.expect_download() as download:
        tap(page, "Back up everything")
    expect(page.get_by_text("Last backup:")).to_be_visible()
    backup = download.value.path().read_text(encoding="utf-8")
    opened = engine.answer({"op": "character.open", "game": "death-shatter", "save": json.loads(SAVE)})
    assert opened["save"] in json.loads(backup)["characters"]

    other = open_page()
    other.goto(SHEET)
    other.get_by_text("Import a file").tap()
    other.get_by_label("Or paste").fill(backup)
    tap(other, "Import")
    expect(other.locator("rb-library .rb-item")).to_have_count(2)


def test_format_1_of_the_link_and_the_backup_open(page):
    page.goto(SHEET + (FIXTURES / "link-format-1.txt").read_text().strip())
    expect(status(page, "Resolve")).to_have_text("4/11")
    tap(page, "Characters")
    upload(page, (FIXTURES / "backup-format-1.json").read_bytes())
    expect(page.locator(".rb-tray")).to_contain_text("All 2 are on this device")


@pytest.mark.parametrize(("choice", "kept", "deleted"), [("Keep both", 2, 0), ("Replace mine", 1, 1)])
def test_an_import_never_silently_replaces(page, choice, kept, deleted):
    page.goto(link_to(SAVE))
    hurt(page, 1)
    page.goto(link_to(SAVE))
    expect(page.get_by_role("alert")).to_contain_text("You already have another version")
    tap(page, choice)
    expect(status(page, "Resolve")).to_have_text("4/11")
    tap(page, "Characters")
    expect(page.locator("rb-library > ul .rb-item")).to_have_count(kept - 1)
    expect(page.locator("rb-library details .rb-item")).to_have_count(deleted)


def test_a_kept_copy_has_another_name_and_a_replaced_character_comes_back_under_its_own_id(page):
    page.goto(link_to(SAVE))
    hurt(page, 1)
    [mine] = stored_saves(page)
    page.goto(link_to(SAVE))
    tap(page, "Replace mine", "Characters")
    page.locator("rb-library summary", has_text="Deleted").tap()
    tap(page, "Restore", exact=False)
    expect(page.locator(".rb-tray")).to_contain_text("The replacement is now in Deleted")
    stored = {bool(each.get("isDeleted")): each["save"] for each in stored_saves(page)}
    assert (stored[False], len(stored_saves(page))) == (mine["save"], 2)

    page.goto(link_to(SAVE))
    tap(page, "Keep both")
    expect(page.locator(".rb-who")).to_contain_text("(copy)")


def test_a_result_names_its_character_and_leaves_with_them(page):
    start_with(page, "death-shatter", "Wren")
    start_with(page, "death-shatter", "Moth")
    tap(page, "Bare hands", exact=False)
    expect(page.locator(".rb-tray")).to_contain_text("Moth · 1d6")
    tap(page, "Characters")
    page.locator("rb-library button.rb-item__main", has_text="Wren").tap()
    expect(page.locator(".rb-who")).to_contain_text("Wren")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(0)


def test_bad_files_and_links_change_nothing(page):
    page.goto(SHEET)
    wait_for_engine(page)
    newer = json.loads(SAVE) | {"format": FORMAT + 1}
    backup = {"rollbook": "backup", "format": 2, "characters": [json.loads(SAVE)]}
    for data, cause in (
        (SAVE[:900].encode(), "cut off"),
        (b'{"name": "Someone else\'s tool"}', "not a Rollbook character"),
        (b"\x89PNG\xff", "not UTF-8"),
        (json.dumps(backup).encode(), "made by a newer Rollbook"),
        (json.dumps(newer).encode(), "saved by a newer Rollbook"),
        (json.dumps(json.loads(SAVE) | {"game": "chess"}).encode(), "a game that this site does not have"),
        (json.dumps(json.loads(SAVE) | {"journal": ["x" * 1_000_000]}).encode(), "over the size limit"),
    ):
        upload(page, data)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    for link, cause in (
        (link_to(SAVE)[:-9], "cut off"),
        (link_to(" " * 60_000_000), "more than the size limit"),
    ):
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_text("no characters on this device")).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printing(page, paper):
    start_with(page, "death-shatter", "Moth")
    for choice, text in (("Print", "its damage is doubled"), ("Print a blank sheet", "Animal Handling")):
        tap(page, "Characters" if choice == "Print" else "Back", choice)
        expect(page.locator(".rb-paper")).to_contain_text(text)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2


def test_a_long_form_shows_its_error_and_the_list_names_other_games(page):
    start_with(page, "qstar", "Ilse Marrow")
    start_with(page, "death-shatter", "Moth")
    page.set_viewport_size({"width": 390, "height": 480})
    tap(page, "Options for Bare hands")
    real_dice(page, "Your attack").fill("9")
    page.locator("dialog [data-roll]").tap()
    expect(page.locator("dialog .rb-error")).to_be_in_viewport(ratio=0.9)

    page.keyboard.press("Escape")
    tap(page, "Characters")
    expect(page.locator(".rb-item__words", has_text="Ilse Marrow")).to_contain_text("Q* · ")
