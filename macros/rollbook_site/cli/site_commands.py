"""`rollbook build` and `serve`. They import MkDocs only when run, so that a roll stays quick."""

import argparse
import json
from pathlib import Path
from typing import Any

from rollbook_site.cli import new_pack_command
from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_text


def register(commands: Any) -> None:
    build = commands.add_parser("build", help="build the site")
    build.add_argument(
        "--out", type=Path, metavar="DIR", help="default: site, in the project's folder or else here"
    )
    build.add_argument("--site-url", metavar="URL", help="where it will be published, with any sub-path")
    build.add_argument(
        "--relay", metavar="URL", help="the MQTT broker for live tables, as wss://...; default: the project's"
    )
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="serve the site, rebuilding it after each edit")
    serve.add_argument(
        "--address", default="127.0.0.1:8000", metavar="HOST:PORT", help="default: %(default)s"
    )
    serve.set_defaults(run=_serve)

    new_pack_command.register(commands)

    for command in (build, serve):
        add_content_option(command)
    build.add_argument("--json", action="store_true", help="print the result as JSON")


def _build(arguments: argparse.Namespace) -> None:
    from rollbook_site.building import build_site
    from rollbook_site.project_file import find_project

    own = find_project()
    out = arguments.out or (own.folder / "site" if own and own.folder != Path.cwd() else Path("site"))
    pages = build_site(out, arguments.site_url, arguments.content, own, arguments.relay)
    result = {"out": str(out), "pages": pages}
    print_text(json.dumps(result) if arguments.json else f"Built {pages} pages in {out}")


def _serve(arguments: argparse.Namespace) -> None:
    from rollbook_site.building import serve_site
    from rollbook_site.project_file import find_project

    serve_site(arguments.address, arguments.content, find_project())
