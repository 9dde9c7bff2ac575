"""The engine's own source and types, for tests of how it is put together."""

import ast
from functools import cache
from importlib import import_module

from rollbook.games import game_code
from rollbook.rules.play import Event, events
from rollbook_site import project


def folder_of(game):
    return f"games/{game_code(game).package.rpartition('.')[2]}"


@cache
def _parsed(path):
    return ast.parse(path.read_bytes())


def trees(*patterns):
    """The parsed files that match, by their paths within the engine."""
    paths = sorted(path for pattern in patterns for path in project.ENGINE.glob(pattern))
    assert paths, patterns
    return {path.relative_to(project.ENGINE).as_posix(): _parsed(path) for path in paths}


@cache
def nodes(*patterns):
    return [(file, node) for file, tree in trees(*patterns).items() for node in ast.walk(tree)]


def event_types(game):
    """The core's events and the game's own."""
    modules = (events, import_module(f"{game_code(game).package}.rules.events"))
    found = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
    return {each for each in found if issubclass(each, Event) and each is not Event}
