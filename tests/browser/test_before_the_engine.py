"""What works before the engine answers: a stored sheet, queued taps, and the builder's first step."""

import pytest
from playwright.sync_api import expect

from tests.support.held_engine import hold_engine_on_load, release_engine
from tests.support.pages import hurt, start_building, start_with, status, stored_saves, tap, visit, wait_until

pytestmark = pytest.mark.warm_engine

GAME = "death-shatter"
HAS_VIEW = """words => new Promise(resolve => {
  indexedDB.open("rollbook-views").onsuccess = ({ target: { result } }) => {
    const reading = result.transaction("views").objectStore("views").getAll();
    const holdsAll = each => words.every(word => JSON.stringify(each.view).includes(word));
    reading.onsuccess = () => resolve(reading.result.some(holdsAll));
  };
})"""
# Storage says that it is open only once the page has called `openStorage`.
HOLD_STORAGE = """{
  const opened = new Promise(resolve => (self.openStorage = resolve));
  Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
    set(listener) { this.addEventListener("success", event => opened.then(() => listener(event))); },
  });
}"""


def come_back(page, *words):
    """Reloads with an engine that does not answer, once a view with these words has been stored."""
    wait_until(page, HAS_VIEW, words)
    hold_engine_on_load(page)
    page.reload()


def test_a_sheet_is_drawn_at_once_and_taps_wait_their_turn(page):
    start_with(page, GAME, "Moth")
    hurt(page, 2)
    come_back(page, "10/12", "Shroud Claw")
    expect(status(page, "Resolve")).to_have_text("10/12")
    tap(page, "Muscle", exact=False)
    hurt(page, 3)
    tray = page.locator(".rb-tray")
    expect(tray).to_contain_text("Waiting: Roll Muscle, Damage 3.")
    release_engine(page)
    expect(status(page, "Resolve")).to_have_text("7/12")
    expect(tray).to_contain_text("Muscle (1d6, DC 6)")
    expect(tray).to_contain_text("Resolve 10 → 7")
    assert len(stored_saves(page)[0]["save"]["journal"]) == 3


def tab_with_slow_storage(page):
    tab = page.context.new_page()
    tab.add_init_script(HOLD_STORAGE)
    tab.goto(f"{GAME}/sheet/")
    expect(tab.locator("rb-sheet:defined")).to_be_attached()
    return tab


def test_the_last_sheet_can_be_used_while_storage_opens(page):
    start_with(page, GAME, "Moth")
    hurt(page, 2)
    wait_until(page, HAS_VIEW, ["10/12", "Shroud Claw"])
    tab = tab_with_slow_storage(page)
    expect(status(tab, "Resolve")).to_have_text("10/12")
    hurt(tab, 3)
    tap(tab, "Log")
    tab.evaluate("openStorage()")
    expect(status(tab, "Resolve")).to_have_text("7/12")
    expect(tab.locator(".rb-journal li")).to_have_count(2)


def test_the_last_sheet_is_not_drawn_once_its_character_is_deleted(page):
    start_with(page, GAME, "Moth")
    wait_until(page, HAS_VIEW, ["12/12"])
    address = page.url
    tap(page, "Characters", "Delete")
    expect(page.get_by_text("Deleted (1)")).to_be_visible()
    assert "Moth" not in page.evaluate("localStorage.getItem('rollbook.last-sheet.death-shatter')")
    tab = tab_with_slow_storage(page)
    tab.goto(address)
    expect(tab.locator("rb-sheet:defined")).to_have_text("")


def test_a_tab_that_was_drawn_before_a_change_shows_none_of_its_old_numbers(page):
    start_with(page, GAME, "Moth")
    tap(page, "Skills")
    expect(page.get_by_placeholder("Find a skill")).to_be_visible()
    tap(page, "Play")
    hurt(page, 2)
    come_back(page, "10/12", "Shroud Claw")
    tap(page, "Skills")
    expect(page.get_by_text("This will open as soon as the rules have loaded.")).to_be_visible()
    expect(status(page, "Resolve")).to_have_text("10/12")
    release_engine(page)
    expect(page.get_by_placeholder("Find a skill")).to_be_visible()


def test_a_change_on_a_rules_page_reaches_the_stored_sheet(page):
    start_with(page, GAME, "Moth")
    visit(page, f"{GAME}/skills/shroud-claw/")
    expect(page.locator(".rb-advice")).to_contain_text("Moth has 4 dice")
    tap(page, "Roll 4d6")
    come_back(page, "Mettle drained")
    page.goto(f"{GAME}/sheet/")
    expect(page.get_by_text("Mettle drained to 1 of 2")).to_be_visible()


def test_a_tap_that_a_reload_cut_off_is_owned_up_to(page):
    start_with(page, GAME, "Moth")
    come_back(page, "12/12")
    hurt(page, 1)
    expect(page.locator(".rb-tray")).to_contain_text("Waiting: Damage 1.")
    page.on("dialog", lambda asked: asked.accept())
    page.reload()
    expect(page.locator(".rb-tray")).to_contain_text("so this was not done: Damage 1.")


def test_a_first_visit_reads_and_chooses_with_no_engine(page):
    hold_engine_on_load(page)
    page.goto(f"{GAME}/build/")
    for patron in ("CCTI", "Kali-Sudo"):
        card = page.locator(".rb-first-step li", has=page.get_by_text(patron, exact=True))
        card.get_by_role("button").tap()
        expect(card).to_contain_text("Chosen.")
    release_engine(page)
    expect(page.locator(".rb-who")).to_contain_text("Kali-Sudo")
    assert len(stored_saves(page)) == 1

    start_with(page, GAME, "Slag")
    expect(page.locator(".rb-pool", has_text="Draconic Rage")).to_be_visible()
    assert page.evaluate("heldRequests.length") > 0


def test_a_draft_is_not_the_active_character_until_it_is_legal(page):
    start_with(page, GAME, "Moth")
    start_building(page, GAME, "CCTI")
    draft = page.url
    page.goto(f"{GAME}/sheet/")
    expect(page.locator(".rb-who strong")).to_have_text("Moth")
    page.goto(draft)
    page.get_by_role("link", name="Choosing a patron").tap()
    expect(page.locator(".rb-peek")).to_be_visible()
    page.go_back()
    tap(page, "Finish for me")
    expect(page.get_by_text("Your character has no name yet.")).to_be_visible()
    page.goto(f"{GAME}/sheet/")
    expect(page.locator(".rb-who")).to_contain_text("CCTI")


def test_an_open_number_pad_follows_a_tap_that_was_waiting(page):
    start_with(page, GAME, "Moth")
    come_back(page, "12/12")
    hurt(page, 3)
    page.locator("button.rb-health").tap()
    expect(page.locator("dialog h2")).to_contain_text("12/12")
    release_engine(page)
    expect(page.locator("dialog h2")).to_contain_text("9/12")
