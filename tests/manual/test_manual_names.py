"""Every file, definition and limit that the docs name is the one in the code."""

import ast
import re

import pytest

from rollbook.games import GAME_IDS
from rollbook.rules import codec
from rollbook.rules.mechanics import state
from rollbook.rules.play import saves, table
from rollbook_site import project
from tests.support.manual import MANUAL, page, rows, section

PAGES = [project.ROOT / "README.md", *sorted(MANUAL.glob("*.md"))]
FOLDERS = ("content", "docs", "engine", "examples", "macros", "tests", "web", ".ci", ".github")
SOURCE = re.compile(r"[\w./<>-]+\.(py|ts|mjs)")


@pytest.fixture(scope="module")
def paths():
    found = (path for folder in FOLDERS for path in (project.ROOT / folder).rglob("*"))
    return [f"/{path.relative_to(project.ROOT).as_posix()}" for each in found for path in (each, each.parent)]


def is_a_path(code):
    is_in_a_folder = code.startswith((*(f"{each}/" for each in FOLDERS), "rules/", "games/", "views/"))
    return SOURCE.fullmatch(code) or (is_in_a_folder and re.fullmatch(r"[\w./<>-]+(/|\.\w+)", code))


def test_every_named_path_exists(paths):
    """A page may give only the end of a path, and `<game>` stands for any game."""
    named = {
        (file.name, code)
        for file in PAGES
        for code in re.findall(r"`([^`\n]+)`", file.read_text(encoding="utf-8"))
        if is_a_path(code)
    }
    assert ("architecture.md", "web/characters/store.ts") in named
    ends = {(name, code): "/" + code.replace("<game>", "qstar").rstrip("/") for name, code in named}
    assert [key for key, end in sorted(ends.items()) if not any(path.endswith(end) for path in paths)] == []


def definitions(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".ts":
        return set(re.findall(r"(?:function |^  )(\w+)[(<]", text, re.MULTILINE))
    names = set()
    for node in ast.parse(text).body:
        if isinstance(node, ast.ClassDef):
            names |= {f"{node.name}.{each.name}" for each in node.body if isinstance(each, ast.FunctionDef)}
        if isinstance(node, ast.Assign):
            names |= {target.id for target in node.targets if isinstance(target, ast.Name)}
        names.add(getattr(node, "name", None))
    return names


def test_every_named_definition_is_in_its_file():
    """These are written as "`judge` in `rules/mechanics/checks.py`"."""
    text = "".join(file.read_text(encoding="utf-8") for file in PAGES)
    named = re.findall(r"(?:`([\w.]+)` and )?`([\w.]+)` in `([\w/-]+/[\w-]+\.(?:py|ts))`", text)
    assert ("", "judge", "rules/mechanics/checks.py") in named
    missing = [
        (name, path)
        for *names, path in named
        for name in filter(None, names)
        if name
        not in definitions((project.ROOT if (project.ROOT / path).exists() else project.ENGINE) / path)
    ]
    assert missing == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_the_layout_that_the_manual_gives(game):
    package = project.ENGINE / "games" / game.replace("-", "_")
    files = [row[0].strip("`") for row in rows(section("game-code", "The engine"))]
    assert "views/kit.py" in files
    assert [file for file in files if not (package / file).exists()] == []


def test_the_readme_and_the_menu_list_every_page_in_the_same_order():
    in_readme = re.findall(
        r"\(docs/manual/([\w-]+\.md)\)", PAGES[0].read_text("utf-8").partition("## Manual")[2]
    )
    in_menu = re.findall(r"[-:] manual/([\w-]+\.md)", (project.ROOT / "mkdocs.yml").read_text("utf-8"))
    assert in_readme == in_menu
    assert sorted(in_menu) == [file.name for file in PAGES[1:]]


def test_the_limits_of_a_save_are_the_engines():
    stated = {
        what: [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", limit)]
        for what, limit in rows(section("saves", "Limits"))
    }
    in_the_engine = {
        "A save, also after unpacking a link": [saves.LONGEST_SAVE],
        "Its `character`, without the steps and the journal": [saves._CHARACTER_ROOM],
        "Undo": [saves.MOST_UNDO_STEPS, saves._UNDO_ROOM],
        "Journal": [saves.MOST_JOURNAL_LINES, saves._JOURNAL_ROOM],
        "Command ids": [saves.MOST_COMMAND_IDS, saves.LONGEST_COMMAND_ID],
        "A name; a note": [state.LONGEST_LINE, state.LONGEST_TEXT],
        "Items in any one list": [codec.MOST_ITEMS],
        "Members of a table": [table.MOST_MEMBERS],
        "Rounds in a fight": [table.MOST_ROUNDS],
    }
    assert {what: stated[what] for what in in_the_engine} == in_the_engine
    assert f"Rollbook writes format {saves.FORMAT}," in page("saves")


def test_every_field_of_a_save_is_described():
    described = [row[0] for row in rows(section("saves", f"Format {saves.FORMAT}"))]
    fields = [*saves.Save.__annotations__, *saves.Step.__annotations__]
    assert sorted(re.findall(r"`(\w+)`", "".join(described))) == sorted(fields)
