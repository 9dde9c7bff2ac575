"""Times the first roll and the engine's start against their peers, and a site with ten times the entries.

python -m tests.bench.site_speed [--runs 5] [--only dice|loading|scale]
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from rollbook_site.building import build_site
from tests.bench.peers import add_peers
from tests.bench.site_scale import measure_scale
from tests.bench.slow_link import SlowLink
from tests.support.chromium import PHONE, chromium_path
from tests.support.pages import wait_until_kept
from tests.support.server import SUB_PATH, zipped

LINKS = ((9, 170), (1.6, 150))
SKILL = "death-shatter/skills/shroud-claw/"
RACES = {"dice": (SKILL, "roller/"), "engine": ("roll/", "stock/")}
PATIENCE_MS = 180_000

# Every figure is read from the page's own clock, which starts with the navigation.
WATCH = """isTapping => {
  self.times = { shift: 0 };
  new PerformanceObserver(list => list.getEntries().forEach(({ value }) => (times.shift += value)))
    .observe({ type: "layout-shift", buffered: true });
  new MutationObserver(() => {
    if (document.documentElement.dataset.engine === "ready") times.engine ??= performance.now();
    if (document.querySelector("[data-roll-total]"))
      requestAnimationFrame(() => (times.dice ??= performance.now()));
    const button = () => document.querySelector("[data-roll]");
    if (isTapping && button()) {
      isTapping = false;
      // A finger can tap only what has been painted, which the frame after the next has been.
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => button().click())));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-engine"] });
}"""


def seconds_until(context, url, event):
    page = context.new_page()
    page.add_init_script(f"({WATCH})({str(event == 'dice').lower()})")
    page.goto(url, wait_until="commit")
    found = page.wait_for_function(f"self.times?.{event}", polling=100, timeout=PATIENCE_MS)
    return page, found.json_value() / 1000


class Race:
    def __init__(self, playwright, site, scratch):
        self.playwright, self.site, self.scratch = playwright, site, scratch

    def visit(self, link, address, event):
        """A new profile on disk. Gives the cold time, the bytes sent by then, and any warm time."""
        server = SlowLink(self.site, *link)
        context = self.profile()
        page, cold = seconds_until(context, server.url + address, event)
        sent, warm = sum(size for _, size in server.sent), None
        if event == "engine":
            if address == "roll/":
                wait_until_kept(page, ".wasm", ".bin")
            page.close()
            time.sleep(1)
            _, warm = seconds_until(context, server.url + address, event)
        context.close()
        server.shutdown()
        return cold, sent, warm

    def read(self, link):
        server, context = SlowLink(self.site, *link), self.profile()
        page = context.new_page()
        page.add_init_script(f"({WATCH})(false)")
        page.goto(server.url + SKILL, wait_until="networkidle")
        wait_until_kept(page, SKILL)
        shift = page.evaluate("times.shift")
        context.close()
        server.shutdown()
        return sum(size for _, size in server.sent), shift

    def profile(self):
        context = self.playwright.chromium.launch_persistent_context(
            tempfile.mkdtemp(dir=self.scratch), executable_path=chromium_path(self.playwright), **PHONE
        )
        # A browser that has only just started is busy with itself.
        context.pages[0].wait_for_timeout(1500)
        return context


def compare(name, ours, theirs):
    def spread(times):
        return f"{median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"

    print(
        f"  {name}: {spread(ours)} against {spread(theirs)}: {median(ours) / median(theirs):.2f}", flush=True
    )


def measure_loading(playwright, scratch, runs, events=("dice", "engine")):
    site = scratch / "site"
    build_site(site, f"https://example.org{SUB_PATH}")
    add_peers(site, scratch)
    for path in site.rglob("*.*"):
        if path.is_file():
            zipped(path)
    runtime = [*site.glob("assets/pyodide-*/*"), *site.glob("assets/rollbook/*.bin")]
    for path in (runtime := [*runtime, *site.glob("assets/rollbook/engine.*")]):
        print(f"  {path.name}: {len(zipped(path)):,} bytes")
    print(f"Runtime and engine, gzipped: {sum(len(zipped(path)) for path in runtime):,} bytes")

    race = Race(playwright, site, scratch)
    for link in LINKS:
        print(f"{link[0]} Mbit/s, {link[1]} ms; load average {os.getloadavg()[0]:.1f}")
        for event in events:
            pair = RACES[event]
            rounds = [[race.visit(link, address, event) for address in pair] for _ in range(runs)]
            ours, theirs = (list(zip(*side, strict=True)) for side in zip(*rounds, strict=True))
            compare(f"cold, to {event}", ours[0], theirs[0])
            if event == "engine":
                compare("warm, to engine", ours[2], theirs[2])
                print(f"  on the wire: {median(ours[1]):,.0f} bytes against {median(theirs[1]):,.0f}")
        sent, shift = map(median, zip(*(race.read(link) for _ in range(runs)), strict=True))
        print(f"  reading a skill: {sent:,.0f} bytes, layout shift {shift:.4f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", choices=("dice", "loading", "scale"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if arguments.only == "dice":
            measure_loading(playwright, Path(scratch), arguments.runs, ["dice"])
        for name, measure in (("loading", measure_loading), ("scale", measure_scale)):
            if arguments.only in (None, name):
                measure(playwright, Path(scratch), arguments.runs)


if __name__ == "__main__":
    main()
