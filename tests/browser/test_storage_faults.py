"""Whatever the browser's storage does, the character on the screen is kept and the page tells the truth."""

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.pages import button, start_with, status, stored_saves, tap, visit, wait_until

pytestmark = pytest.mark.warm_engine

# `fault` names the method of an object store that fails. It lasts through a reload.
FAULTS = """
// Like iOS, the page never asks before it unloads.
addEventListener("beforeunload", event => event.stopImmediatePropagation());
self.connections = new Set();
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  connections.add(this);
  return transaction.apply(this, given);
};
for (const name of ["getAll", "put"]) {
  const method = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...given) {
    if (sessionStorage.fault === name) throw new DOMException("", "UnknownError");
    return method.apply(this, given);
  };
}
"""
EMPTY_THE_STORE = """() => {
  const saves = [...connections].find(({ name }) => name === "rollbook");
  saves.transaction("characters", "readwrite").objectStore("characters").clear();
}"""
COUNT_SAVES = """count => new Promise(resolve => {
  const opening = indexedDB.open("rollbook");
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = event => { event.preventDefault(); resolve(false) };
  opening.onsuccess = ({ target: { result: database } }) => {
    const counting = database.transaction("characters").objectStore("characters").count();
    counting.onsuccess = () => resolve(counting.result === count);
    database.close();
  };
})"""


@pytest.fixture
def sheet(page):
    page.context.add_init_script(FAULTS)
    start_with(page, "death-shatter", "Moth")
    return page


def break_storage(page, method):
    page.evaluate("method => sessionStorage.fault = method", method)


def hurt(page, left):
    pages.hurt(page, 1)
    expect(status(page, "Resolve")).to_have_text(f"{left}/12")


def expect_after_reload(page, left):
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect(status(page, "Resolve")).to_have_text(f"{left}/12")


def test_a_connection_that_closed_without_a_word_is_opened_again(sheet):
    sheet.evaluate("connections.forEach(each => each.close())")
    hurt(sheet, 11)
    expect_after_reload(sheet, 11)


def test_a_failed_read_says_so_and_can_be_tried_again(sheet):
    break_storage(sheet, "getAll")
    sheet.goto("death-shatter/sheet/")
    expect(sheet.get_by_role("alert")).to_contain_text("could not be read")
    expect(sheet.get_by_text("no characters")).to_have_count(0)
    break_storage(sheet, "")
    tap(sheet, "Retry")
    expect(status(sheet, "Resolve")).to_have_text("12/12")


def test_storage_that_is_cleared_under_a_sheet_is_filled_again(sheet):
    origin = sheet.evaluate("location.origin")
    session = sheet.context.new_cdp_session(sheet)
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,local_storage"})
    wait_until(sheet, COUNT_SAVES, 1)
    expect_after_reload(sheet, 12)

    sheet.evaluate("new Promise(resolve => indexedDB.deleteDatabase('rollbook').onsuccess = () => resolve())")
    wait_until(sheet, COUNT_SAVES, 1)
    expect_after_reload(sheet, 12)

    sheet.evaluate(EMPTY_THE_STORE)
    hurt(sheet, 11)
    expect_after_reload(sheet, 11)


def test_a_tab_that_slept_through_an_erasure_does_not_bring_the_character_back(sheet):
    asleep = sheet.context.new_page()
    asleep.add_init_script("self.BroadcastChannel = class { postMessage() {} }")
    asleep.goto(sheet.url)
    expect(status(asleep, "Resolve")).to_be_visible()
    sheet.on("dialog", lambda dialog: dialog.accept())
    tap(sheet, "Characters", "Delete")
    sheet.get_by_text("Deleted (1)").tap()
    tap(sheet, "Erase Moth")
    wait_until(sheet, COUNT_SAVES, 0)
    asleep.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(asleep.get_by_role("alert")).to_contain_text("is not on this device")
    assert stored_saves(sheet) == []


def test_not_saved_stays_in_view_on_every_page_until_a_retry_works(sheet):
    break_storage(sheet, "put")
    hurt(sheet, 11)
    alarm = sheet.get_by_role("alert")
    sheet.evaluate("scrollTo(0, 600)")
    expect(alarm).to_be_in_viewport(ratio=1)
    box = alarm.bounding_box()
    assert sheet.locator(".rb-status").bounding_box()["y"] >= box["y"] + box["height"]
    visit(sheet, "death-shatter/rules/karma-dice/")
    sheet.evaluate("scrollTo(0, 900)")
    expect(alarm).to_contain_text("Not saved")
    expect(alarm).to_be_in_viewport(ratio=1)
    break_storage(sheet, "")
    tap(sheet, "Retry")
    sheet.go_back()
    expect_after_reload(sheet, 11)


def test_unsaved_changes_that_another_tab_has_overtaken_become_a_copy(sheet):
    other = sheet.context.new_page()
    other.goto(sheet.url)
    break_storage(sheet, "put")
    hurt(sheet, 11)
    hurt(sheet, 10)
    hurt(other, 11)
    break_storage(sheet, "")
    tap(sheet, "Retry")
    expect(sheet).not_to_have_url(other.url)
    expect_after_reload(sheet, 10)
    expect_after_reload(other, 11)


def test_a_new_version_never_reloads_over_unsaved_changes(sheet):
    def as_a_new_version(route):
        route.fulfill(
            content_type="text/html", body=route.fetch().text().replace('data-version="', 'data-version="2')
        )

    break_storage(sheet, "put")
    hurt(sheet, 11)
    sheet.evaluate("self.isSamePage = true")
    sheet.route("**/karma-dice/", as_a_new_version)
    visit(sheet, "death-shatter/rules/karma-dice/")
    prompt = sheet.locator("rb-update")
    expect(prompt).to_contain_text("The update is waiting")
    tap(sheet, "Update")
    expect(prompt).to_contain_text("The update is waiting")
    assert sheet.evaluate("self.isSamePage")

    break_storage(sheet, "")
    tap(sheet, "Retry")
    expect(button(sheet, "Retry")).to_have_count(0)
    with sheet.expect_event("load"):
        tap(sheet, "Update")
    sheet.goto("death-shatter/sheet/")
    expect(status(sheet, "Resolve")).to_have_text("11/12")
