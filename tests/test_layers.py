"""Imports run one way, rules hold no views or sentences, and every game is laid out alike."""

import ast
import re
import sys

import pytest

from rollbook.games import GAME_IDS
from rollbook_site import project
from tests.support.engine_source import folder_of, nodes, trees

LAYERS = ("errors", "dice", "rules", "games", "api")
CORE_LAYERS = ("content", "mechanics", "play", "simulation", "views", "live")
# Within a game. Its `model` is its content, and its `rules` are its mechanics and its play.
GAME_LAYERS = {"model": "content", "rules": "simulation", "views": "views"}
RULES = ("rules/mechanics/*.py", "rules/play/*.py", "rules/simulation/*.py", "games/*/rules/**/*.py")


def imports(*patterns):
    """Each file with the whole dotted name of each thing that it imports, both as tuples."""
    for file, node in nodes(*patterns):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{file} has a relative import"
            module = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            for alias in node.names:
                yield tuple(file.removesuffix(".py").split("/")), (*module, *alias.name.split("."))


def own_imports(*patterns):
    return [(here, name[1:]) for here, name in imports(*patterns) if name[0] == "rollbook"]


def test_the_engine_needs_only_the_standard_library_and_does_no_io():
    outside = {name[0] for _, name in imports("**/*.py")} - {"rollbook"}
    assert outside <= sys.stdlib_module_names
    assert not outside & {"os", "io", "pathlib", "socket", "subprocess", "urllib", "time"}


def test_imports_run_one_way_so_the_core_imports_no_game():
    inside = [(here, name) for here, name in own_imports("**/*.py") if here != ("__init__",)]
    assert len(inside) > 100
    assert [(here, name) for here, name in inside if LAYERS.index(name[0]) > LAYERS.index(here[0])] == []


def test_no_game_imports_another():
    between_games = [(here, name) for here, name in own_imports("games/*/**/*.py") if name[0] == "games"]
    assert [(here, name) for here, name in between_games if here[1] != name[1]] == []


def depth(parts):
    """A module's place in CORE_LAYERS, or None if it is in none of them."""
    layer = {"rules": parts[1:2], "games": [GAME_LAYERS.get(each) for each in parts[2:3]]}.get(parts[0])
    return CORE_LAYERS.index(layer[0]) if layer and layer[0] in CORE_LAYERS else None


def test_content_mechanics_play_simulation_and_views_each_import_only_those_before_them():
    layered = [
        (here, name) for here, name in own_imports("**/*.py") if None not in (depth(here), depth(name))
    ]
    assert {depth(here) for here, _ in layered} == set(range(len(CORE_LAYERS)))
    assert [(here, name) for here, name in layered if depth(name) > depth(here)] == []


def test_rules_import_nothing_that_writes_words():
    wordy = {"views", "words", "wording", "prose", "validation", "describe"}
    assert [(here, name) for here, name in own_imports(*RULES) if wordy & set(name)] == []


def sentences(tree):
    """Strings with a space beside a word, apart from docstrings, type annotations and errors."""
    exempt = set()
    for node in ast.walk(tree):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_error = isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Error")
        parts = (
            [node]
            if is_docstring or is_error
            else [getattr(node, "annotation", None), getattr(node, "returns", None)]
        )
        exempt.update(inner for part in parts if part for inner in ast.walk(part))
    texts = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in exempt)
    return [
        each.value
        for each in texts
        if re.search(r"[A-Za-z][,.:]? | [A-Za-z]|^[A-Z][a-z]+[.!?]$", str(each.value))
    ]


def test_the_search_for_sentences_finds_them():
    source = '''
def heal(update: "Update | None") -> "int | None":
    """Heals a wound."""
    update.require(0, "too-little", f"skills/{key}")
    update.note("You are healed", f"{amount} left")
    raise RollbookError("there is no wound")
'''
    assert sentences(ast.parse(source)) == ["You are healed", " left"]


def test_rules_hold_no_sentence():
    assert {file: found for file, tree in trees(*RULES).items() if (found := sentences(tree))} == {}


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_the_same_layout(game):
    files = {file.removeprefix(f"{folder_of(game)}/") for file in trees(f"{folder_of(game)}/**/*.py")}
    top = {"__init__.py", "code.py", "migrations.py", "model", "rules", "validation", "views"}
    assert {file.partition("/")[0] for file in files} == top
    assert files >= {
        "model/book.py",
        *(f"rules/{name}.py" for name in ("creation", "events", "state", "stats", "table", "update")),
        *(f"views/{name}.py" for name in ("builder", "kit", "narration", "roller", "sheet", "table_kit")),
    }


def test_only_one_class_is_called_table():
    paths = (
        path for folder in ("engine", "macros", "tests") for path in (project.ROOT / folder).rglob("*.py")
    )
    homes = [path for path in paths if re.search(r"^\s*class Table\b", path.read_text("utf-8"), re.MULTILINE)]
    assert homes == [project.ROOT / "engine/rollbook/rules/play/table.py"]
