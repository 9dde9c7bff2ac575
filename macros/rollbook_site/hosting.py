"""Runs `web/host/host.mjs`, which serves a built site together with an MQTT broker."""

import json
import posixpath
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path

from rollbook import RollbookError
from rollbook_site.bundle import node_script
from rollbook_site.plugin import MARKER

# Aedes imports JSON with a syntax that earlier versions lack.
NODE_NEEDED_TO_HOST = "20.10"

_LISTEN_ERRORS = {
    "EADDRINUSE": "another program is using that port; stop it, or choose another port with --address",
    "EADDRNOTAVAIL": "this machine does not have that address; 0.0.0.0 stands for all that it has",
    "EACCES": "you are not allowed to use that port; choose one above 1023, such as 8000",
}


@dataclass(frozen=True)
class Address:
    ip: IPv4Address | IPv6Address
    port: int

    def __str__(self) -> str:
        return f"[{self.ip}]:{self.port}" if self.ip.version == 6 else f"{self.ip}:{self.port}"


@dataclass(frozen=True, kw_only=True)
class Host:
    """A running host. `url` and `relay` are for this machine, and `site` and its `qr` code are for phones.

    `others` holds the site's addresses on this machine's other networks.
    """

    process: "subprocess.Popen[bytes]"
    port: int
    url: str
    relay: str
    others: list[str]
    site: str | None = None
    qr: str | None = None


def parse_address(text: str) -> Address:
    """Takes no host name but `localhost`, so that the address itself shows who can connect."""
    host, _, port = text.rpartition(":")
    try:
        if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
            raise ValueError(port)
        if host.startswith("[") and host.endswith("]"):
            return Address(IPv6Address(host[1:-1]), int(port))
        return Address(IPv4Address("127.0.0.1" if host == "localhost" else host), int(port))
    except ValueError:
        raise RollbookError(
            "--address needs an IP address and a port of up to 65535, such as 127.0.0.1:8000 for this "
            f"machine or 0.0.0.0:8000 for its network, not '{text[:80]}'"
        ) from None


def base_path(site: Path) -> str:
    """The path that a site was built for. Its 404 page works only there, since its links are absolute."""
    try:
        if not site.is_dir():
            raise RollbookError(f"--site {site}: there is no such folder")
        if not (site / MARKER).is_file():
            raise RollbookError(f"--site {site}: this is not a built site; `rollbook build` makes one")
        root = re.search(rb'data-root="(/[^"]*)"', (site / "404.html").read_bytes())
    except OSError as error:
        raise RollbookError(f"{error.filename}: {error.strerror}") from None
    return posixpath.normpath(root[1].decode()).rstrip("/") + "/" if root else "/"


@contextmanager
def running_host(site: Path, base: str, address: Address) -> Iterator[Host]:
    """Listens until the block ends. The folder `site` need not exist yet."""
    script = node_script("web/host/host.mjs", "hosting", NODE_NEEDED_TO_HOST)
    command = [*script, str(site.resolve()), base, str(address.ip), str(address.port)]
    # Leaving this block closes Node's standard input, at which it exits.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        facts = json.loads(process.stdout.readline() or '{"error": "Node stopped as it started"}')
        if error := facts.get("error"):
            raise RollbookError(f"cannot listen on {address}: {_LISTEN_ERRORS.get(error, error)}")
        yield Host(process=process, **facts)
