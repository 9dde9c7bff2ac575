"""`rollbook check`: validates the content, then reviews its design."""

import argparse
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rollbook import RollbookError
from rollbook.rules.words import counted
from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_text, print_warning

if TYPE_CHECKING:
    from rollbook_site.content.loader import LoadedGame
    from rollbook_site.content.problems import Problem

_HEADINGS = {
    "unlearnable": "Skills that no character can ever learn",
    "unreachable-dc": "DCs that no new character can meet",
    "steep-dc": "DCs that a character cannot meet on learning the skill",
    "untrue-automation": "Entries whose `automation` is not what the sheet does",
    "undefined-term": "Terms used but never defined",
    "illegal-ready-made": "Ready-made characters that are no longer legal",
}


def register(commands: Any) -> None:
    check = commands.add_parser("check", help="validate the content, and review its design")
    add_content_option(check)
    check.add_argument("--all", action="store_true", help="with --content, review the book's own entries too")
    check.add_argument("--strict", action="store_true", help="exit with 2 on any design note or warning")
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.set_defaults(run=_check)


def _check(arguments: argparse.Namespace) -> None:
    from rollbook_site import project
    from rollbook_site.content.code_links import check_code_links
    from rollbook_site.content.loader import load_games

    warnings: list[Problem] = []

    def warn(warning: "Problem") -> None:
        warnings.append(warning)
        print_warning(warning)

    games = load_games(project.CONTENT, packs=arguments.content, warn=warn)
    check_code_links(games)
    _render_homebrew_pages(games)
    found = [note for game in games.values() for note in _review(game)]
    if arguments.content and not arguments.all:
        in_book = {
            (note["file"], note["cause"])
            for game in load_games(project.CONTENT).values()
            for note in _review(game)
        }
        found = [note for note in found if (note["file"], note["cause"]) not in in_book]
    counts = {key: sum(1 for _ in game.book.entries()) for key, game in games.items()}
    if arguments.json:
        print_text(json.dumps({"entries": counts, "findings": found, "warnings": list(map(vars, warnings))}))
    else:
        for kind, heading in _HEADINGS.items():
            if lines := ["  {file}:{line}: {cause}".format(**note) for note in found if note["kind"] == kind]:
                print_text(f"{heading} ({len(lines)})", *lines, "")
        for key, game in games.items():
            homebrew = sum(bool(entry.homebrew) for _, entry in game.book.entries())
            notes = counted(sum(note["game"] == key for note in found), "design note")
            entries = f"{counts[key]} entries"
            if homebrew:
                entries += f" ({homebrew} homebrew)"
            print_text(f"{game.book.game.name}: {entries}, no problems, {notes}")
    refused = [
        counted(len(each), noun) for each, noun in ((found, "design note"), (warnings, "warning")) if each
    ]
    if arguments.strict and refused:
        raise RollbookError(f"--strict refuses {' and '.join(refused)}")


def _render_homebrew_pages(games: Mapping[str, "LoadedGame"]) -> None:
    """Renders each homebrew entry's page, so that a pack which passes the check also builds."""
    from rollbook_site.site.whole_site import Site

    site = Site({key: game.book for key, game in games.items() if game.book.game.packs})
    for page in site.pages.values():
        if getattr(page.context.get("entry"), "homebrew", ""):
            site.render(page)


def _review(game: "LoadedGame") -> list[dict[str, Any]]:
    from rollbook_site.review import findings

    return [
        {
            "kind": finding.kind,
            "game": game.book.game.id,
            "collection": finding.collection,
            "id": finding.entry_id,
            **vars(game.locate(finding)),
        }
        for finding in findings(game.book)
    ]
