"""Prints the tables of docs/manual/dice-speed.md, and exits 1 if a target is missed."""

import argparse
import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from statistics import geometric_mean

import dice_race

HERE = Path(__file__).resolve().parent
TARGET = 25


def in_pyodide(samples):
    folders = [HERE, HERE.parents[1] / "engine", sysconfig.get_path("purelib")]
    command = ["node", HERE / "dice_pyodide.mjs", str(samples), *folders]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def report(name, result):
    print(f"\n{name} (Python {result['python']})\n")
    print("| Roll | Rollbook, ms | icepool, ms | Times as fast |\n|---|--:|--:|--:|")
    ratios = []
    for text, (ours, theirs) in result["odds"].items():
        ratios.append(theirs / ours)
        print(f"| `{text}` | {ours * 1e3:.2f} | {theirs * 1e3:.2f} | {ratios[-1]:.1f} |")
    print(f"| Geometric mean | | | **{geometric_mean(ratios):.1f}** |")
    ours, theirs, ours_again, theirs_again = (seconds * 1e6 for seconds in result["rolls"])
    print(f"\n{dice_race.ROLL}, parsed afresh: Rollbook {ours:.0f} µs, d20 {theirs:.0f} µs")
    print(f"{dice_race.ROLL}, repeated: Rollbook {ours_again:.0f} µs, d20 {theirs_again:.0f} µs")
    rolls_keep_up = ours <= theirs and ours_again <= theirs_again
    return geometric_mean(ratios) >= TARGET and min(ratios) >= 1 and rolls_keep_up


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=7)
    samples = parser.parse_args().samples
    native, browser = json.loads(dice_race.race(samples)), json.loads(in_pyodide(samples))
    assert native["seeded"] == browser["seeded"], "a seed must give the same faces everywhere"
    return 0 if all([report("CPython", native), report("Pyodide", browser)]) else 1


if __name__ == "__main__":
    sys.exit(main())
