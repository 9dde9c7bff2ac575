"""How soon the GM screen rates a fight, and what that costs a tap: `python -m tests.bench.rating`."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.building import build_site
from rollbook_site.content.loader import load_content
from tests.support.chromium import PHONE, chromium_path
from tests.support.pages import open_save, tap, wait_for_engine
from tests.support.player import GameMaster, Player
from tests.support.server import SiteServer

RUNS, TAPS = 5, 40
FOES = {"death-shatter": "loman-sergeant", "qstar": "pirate-boarder", "skirmish": "hired-gun"}

# From the tap that adds the foes, with an engine that has not simulated anything yet.
TIME_RATING = """async button => {
  const frame = () => new Promise(requestAnimationFrame);
  const rating = () => document.querySelector("rb-gm .rb-rating [role=status]");
  const start = performance.now();
  button.click();
  while (!rating()?.textContent.includes("wins")) await frame();
  const first = performance.now() - start;
  while (rating().ariaLive === "off") await frame();
  return [first, performance.now() - start];
}"""
# Undo and Redo each change the fight, so a rating is always under way while it is in view.
TIME_TAPS = """async taps => {
  const screen = document.querySelector("rb-gm"), times = [];
  const frame = () => new Promise(requestAnimationFrame);
  const find = name => [...document.querySelectorAll("button")]
    .find(each => (each.ariaLabel ?? each.textContent).trim().startsWith(name));
  for (let tap = 0; tap < taps; tap++) {
    await new Promise(resolve => setTimeout(resolve, 150 + tap));
    const [before, start] = [screen.screen.answer, performance.now()];
    find(tap % 2 ? "Redo" : "Undo").click();
    while (screen.screen.answer === before) await frame();
    times.push(performance.now() - start);
  }
  return times;
}"""


def table_of_four(engine, game, *counts):
    gm, ready = GameMaster(engine, game), engine.books[game].game.ready_made
    gm.seat(*(Player(engine, game, ready_made=ready[at % len(ready)].id, equipped=True) for at in range(4)))
    for count in counts:
        gm.do("add-foes", block=f"foes/{FOES[game]}", count=count, seed=1)
    return gm


def opened(browser, server, gm):
    page = browser.new_context(base_url=server.url, **PHONE).new_page()
    open_save(page, gm.save)
    wait_for_engine(page)
    page.wait_for_timeout(2000)
    return page


def main():
    expect.set_options(timeout=60_000)
    engine = Engine(load_content(project.CONTENT))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder) / "site")
        server = SiteServer(Path(folder) / "site")
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        for game in FOES:
            gm, times = table_of_four(engine, game, 4), []
            gm.do("undo")
            for _ in range(RUNS):
                page = opened(browser, server, gm)
                times.append(page.get_by_role("button", name="Redo").evaluate(TIME_RATING))
                page.context.close()
            for name, found in zip(("first rating", "final rating"), zip(*times, strict=True), strict=True):
                print(f"{game}: {name} {statistics.median(found):.0f} ms ({min(found):.0f}–{max(found):.0f})")
        for is_rated in (True, False):
            page = opened(browser, server, table_of_four(engine, "death-shatter", 3, 1))
            tap(page, "Fight")
            # A rating that is out of view does not run.
            page.evaluate(
                "is => document.querySelector('rb-rating').style.display = is ? '' : 'none'", is_rated
            )
            taps = page.evaluate(TIME_TAPS, TAPS)
            median, slow = statistics.median(taps), statistics.quantiles(taps, n=20)[-1]
            print(
                f"A tap {'during' if is_rated else 'without'} a rating: {median:.0f} ms, 95% under {slow:.0f}"
            )
            page.context.close()


if __name__ == "__main__":
    main()
