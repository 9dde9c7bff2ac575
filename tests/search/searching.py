"""Runs the real searcher in Node, over the real index, with no browser and no site build."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rollbook_site.site.search_packing import packed

RUNNER = Path(__file__).with_name("run_searcher.mjs")


def index_of(site):
    return site.search_index


@contextmanager
def searcher(index):
    """Gives a function from a list of (query, game) to the hits of each."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "index.json")
        path.write_text(json.dumps(packed(index)), encoding="utf-8")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(["node", RUNNER, path], **pipes) as node:

            def search_all(queries):
                print(json.dumps(queries), file=node.stdin, flush=True)
                return json.loads(node.stdout.readline())

            yield search_all


def is_at(url, address):
    """Whether a hit is on that page. An address with an anchor, such as a ruling's, needs the anchor too."""
    (page, _, anchor), (wanted_page, _, wanted_anchor) = url.partition("#"), address.partition("#")
    return page.strip("/") == wanted_page.strip("/") and wanted_anchor in ("", anchor)


def misses(search_all, questions):
    """Each question whose first hit is not one of its `first`, with its hits."""
    games = [question["from"].strip("/") for question in questions]
    found = search_all([(question["typed"], game) for question, game in zip(questions, games, strict=True)])
    missed = []
    for question, game, hits in zip(questions, games, found, strict=True):
        # An address that ends in a slash is from the site's root, and any other is within the game.
        wanted = [each if each.endswith("/") else f"{game}/{each}" for each in question["first"]]
        if not (hits and any(is_at(hits[0]["url"], address) for address in wanted)):
            missed.append((question, hits))
    return missed
