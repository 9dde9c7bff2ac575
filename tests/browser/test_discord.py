"""Rolls are posted to a mock, which answers every request to Discord so that none leaves the machine."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from rollbook_site.cli.share_links import unpack_link
from tests.support.axe import run_axe
from tests.support.pages import history, open_save, stored_saves, tap, visit, wait_for_rolls, wait_until
from tests.support.player import GameMaster, ready_made
from tests.support.server import SUB_PATH

pytestmark = pytest.mark.warm_engine

TOKEN = "mock-token_" + "x" * 57
PASTED = f"https://discordapp.com/api/webhooks/123456789012345678/{TOKEN}"
POSTED_TO = f"https://discord.com/api/v10/webhooks/123456789012345678/{TOKEN}?wait=true"
QUEUES = """() => new Promise(resolve => {
  indexedDB.open("rollbook-discord").onsuccess = ({ target: { result: database } }) => {
    const reading = database.transaction("queues").objectStore("queues").getAll();
    reading.onsuccess = () => resolve(reading.result);
  };
})"""

AT_A_LIVE_TABLE = """async ([done, chunks]) => {
  const [{ actionDone }, { postLine }] = await Promise.all(chunks.map(chunk => import(chunk)));
  actionDone.send(done);
  postLine("another-save", "This one has no webhook.");
  postLine(done.save.id, "Rex goes first.");
}"""


class MockDiscord:
    def __init__(self, page):
        self.page, self.status, self.lines, self.tries = page, 200, [], 0
        page.context.route(re.compile(r"^https://[^/]*discord"), self._answer)

    def _answer(self, route):
        assert route.request.url == POSTED_TO
        self.tries += 1
        if self.status == 200:
            self.lines += route.request.post_data_json["content"].split("\n")
        route.fulfill(status=self.status, json={}, headers={"Access-Control-Allow-Origin": "*"})

    def line(self, number):
        """Waits for that line, which must be the last, and gives it as Discord would show it."""
        deadline = time.monotonic() + 30
        while len(self.lines) < number:
            assert time.monotonic() < deadline, self.lines
            self.page.wait_for_timeout(20)
        assert len(self.lines) == number
        return re.sub(r"\\(.)", r"\1", self.lines[-1])


@pytest.fixture
def discord(page, faults):
    yield MockDiscord(page)
    mocked = re.compile(rf"{re.escape(POSTED_TO)}|Failed to load resource: .* (404|503) .*")
    faults[:] = [fault for fault in faults if not mocked.fullmatch(fault)]


def start_posting(page):
    page.get_by_label("Webhook address").fill(PASTED)
    tap(page, "Start posting")
    expect(state(page)).to_contain_text("On.")


def state(page):
    return page.locator("rb-discord").get_by_role("status")


def close(page):
    tap(page.locator("rb-discord"), "Close")


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path().read_text(encoding="utf-8")


def test_a_character_posts_each_roll_once_and_keeps_the_address_to_itself(page, engine, discord):
    player = ready_made(engine, "death-shatter")
    player.do("rename", text="*Wren* @here")
    name = "*Wren* @\u200bhere"
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    open_save(page, player.save)
    tap(page, "Log")
    assert [url for url in fetched if "discord" in url] == []
    # This tab is open before there is a webhook, and has to hear of it.
    other = page.context.new_page()
    other.goto("death-shatter/skills/shroud-claw/")

    tap(page, "Post rolls to Discord")
    page.get_by_label("Webhook address").fill("https://discord.com/channels/1/2")
    tap(page, "Start posting")
    expect(page.locator("rb-discord").get_by_role("alert")).to_contain_text("not a webhook's")
    assert run_axe(page, "rb-discord") == []
    start_posting(page)
    assert discord.tries == 0
    tap(page, "Send a test message")
    assert discord.line(1) == f"This is a test. Rolls for {name} will be posted here."
    assert r"\*Wren\*" in discord.lines[0]
    close(page)

    tap(page, player.view()["tabs"][0]["name"])
    page.locator(".rb-pool [data-roll]").first.tap()
    wait_for_rolls(page, 1)
    assert discord.line(2) == f"{name}: {history(page)[0]['spoken']}"
    page.locator("button.rb-die").first.tap()
    reroll = discord.line(3)
    assert reroll == f"Re-roll: {name}: {history(page)[0]['spoken']}"
    assert "Karma" in reroll
    tap(page.locator(".rb-who"), "Undo", exact=False)
    assert discord.line(4) == f"Undone: {reroll}"

    visit(other, "roll/?dice=2d6")
    other.locator("rb-roll-page [data-roll='']").first.tap()
    assert discord.line(5) == f"{name}: {history(other)[0]['result']['text']}"
    visit(other, "death-shatter/roll/?mode=pool")
    other.locator("rb-roll-page [data-roll='']").first.tap()
    assert discord.line(6).startswith(f"{name}: Pool (3d6)")
    other.locator("button.rb-die").first.tap()
    assert discord.line(7).startswith(f"Re-roll: {name}: Pool (3d6, 1 re-rolled)")

    tap(page, "Characters", "Share")
    link = page.get_by_label("Link, without").input_value()
    kept = [downloaded(page, "Export"), downloaded(page, "Back up everything"), unpack_link(link)]
    for text in (*kept, json.dumps(history(page)), json.dumps(stored_saves(page))):
        assert "*Wren*" in text
        assert not re.search(f"{TOKEN}|123456789012345678|webhook", text)

    page.on("dialog", lambda question: question.accept())
    tap(page, "Delete")
    page.get_by_text("Deleted (1)").tap()
    assert TOKEN in page.evaluate("JSON.stringify(localStorage)")
    tap(page, "Erase", exact=False)
    wait_until(page, f"async () => !(await ({QUEUES})()).length")
    assert TOKEN not in page.evaluate("JSON.stringify(localStorage)")
    assert len(discord.lines) == 7


def test_a_table_posts_after_a_reload_and_stops_when_its_webhook_is_deleted(page, site, engine, discord):
    table = GameMaster(engine, "skirmish")
    table.seat(ready_made(engine, "skirmish"))
    open_save(page, table.save)
    tap(page, "Log", "Post rolls to Discord")
    start_posting(page)
    close(page)

    discord.status = 503
    tap(page, "Fight", "Start a fight", "Log", "Post rolls to Discord")
    expect(state(page)).to_contain_text("Waiting to post 1 line. Discord is having trouble (error 503).")
    close(page)
    # A reload in the middle of a try would leave a claim that takes 20 seconds to run out.
    is_between_tries = "([{ claim, notBefore }]) => !claim && notBefore > Date.now() + 500"
    wait_until(page, f"() => ({QUEUES})().then({is_between_tries})")
    page.reload()
    discord.status = 200
    assert re.match(r"GM: Start a fight\. Initiative: Rex \[\d+\]", discord.line(1))

    live = table.do("start-fight", allow=True)
    live["save"] |= {"id": stored_saves(page)[0]["save"]["id"], "live": {"secret": "mock"}}
    chunks = [next(site.glob(f"assets/rollbook/{name}.*.js")).name for name in ("actions", "discord")]
    page.evaluate(AT_A_LIVE_TABLE, [live, [f"{SUB_PATH}assets/rollbook/{name}" for name in chunks]])
    assert discord.line(2) == "Rex goes first."

    discord.status = 404
    tap(page.locator(".rb-who"), "Undo", exact=False)
    tap(page, "See why")
    expect(state(page)).to_contain_text("Failed. Discord has no such webhook.")
    close(page)
    expect(page.get_by_text("no longer posted")).to_have_count(0)
    tries = discord.tries
    tap(page.locator(".rb-who"), "Redo", exact=False)
    tap(page, "Post rolls to Discord", "Forget the address")
    expect(state(page)).to_contain_text("Off.")
    assert discord.tries == tries
    assert TOKEN not in page.evaluate("JSON.stringify(localStorage)")
