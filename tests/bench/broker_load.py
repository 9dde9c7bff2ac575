"""Holds many simulated tables on one broker, on loopback, and prints a table for the manual. Needs Linux."""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path

from tests.support.brokers import hosted, mosquitto, self_signed, tiny_site

LOAD = Path(__file__).with_suffix(".mjs")
HEADING = (
    "| Broker | Delivered | Lost | Disconnected | Tap, p50 / p95 | Ping, p50 / p95 "
    "| Processor | Memory, idle / peak |\n|---|--:|--:|--:|--:|--:|--:|--:|"
)


def row(name, relay, pid, options, environment=None):
    command = ["node", LOAD, relay, *map(str, (pid, options.tables, options.seconds))]
    figures = json.loads(subprocess.check_output(command, env=environment))
    cells = [
        name,
        f"{figures['delivered']:,}",
        f"{figures['sent'] - figures['delivered']:,}",
        f"{figures['disconnected']:,}",
        *("{:.1f} / {:.1f} ms".format(*figures[kind]) for kind in ("tap", "ping")),
        f"{figures['cpuShare']:.1%}",
        f"{figures['idleMegabytes']:.0f} / {figures['peakMegabytes']:.0f} MB",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    # Mosquitto inherits this limit, and needs a file for each client.
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 8192)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(HEADING)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with hosted(tiny_site(folder)) as host:
            row("`rollbook host`", host.relay, host.node_pid(), options)
        with mosquitto() as broker:
            row("Mosquitto", broker.relay, broker.process.pid, options)
        environment = self_signed(folder)
        with mosquitto(folder) as broker:
            row("Mosquitto with TLS", broker.relay, broker.process.pid, options, environment)


if __name__ == "__main__":
    main()
