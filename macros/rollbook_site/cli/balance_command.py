"""`rollbook balance`: a report for authors on which choices of a build win fights."""

import argparse
import json
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook import RollbookError
from rollbook.rules.names import match_id
from rollbook.rules.words import counted
from rollbook_site.cli.games import load_game
from rollbook_site.cli.options import add_verb
from rollbook_site.cli.output import print_text
from rollbook_site.cli.output_files import check_destination, write_whole
from rollbook_site.cli.progress import Progress
from rollbook_site.cli.simulation_options import (
    add_run_options,
    add_setting_option,
    check_can_fight,
    comma_separated,
    number_from,
    seed_of,
    settings_of,
)
from rollbook_site.cli.text_layout import wrapped
from rollbook_site.simulation.balance.estimates import FEWEST_FIGHTS

if TYPE_CHECKING:
    from rollbook_site.simulation.balance.builds import Builds

MOST_FIGHTS = 20_000
MOST_POINTS = 10
_LARGEST_TEAM = 6

_EXAMPLES = """\
balance death-shatter
balance death-shatter --content my-pack --only my-patron,my-boon --fights 2000
balance qstar --out races.html --seed 1"""


def register(commands: Any) -> None:
    summary = "write a page of charts on which patrons, boons or other choices win fights"
    balance = add_verb(commands, "balance", summary, _EXAMPLES)
    add_run_options(balance, "a new one, which the page gives")
    about = "default: as in qstar-balance.html; with --json, a page is written only if this is given"
    balance.add_argument("--out", type=Path, metavar="FILE.html", help=about)
    about = "measure only these entries, such as a patron and a boon"
    balance.add_argument("--only", action="append", default=[], metavar="ID,ID", help=about)
    about = "for each comparison; four times as many halve the intervals; default: %(default)s"
    fights = number_from(FEWEST_FIGHTS, MOST_FIGHTS)
    balance.add_argument("--fights", type=fights, default=320, metavar="N", help=about)
    about = "the characters on each side; default: %(default)s"
    balance.add_argument("--team", type=number_from(1, _LARGEST_TEAM), default=2, metavar="N", help=about)
    about = (
        "the dice or points to give in each skill that is measured; default: 3, or fewer of a small budget"
    )
    balance.add_argument("--points", type=number_from(1, MOST_POINTS), metavar="N", help=about)
    balance.add_argument("--unequipped", action="store_true", help="give nobody a suggested loadout")
    add_setting_option(balance)
    balance.set_defaults(run=_balance)


def _balance(arguments: argparse.Namespace) -> None:
    from rollbook_site.simulation.balance.report import report_of
    from rollbook_site.simulation.balance.study import Options, Study, builds_type
    from rollbook_site.simulation.balance.wording import summary

    book = load_game(arguments.game, arguments.content)
    check_can_fight(book)
    out: Path | None = arguments.out or (None if arguments.json else Path(f"{book.game.id}-balance.html"))
    if out:
        check_destination(out, "balance.html", "the report is a web page")
    settings = settings_of(book, arguments.setting)
    builds = builds_type(book)(book, settings, arguments.points, equips=not arguments.unequipped)
    options = Options(
        fights=arguments.fights,
        team_size=arguments.team,
        seed=seed_of(arguments),
        cores=arguments.cores,
        settings=settings,
        only=_chosen(builds, comma_separated(arguments.only)),
    )
    report = report_of(builds, options, Study(builds, options, _progress).run())
    if out:
        from rollbook_site.simulation.balance.page import report_page

        write_whole(out, report_page(report, _command(arguments, book.game.id, options.seed)).encode())
    if arguments.json:
        print_text(json.dumps({**report, "out": out and str(out)}))
        return
    left = [
        f"{each['name']} was not measured. {each['reason']}"
        for each in report["unusable"] + report["not_measured"]
    ]
    wrote = f"Wrote {out}, from {counted(report['fights'], 'fight')} with --seed {options.seed}."
    print_text(
        *wrapped([*(f"- {each}" for each in (*summary(report), *(left if options.only else ()))), wrote])
    )


def _chosen(builds: "Builds", typed: list[str]) -> list[str]:
    """The addresses of the entries that --only names."""
    book = builds.book
    known = [*builds.main_options, *(each.address for each in builds.purchases()), *builds.left_out()]
    if len(known) <= 1:
        raise RollbookError(
            f"{book.game.name} has nothing to compare. That takes a `budgets` entry, "
            "or a `picks` entry whose collection has at least two choices in it."
        )
    addresses = {each.partition("/")[2]: each for each in known}
    names = {key: book.name_at(address) for key, address in addresses.items()}
    return [each if each in known else addresses[match_id(each, names, "choice")] for each in typed]


@contextmanager
def _progress(total: int, noun: str) -> Iterator[Callable[[int], object]]:
    with Progress(total, noun) as progress:
        yield progress.advance


def _command(arguments: argparse.Namespace, game: str, seed: int) -> str:
    """A pack is named by its folder alone, since the page may be published."""
    words = ["rollbook", "balance", game, "--seed", str(seed)]
    given = {
        "content": [each.resolve().name for each in arguments.content],
        "only": arguments.only,
        "setting": arguments.setting,
        **{name: [value] for name in ("fights", "team", "points") if (value := getattr(arguments, name))},
    }
    words += [word for name, values in given.items() for each in values for word in (f"--{name}", str(each))]
    return shlex.join([*words, *(["--unequipped"] if arguments.unequipped else [])])
