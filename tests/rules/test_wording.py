"""Rules give codes and events, and the views have words for each of them."""

import ast
from typing import get_args, get_type_hints

import pytest

from rollbook.games import GAME_IDS, game_code
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.rules.content import Limit
from rollbook.rules.views import narration
from tests.support.engine_source import event_types, folder_of, nodes

each_game = pytest.mark.parametrize("game", GAME_IDS)

# Which argument of each function is the problem's code.
CODE_ARGUMENT = {"Problem": 0, "problem_unless": 1, "require": 1}
# The codes that an f-string puts together, by how they start.
ENDINGS = {
    "limit-per-": get_args(get_type_hints(Limit)["per"]),
    "weapon-": [fault for fault in get_args(get_type_hints(Weapon)["fault"]) if fault],
}
# The step's own label already says these, as in "Remove Rat 2", "End the fight" or a skill's name.
TOLD_BY_THE_LABEL = {"ItemChanged", "MembersRemoved", "FightEnded", "UseCounted", "TokenPlaced"}


def possible_codes(node, function):
    match node:
        case ast.Constant(code):
            return {code}
        case ast.IfExp(_, one, other):
            return possible_codes(one, function) | possible_codes(other, function)
        case ast.JoinedStr([ast.Constant(start), _]):
            return {start + ending for ending in ENDINGS[start]}
        case ast.Name(name) if function.name not in CODE_ARGUMENT:
            [value] = [value for target, value in assignments(function) if ast.unparse(target) == name]
            return possible_codes(value, function)
    assert function.name in CODE_ARGUMENT, f"cannot tell the code in {function.name}: {ast.unparse(node)}"
    return set()


def assignments(function):
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from zip(targets, values, strict=True)
            case ast.Assign([target], value):
                yield target, value


def codes_in(*patterns):
    return {
        code
        for file, function in nodes(*patterns)
        # A migration only rebuilds the keys of old overrides.
        if isinstance(function, ast.FunctionDef) and not file.endswith("migrations.py")
        for call in ast.walk(function)
        if isinstance(call, ast.Call) and (name := ast.unparse(call.func).rpartition(".")[2]) in CODE_ARGUMENT
        for code in possible_codes(call.args[CODE_ARGUMENT[name]], function)
    }


def test_each_of_the_cores_problem_codes_has_wording():
    codes = codes_in("rules/**/*.py")
    assert {"too-little", "limit-per-day", "used-on-target"} <= codes <= narration._PROBLEMS.keys()


@each_game
def test_each_of_a_games_problem_codes_has_wording_and_no_wording_is_left_over(game):
    raised = codes_in(f"{folder_of(game)}/**/*.py")
    own = game_code(game).characters.narrator.PROBLEMS.keys()
    assert raised - own - narration._PROBLEMS.keys() == set()
    assert own - raised - narration._PROBLEMS.keys() == set()


def names_in(*patterns):
    """Names that the code uses. An import alone does not count."""
    return {getattr(node, "id", None) or getattr(node, "attr", None) for _, node in nodes(*patterns)}


@each_game
def test_the_views_tell_of_every_event(game):
    told = names_in("api/handler.py", "rules/views/*.py", f"{folder_of(game)}/views/*.py") | TOLD_BY_THE_LABEL
    assert {each.__name__ for each in event_types(game)} - told == set()
