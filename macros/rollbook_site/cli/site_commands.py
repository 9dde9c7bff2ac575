"""`rollbook build`, `serve` and `new-pack`. They import MkDocs only when run, so that a roll stays quick."""

import argparse
import json
import shlex
from pathlib import Path
from typing import Any

from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_text


def register(commands: Any) -> None:
    build = commands.add_parser("build", help="build the site")
    build.add_argument(
        "--out", type=Path, metavar="DIR", help="default: site, in the project's folder or else here"
    )
    build.add_argument("--site-url", metavar="URL", help="where it will be published, with any sub-path")
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="serve the site, rebuilding it after each edit")
    serve.add_argument(
        "--address", default="127.0.0.1:8000", metavar="HOST:PORT", help="default: %(default)s"
    )
    serve.set_defaults(run=_serve)

    new_pack = commands.add_parser("new-pack", help="write a small homebrew pack to start from")
    new_pack.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    new_pack.set_defaults(run=_new_pack)

    for command in (build, serve):
        add_content_option(command)
    for command in (build, new_pack):
        command.add_argument("--json", action="store_true", help="print the result as JSON")


def _build(arguments: argparse.Namespace) -> None:
    from rollbook_site.building import build_site
    from rollbook_site.project_file import find_project

    own = find_project()
    out = arguments.out or (own.folder / "site" if own and own.folder != Path.cwd() else Path("site"))
    pages = build_site(out, arguments.site_url, arguments.content, own)
    result = {"out": str(out), "pages": pages}
    print_text(json.dumps(result) if arguments.json else f"Built {pages} pages in {out}")


def _serve(arguments: argparse.Namespace) -> None:
    from rollbook_site.building import serve_site
    from rollbook_site.project_file import find_project

    serve_site(arguments.address, arguments.content, find_project())


def _new_pack(arguments: argparse.Namespace) -> None:
    from rollbook_site.new_pack import write_pack

    files, folder = write_pack(arguments.folder), shlex.quote(str(arguments.folder))
    if arguments.json:
        print_text(json.dumps({"pack": str(arguments.folder), "files": files}))
        return
    print_text(
        f"Wrote a pack in {arguments.folder}. Edit its YAML, then:",
        f"  rollbook check --content {folder}",
        f"  rollbook serve --content {folder}",
    )
