"""`rollbook rate`: measures the threat of each listed foe, and keeps it with the game's content."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from rollbook import RollbookError
from rollbook.rules.codec import encode
from rollbook.rules.content import Rulebook
from rollbook.rules.content.foes import FOES
from rollbook.rules.names import Options, match_id, meant_id
from rollbook.rules.request import Json
from rollbook.rules.views.foe_ratings import THREAT_IN_WORDS, rank_of, threat_text
from rollbook.rules.words import counted, listing
from rollbook_site import project_games
from rollbook_site.cli.games import game_id
from rollbook_site.cli.options import add_verb
from rollbook_site.cli.output import print_text
from rollbook_site.cli.output_files import write_whole
from rollbook_site.cli.progress import Progress
from rollbook_site.cli.simulation_options import (
    add_run_options,
    check_can_fight,
    comma_separated,
    number_from,
)
from rollbook_site.cli.text_layout import columns, wrapped
from rollbook_site.content.foe_ratings import StoredRating, current_ratings, rules_fingerprint
from rollbook_site.content.loader import LoadedGame
from rollbook_site.simulation.rating_files import ratings_path, ratings_text
from rollbook_site.simulation.ratings import (
    DEFAULT_FIGHTS,
    DEFAULT_SEED,
    MOST_FIGHTS,
    RatingTask,
    foe_warnings,
    rate_foe,
)
from rollbook_site.simulation.workers import share_out

_EXAMPLES = """\
rate                                  every game's foes, in a project
rate --content my-pack                a pack's foes, written into that pack
rate death-shatter --only loman --dry-run
rate --check"""


def register(commands: Any) -> None:
    rate = add_verb(commands, "rate", "measure each foe's threat, and write it into the content", _EXAMPLES)
    add_run_options(rate, str(DEFAULT_SEED), without_game="default: every game that lists foes")
    rate.add_argument("--only", action="append", default=[], metavar="ID,ID", help="rate only these foes")
    about = f"the fights to play at each size of fight; default: {DEFAULT_FIGHTS}"
    rate.add_argument("--fights", type=number_from(1, MOST_FIGHTS), metavar="N", help=about)
    modes = rate.add_mutually_exclusive_group()
    modes.add_argument("--dry-run", action="store_true", help="print the ratings, and write nothing")
    about = "play each stored rating's fights again, and exit with 2 if one is missing or comes out otherwise"
    modes.add_argument("--check", action="store_true", help=about)
    rate.set_defaults(run=_rate)


def _rate(arguments: argparse.Namespace) -> None:
    if arguments.check and (arguments.fights or arguments.seed is not None):
        raise RollbookError("--check uses the fights and the seed that each rating was made with")
    games = _games(arguments)
    if arguments.check:
        _check(games, arguments)
        return
    results = []
    for game in games:
        results.append(result := _renew(game, arguments))
        if not arguments.json:
            print_text(*_lines(game.book, result), "")
    print_text(*([json.dumps({"games": results})] if arguments.json else wrapped([THREAT_IN_WORDS])))


def _games(arguments: argparse.Namespace) -> list[LoadedGame]:
    """A pack is rated only for the games that it changes."""
    only = game_id(arguments.game) if arguments.game else None
    games = list(project_games.load_project_games(only=only, packs=arguments.content).values())
    if arguments.content and not only:
        pack = arguments.content[-1]
        games = [game for game in games if any(each.path.is_relative_to(pack) for each in game.sources)]
    with_foes = [game for game in games if game.book.collection(FOES)]
    if not with_foes:
        raise RollbookError("there is nothing to rate, since no foes are listed; they go in foes.yaml")
    if arguments.only and not only:
        with_foes = [_game_with(comma_separated(arguments.only), with_foes)]
    fighting = [game for game in with_foes if game.book.game.health]
    check_can_fight((fighting or with_foes)[0].book)
    return fighting


def _game_with(typed: Sequence[str], games: Sequence[LoadedGame]) -> LoadedGame:
    """The one game that lists all of these foes."""
    listed = {key: foe for game in games for key, foe in game.book.collection(FOES).items()}
    found = [game for game in games if all(meant_id(each, game.book.collection(FOES)) for each in typed)]
    if len(found) > 1:
        ids = listing(game.book.game.id for game in found)
        raise RollbookError(f"name a game, since several have such a foe: {ids}")
    if not found:
        for each in typed:
            _foe_id(each, listed)
        raise RollbookError("those foes belong to different games, so rate one game's at a time")
    return found[0]


def _foe_id(typed: str, foes: Options) -> str:
    try:
        return match_id(typed, foes, "foe")
    except RollbookError as error:
        raise RollbookError(f"{error.message}. A pack's foes need --content DIR.") from None


def _named(book: Rulebook, arguments: argparse.Namespace) -> list[str]:
    typed = comma_separated(arguments.only)
    return list(dict.fromkeys(_foe_id(each, book.collection(FOES)) for each in typed))


def _measured(book: Rulebook, tasks: Sequence[RatingTask], cores: int) -> dict[str, StoredRating]:
    made = {}
    with (
        Progress(len(tasks), f"{book.game.name} foe") as progress,
        closing(share_out(book, rate_foe, tasks, cores)) as ratings,
    ):
        for rating in ratings:
            made[rating.foe] = rating
            progress.advance()
    return made


def _renew(game: LoadedGame, arguments: argparse.Namespace) -> Json:
    """A pack or a project leaves out the foes whose ratings in an earlier file still hold."""
    book, path = game.book, ratings_path(game, arguments.content)
    if path is None and not arguments.dry_run:
        raise RollbookError(
            "the built-in games come rated; run this in a project, or add --content DIR or --dry-run"
        )
    earlier = [each for file, stored in game.stored_ratings.items() if file != path for each in stored]
    held = {
        key: each
        for key, each in current_ratings(book, [] if path is None else earlier).items()
        if each.rules_fingerprint == rules_fingerprint(book)
    }
    named, foes = _named(book, arguments), book.collection(FOES)
    fights, seed = (
        arguments.fights or DEFAULT_FIGHTS,
        DEFAULT_SEED if arguments.seed is None else arguments.seed,
    )
    tasks = [RatingTask(key, fights, seed) for key in named or foes if named or key not in held]
    made = _measured(book, tasks, arguments.cores)
    written: Path | None = None
    if path and not arguments.dry_run and (made or path in game.stored_ratings):
        kept = current_ratings(book, game.stored_ratings.get(path, ()) if named else ()) | made
        write_whole(written := path, ratings_text(kept[key] for key in foes if key in kept).encode())
    return {
        "game": book.game.id,
        "out": written and str(written),
        "foes": [_as_json(book, each) for each in made.values()],
        "warnings": [each for key in made for each in foe_warnings(book, key)],
        "already_rated": [] if named else list(held),
    }


def _as_json(book: Rulebook, stored: StoredRating) -> Json:
    rating = stored.rating()
    return {
        "id": stored.foe,
        "name": book.name_at(f"{FOES}/{stored.foe}"),
        "threat": rating.threat,
        "bound": rating.bound,
        "text": threat_text(rating),
        "rank": rank_of(rating),
        "fights": rating.fights,
        "seed": rating.seed,
        "matchups": [encode(each) for each in stored.matchups],
    }


def _lines(book: Rulebook, result: Json) -> Iterator[str]:
    rows = [(book.game.name, "Threat", "", "Characters against foes, and the party's wins")]
    for foe in sorted(result["foes"], key=lambda each: each["threat"]):
        wins = (
            f"{each['characters']} against {each['foes']}: {each['wins'] / foe['fights']:.0%}"
            for each in foe["matchups"]
        )
        rows.append((f"  {foe['name']}", foe["text"], foe["rank"], ", ".join(wins)))
    yield from columns(rows, numbers=[1]) if result["foes"] else [book.game.name]
    yield from wrapped(f"Warning: {each}" for each in result["warnings"])
    if held := result["already_rated"]:
        yield f"The ratings of {counted(len(held), 'foe')} still hold, so they were not made again."
    yield f"Wrote {result['out']}" if result["out"] else "Nothing was written."


def _check(games: Sequence[LoadedGame], arguments: argparse.Namespace) -> None:
    faults, checked = [], {}
    for game in games:
        book = game.book
        foes = _named(book, arguments) or list(book.collection(FOES))
        stored = current_ratings(book, [each for file in game.stored_ratings.values() for each in file])
        tasks = [RatingTask(key, stored[key].fights, stored[key].seed) for key in foes if key in stored]
        again = _measured(book, tasks, arguments.cores)
        faults += [f"{book.game.id}: {key} {fault}" for key in foes if (fault := _fault(key, stored, again))]
        checked[book.game.id] = len(foes)
    if faults:
        raise RollbookError("\n".join([*faults, "Run this command without --check to renew the ratings."]))
    words = f"The simulator gives the stored rating again for {counted(sum(checked.values()), 'foe')}."
    print_text(json.dumps({"checked": checked}) if arguments.json else words)


def _fault(key: str, stored: Mapping[str, StoredRating], again: Mapping[str, StoredRating]) -> str:
    if key not in stored:
        return "has not been rated as it now is"
    old, new = stored[key], again[key]
    if old.threat != new.threat:
        return f"is rated {old.threat}, and now comes out at {new.threat}"
    return "" if old == new else "has the same threat, but the rules or its fights have changed"
