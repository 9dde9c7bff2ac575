"""Each action carries an id of its own, and a save's list of those ids stays on its device."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.pages import start_with, status, tap

# Records each request as the engine reads it. `beforeNextAction` runs once, ahead of the next action.
RECORD_REQUESTS = """
self.requests = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.request) requests.push(JSON.parse(JSON.stringify(message.request)));
  const before = message.request?.op.endsWith(".do") && self.beforeNextAction;
  if (!before) return post.call(this, message);
  self.beforeNextAction = undefined;
  before().then(() => post.call(this, message));
};
self.editStoredSave = (edit) => new Promise((resolve) => {
  indexedDB.open("rollbook").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("characters", "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.objectStore("characters").openCursor().onsuccess = ({ target: { result: cursor } }) => {
      const stored = cursor.value;
      edit(stored);
      cursor.update(stored);
    };
  };
});
"""


@pytest.fixture
def sheet(page):
    page.add_init_script(RECORD_REQUESTS)
    start_with(page, "death-shatter", "Moth")
    return page


def requests(page, op):
    return [request for request in page.evaluate("requests") if request["op"] == op]


def command_ids(page):
    return [request["command_id"] for request in requests(page, "character.do")]


def test_a_retry_keeps_its_id_and_the_next_tap_gets_another(sheet):
    # A new stamp is what a write by another tab leaves.
    sheet.evaluate("() => { self.beforeNextAction = () => editStoredSave((stored) => (stored.stamp = 'x')) }")
    tap(sheet, "Next turn", "Next turn", "Log")
    expect(sheet.locator(".rb-journal li")).to_have_count(2)
    first, retry, second = command_ids(sheet)
    assert first == retry != second


def test_a_reroll_gets_a_new_id(sheet):
    tap(sheet, "Options for Bare hands")
    sheet.get_by_role("spinbutton", name="GM's DC").fill("30")
    sheet.locator("dialog [data-roll]").tap()
    sheet.locator(".rb-tray button.rb-die").first.tap()
    expect(sheet.locator(".rb-tray")).to_contain_text("was ")
    roll, reroll = command_ids(sheet)
    assert roll != reroll


def test_views_links_and_seats_leave_the_ids_out(sheet):
    sheet.evaluate("editStoredSave((stored) => { stored.save.commands = ['0123456789ab'] })")
    sheet.reload()
    expect(status(sheet, "Resolve")).to_be_visible()
    sheet.wait_for_function("requests.length")
    saves = [requests(sheet, "character.view")[0]["save"]]

    tap(sheet, "Characters", "Share")
    packed = sheet.get_by_label("Link, without").input_value().partition("#c=")[2]
    saves.append(json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "=="))))

    sheet.goto("death-shatter/gm/")
    tap(sheet, "Start a table", "Party", "Add or update a character", "Moth")
    expect(status(sheet, "Party")).to_have_text("1 of 1 standing")
    [seating] = requests(sheet, "table.do")
    saves.append(json.loads(seating["args"]["document"]))

    assert seating["command_id"]
    assert [(save["character"]["name"], "commands" in save) for save in saves] == [("Moth", False)] * 3
