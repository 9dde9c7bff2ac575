"""`rollbook check`: validates the content, then reviews its design and what contradicts its changes."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from rollbook import RollbookError
from rollbook.rules.words import counted
from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_text, print_warning

if TYPE_CHECKING:
    from rollbook_site.content.loader import LoadedGame
    from rollbook_site.content.problems import Problem
    from rollbook_site.site.whole_site import Site

Note = dict[str, Any]

_HEADINGS = {
    "unlearnable": "Skills that no character can ever learn",
    "unreachable-dc": "DCs that no new character can meet",
    "steep-dc": "DCs that a character cannot meet on learning the skill",
    "untrue-automation": "Entries whose `automation` is not what the sheet does",
    "undefined-term": "Terms used but never defined",
    "illegal-ready-made": "Ready-made characters that are no longer legal",
    "outdated-ruling": "Warning: rulings that your changes may contradict",
    "outdated-sentence": "Warning: sentences that follow a ruling or a default which you have changed",
    "outdated-gap": "Warning: sentences that call unwritten what you have written",
    "outdated-name": "Warning: sentences that name what you have removed or renamed",
    "outdated-value": "Warning: sentences that give a value which you have changed",
    "outdated-ready-made": "Warning: ready-made characters that have lost something",
    "outdated-example": "Warning: worked examples that are left off their pages",
    "disagreeing-ties": "Warning: attacks and reactions that disagree about a tie",
    "words-only": "Reminder: a ruling is only words",
}
_LINE = "  {file}:{line}: {cause}"


def register(commands: Any) -> None:
    check = commands.add_parser("check", help="validate the content, and review its design")
    add_content_option(check)
    check.add_argument(
        "--all", action="store_true", help="in a project or with --content, review the built-in entries too"
    )
    check.add_argument("--strict", action="store_true", help="exit with 2 on any design note or warning")
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.set_defaults(run=_check)


def _check(arguments: argparse.Namespace) -> None:
    from rollbook_site.content.code_links import check_code_links
    from rollbook_site.project_file import find_project
    from rollbook_site.project_games import load_project_games
    from rollbook_site.review.contradictions import idle_agreements
    from rollbook_site.review.notes import contradiction_notes, design_notes, reminders
    from rollbook_site.site_loading import site_of

    warnings: list[Note] = []

    def warn(warning: "Problem") -> None:
        warnings.append(vars(warning))
        print_warning(warning)

    own, games = find_project(), load_project_games(packs=arguments.content, warn=warn)
    check_code_links(games)
    _render_changed_pages(site_of(games, own, arguments.content, warn), games)
    only_new = bool(own or arguments.content) and not arguments.all
    found = [note for game in games.values() for note in design_notes(game, only_new=only_new)]
    outdated = [note for game in games.values() for note in contradiction_notes(game)]
    for warning in (each for game in games.values() for each in idle_agreements(game)):
        warn(warning)
    warnings += outdated
    reminded = [note for game in games.values() for note in reminders(game)]
    if arguments.json:
        counts = {key: sum(1 for _ in game.book.entries()) for key, game in games.items()}
        report = {"entries": counts, "findings": found, "warnings": warnings}
        print_text(json.dumps(report | ({"reminders": reminded} if reminded else {})))
    else:
        print_text(
            *_listed([*found, *outdated, *reminded]),
            *(_summary(each, found, outdated) for each in games.values()),
        )
    refused = [
        counted(len(each), noun) for each, noun in ((found, "design note"), (warnings, "warning")) if each
    ]
    if arguments.strict and refused:
        raise RollbookError(f"--strict refuses {' and '.join(refused)}")


def _render_changed_pages(site: "Site", games: Mapping[str, "LoadedGame"]) -> None:
    """Renders each page that a project or a pack may have broken, so that what passes also builds."""
    whole = [key for key, game in games.items() if game.book.game.by_author or game.layers.is_reshaped]
    for page in site.pages.values():
        if page.game_id in whole or getattr(page.context.get("entry"), "is_changed", False):
            site.render(page)


def _listed(notes: Sequence[Note]) -> Iterator[str]:
    """The notes under their headings. A fix that several share is given once, after the last of them."""
    for kind, heading in _HEADINGS.items():
        if of_kind := [note for note in notes if note["kind"] == kind]:
            yield f"{heading} ({len(of_kind)})"
            for fix, sharing in groupby(of_kind, key=lambda note: note.get("fix")):
                yield from (_LINE.format(**note) for note in sharing)
                yield from [f"    Fix: {fix}"] if fix else ()
            yield ""


def _summary(game: "LoadedGame", found: Sequence[Note], outdated: Sequence[Note]) -> str:
    entries = [entry for _, entry in game.book.entries()]
    homebrew = sum(bool(entry.homebrew) for entry in entries)
    authors = sum(entry.is_changed for entry in entries) - homebrew
    whose = [
        f"{count} {word}" for count, word in ((authors, "by the author"), (homebrew, "homebrew")) if count
    ]
    notes, warnings = (sum(note["game"] == game.book.game.id for note in each) for each in (found, outdated))
    parts = [
        counted(len(entries), "entry", "entries") + (f" ({', '.join(whose)})" if whose else ""),
        "no problems",
        counted(notes, "design note"),
        *([counted(warnings, "warning")] if warnings else []),
    ]
    return f"{game.book.game.name}: {', '.join(parts)}"
