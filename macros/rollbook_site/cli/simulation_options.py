"""The options that `simulate`, `rate` and `balance` share."""

import argparse
import secrets
from collections.abc import Callable, Iterable, Sequence

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.names import match_id, meant_id
from rollbook.rules.simulation import MOST_SEED
from rollbook.rules.views.build_files import whole_number
from rollbook.rules.words import listing
from rollbook_site.simulation.workers import MOST_CORES, available_cores

# A seed that is drawn for the user is short enough to type again.
_DRAWN_SEEDS = 1_000_000


def number_from(low: int, high: int) -> Callable[[str], int]:
    """An option's type, which takes `1,000` too."""

    def read(text: str) -> int:
        try:
            return whole_number(low, high)(text)
        except RollbookError as error:
            raise argparse.ArgumentTypeError(error.message) from None

    return read


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= MOST_SEED):
        raise argparse.ArgumentTypeError(f"a seed is a whole number from 0 to {MOST_SEED:,}")
    return int(text)


def add_run_options(
    command: argparse.ArgumentParser,
    default_seed: str,
    without_game: str = "may be left out in a project with one game",
) -> None:
    command.add_argument("game", nargs="?", metavar="GAME", help=without_game)
    about = f"the same seed gives the same result; default: {default_seed}"
    command.add_argument("--seed", type=_seed, metavar="N", help=about)
    about = "the most processor cores to use; default: all of them"
    command.add_argument(
        "--cores", type=number_from(1, MOST_CORES), default=available_cores(), metavar="N", help=about
    )


def add_setting_option(command: argparse.ArgumentParser) -> None:
    about = "choose an option of a table setting; may be repeated"
    command.add_argument("--setting", action="append", default=[], metavar="NAME=OPTION", help=about)


def seed_of(arguments: argparse.Namespace) -> int:
    seed: int | None = arguments.seed
    return secrets.randbelow(_DRAWN_SEEDS) if seed is None else seed


def comma_separated(given: Iterable[str]) -> list[str]:
    return [word for each in given for part in each.split(",") if (word := part.strip())]


def settings_of(book: Rulebook, given: Sequence[str]) -> dict[str, str]:
    settings = {}
    for pair in comma_separated(given):
        if not book.settings:
            raise RollbookError(f"{book.game.name} has no table settings")
        name, _, typed = pair.partition("=")
        key = match_id(name, {key: each.name for key, each in book.settings.items()}, "setting")
        options = book.settings[key].options
        if (option := meant_id(typed, {each: each for each in options})) is None:
            raise RollbookError(f"write {listing((f'{key}={each}' for each in options), 'or')}")
        settings[key] = option
    return settings


def check_can_fight(book: Rulebook) -> None:
    if not book.game.health:
        raise RollbookError(f"{book.game.name} names no `health` in its game.yaml, so nobody can win a fight")
    # A tactician refuses a game in which nothing does harm.
    code_for(book.game.id).tactician(book)
