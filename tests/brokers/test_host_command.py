"""`rollbook host`: what it serves, what it says, and how it ends."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from rollbook_site import building, project
from rollbook_site.cli import main
from tests.support.brokers import hosted, tiny_site
from tests.support.own_project import write_files
from tests.support.server import SUB_PATH


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def announced(*options, environment=None):
    """Gives the process, all that it says as it starts, and its port."""
    command = [sys.executable, "-m", "rollbook_site", "host", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, start_new_session=True, **pipes) as process:
        try:
            said = ""
            while "Ctrl-C" not in said:
                said += (line := process.stdout.readline())
                assert line, process.stderr.read()
            yield process, said, int(re.search(r"http://[\d.]+:(\d+)/", said)[1])
        finally:
            process.terminate()


def test_a_site_is_served_under_the_path_that_it_was_built_for(site):
    with hosted(site) as host:
        assert (host.url, host.relay) == (
            f"http://127.0.0.1:{host.port}{SUB_PATH}",
            f"ws://127.0.0.1:{host.port}/relay",
        )
        types = {
            "roll/index.html": "text/html;charset=utf-8",
            "assets/pyodide-*/*.wasm": "application/wasm",
            "assets/pyodide-*/*.mjs": "text/javascript",
            "assets/app.webmanifest": "application/manifest+json",
            "assets/rollbook/library.*.bin": "application/octet-stream",
        }
        for pattern, wanted in types.items():
            file = next(site.glob(pattern))
            address = file.relative_to(site).as_posix().removesuffix("index.html")
            status, headers, body = get(host.port, SUB_PATH + address)
            assert (status, headers["Content-Type"], body == file.read_bytes()) == (200, wanted, True)
        moves = {"/": SUB_PATH, SUB_PATH[:-1]: SUB_PATH, f"{SUB_PATH}roll?d=1": f"{SUB_PATH}roll/?d=1"}
        assert {path: get(host.port, path)[1]["Location"] for path in moves} == moves
        for path in (f"{SUB_PATH}nowhere/", "/roll/"):
            assert get(host.port, path)[::2] == (404, (site / "404.html").read_bytes())
        _, headers, body = get(host.port, f"{SUB_PATH}relay.json")
        assert (headers["Cache-Control"], json.loads(body)) == ("no-store", {"relay": "/relay"})
        port = host.port
        host.stop()
        assert not is_listening(port)
        host.start()
        assert get(port, SUB_PATH)[0] == 200


def test_by_default_it_says_how_to_let_the_room_in_and_serves_only_the_site(tmp_path):
    write_files(tmp_path, {"my site/.git/config": "Secret", "outside.txt": "Secret"})
    site = tiny_site(tmp_path / "my site")
    with announced("--site", site, "--address", "localhost:0") as (process, said, port):
        assert "Only this machine can reach" in said
        assert f"\n  rollbook host --address 0.0.0.0:{port} --site '{site}'\n" in said
        for path in ("/.git/config", "/%2egit/config", "/../outside.txt", "/%2e%2e%2foutside.txt", "//x"):
            assert get(port, path)[::2] == (404, b"Missing")
        assert get(port, "/%zz")[0] == 400
        assert get(port, "/", Range="bytes=3-1")[::2] == (200, b"Home")
        # A terminal sends Ctrl-C to the whole group.
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=30), process.returncode) == (("", ""), 0)
    assert not is_listening(port)


def interface(address):
    return [{"address": address, "family": "IPv4", "internal": address == "127.0.0.1"}]


def test_open_to_the_room_it_warns_and_gives_phones_the_home_networks_address(tmp_path):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.5"}
    environment = os.environ | {
        "PYTHONUTF8": "1",
        "NODE_OPTIONS": f'--require "{Path(__file__).with_name("pretend_network.cjs")}"',
        "INTERFACES": json.dumps({name: interface(address) for name, address in addresses.items()}),
    }
    options = ("--site", tiny_site(tmp_path), "--address", "0.0.0.0:0")
    with announced(*options, environment=environment) as (process, said, port):
        url = f"http://192.168.1.5:{port}/"
        assert said.startswith("Anyone on this machine's networks can open the site")
        assert f"On a phone, open {url} " in said
        assert f"It is also at http://169.254.3.4:{port}/, http://172.17.0.1:{port}/\n" in said
        draw = f"import('uqr').then(uqr => console.log(uqr.renderUnicodeCompact('{url}', {{border: 4}})))"
        assert subprocess.check_output(["node", "-e", draw], cwd=project.ROOT, encoding="utf-8") in said
        assert json.loads(get(port, "/relay.json")[2]) == {"relay": "/relay", "site": url}
        # Node shares this standard error, which therefore ends only once Node has gone too.
        process.kill()
        assert process.communicate(timeout=30) == ("", "")
    assert not is_listening(port)


def test_it_builds_the_project_and_sigterm_removes_that_build(tmp_path, monkeypatch, capsys):
    write_files(tmp_path, {"rollbook.yaml": "title: Thursday\ngames: [qstar]"})
    builds = []

    def build_until_stopped(out, site_url, packs, own):
        write_files(out, {"index.html": "Home"})
        builds.append((out, packs, own.title))
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(building, "build_site", build_until_stopped)
    assert main(["host", "--project", str(tmp_path), "--content", "ours", "--address", "127.0.0.1:0"]) == 0
    ((out, packs, title),) = builds
    assert (out.exists(), packs, title) == (False, [Path("ours")], "Thursday")
    assert capsys.readouterr().err.startswith("Building the site")


def test_a_port_in_use_is_refused_before_the_build(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert main(["host", "--address", address]) == 2
    assert capsys.readouterr().err.startswith(f"cannot listen on {address}: another program is using")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(
            (["--address", text], "--address needs an IP address and a port")
            for text in ("8000", ":8000", "127.0.0.1", "127.0.0.1:65536", "127.0.0.1:-1", "laptop:8000")
        ),
        (["--site", "gone"], "--site gone: there is no such folder"),
        (["--site", "."], "--site .: this is not a built site"),
        (["--site", ".", "--content", "ours"], "give --content to `rollbook build`"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(options, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["host", *options]) == 2
    assert cause in capsys.readouterr().err
