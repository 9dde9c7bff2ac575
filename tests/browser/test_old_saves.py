"""Long games that were saved in format 1 open whole from the browser's store, a backup or a link."""

import json

import pytest
from playwright.sync_api import expect

from tests.replay.recordings import FIXTURES, GAMES, KINDS, long_save_of
from tests.support.pages import clipboard, stored_saves, tap

pytestmark = pytest.mark.warm_engine

BACKUP = FIXTURES / "long-backup-format-1.json"
LINKS = (FIXTURES / "long-links-format-1.txt").read_text().split()

STORE_AS_THE_RELEASE_DID = """text => new Promise(resolve => {
  const save = JSON.parse(text);
  localStorage.setItem(`rollbook.active.${save.game}.${save.rollbook}`, save.id);
  const opening = indexedDB.open("rollbook");
  opening.onupgradeneeded = () => opening.result.createObjectStore("characters");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("characters", "readwrite");
    transaction.objectStore("characters").put({ save, stamp: "old", changedAt: 1 }, save.id);
    transaction.oncomplete = () => resolve();
  };
})"""


def home(game, kind):
    return f"{game}/{'gm' if kind == 'table' else 'sheet'}/"


def open_from_the_store(page, game, kind):
    text = long_save_of(game, kind).read_text(encoding="utf-8")
    page.goto("")
    page.evaluate(STORE_AS_THE_RELEASE_DID, text)
    page.goto(home(game, kind))
    return json.loads(text)


def opened(engine, save):
    return engine.answer({"op": f"{save['rollbook']}.open", "game": save["game"], "save": save})["save"]


def labels(save):
    return [[step["label"] for step in save[way]] for way in ("undo", "redo")]


def next_step(page, way):
    return page.locator(".rb-undo button", has=page.get_by_text(way, exact=True))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_save_keeps_its_journal_and_steps_when_two_tabs_change_it(page, engine, game, kind):
    old = open_from_the_store(page, game, kind)
    undo, redo = labels(old)
    other = page.context.new_page()
    other.goto(home(game, kind))
    for tab in (page, other):
        expect(next_step(tab, "Undo").locator("small")).to_have_text(undo[-1])
        expect(next_step(tab, "Redo").locator("small")).to_have_text(redo[-1])
    tap(other, "Log", "Copy as text")
    expect(other.locator(".md-dialog")).to_contain_text("copied")
    assert clipboard(other) == "\n".join(old["journal"])
    assert [each["save"] for each in stored_saves(page)] == [old]

    # Both tabs start from the format 1 save, so the slower one has to start again from the other's result.
    for tab in (page, other):
        next_step(tab, "Undo").evaluate("button => setTimeout(() => button.click(), 200)")
    expect(other.locator(".rb-journal li").first).to_have_text(f"Undo: {undo[-2]}")
    [stored] = stored_saves(page)
    assert labels(stored["save"]) == [undo[:-2], [*redo, undo[-1], undo[-2]]]

    for _ in range(2):
        next_step(page, "Redo").evaluate("button => button.click()")
    expect(other.locator(".rb-journal li").first).to_have_text(f"Redo: {undo[-1]}")
    [stored] = stored_saves(other)
    new, expected = stored["save"], opened(engine, old)
    assert (new["format"], new["character"], labels(new)) == (2, expected["character"], [undo, redo])
    assert new["journal"][:-4] == old["journal"]


def test_a_backup_opens_whole(page, engine):
    saves = json.loads(BACKUP.read_text(encoding="utf-8"))["characters"]
    page.goto(home("death-shatter", "character"))
    page.locator("input[type=file]").set_input_files(BACKUP)
    expect(page.locator(".rb-tray")).to_contain_text(f"All {len(saves)} are on this device", timeout=120_000)
    stored = {each["save"]["id"]: each["save"] for each in stored_saves(page)}
    assert stored == {save["id"]: opened(engine, save) for save in saves}
    for old in saves:
        assert (stored[old["id"]]["journal"], labels(stored[old["id"]])) == (old["journal"], labels(old))


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link.partition("/#")[0])
def test_a_link_opens(page, engine, link):
    game, address, _ = link.split("/")
    old = json.loads(long_save_of(game, "table" if address == "gm" else "character").read_bytes())
    page.goto(link)
    expect(page.locator(".rb-status")).to_be_visible()
    [stored] = stored_saves(page)
    assert stored["save"]["character"] == opened(engine, old)["character"]


def test_an_old_save_is_not_another_version_of_itself(page):
    old = open_from_the_store(page, "death-shatter", "character")
    tap(page, "Characters")
    page.locator("input[type=file]").set_input_files(long_save_of("death-shatter", "character"))
    expect(page.locator(".rb-tray")).to_contain_text("is on this device")
    assert [each["save"] for each in stored_saves(page)] == [old]
