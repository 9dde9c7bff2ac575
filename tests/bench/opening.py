"""How soon a sheet and the builder can be used, beside a rules page: `python -m tests.bench.opening`."""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from rollbook_site.building import build_site
from tests.bench.first_sheet import spread
from tests.bench.site_speed import LINKS, PATIENCE_MS, Race
from tests.bench.slow_link import SlowLink
from tests.support.pages import wait_until_kept
from tests.support.server import zipped

RULES_PAGE = "death-shatter/rules/resolve/"
# Each time is that of the frame after the one in which the element was first laid out.
WATCH = """self.shownAt = {};
const watched = {
  rules: "article .rb-summary",
  builder: ".rb-first-step button",
  chosen: ".rb-first-step .rb-option--chosen",
  sheet: "rb-sheet .rb-pool",
};
const look = () => {
  for (const [name, selector] of Object.entries(watched)) {
    if (document.querySelector(selector)) requestAnimationFrame(() => (shownAt[name] ??= performance.now()));
  }
  requestAnimationFrame(look);
};
requestAnimationFrame(look);
addEventListener("click", () => (self.tappedAt = performance.now()), true);"""


def seconds_until(page, name):
    return page.wait_for_function(f"shownAt.{name}", polling=100, timeout=PATIENCE_MS).json_value() / 1000


def opened(context, url, name):
    page = context.new_page()
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    return page, seconds_until(page, name)


def one_run(race, link):
    server, times = SlowLink(race.site, *link), {}
    context = race.profile()
    times["First visit: a rules page"] = opened(context, server.url + RULES_PAGE, "rules")[1]
    context.close()

    context = race.profile()
    page, times["First visit: the builder's first step"] = opened(
        context, f"{server.url}death-shatter/build/", "builder"
    )
    for label, button, name in (
        ("a patron shows as chosen", "Omen Pact Psychics", "chosen"),
        ("a ready-made's sheet", "Wren", "sheet"),
    ):
        page.get_by_role("button", name=button).first.tap()
        times[f"First visit: {label}, from the tap"] = (
            seconds_until(page, name) - page.evaluate("tappedAt") / 1000
        )
        page.wait_for_timeout(700)
    page.wait_for_function("document.documentElement.dataset.engine === 'ready'", timeout=PATIENCE_MS)
    wait_until_kept(page, ".wasm", ".bin")
    # The first round puts both pages in the cache, as they are for a returning player.
    for _ in range(2):
        for label, address, name in (
            ("a rules page", RULES_PAGE, "rules"),
            ("the sheet", "death-shatter/sheet/", "sheet"),
        ):
            page.wait_for_timeout(2500)
            page.close()
            page, times[f"Returning: {label}"] = opened(context, server.url + address, name)
    context.close()
    server.shutdown()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(site := Path(scratch) / "site")
        for path in (path for path in site.rglob("*.*") if path.is_file()):
            zipped(path)
        race = Race(playwright, site, scratch)
        print("| Mbit/s | Measure | Seconds |\n|--:|---|--:|")
        for link in LINKS:
            results = [one_run(race, link) for _ in range(runs)]
            times = {label: [each[label] for each in results] for label in results[0]}
            for label, seconds in times.items():
                print(f"| {link[0]} | {label} | {spread(seconds)} |")
            ratio = median(times["Returning: the sheet"]) / median(times["Returning: a rules page"])
            print(f"| {link[0]} | The sheet against a rules page | {ratio:.2f} times |", flush=True)


if __name__ == "__main__":
    main()
