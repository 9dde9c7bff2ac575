"""`rollbook check` tells a designer what loads but cannot work."""

import json
from itertools import product

import pytest

from rollbook.games.death_shatter.validation.design_review import findings
from rollbook_site.cli import main
from rollbook_site.review.automation import untrue_declarations
from rollbook_site.review.terms import undefined_terms


def skill(name, **fields):
    usual = {"summary": "A test.", "kind": "talent", "attribute": "nerd", "speed": "flash"}
    return f"- {json.dumps({'name': name, **usual, **fields})}\n"


def found(book, kind):
    return {
        each.entry_id: each.cause
        for each in findings(book)
        if each.kind == kind and book.skills[each.entry_id].homebrew
    }


def test_the_book_has_nothing_out_of_reach(book):
    steep = {each.entry_id: each for each in findings(book)}
    assert {each.kind for each in steep.values()} == {"steep-dc"}
    # 14 − Stealth, with the tradition's free die in Stealth, against one die.
    assert "DC 12 against a highest roll of 6" in steep["shroud-claw"].cause


def test_skills_that_nobody_can_learn(pack):
    book = pack.load(
        skills=skill("Split", kind="boon", patron="ccti", requires={"patron": "omen-pact"})
        + skill("After", requires={"skill": "split"})
        + skill("Paw Master", requires={"skill": "tigers-paw", "mastery": 1})
        + skill("Either", requires={"any": [{"skill": "split"}, {"skill": "dodge"}]})
        + skill("Convert", kind="boon", patron="ccti", requires={"skill": "soultap"})
        + skill("Gifted", requires={"skill": "split"})
        + skill("Giver", grants=[{"one_of": ["gifted"]}])
    )
    assert found(book, "unlearnable") == {
        "split": "no character can learn Split: it needs CCTI and Omen Pact at once",
        "after": "no character can learn After: it needs Split, which nobody can learn",
        "paw-master": "no character can learn Paw Master: "
        "it needs Mastery 1 in Tigers Paw, which cannot reach it",
    }


def test_the_hardest_dc_for_a_new_character_matches_brute_force(pack):
    # Seven Shards over the talent, Stealth and Nerd, with all four spare attribute dice in Nerd.
    spreads = [(own, stealth, 7 - own - stealth) for own, stealth in product(range(1, 8), range(7))]
    most = max(6 * own + 7 * (1 + stealth) + 2 * (5 + nerd) for own, stealth, nerd in spreads if nerd >= 0)
    book = pack.load(
        skills=skill("Edge", checks=[{"dc": f"{most} - 7 * stealth - 2 * nerd"}])
        + skill("Past", checks=[{"dc": f"{most + 1} - 7 * stealth - 2 * nerd"}])
        + skill("Easy", checks=[{"dc": 6}])
    )
    assert list(found(book, "unreachable-dc")) == ["past"]
    assert list(found(book, "steep-dc")) == ["edge"]


def test_terms_that_nothing_defines(pack):
    text = "Gain a Soul Token and some Bad Luck. Foes in the Cave become Frozen, or lose Tiger's Paw Mastery."
    book = pack.load(skills=skill("Chill", text=text, flavour="As taught by Old Meg."))
    assert [each.cause.split("'")[1] for each in undefined_terms(book) if each.entry_id == "chill"] == [
        "Soul Token",
        "Frozen",
    ]


@pytest.mark.slow
def test_the_command_reports_only_what_the_pack_brings(pack, capsys):
    folder = str(pack.write(skills=skill("Easy") + skill("Hard", checks=[{"dc": 99}])))
    assert main(["check", "--content", folder, "--json"]) == 0
    (note,) = json.loads(capsys.readouterr().out)["findings"]
    assert (note["kind"], note["id"], note["line"]) == ("unreachable-dc", "hard", 2)
    assert main(["check", "--content", folder, "--strict"]) == 2
    assert "skills.yaml:2: Hard: at best DC 99 against a highest roll of 42" in capsys.readouterr().out


def test_a_declaration_that_the_sheet_would_contradict(pack, books):
    book = pack.load(
        skills=skill("Mend", automation="applied", text="You heal 5 Resolve.")
        + skill("Tale", automation="narrative", then=[{"heal": 5}])
        + skill("Salve", automation="applied", then=[{"heal": 5}])
    )
    assert {each.entry_id for each in untrue_declarations(book)} == {"mend", "tale"}
    assert [each.cause for game in books.values() for each in untrue_declarations(game)] == []
