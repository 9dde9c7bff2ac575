"""`rollbook serve` follows a pack as it is saved."""

import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest

pytestmark = pytest.mark.slow

PATIENCE_SECONDS = 180
WITH_CONTENT = """import pathlib, sys
from rollbook_site import cli, project
project.CONTENT = pathlib.Path(sys.argv[1])
exit(cli.main(sys.argv[2:]))"""


def eventually(holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(URLError, OSError):
            if holds():
                return True
        time.sleep(0.2)
    return False


def test_an_edit_shows_and_a_mistake_keeps_the_last_good_site(tmp_path, one_game):
    terms, log = tmp_path / "pack/terms.yaml", tmp_path / "log"
    terms.parent.mkdir()
    terms.write_text("- {name: Bilge, summary: First words.}")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def page():
        with build_opener(ProxyHandler({})).open(
            f"http://{address}/death-shatter/terms/bilge/", timeout=20
        ) as answer:
            return answer.read().decode()

    command = [
        sys.executable,
        "-c",
        WITH_CONTENT,
        one_game,
        "serve",
        "--content",
        "pack",
        "--address",
        address,
    ]
    with log.open("w") as output, subprocess.Popen(command, cwd=tmp_path, stderr=output) as server:
        try:
            assert eventually(lambda: "First words." in page())
            assert "livereload" in page()
            terms.write_text("- {name: Bilge, sumary: Oops.}")
            assert eventually(lambda: "pack/terms.yaml:1: there is no field 'sumary'" in log.read_text())
            assert "First words." in page()
            terms.write_text("- {name: Bilge, summary: Second words.}")
            assert eventually(lambda: "Second words." in page())
        finally:
            server.terminate()
    assert "Traceback" not in log.read_text()
