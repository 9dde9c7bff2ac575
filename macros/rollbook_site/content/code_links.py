"""Checks the links that a game's Python code writes out, such as `"rules/turns#action-points"`.

A form or a problem links to its rule by address. Nothing else would notice if that rule moved. Where an
f-string fills the id in from an entry, only the collection can be wrong, and that is checked.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rollbook.rules.content import Fault, Rulebook
from rollbook.rules.names import nearest
from rollbook_site import project
from rollbook_site.content.problems import ContentError, Problem

if TYPE_CHECKING:
    from rollbook_site.content.loader import LoadedGame

# Stands for an id that an f-string fills in, as in `f"skills/{key}"`.
_ANY_ID = "{}"
_ADDRESS = re.compile(r"[\w-]+/([\w-]+|\{\})(#.*)?")


class CodeLink(NamedTuple):
    file: str
    line: int
    address: str


def check_code_links(games: Mapping[str, "LoadedGame"]) -> None:
    """Raises one ContentError with every link in these games' code that leads nowhere."""
    problems = [
        problem
        for game in games.values()
        for link in links_in(game.code.package)
        for problem in _problems(game, link)
    ]
    if problems:
        raise ContentError(problems)


def linked_from_code(package: str, address: str) -> bool:
    return any(link.address.partition("#")[0] == address for link in links_in(package, address))


def links_in(package: str, holding: str = "") -> Iterator[CodeLink]:
    """Each string in a package that is an address. Only the files `holding` some text are parsed."""
    root = project.ENGINE.parent
    for path in sorted(Path(root, *package.split(".")).rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        for line, text in _strings(ast.parse(source)) if holding in source else ():
            if _ADDRESS.fullmatch(text):
                yield CodeLink(path.relative_to(root).as_posix(), line, text)


def _strings(tree: ast.AST) -> Iterator[tuple[int, str]]:
    nodes = list(ast.walk(tree))
    fragments = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            parts = (str(part.value) if isinstance(part, ast.Constant) else _ANY_ID for part in node.values)
            yield node.lineno, "".join(parts)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in fragments:
            yield node.lineno, node.value


def _problems(game: "LoadedGame", link: CodeLink) -> Iterator[Problem]:
    path, _, anchor = link.address.partition("#")
    record, broken = game.book.record(path), f"the link '{link.address}' is broken"
    collection, _, entry_id = path.partition("/")
    if entry_id == _ANY_ID:
        known = [field.name for field in fields(game.book)]
        if collection not in known:
            cause = f"no collection is called '{collection}'{nearest(collection, known)}"
            yield Problem(link.file, link.line, f"{broken}: {cause}")
        return
    if record is None:
        cause = f"nothing is called '{path}'{nearest(path, _addresses(game.book))}"
        yield Problem(link.file, link.line, f"{broken}: {cause}")
        return
    anchors = [section.id for section in getattr(record, "sections", ())]
    if anchor and anchor not in anchors:
        cause = f"'{path}' has no section '{anchor}'{nearest(anchor, anchors)}"
        yield Problem(link.file, link.line, f"{broken}: {cause}")
        # A pack's author cannot edit the code, so they are also told where to put the section back.
        if record.is_changed:
            advice = f"keep a section with the id '{anchor}', since the game's screens link to it"
            yield game.locate(Fault(collection, entry_id, ("sections",), advice))


def _addresses(book: Rulebook) -> list[str]:
    return [
        *(f"{collection}/{entry.id}" for collection, entry in book.entries()),
        *(f"settings/{key}" for key in book.settings),
    ]
