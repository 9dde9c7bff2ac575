"""`rollbook host`. It imports MkDocs only when run, so that --help stays quick."""

import argparse
import json
import shlex
import signal
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook import RollbookError
from rollbook_site.cli.options import add_content_option, add_json_option
from rollbook_site.cli.output import print_error, print_text, print_warning

if TYPE_CHECKING:
    from rollbook_site.hosting import Host

_OPEN_TO_NETWORK = "Anyone on this machine's networks can open the site and use its broker."
# A light terminal would show the QR code in negative, which not every phone can read.
_WHITE_ON_BLACK = "97;40"


def register(commands: Any) -> None:
    host = commands.add_parser("host", help="serve the site with a broker, for a live table in one room")
    host.add_argument(
        "--address",
        default="127.0.0.1:8000",
        metavar="HOST:PORT",
        help="default: %(default)s, which only this machine can reach; 0.0.0.0:8000 opens it to the network",
    )
    host.add_argument("--site", type=Path, metavar="DIR", help="serve this built site, and build nothing")
    add_content_option(host)
    add_json_option(host)
    host.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.site and arguments.content:
        raise RollbookError("--site serves a site as it was built, so give --content to `rollbook build`")
    # SIGTERM then ends it as Ctrl-C does, which removes the temporary site.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            if arguments.site:
                _host(arguments, arguments.site)
            else:
                with tempfile.TemporaryDirectory(prefix="rollbook-host-") as scratch:
                    _host(arguments, Path(scratch) / "site")
    finally:
        signal.signal(signal.SIGTERM, previous)


def _host(arguments: argparse.Namespace, site: Path) -> None:
    from rollbook_site.building import build_site
    from rollbook_site.hosting import base_path, parse_address, running_host
    from rollbook_site.project_file import find_project

    address = parse_address(arguments.address)
    base = base_path(site) if arguments.site else "/"
    # It listens first, so that a port that is in use is reported before the slow build.
    with running_host(site, base, address) as host:
        if not arguments.site:
            own = find_project()
            print_error(
                "Building the site, which can take a minute or two. "
                "To skip this, run `rollbook build` once and add `--site site`."
            )
            build_site(site, None, arguments.content, own)
        if arguments.json:
            if not address.ip.is_loopback:
                print_warning(_OPEN_TO_NETWORK)
            print_text(json.dumps({"url": host.url, "relay": host.relay, "site": host.site}))
        elif address.ip.is_loopback:
            _announce_to_this_machine(host, arguments)
        else:
            _announce_to_the_room(host)
        status = host.process.wait()
    raise RollbookError(f"the host stopped, because Node exited with status {status}")


def _announce_to_this_machine(host: "Host", arguments: argparse.Namespace) -> None:
    command = ["rollbook", "host", "--address", f"0.0.0.0:{host.port}"]
    for option in ("project", "site"):
        if folder := getattr(arguments, option, None):
            command += [f"--{option}", str(folder)]
    for pack in arguments.content:
        command += ["--content", str(pack)]
    print_text(
        f"The site is at {host.url} and its broker is at {host.relay}",
        "Only this machine can reach them. To let in the phones on your network, run:",
        f"  {shlex.join(command)}",
        "Press Ctrl-C to stop.",
    )


def _announce_to_the_room(host: "Host") -> None:
    print_text(_OPEN_TO_NETWORK, f"On this machine, open {host.url}")
    if host.qr:
        print_text(f"On a phone, open {host.site} or scan this code:")
        print_text(host.qr, style=_WHITE_ON_BLACK)
    else:
        print_text(
            "This machine is on no network yet, so phones cannot reach it. Join one, or start a hotspot."
        )
    if host.others:
        print_text(
            f"It is also at {', '.join(host.others)}",
            "If the phones are on one of those networks, give its address to --address.",
        )
    print_text("Press Ctrl-C to stop.")
