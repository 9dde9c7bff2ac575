"""From a tap to the redrawn sheet, builder or GM screen, in Chromium: `python -m tests.bench.taps`."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.building import build_site
from rollbook_site.content.loader import load_content
from tests.support.chromium import PHONE, chromium_path
from tests.support.pages import open_save, wait_for_engine
from tests.support.player import GameMaster, Player
from tests.support.server import SiteServer

TAPS = 100

# The clock stops in the frame after the screen shows the new revision, so storage and drawing are counted.
TIME_TAPS = """async ([taps, names]) => {
  const screen = document.querySelector("rb-sheet, rb-gm, rb-builder");
  const frame = () => new Promise(requestAnimationFrame);
  const find = name => [...document.querySelectorAll("button")]
    .find(each => (each.ariaLabel ?? each.textContent).replace(/\\s/g, "").startsWith(name));
  const times = [];
  for (let tap = 0; tap < taps; tap++) {
    for (const name of names.slice(0, -1).filter(Boolean)) {
      find(name).click();
      while (!document.querySelector("dialog[open] .rb-outlook")) await frame();
    }
    await new Promise(resolve => setTimeout(resolve, 60));
    const last = names.at(-1) ? find(names.at(-1)) : document.querySelector("dialog .rb-button--roll");
    const [before, start] = [screen.screen.answer, performance.now()];
    last.click();
    while (screen.screen.answer === before) await frame();
    times.push(performance.now() - start);
    if (names.length > 1) {
      const done = screen.screen.answer;
      find("Undo").click();
      while (screen.screen.answer === done) await frame();
    }
  }
  return times;
}"""


def veteran(engine, actions):
    player = Player(engine, "death-shatter", ready_made="moth")
    script = [
        ("use", {"skill": "shroud-claw"}),
        ("attack", {"dc": 3}),
        ("damage", {"amount": 2}),
        ("sleep", {}),
    ]
    for number in range(actions):
        action, args = script[number % len(script)]
        # The page numbers its commands, and here it is opened again after every 50.
        player.send(action, args, seed=number, command_id=f"{number // 50:08x}.{number % 50 + 1}")
    return player


def crowded_table(engine, game):
    gm = GameMaster(engine, game)
    gm.seat(*(Player(engine, game, random=True, seed=seed) for seed in range(6)))
    gm.do("stat-block", block="new", count=30)
    gm.do("start-fight", seed=1)
    return gm


def builder(engine):
    player = Player(engine, "death-shatter")
    player.do("build-patron", patron="kali-sudo")
    player.do("build-tradition", skill="tigers-paw")
    player.do("build-pick", skill="tigers-paw", pick="shroud-claw")
    return player


def cases(engine):
    """Each has a name, a save, the address to open it at, and the buttons to tap. The last tap is timed.

    An empty name last is the form's own button. A case with two names is undone after each tap.
    """
    for actions in (0, 1000):
        played, name = veteran(engine, actions), f"Sheet after {actions:,} actions"
        yield f"{name}: next turn", played, "sheet/", ["Nextturn"]
        yield f"{name}: a boon's roll", played, "sheet/", ["ShroudClaw", ""]
        yield f"{name}: a roll on the Skills tab", played, "sheet/?tab=pools", ["Artist"]
    yield "Builder: a Shard in a skill", builder(engine), "build/?step=skills", ["", "IncreaseDodge"]
    for game, book in engine.books.items():
        table, name = crowded_table(engine, game), f"{book.game.name} table"
        yield f"{name}: next turn", table, "gm/", ["Next:"]
        yield f"{name}: an attack", table, "gm/", ["Attack:", ""]
        table.do("map")
        yield f"{name}: next turn on the map", table, "gm/?tab=map", ["Next:"]


def main():
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder) / "site")
        server = SiteServer(Path(folder) / "site")
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        print("| Tap | Median, ms | 95th percentile, ms |\n|---|--:|--:|")
        for name, player, address, buttons in cases(Engine(load_content(project.CONTENT))):
            page = browser.new_context(base_url=server.url, **PHONE).new_page()
            open_save(page, player.save)
            page.goto(f"{player.game}/{address}{'&' if '?' in address else '?'}id={player.save['id']}")
            wait_for_engine(page)
            page.wait_for_timeout(3000)
            times = page.evaluate(TIME_TAPS, [TAPS, buttons])
            print(
                f"| {name} | {statistics.median(times):.0f} | {statistics.quantiles(times, n=20)[-1]:.0f} |",
                flush=True,
            )
            page.context.close()


if __name__ == "__main__":
    main()
