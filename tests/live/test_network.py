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

        def play(name, seed=1):
            print(json.dumps([name, seed]), file=node.stdin, flush=True)
            seeds = count(seed * 10_000)
            while "request" in (line := json.loads(node.stdout.readline())):
                answer = engine.handle(json.dumps({**line["request"], "seed": next(seeds)}))
                print(answer, file=node.stdin, flush=True)
            if line["failure"]:
                pytest.fail(line["failure"], pytrace=False)

        yield play


@pytest.mark.parametrize("seed", range(1, 4))
def test_all_devices_end_equal_when_messages_are_dropped_repeated_and_reordered(run, seed):
    run(SCENARIOS[0], seed)


@pytest.mark.parametrize("name", SCENARIOS[1:])
def test_scenario(run, name):
    run(name)
