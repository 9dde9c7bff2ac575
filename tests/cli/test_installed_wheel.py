"""`rollbook build` from the wheel, in a folder that is no checkout."""

import os
import subprocess
import sys

import pytest

from rollbook_site import project
from rollbook_site.bundle import NODE_NEEDED

pytestmark = pytest.mark.slow

# As on Windows, a file that is opened with no encoding named is then not read as UTF-8.
NOT_UTF_8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_the_wheel_builds_the_site_from_any_folder(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, project.ROOT],
        check=True,
        capture_output=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path / "lib", wheel],
        check=True,
    )
    environment = os.environ | {
        **NOT_UTF_8,
        "PYTHONPATH": str(tmp_path / "lib"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
    }
    command = [
        sys.executable,
        "-c",
        "from rollbook_site import cli, project; assert project.IS_INSTALLED; exit(cli.main())",
    ]
    subprocess.run([*command, "new-pack", "ours"], cwd=tmp_path, env=environment, check=True)
    command += ["build", "--content", "ours"]

    without_node = subprocess.run(
        command, cwd=tmp_path, env=environment | {"PATH": ""}, capture_output=True, text=True
    )
    assert (without_node.returncode, without_node.stderr) == (
        2,
        f"building needs Node {NODE_NEEDED} or later, and there is no `node` on PATH\n",
    )

    # An earlier build, to which a person has added files of their own.
    earlier = {
        "rollbook.json": "{}",
        "offline/files.json": '{"sizes": {"gone/": 1}}',
        "gone/index.html": "old",
    }
    added = {"CNAME": "rules.example.org", ".git/HEAD": "main", "assets/map.png": "map"}
    for name, text in (earlier | added).items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(text)
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    assert {name: (tmp_path / "site" / name).read_text() for name in added} == added
    assert not (tmp_path / "site/gone").exists()
    assert "Shroud Claw" in (tmp_path / "site/death-shatter/skills/shroud-claw/index.html").read_text(
        encoding="utf-8"
    )
    assert (tmp_path / "site/death-shatter/foes/wire-rat/index.html").exists()
    assert list(tmp_path.glob("site/assets/rollbook/library.*.bin"))
