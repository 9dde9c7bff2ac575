"""Times `rollbook build` for small projects once the runtime is cached, and exits 1 if one takes 10 seconds.

python -m tests.bench.small_site [--runs 5]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image

from rollbook_site import project
from tests.support.own_project import write_files

TARGET_SECONDS = 10
PHOTOS = 5
PHOTO_SIZE = (4000, 3000)


def rollbook(*arguments):
    """The seconds that a command takes by the clock, and on the processor."""
    start, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, "-m", "rollbook_site", *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])


def add_new_photos(folder):
    """Noise is random, so the cache has never seen these."""
    (folder / "pictures").mkdir(exist_ok=True)
    for number in range(PHOTOS):
        channels = [Image.effect_noise((400, 300), 60).resize(PHOTO_SIZE) for _ in "rgb"]
        Image.merge("RGB", channels).save(folder / f"pictures/{number}.jpg", comment=os.urandom(8).hex())
    pictures = ", ".join(f"{{file: {number}.jpg, alt: Noise}}" for number in range(PHOTOS))
    entry = f"- {{name: Album, summary: Photos., pictures: [{pictures}]}}"
    write_files(folder, {f"content/{folder.name}/terms/album.yaml": entry})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs, slowest = parser.parse_args().runs, 0
    print("| Project | Pages | Clock | Processor |\n|---|--:|--:|--:|")

    def measure(name, folder, before_each=lambda _folder: None):
        nonlocal slowest
        times = []
        for _ in range(runs):
            before_each(folder)
            times.append(rollbook("build", "--project", folder))
        clock, processor = map(median, zip(*times, strict=True))
        pages = len(list(folder.glob("site/**/index.html")))
        print(f"| {name} | {pages} | {clock:.1f} s | {processor:.1f} s |", flush=True)
        slowest = max(slowest, clock)

    with tempfile.TemporaryDirectory() as scratch:
        starter = Path(scratch, "starter")
        rollbook("new-game", starter)
        # This one fills the runtime's cache.
        rollbook("build", "--project", starter)
        measure("The game that `new-game` writes", starter)
        measure(f"With {PHOTOS} new photos of 12 megapixels", starter, add_new_photos)
        measure("With those photos again", starter)
        for example in sorted(path.parent for path in project.ROOT.glob("examples/games/*/rollbook.yaml")):
            measure(f"The example `{example.name}`", shutil.copytree(example, Path(scratch, example.name)))
        skirmish = write_files(Path(scratch, "built-in"), {"rollbook.yaml": "title: A\ngames: [skirmish]"})
        measure("Skirmish alone", skirmish)
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
