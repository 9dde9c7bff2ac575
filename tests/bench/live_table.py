"""From a tap to every screen of a live table, in Chromium on loopback: `python -m tests.bench.live_table`."""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.building import build_site
from rollbook_site.content.loader import load_content
from tests.support.brokers import hosted
from tests.support.chromium import NO_GPU, PHONE, chromium_path
from tests.support.live_pages import bar, take_turn
from tests.support.pages import open_save, row, tap, wait_for_engine
from tests.support.player import GameMaster, Player
from tests.support.taps import space_out_taps

PLAYERS, FOES = 6, 30
PAUSE_MS = 300

# Every page reads the same clock. A screen's time is the frame after its last change to the table.
WATCH = """{
  const now = () => performance.timeOrigin + performance.now();
  self.moved = 0;
  self.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => (self.moved += data.byteLength));
    }
    send(data) {
      self.moved += data.byteLength;
      super.send(data);
    }
  };
  addEventListener("click", () => (self.tappedAt = now()), true);
  const parts = { shownAt: ".rb-live__state small, .rb-order, .rb-tray", sheetAt: "rb-sheet .rb-status" };
  new MutationObserver(changes => {
    const elements = changes.map(({ target }) => (target.closest ? target : target.parentElement));
    for (const [name, part] of Object.entries(parts)) {
      if (elements.some(each => each?.closest(part))) requestAnimationFrame(() => (self[name] = now()));
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}"""


class Evening:
    """Five players watch the order, and the last has their sheet open."""

    def __init__(self, browser, url, engine, game):
        self.browser, self.url = browser, url
        table = GameMaster(engine, game)
        table.do(
            "add-foes", block=f"foes/{next(iter(engine.books[game].collection('foes')))}", count=FOES, seed=1
        )
        self.gm = self._open(table.save)
        tap(self.gm, "Invite")
        link, self.players = self.gm.get_by_label("Invitation").input_value(), {}
        for seed in range(PLAYERS):
            player, name = Player(engine, game, random=True, seed=seed), f"Player {seed + 1}"
            player.do("rename", text=name)
            page = self.players[name] = self._open(player.save)
            page.goto(link)
            tap(page, f"Join as {name}")
            tap(self.gm, f"Let in: {name}")
            expect(bar(page)).to_contain_text("Live ·")
            wait_for_engine(page)
        page.get_by_role("link", name="My sheet").tap()
        tap(self.gm, "Back to the table", "Start a fight")

    def _open(self, save):
        context = self.browser.new_context(base_url=self.url, service_workers="block", **PHONE)
        context.add_init_script(WATCH)
        space_out_taps(context)
        page = context.new_page()
        open_save(page, save)
        return page

    def timed(self, button):
        """Milliseconds until every screen shows a tap and until the open sheet does, and a player's bytes."""
        pages = [self.gm, *self.players.values()]
        button.wait_for()
        self.gm.wait_for_timeout(PAUSE_MS)
        for page in pages:
            page.evaluate("self.moved = self.shownAt = self.sheetAt = 0")
        button.evaluate("button => button.click()")
        self.gm.wait_for_timeout(PAUSE_MS)
        for page in pages:
            page.wait_for_function("self.shownAt")
        start = button.page.evaluate("self.tappedAt")
        shown, sheet = (max(page.evaluate(part) for page in pages) - start for part in ("shownAt", "sheetAt"))
        return shown, sheet, max(page.evaluate("self.moved") for page in pages[1:])

    def attack(self):
        page = self.players["Player 1"]
        page.get_by_role("button", name="Attack: ").first.tap()
        measured = self.timed(page.locator("dialog [data-roll]"))
        self._undo()
        return measured

    def _undo(self):
        tap(self.gm.locator(".rb-undo"), "Undo", exact=False)
        expect(bar(self.players["Player 1"])).to_contain_text("Undone")

    def damage(self):
        row(self.gm, f"Player {PLAYERS}").locator("button.rb-health").tap()
        tap(self.gm.locator("dialog"), "1")
        measured = self.timed(self.gm.locator("dialog [type=submit]"))
        self._undo()
        return measured

    def next_turn(self):
        return self.timed(self.gm.locator(".rb-dock [data-action=next-turn]"))

    def close(self):
        for page in (self.gm, *self.players.values()):
            page.context.close()


def spread(times):
    return f"{statistics.median(times):.0f} / {statistics.quantiles(times, n=20)[-1]:.0f}"


def report(name, measure, taps, *, redraws_sheet=False):
    shown, sheet, sizes = zip(*(measure() for _ in range(taps)), strict=True)
    cells = name, spread(shown), spread(sheet) if redraws_sheet else "", f"{max(sizes):,}"
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--site", type=Path, help="a built site, to save building one")
    parser.add_argument("games", nargs="*")
    options, engine = parser.parse_args(), Engine(load_content(project.CONTENT))
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = options.site or Path(folder) / "site"
        if not options.site:
            build_site(site)
        # Seven screens share this machine, and imitating a graphics card for each would be most of the time.
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright), args=NO_GPU)
        print("| Tap | Every screen, ms | The open sheet, ms | Most bytes |\n|---|--:|--:|--:|")
        with hosted(site) as host:
            for game in options.games or engine.books:
                evening, name = Evening(browser, host.url, engine, game), engine.books[game].game.name
                take_turn(evening.gm, "Player 1")
                report(f"{name}: a player's attack", evening.attack, options.taps)
                report(f"{name}: damage to an open sheet", evening.damage, options.taps, redraws_sheet=True)
                report(f"{name}: the GM's next turn", evening.next_turn, options.taps)
                evening.close()


if __name__ == "__main__":
    main()
