"""`rollbook lookup`: an entry of the rules, in the terminal."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook import RollbookError
from rollbook.rules.words import joined
from rollbook_site.cli.options import add_verb
from rollbook_site.cli.output import print_text
from rollbook_site.cli.text_layout import wrapped

if TYPE_CHECKING:
    from rollbook.rules.content import Rulebook

MOST_MATCHES = 50
_LONGEST_GAME_NAME = 4

_EXAMPLES = """\
lookup death-shatter shroud claw
lookup qstar how do I heal
lookup skirmish actions/dash --json"""


def register(commands: Any) -> None:
    summary = "show an entry of the rules by its name, or the best matches for a few words"
    lookup = add_verb(commands, "lookup", summary, _EXAMPLES)
    lookup.usage = "%(prog)s [GAME] TEXT [--limit N] [--content DIR] [--project DIR] [--json]"
    about = "the game, which may be left out in a project that has only one, and then a name or a few words"
    lookup.add_argument("words", nargs="+", metavar="[GAME] TEXT", help=about)
    lookup.add_argument(
        "--limit", type=int, default=5, metavar="N", help="the most matches to list; default: 5"
    )
    lookup.set_defaults(run=_lookup)


def _lookup(arguments: argparse.Namespace) -> None:
    from rollbook_site.lookup.answers import answer
    from rollbook_site.lookup.matching import find_matches
    from rollbook_site.site.whole_site import Site

    if not 1 <= arguments.limit <= MOST_MATCHES:
        raise RollbookError(f"--limit runs from 1 to {MOST_MATCHES}")
    book, typed = _game_and_text(arguments.words, arguments.content)
    matches = find_matches(book, typed)[: arguments.limit]
    if not matches:
        raise RollbookError(f"nothing in {book.game.name} matches '{typed}'")
    site = Site({book.game.id: book})
    found = [answer(site, site.games[book.game.id], match) for match in matches]
    if arguments.json:
        print_text(json.dumps({"game": book.game.id, "query": typed, "matches": found}))
    else:
        print_text(*wrapped(_lines(typed, found)))


def _game_and_text(words: Sequence[str], packs: Sequence[Path]) -> tuple["Rulebook", str]:
    from rollbook.games import meant_game
    from rollbook_site import project_games
    from rollbook_site.cli.games import known_game, load_game
    from rollbook_site.lookup.matching import is_a_name

    sizes = range(min(len(words), _LONGEST_GAME_NAME), 0, -1)
    size = next((size for size in sizes if known_game(" ".join(words[:size]))), 0)
    is_only_game = len(project_games.project_game_ids()) == 1
    if not size and len(words) > 1 and (meant_game(words[0]) or not is_only_game):
        size = 1  # Loading it says that there is no such game, and names the nearest.
    book = load_game(" ".join(words[:size]) or None, packs)
    whole, rest = " ".join(words), " ".join(words[size:])
    # An entry's name may start with the game's own.
    if size and is_only_game and is_a_name(book, whole):
        return book, whole
    if not rest.strip():
        raise RollbookError(f"say what to look up in {book.game.name}: a name, or a few words")
    return book, rest


def _lines(typed: str, found: Sequence[dict[str, Any]]) -> Iterator[str]:
    best, *others = found
    if best["match"] != "name":
        how = "The nearest name is" if best["match"] == "near-name" else "The best match for those words is"
        yield from (f"Nothing is called '{typed}'. {how}:", "")
    yield _heading(best)
    if best["collection"] not in ("rulings", "settings"):
        yield best["summary"]
    if best["stat_line"]:
        yield from ("", *(f"  {row['label']}: {row['value']}" for row in best["stat_line"]))
    if best["text"]:
        yield from ("", *best["text"].splitlines())
    if best["rulings"]:
        yield from ("", f"Rulings: {', '.join(best['rulings'])}")
    if others:
        yield from ("", "Other matches:", *(f"  {_heading(each)}: {each['summary']}" for each in others))


def _heading(found: dict[str, Any]) -> str:
    about = joined(
        found["kind"], found["homebrew"] and "homebrew", f"{found['collection']}/{found['id']}", by=", "
    )
    return f"{found['name']} ({about})"
