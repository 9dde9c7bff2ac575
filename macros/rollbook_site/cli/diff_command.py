"""`rollbook diff`: what has changed in the rules between two editions."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rollbook import RollbookError
from rollbook_site.cli.options import add_verb
from rollbook_site.cli.output import print_text

if TYPE_CHECKING:
    from rollbook_site.editions.changes import GameChanges
    from rollbook_site.editions.reading import Edition

_EXAMPLES = """\
diff editions/first.json               what this project has changed since that edition
diff old-site new-site                 two built sites
diff built-in my-pack                  what a homebrew pack changes
diff built-in --game death-shatter     what this project changes in a built-in game"""


def register(commands: Any) -> None:
    diff = add_verb(commands, "diff", "list what has changed in the rules between two editions", _EXAMPLES)
    about = "a project's folder, a built site, a published api/v1/<game>.json, a pack, or the word built-in"
    diff.add_argument("old", metavar="OLD", help=about)
    about = "any of the same; default: the project that you are in. --content adds its packs to this side"
    diff.add_argument("new", nargs="?", metavar="NEW", help=about)
    diff.add_argument("--game", metavar="GAME", help="compare only this game")
    diff.set_defaults(run=_diff)


def _diff(arguments: argparse.Namespace) -> None:
    from rollbook.games import meant_game
    from rollbook.rules.names import slug
    from rollbook_site.editions.compare import compare_editions
    from rollbook_site.editions.reading import read_edition

    only = arguments.game and (meant_game(arguments.game) or slug(arguments.game))
    old = read_edition(arguments.old, only=only)
    wanted = next(iter(old.games)) if old.is_partial and len(old.games) == 1 else only
    new = read_edition(arguments.new, arguments.content, wanted)
    games = compare_editions(*(_narrowed(each, only) for each in (old, new)))
    if arguments.json:
        print_text(json.dumps({"games": [_as_json(game) for game in games]}))
    else:
        print_text("\n\n".join("\n".join(_lines(game)) for game in games))


def _narrowed(edition: "Edition", game: str | None) -> "Edition":
    if game and game not in edition.games:
        held = f"; it holds {', '.join(edition.games)}" if edition.games else ""
        raise RollbookError(f"{edition.name} has no game '{game[:40]}'{held}")
    return replace(edition, games={game: edition.games[game]}) if game else edition


def _lines(game: "GameChanges") -> Iterator[str]:
    yield f"{game.name}: {game.summary}"
    yield from game.notes
    for group in game.groups:
        yield from ("", group.heading)
        # A name may not start a line of its own.
        lines = (f"{each.name}: {change.text}" for each in group.subjects for change in each.changes)
        yield from (f"  {' '.join(line.split())}" for line in lines)


def _as_json(game: "GameChanges") -> dict[str, Any]:
    from rollbook_site.site.addresses import link_url

    changes = [
        {
            "group": group.heading,
            "name": subject.name,
            "status": subject.status,
            "url": link_url(game.id, subject.address) if subject.address else None,
            "text": change.text,
            **vars(change),
        }
        for group in game.groups
        for subject in group.subjects
        for change in subject.changes
    ]
    about = {"id": game.id, "name": game.name, "status": game.status, "summary": game.summary}
    return {**about, "notes": game.notes, "changes": changes}
