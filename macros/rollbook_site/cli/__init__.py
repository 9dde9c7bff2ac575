"""The `rollbook` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from rollbook import RollbookError
from rollbook_site.cli.output import print_error, print_text

REFUSED = 2
INTERRUPTED = 130

# Each module adds its commands with `register`, in the order that --help lists them.
_MODULES = {
    "site_commands": ("build", "serve", "new-pack"),
    "host_command": ("host",),
    "new_game_command": ("new-game", "schemas"),
    "book_command": ("book",),
    "check_command": ("check",),
    "diff_command": ("diff",),
    "lookup_command": ("lookup",),
    "dice_commands": ("roll", "odds", "contest"),
    "character_commands": ("character",),
    "table_commands": ("table",),
    "simulate_command": ("simulate",),
    "rate_command": ("rate",),
    "balance_command": ("balance",),
}
_WITHOUT_PROJECT = ("new-game", "roll", "odds", "contest")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RollbookError(f"{message} (see {self.prog} --help)")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        """Lets an option stand among a command's words, as in `diff old --game qstar new`."""
        parsed, left = super().parse_known_args(args, namespace)
        last = next(reversed(self._get_positional_actions()), None)
        if last and last.type is None and left and not any(word.startswith("-") for word in left):
            given = getattr(parsed, last.dest, None)
            if last.nargs in ("*", "+"):
                setattr(parsed, last.dest, [*(given or ()), *left])
                return parsed, []
            if last.nargs == "?" and given is None:
                setattr(parsed, last.dest, left.pop(0))
        return parsed, left

    def _print_message(self, message: str, file: object = None) -> None:
        """argparse prints help and the version through this, and would pass over a failure to write them."""
        print_text(message.rstrip("\n"))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any) -> None:
        from importlib.metadata import version  # This is slow to import, and a roll should not wait for it.

        print_text(f"rollbook {version('rollbook')}")
        parser.exit()


def _parser(first_word: str) -> argparse.ArgumentParser:
    """Imports only the module of the command that is named, so that a roll starts quickly."""
    parser = _Parser(prog="rollbook", description="A rulebook that rolls.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in [name for name, words in _MODULES.items() if first_word in words] or _MODULES:
        import_module(f"{__name__}.{module}").register(commands)
    _add_project_option(parser)
    return parser


def _add_project_option(parser: argparse.ArgumentParser) -> None:
    """It may stand before the command or after it."""
    about = "the project to use; default: the one that holds the working folder"
    parser.add_argument("--project", metavar="DIR", default=argparse.SUPPRESS, help=about)
    for action in parser._actions:
        for name, command in action.choices.items() if isinstance(action, argparse._SubParsersAction) else ():
            if name not in _WITHOUT_PROJECT:
                _add_project_option(command)


def _run(arguments: argparse.Namespace) -> None:
    if "project" not in arguments:
        arguments.run(arguments)
        return
    from rollbook_site.project_file import using_project

    with using_project(Path(arguments.project)):
        arguments.run(arguments)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. A refusal prints a line for each cause and returns 2."""
    words = sys.argv[1:] if argv is None else argv
    try:
        _run(_parser(words[0] if words else "").parse_args(words))
    except RollbookError as error:
        print_error(str(error))
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
