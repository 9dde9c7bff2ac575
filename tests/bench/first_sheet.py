"""Compares built sites by the time from a link to the engine's first answer on a sheet.

python -m tests.bench.first_sheet SITE [SITE...] [--runs 5]
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.site_speed import LINKS, PATIENCE_MS, Race
from tests.bench.slow_link import SlowLink
from tests.support.pages import wait_until_kept
from tests.support.server import zipped

WATCH = """setInterval(() => {
  if (document.querySelector("rb-sheet")?.screen?.query.answer) self.sheetAt ??= performance.now();
}, 5)"""


def seconds_to_the_sheet(context, url, *buttons):
    page = context.new_page()
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    for name in buttons:
        page.get_by_role("button", name=name).tap(timeout=PATIENCE_MS)
    return page, page.wait_for_function("self.sheetAt", polling=100, timeout=PATIENCE_MS).json_value() / 1000


def cold_and_warm(race, link):
    server, context = SlowLink(race.site, *link), race.profile()
    page, cold = seconds_to_the_sheet(context, f"{server.url}death-shatter/build/", "Moth")
    wait_until_kept(page, ".wasm", ".bin")
    page.close()
    time.sleep(1)
    page, warm = seconds_to_the_sheet(context, f"{server.url}death-shatter/sheet/")
    context.close()
    server.shutdown()
    return cold, warm


def spread(times):
    return f"{median(times):.2f} ({min(times):.2f}–{max(times):.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sites", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    for path in (path for site in arguments.sites for path in site.rglob("*.*") if path.is_file()):
        zipped(path)
    print("| Site | Mbit/s | Cold, s | Warm, s |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        races = [Race(playwright, site, scratch) for site in arguments.sites]
        for link in LINKS:
            # The sites take turns, so that a busy moment falls on all of them.
            rounds = [[cold_and_warm(race, link) for race in races] for _ in range(arguments.runs)]
            for race, runs in zip(races, zip(*rounds, strict=True), strict=True):
                cold, warm = map(spread, zip(*runs, strict=True))
                print(f"| {race.site.name} | {link[0]} | {cold} | {warm} |", flush=True)


if __name__ == "__main__":
    main()
