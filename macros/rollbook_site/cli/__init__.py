"""The `rollbook` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from rollbook import RollbookError
from rollbook_site.cli import (
    book_command,
    character_commands,
    check_command,
    dice_commands,
    new_game_command,
    site_commands,
)
from rollbook_site.cli.output import print_error, print_text

REFUSED = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RollbookError(f"{message} (see {self.prog} --help)")

    def _print_message(self, message: str, file: object = None) -> None:
        """argparse prints help and the version through this, and would pass over a failure to write them."""
        print_text(message.rstrip("\n"))


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. A refusal prints a line for each cause and returns 2."""
    parser: argparse.ArgumentParser = _Parser(prog="rollbook", description="A rulebook that rolls.")
    parser.add_argument("--version", action="version", version=f"rollbook {version('rollbook')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    site_commands.register(commands)
    new_game_command.register(commands)
    book_command.register(commands)
    check_command.register(commands)
    dice_commands.register(commands)
    character_commands.register(commands)
    try:
        arguments = parser.parse_args(argv)
        arguments.run(arguments)
    except RollbookError as error:
        print_error(str(error))
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
