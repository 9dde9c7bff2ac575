"""What the manual of release 0.1 told programmers to import and call still works."""

import doctest
import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from rollbook.api import Engine
from rollbook.games import GAME_IDS, game_code
from rollbook.rules.codec import encode_book

EXAMPLES = Path(__file__).parent / "fixtures/release-python-examples.txt"
NAMES = {
    "rollbook": "Contest Odds Roll RollbookError contest odds roll",
    "rollbook.api": "Engine Engine.answer Engine.handle Engine.load",
    "rollbook.dice": "Contest CutOff Die Expression Group Odds Roll contest odds parse roll roll_with",
    "rollbook.dice.views": "odds_view roll_view",
    "rollbook.rules.characters.kit": "CharacterKit",
    "rollbook.rules.rulebook": "Rulebook",
    "rollbook.rules.tables.table": "TableRules",
    "rollbook_site.content.loader": "load_content",
    "rollbook_site.site.game_site": "GameSite",
    "rollbook_site.site.whole_site": "Site",
}


@pytest.mark.parametrize("module", NAMES)
def test_a_documented_function_or_class_is_where_it_was(module):
    assert all(callable(resolve_name(f"{module}:{name}")) for name in NAMES[module].split())


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_games_documented_modules_are_where_they_were(game):
    package, code = game.replace("-", "_"), game_code(game)
    assert resolve_name(f"rollbook.games.{package}.code:CODE") is code
    assert code.book_type in vars(resolve_name(f"rollbook.games.{package}.model")).values()
    assert issubclass(code.book_type, resolve_name("rollbook.rules.rulebook:Rulebook"))
    assert isinstance(code.characters, resolve_name("rollbook.rules.characters.kit:CharacterKit"))
    assert isinstance(code.table(), resolve_name("rollbook.rules.tables.table:TableRules"))
    site = resolve_name(f"rollbook_site.site.{package}:SITE")
    assert issubclass(site, resolve_name("rollbook_site.site.game_site:GameSite"))


@pytest.mark.slow
def test_the_python_examples_give_the_same_answers():
    failed, attempted = doctest.testfile(str(EXAMPLES), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, EXAMPLES.read_text(encoding="utf-8").count(">>> "))


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_engine_loads_a_game_from_its_published_json(engine, books, game):
    loaded = Engine()
    loaded.load(json.dumps(encode_book(books[game], lambda *_: "")))
    request = {"op": "character.new", "game": game, "random": True, "seed": 1}
    assert loaded.answer(request) == engine.answer(request)
