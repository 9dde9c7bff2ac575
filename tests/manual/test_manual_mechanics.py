"""The manual describes every field of the shared mechanics, and its examples work."""

from dataclasses import fields

import pytest
import yaml

from rollbook.api import Engine
from rollbook.games import GAME_IDS
from rollbook.rules.content import declarations, effects, formula, predicates
from rollbook_site import project
from rollbook_site.content.loader import load_content
from rollbook_site.content.yaml_file import read_yaml
from rollbook_site.site.whole_site import Site
from tests.support.manual import rows, section

# By its heading: a model, and the fields of a skill that hold one of its examples.
IN_A_SKILL = {
    "Adjustments": (effects.Adjustment, "effects: [%s], checks: [{dc: 1}]"),
    "Consequences": (effects.Consequence, "checks: [{dc: 1, then: [%s]}]"),
    "Lasting effects": (effects.Lasting, "then: [{lasting: %s}]"),
    "Use limits": (declarations.Limit, "limits: [%s]"),
    "Requirements": (predicates.Requirement, "requires: %s, checks: [{dc: 1}]"),
}
SKIRMISH_ONLY = "per_target"
# By its heading: a model, and how to find its records in a game's mechanics.yaml.
DECLARED = {
    "Stats": (declarations.Stat, lambda game: game["stats"].values()),
    "Parts of a stat": (
        declarations.Part,
        lambda game: [part for stat in game["stats"].values() for part in stat.get("parts", ())],
    ),
    "Resources": (declarations.Resource, lambda game: game["resources"].values()),
    "Picks": (declarations.Pick, lambda game: game["picks"].values()),
    "Budgets": (declarations.Budget, lambda game: game["budgets"].values()),
    "Outcomes": (
        declarations.Outcome,
        lambda game: [each for kind in game["outcomes"].values() for each in kind],
    ),
    "Turns": (declarations.Turns, lambda game: [game["turns"]]),
}


def column(heading, number):
    return [row[number].strip("`") for row in rows(section("mechanics", heading))]


@pytest.mark.parametrize("heading", [*IN_A_SKILL, *DECLARED])
def test_every_field_has_a_row(heading):
    model, _ = {**IN_A_SKILL, **DECLARED}[heading]
    assert sorted(column(heading, 0)) == sorted(field.name for field in fields(model))


def test_the_formulas_give_what_the_manual_says():
    values = {"stealth": 3, "balance": 2}
    results = [str(formula.evaluate(formula.parse(text), values)) for text in column("Formulas", 0)]
    assert results == column("Formulas", 1)


@pytest.mark.parametrize("heading", DECLARED)
def test_the_declarations_are_those_of_a_real_game(heading, tmp_path):
    games = [read_yaml(project.CONTENT / game / "game/mechanics.yaml", game).data for game in GAME_IDS]
    real = [item for game in games for record in DECLARED[heading][1](game) for item in record.items()]
    (tmp_path / "examples.yaml").write_text("\n".join(column(heading, 2)), encoding="utf-8")
    examples = read_yaml(tmp_path / "examples.yaml", "examples").data
    assert list(examples) == column(heading, 0)
    assert [item for item in examples.items() if item not in real] == []


def test_the_example_that_only_skirmish_takes_is_one_of_its_own(books):
    [example] = [text for text in column("Use limits", 2) if SKIRMISH_ONLY in text]
    limit = declarations.Limit(**yaml.safe_load(example))
    assert limit in [each for move in books["skirmish"].moves.values() for each in move.all_limits]


@pytest.mark.slow
def test_each_example_loads_has_a_page_and_can_be_used(tmp_path):
    written = [holder % text for heading, (_, holder) in IN_A_SKILL.items() for text in column(heading, 2)]
    written = [text for text in written if SKIRMISH_ONLY not in text]
    written += [f"only_when: ['{text}'], checks: [{{dc: 1}}]" for text in column("Predicates", 0)]
    skills = {f"sample-{chr(97 + at // 26)}{chr(97 + at % 26)}": text for at, text in enumerate(written)}
    common = "summary: A sample., text: A sample., kind: talent, attribute: balance, speed: flash"
    (tmp_path / "skills.yaml").write_text(
        "".join(f"- {{name: {key}, {common}, {text}}}\n" for key, text in skills.items()), encoding="utf-8"
    )
    books = load_content(project.CONTENT, "death-shatter", [tmp_path])
    site, engine, game = Site(books), Engine(books), {"game": "death-shatter"}
    slag = engine.answer({**game, "op": "character.new", "ready_made": "slag"})["save"]
    for key in skills:
        assert "A sample." in site.render(site.pages[f"death-shatter/skills/{key}/"])
        ask = {**game, "op": "character.do", "allow": True, "seed": 1}
        learned = engine.answer({**ask, "save": slag, "action": "learn", "args": {"pool": key}})["save"]
        used = engine.answer({**ask, "save": learned, "action": "use", "args": {"skill": key}})["save"]
        assert engine.answer({**game, "op": "character.show", "save": used})["undo"].startswith(key)
