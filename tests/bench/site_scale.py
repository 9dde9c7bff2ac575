"""Builds and searches a site with ten times the entries. `site_speed.py` runs this."""

import json
import os
import shutil
import subprocess
import sys
from statistics import median

from rollbook_site import project
from rollbook_site.bundle import ensure_bundle
from rollbook_site.content.loader import load_content
from rollbook_site.content.yaml_file import read_yaml
from tests.support.chromium import chromium_path
from tests.support.server import SiteServer

TIMES = 10
# Other collections are closed sets, such as attributes, so these grow until the whole has.
OPEN_COLLECTIONS = {
    "death-shatter": ("skills", "conditions", "terms", "places", "rules"),
    "qstar": ("traits", "perks", "flaws", "conditions", "terms"),
    "skirmish": ("abilities", "conditions", "terms"),
}
QUERIES = (
    "d",
    "dodge",
    "dogde",
    "shroud cl",
    "bad luck",
    "how does karma work when I have bad luck",
    "zzzzqx",
    "damage",
)

BUILD = """import sys; from pathlib import Path; from rollbook_site import project, building
project.CONTENT = Path(sys.argv[1]); building.build_site(Path(sys.argv[2]))"""
SEARCH = """async queries => {
  const config = JSON.parse(document.getElementById("rb-config").textContent);
  const worker = new Worker(config.search), indexUrl = new URL(config.searchIndex, location).href;
  const timed = text => new Promise(resolve => {
    const start = performance.now();
    worker.onmessage = () => resolve(performance.now() - start);
    worker.postMessage({ indexUrl, text, game: "death-shatter" });
  });
  const times = [await timed("first")];
  for (const text of queries) times.push(await timed(text));
  return times;
}"""


def entry_count(content):
    return sum(1 for book in load_content(content).values() for _ in book.entries())


def grow(content):
    """Adds renamed copies of entries, in turn, until there are TIMES as many. Links lead to the originals."""
    shutil.copytree(project.CONTENT, content)
    originals = [
        (path, entry)
        for game, names in OPEN_COLLECTIONS.items()
        for name in names
        for path in sorted([*content.glob(f"{game}/{name}.yaml"), *content.glob(f"{game}/{name}/*.yaml")])
        for entry in read_yaml(path, path.name).data
    ]
    for number in range(entry_count(content) * (TIMES - 1)):
        turn, at = divmod(number, len(originals))
        path, entry = originals[at]
        word = f"{'bcdfghjklmnpqrstvwxz'[turn]}ar"
        copy = {key: value for key, value in entry.items() if key not in ("aliases", "former_ids")}
        copy |= {"id": f"{entry['id']}-{word}", "name": f"{entry['name']} {word.title()}"}
        with path.open("a", encoding="utf-8") as file:
            file.write(f"\n- {json.dumps(copy, ensure_ascii=False)}\n")


def build_seconds(content, out):
    """Processor time, which other work on the machine disturbs less than the clock's."""
    start = os.times()
    subprocess.run([sys.executable, "-c", BUILD, content, out], check=True)
    end = os.times()
    seconds = end.children_user + end.children_system - start.children_user - start.children_system
    print(f"  {out.name}: {seconds:.1f} s", flush=True)
    return seconds


def measure_scale(playwright, scratch, runs):
    grow(scratch / "content")
    sizes = {scratch / "small": project.CONTENT, scratch / "large": scratch / "content"}
    # The first build may have the bundle to make.
    ensure_bundle()
    rounds = [[build_seconds(content, out) for out, content in sizes.items()] for _ in range(runs)]
    small, large = map(median, zip(*rounds, strict=True))
    counts = " and ".join(f"{entry_count(content):,}" for content in sizes.values())
    print(
        f"Building {counts} entries: {small:.1f} s and {large:.1f} s: {large / small:.1f} times", flush=True
    )
    measure_search(playwright, sizes)


def measure_search(playwright, sites):
    browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
    for out in sites:
        server, page = SiteServer(out), browser.new_page()
        page.goto(server.url, wait_until="networkidle")
        first, *times = map(median, zip(*(page.evaluate(SEARCH, QUERIES) for _ in range(5)), strict=True))
        print(
            f"Searching the {out.name} site: {median(times):.1f} ms, and {max(times):.1f} ms at worst, "
            f"'{QUERIES[times.index(max(times))]}'; {first:.0f} ms for the first, which builds the index"
        )
        server.shutdown()
