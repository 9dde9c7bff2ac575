"""The page's two ends of a live table, run in Node against the real engine. `scenarios.mjs` has the steps."""

import json
import re
import subprocess
from itertools import count
from pathlib import Path

import pytest

pytestmark = pytest.mark.xdist_group("live-network")

SCRIPT = Path(__file__).with_name("scenarios.mjs")
SCENARIOS = re.findall(r'^  async "(.+)"\(', SCRIPT.read_text("utf-8"), re.MULTILINE)


@pytest.fixture(scope="module")
def run(engine):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", SCRIPT], **pipes) as node:

        def failure_of(name, seed=1):
            print(json.dumps([name, seed]), file=node.stdin, flush=True)
            for number in count(seed * 10_000):
                line = json.loads(node.stdout.readline())
                if "failure" in line:
                    return line["failure"]
                print(
                    engine.handle(json.dumps({**line["request"], "seed": number})),
                    file=node.stdin,
                    flush=True,
                )

        yield failure_of


@pytest.mark.parametrize("seed", range(1, 4))
def test_all_devices_end_equal_when_messages_are_dropped_repeated_and_reordered(run, seed):
    assert run(SCENARIOS[0], seed) == ""


@pytest.mark.parametrize("name", SCENARIOS[1:])
def test_scenario(run, name):
    assert run(name) == ""
