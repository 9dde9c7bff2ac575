"""Whatever the site writes it reads back, and an import says what it did."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.replay.recordings import FIXTURES
from tests.support.pages import start_with, status, stored_saves, tap

pytestmark = pytest.mark.warm_engine

SHEET = "skirmish/sheet/"
# Like Chromium, it agrees to any file beforehand, and then refuses all but a few types.
ANDROID_SHARING = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  const isText = file.name.endsWith(".txt") && file.type === "text/plain";
  if (!isText) throw new DOMException("", "NotAllowedError");
  self.shared = { name: file.name, text: await file.text() };
};
"""


def save_of(name, number=0, **fields):
    save = json.loads((FIXTURES / "skirmish-format-2.json").read_bytes())
    character = save["character"] | {"name": name} | fields
    return save | {"id": f"save-{number}", "character": character, "undo": [], "redo": []}


def backup_of(*saves):
    return json.dumps({"rollbook": "backup", "format": 1, "characters": saves}, ensure_ascii=False)


def upload(page, data, name="backup.json"):
    buffer = data if isinstance(data, bytes) else data.encode()
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": buffer}
    )


def paste(page, text):
    page.locator("rb-importer details").evaluate("fold => fold.open = true")
    page.get_by_label("Or paste").fill(text)
    tap(page, "Import")


def downloaded(page, label):
    with page.expect_download() as download:
        tap(page, label)
    return download.value


def names(page):
    return sorted(each["save"]["character"]["name"] for each in stored_saves(page))


def test_the_good_saves_are_imported_and_the_bad_are_named_and_handed_back(page):
    bad = [save_of("<b>Future</b>", 2) | {"format": 99}, save_of("Knight", 3) | {"game": "chess"}, None]
    # 600,000 units of a JavaScript string twice over, but within the limit as the engine counts.
    wordy = save_of("Wren", 4) | {"journal": ["🎲" * 300_000] * 2}
    page.goto(SHEET)
    upload(page, backup_of(save_of("Rose", 1), *bad, wordy))
    report = page.get_by_role("alert")
    expect(report).to_contain_text("Of 5 saves: 2 added, 3 not imported.")
    expect(report.locator("li")).to_contain_text(
        ["<b>Future</b> (save 2): This character was saved by a newer", "Knight (save 3)", "Save 4"]
    )
    assert names(page) == ["Rose", "Wren"]
    assert (
        json.loads(downloaded(page, "Download what was not imported").path().read_bytes())["characters"]
        == bad
    )

    whole = backup_of(
        save_of("Rose", 1), save_of("Ash", 5), save_of("Cut", 6, notes={"notes": "龍"})
    ).encode()
    upload(page, whole[: whole.rindex("龍".encode()) + 1])
    expect(report).to_contain_text("Of 3 saves: 1 added, 1 already on this device, 1 not imported.")
    expect(report).to_contain_text("Cut (save 3): That save is cut off")
    assert names(page) == ["Ash", "Rose", "Wren"]


def test_a_backup_of_501_saves_and_over_30_mb_shows_progress_and_can_be_stopped(page, tmp_path):
    file = tmp_path / "backup.json"
    file.write_text(
        backup_of(*(save_of("Rose", n) | {"journal": ["x" * 60_000]} for n in range(501))), "utf-8"
    )
    assert file.stat().st_size > 30_000_000
    page.goto(SHEET)
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("rb-library .rb-item").nth(2)).to_be_visible()
    expect(page.locator("rb-importer")).to_contain_text("of 501")
    tap(page, "Stop")
    expect(page.locator("rb-importer progress")).to_have_count(0)
    count = len(stored_saves(page))
    expect(page.locator(".rb-tray")).to_contain_text(
        f"Of 501 saves: {count} added, {501 - count} not reached"
    )


def test_importing_a_deleted_character_restores_that_one(page):
    text = json.dumps(save_of("Rose"))
    page.goto(SHEET)
    upload(page, text)
    expect(page.locator(".rb-tray")).to_contain_text("Rose was added to this device.")
    for _ in range(2):
        tap(page, "Characters", "Delete")
        expect(page.locator(".rb-tray")).to_contain_text("Deleted Rose")
        upload(page, text)
        expect(page.locator(".rb-tray")).to_contain_text("Rose was restored from Deleted.")
    assert [(each["save"]["id"], bool(each["isDeleted"])) for each in stored_saves(page)] == [
        ("save-0", False)
    ]


def test_a_backup_merges_into_a_deleted_character_and_an_older_one_changes_nothing(page, engine):
    def after(save, action, **args):
        request = {"op": "character.do", "game": "skirmish", "save": save, "action": action, "args": args}
        return engine.answer(request)["save"]

    old = save_of("Rose")
    page.goto(SHEET)
    upload(page, json.dumps(old))
    tap(page, "Characters", "Delete")
    expect(page.locator(".rb-tray")).to_contain_text("Deleted Rose")
    upload(page, backup_of(after(old, "rename", text="Briar"), save_of("Wren", 1)))
    tap(page, "Merge")
    expect(page.locator(".rb-tray")).to_contain_text("1 added, 1 restored from Deleted and updated.")
    upload(page, backup_of(old, save_of("Wren", 1)))
    expect(page.locator(".rb-tray")).to_contain_text("2 already on this device.")
    assert names(page) == ["Briar", "Wren"]


def test_an_import_that_could_not_be_stored_says_so(page):
    page.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    page.goto(SHEET)
    upload(page, backup_of(save_of("Rose", 1), save_of("Wren", 2)))
    expect(page.locator(".rb-tray")).to_contain_text("Of 2 saves: 2 added. This browser could not store")


def test_a_long_link_offers_a_file_that_android_can_share(page, open_page):
    page.add_init_script(ANDROID_SHARING)
    page.goto(SHEET)
    upload(page, json.dumps(save_of("Rose", 1)))
    tap(page, "Characters", "Share")
    short = page.get_by_label("Link, without").input_value()
    expect(page.get_by_text("Discord")).to_have_count(0)

    upload(page, json.dumps(save_of("किरण देवी", 2, notes={"notes": random.Random(1).randbytes(1500).hex()})))
    tap(page, "Characters", "Share")
    expect(page.get_by_text("a Discord message holds 2,000")).to_be_visible()
    assert downloaded(page, "Download the file").path().read_text("utf-8").count("किरण देवी") >= 1
    tap(page, "Send the file")
    shared = page.wait_for_function("self.shared").json_value()
    assert shared["name"] == "किरण-देवी.rollbook.txt"
    tap(page, "Send it somewhere")
    expect(page.get_by_text("Last backup:")).to_be_visible()
    backup = page.evaluate("shared")

    other = open_page()
    other.goto(SHEET)
    upload(other, shared["text"], shared["name"])
    tap(other, "Characters")
    paste(other, f"Here is mine ({short})\nSee you on Friday")
    tap(other, "Characters")
    assert names(other) == ["Rose", "किरण देवी"]
    upload(other, backup["text"], backup["name"])
    # The backup brings the journal that Rose's link left out.
    expect(other.locator(".rb-tray")).to_contain_text("All 2 are on this device: 1 updated, 1 already")


def test_import_takes_a_settings_link(page):
    link = "https://example.org/death-shatter/sheet/#s=/karma-use.add-a-die/END"
    page.goto(SHEET)
    paste(page, link[:-6])
    expect(page.get_by_role("alert")).to_contain_text("That settings link is cut off")
    paste(page, link)
    expect(page.locator(".rb-tray")).to_contain_text("Open or import a character here")

    start_with(page, "death-shatter", "Moth")
    tap(page, "Characters")
    paste(page, f"Our settings: {link}.")
    expect(page.locator("dialog")).to_contain_text("What Karma does")
    tap(page, "Confirm")
    expect(page.locator(".rb-tray")).to_contain_text("Take the table's settings")
    assert stored_saves(page)[0]["save"]["character"]["settings"] == {"karma-use": "add-a-die"}

    page.goto("death-shatter/sheet/#s=gang-roles.on")
    expect(page.locator("dialog")).to_contain_text("Gang roles", ignore_case=True)
    tap(page, "Confirm")
    expect(status(page, "Resolve")).to_be_visible()
