"""Short ways to say what a player does in a page."""

import json
import time

from playwright.sync_api import expect

from tests.support.server import SUB_PATH


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact).first


def tap(page, *names, exact=True):
    for name in names:
        button(page, name, exact).tap()


def visit(page, address):
    """Follows a link to another page of the site. Unlike `goto`, this keeps the engine and all scripts."""
    follow = """url => {
      const old = document.querySelector("article");
      const link = old.appendChild(Object.assign(document.createElement("a"), { href: url }));
      link.click();
      link.remove();
      return old;
    }"""
    old = page.evaluate_handle(follow, SUB_PATH + address)
    wait_until(page, "old => !old.isConnected", old)


def wait_for_engine(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def history(page):
    return json.loads(page.evaluate("localStorage.getItem('rollbook.history')") or '{"items": []}')["items"]


def verdict(total, dc):
    if total == dc:
        return "Success, exactly"
    return f"Success by {total - dc}" if total > dc else f"Failure by {dc - total}"


def wait_for_rolls(page, count):
    page.wait_for_function(f"JSON.parse(localStorage.getItem('rollbook.history'))?.items.length === {count}")


def wait_until(page, script, argument=None):
    """Unlike `wait_for_function`, this awaits promises and needs no `eval` in the page."""
    deadline = time.monotonic() + 30
    while not page.evaluate(script, argument):
        assert time.monotonic() < deadline, (script, argument)
        page.wait_for_timeout(50)


def wait_until_kept(page, *endings):
    kept = """async endings => {
      const keys = async name => (await caches.open(name)).keys();
      const shelves = await Promise.all((await caches.keys()).map(keys));
      const paths = shelves.flat().map(({ url }) => new URL(url).pathname);
      return endings.every(ending => paths.some(path => path.endsWith(ending)));
    }"""
    wait_until(page, kept, endings)


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def status(page, label):
    return page.locator(".rb-status li", has_text=label).locator("b")


def start_with(page, game, name):
    page.goto(f"{game}/build/")
    tap(page, name, exact=False)
    expect(page.locator("rb-sheet .rb-status")).to_be_visible()


def start_building(page, game, first_choice):
    page.goto(f"{game}/build/")
    page.locator(".rb-first-step").get_by_role("button", name=first_choice).tap()
    expect(page.locator("rb-builder .rb-steps")).to_be_visible()


def hurt(page, amount, way="Damage"):
    """Uses the number pad of a sheet's health bar."""
    page.locator("button.rb-health").first.tap()
    tap(page.locator("dialog"), *str(amount), way)


def real_dice(page, label):
    """A form's field for one throw. The fields are folded away unless the last form used them."""
    expect(page.locator("dialog .rb-real-dice")).to_be_visible()
    if not page.get_by_label(label).is_visible():
        page.get_by_text("Real dice?").tap()
    return page.get_by_label(label)


def next_turn(page):
    """The GM screen's button."""
    return page.locator(".rb-dock [data-action=next-turn]")


def row(page, name):
    return page.locator(".rb-combatant", has=page.get_by_text(name, exact=True))


def open_save(page, save):
    page.goto(f"{save['game']}/{'gm' if save['rollbook'] == 'table' else 'sheet'}/")
    file = {"name": "save.json", "mimeType": "application/json", "buffer": json.dumps(save).encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".rb-status")).to_be_visible()


def stored_saves(page):
    """The records in the browser's store. Each has its `save`, and `isDeleted` if it is in Deleted."""
    read = """() => new Promise(resolve => {
      indexedDB.open("rollbook").onsuccess = ({ target: { result: database } }) => {
        const reading = database.transaction("characters").objectStore("characters").getAll();
        reading.onsuccess = () => resolve(JSON.stringify(reading.result));
      };
    })"""
    return json.loads(page.evaluate(read))
