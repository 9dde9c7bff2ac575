"""Prints the game, address and place of every scenario as JSON: `python -m tests.scenarios.collect`."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

# A test that need not run or pass shows nothing about its entry.
EXCUSES = ("skip", "skipif", "xfail")


class Collector:
    def __init__(self):
        self.found = set()

    def pytest_itemcollected(self, item):
        if not any(item.get_closest_marker(name) for name in EXCUSES):
            for marker in item.iter_markers("scenario"):
                game, *addresses = marker.args
                self.found |= {(game, address, marker.kwargs["at"]) for address in addresses}


if __name__ == "__main__":
    collector = Collector()
    with redirect_stdout(sys.stderr):
        status = pytest.main([str(Path(__file__).parent), "--collect-only", "-qq"], plugins=[collector])
    print(json.dumps(sorted(collector.found)))
    sys.exit(status)
