"""Brokers on loopback: `rollbook host`, and Debian's Mosquitto as the manual sets it up."""

import getpass
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from rollbook_site.plugin import MARKER
from tests.support import manual

MOSQUITTO = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
PATIENCE_SECONDS = 30

needs_mosquitto = pytest.mark.needs("mosquitto", MOSQUITTO)


class _Broker:
    """After `stop`, `start` listens on the same port again."""

    process = None

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.communicate(timeout=PATIENCE_SECONDS)
            self.process = None


class Hosted(_Broker):
    def __init__(self, site_folder, port):
        self.site_folder, self.port = site_folder, port

    def start(self):
        options = ["--site", self.site_folder, "--address", f"127.0.0.1:{self.port}", "--json"]
        command = [sys.executable, "-m", "rollbook_site", "host", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        line = self.process.stdout.readline()
        assert line, "`rollbook host` did not start"
        facts = json.loads(line)
        self.url, self.relay, self.port = facts["url"], facts["relay"], urlsplit(facts["url"]).port

    def node_pid(self):
        """The process that does the serving. This needs Linux."""
        return int(Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text())


class Mosquitto(_Broker):
    def __init__(self, folder, certificates):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.relay = f"{'wss' if certificates else 'ws'}://127.0.0.1:{self.port}/mqtt"
        self.config, self.log = folder / "mosquitto.conf", folder / "log"
        blocks = {language: text for language, text in manual.blocks("brokers") if "rollbook" in text}
        (folder / "rollbook.json").write_text(blocks["json"])
        self.config.write_text(_on_loopback(blocks["conf"], self.port, folder, certificates))

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen([MOSQUITTO, "-c", self.config], stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not re.search(r"mosquitto version \S+ running", self.log.read_text()):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.02)


def _on_loopback(config, port, folder, certificates):
    """The manual's configuration, with only its address and its paths changed."""
    # Without `socket_domain`, Mosquitto 2.0's WebSocket listener ignores an IPv4 address.
    config, count = re.subn(r"(?m)^listener \d+$", f"listener {port} 127.0.0.1\nsocket_domain ipv4", config)
    assert count == 1
    if certificates:
        config = config.replace("/etc/mosquitto/certs", str(certificates))
    else:
        config = re.sub(r"(?m)^(cert|key)file .*\n", "", config)
    plugin = next(Path("/usr/lib").glob("*/mosquitto_dynamic_security.so"))
    config = re.sub(r"(?m)^plugin .*", f"plugin {plugin}", config)
    config = re.sub(r"/(etc|run)/mosquitto", str(folder), config)
    # Started by root, it would become a user who cannot read these files.
    return f"user {getpass.getuser()}\n{config}"


@contextmanager
def _running(broker):
    try:
        broker.start()
        yield broker
    finally:
        broker.stop()


def hosted(site_folder, port=0):
    """Runs `rollbook host --site`. `url` is the site's root, with any sub-path, and `relay` is its broker."""
    return _running(Hosted(site_folder, port))


@contextmanager
def mosquitto(certificates=None):
    """Mark a test that uses this `@needs_mosquitto`. For TLS, give a folder that `self_signed` filled."""
    with tempfile.TemporaryDirectory() as folder, _running(Mosquitto(Path(folder), certificates)) as broker:
        yield broker


def self_signed(folder):
    """Writes a certificate for 127.0.0.1 and its key. Gives the environment in which Node trusts it."""
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 "
        "-addext subjectAltName=IP:127.0.0.1 -out fullchain.pem -keyout privkey.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return os.environ | {"NODE_EXTRA_CA_CERTS": str(folder / "fullchain.pem")}


def tiny_site(folder):
    """The least that `rollbook host --site` takes, for when only its broker matters."""
    for name, text in {MARKER: "{}", "index.html": "Home", "404.html": "Missing"}.items():
        (folder / name).write_text(text)
    return folder
