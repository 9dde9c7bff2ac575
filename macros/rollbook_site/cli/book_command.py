"""`rollbook book`. It imports Typst only when run, so that a roll stays quick."""

import argparse
import json
from pathlib import Path
from typing import Any

from rollbook.rules.words import counted
from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_text, print_warning
from rollbook_site.cli.output_files import check_destination, write_whole

_PAPERS = {"a4": "A4", "letter": "Letter"}


def register(commands: Any) -> None:
    book = commands.add_parser(
        "book",
        help="make a game's rulebook as a PDF",
        description="Make a game's rulebook as a PDF, with contents, an index and a blank character sheet.",
    )
    book.add_argument("game", nargs="?", metavar="GAME", help="may be left out in a project with one game")
    book.add_argument("--out", type=Path, metavar="FILE.pdf", help="default: the game's id, as in qstar.pdf")
    book.add_argument("--paper", type=str.lower, choices=_PAPERS, default="a4", help="default: %(default)s")
    add_content_option(book)
    book.add_argument("--json", action="store_true", help="print the result as JSON")
    book.set_defaults(run=_book)


def _book(arguments: argparse.Namespace) -> None:
    from rollbook_site.book.making import make_book
    from rollbook_site.cli.games import game_id
    from rollbook_site.project_file import find_project
    from rollbook_site.project_games import load_project_games
    from rollbook_site.site_loading import site_of

    warnings: list[str] = []

    def warn(warning: object) -> None:
        warnings.append(str(warning))
        print_warning(warning)

    key, own = game_id(arguments.game), find_project()
    out: Path = arguments.out or Path(f"{key}.pdf")
    check_destination(out, "book.pdf", "the book is a PDF")
    games = load_project_games(only=key, packs=arguments.content, warn=warn)
    site = site_of(games, own, arguments.content, warn)
    book = make_book(site, key, arguments.paper, warn)
    write_whole(out, book.pdf)
    if arguments.json:
        result = {"game": key, "out": str(out), "paper": arguments.paper, "pages": book.pages}
        print_text(json.dumps({**result, "warnings": warnings}))
    else:
        name, paper = games[key].book.game.name, _PAPERS[arguments.paper]
        print_text(f"Wrote {out}: {name}, {counted(book.pages, 'page')} of {paper}")
