import json
import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest

from rollbook_site.lookup.matching import find_matches


def test_an_entry_comes_with_its_stat_line_and_text(rollbook):
    lines = rollbook("lookup", "Death", "Shatter", "shroud", "CLAW").splitlines()
    assert lines[:2] == ["Shroud Claw (Boon, skills/shroud-claw)", "Attack from stealth for double damage."]
    assert {
        "  Cost: 1 die of Mettle",
        "  Roll: DC 14 − Stealth",
        "Failure: The attack goes ahead with no bonus.",
    } < {*lines}


def test_json_has_the_same_and_a_rules_tables_are_rows(rollbook):
    (found,) = json.loads(rollbook("lookup", "skirmish", "hit-points", "--json", "--limit", 1))["matches"]
    assert (found["match"], found["url"]) == ("name", "skirmish/rules/hit-points/")
    assert "1 to 2 | Wounded | Anyone, by 1 HP" in found["text"].splitlines()
    assert "<" not in found["text"] and "[[" not in found["text"]


@pytest.mark.parametrize(
    ("typed", "address", "how"),
    [
        ("sprint", "actions/dash", "name"),
        ("conditions/Wounded", "conditions/wounded", "name"),
        ("which die you roll", "rulings/the-die", "name"),
        ("supressing fire", "abilities/suppressing-fire", "near-name"),
        ("how do I double my movement?", "conditions/dashing", "words"),
        ('second "wind" OR NEAR(', "abilities/second-wind", "words"),
    ],
)
def test_the_best_match(books, typed, address, how):
    best = find_matches(books["skirmish"], typed)[0]
    assert (f"{best.document.collection}/{best.document.id}", best.how) == (address, how)


def test_a_guess_says_that_it_is_one(rollbook):
    assert rollbook("lookup", "skirmish", "gunmann").startswith(
        "Nothing is called 'gunmann'. The nearest name is:"
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("lookup dodge", "name a game"),
        ("lookup skirmsh dash", "the nearest is 'skirmish'"),
        ("lookup skirmish", "say what to look up"),
        ("lookup skirmish zzzzqq", "nothing in Skirmish matches"),
        (f"lookup skirmish {'a' * 201}", "may be 200 characters"),
        ("contest 3d6", "a contest takes two rolls"),
        ("contest 3d6 against", "a contest takes two rolls"),
        ("contest 3d6 2d", "the second roll: column 3"),
        ("contest 3d6 2d6 --faces 1", "Too few faces"),
    ],
    ids=lambda each: each[:30],
)
def test_refusals(rollbook, words, cause):
    assert cause in rollbook(*words.split(), code=2)


def test_a_contest_has_exact_odds_and_a_roll(rollbook):
    leads = [a + b - (c + 3) for a, b, c in product(range(1, 7), range(1, 7), range(1, 9))]
    answer = json.loads(rollbook("contest", "2d6", "against", "d8", "+", "3", "--faces", "6,5,4", "--json"))
    counts = {
        "win": sum(each > 0 for each in leads),
        "tie": leads.count(0),
        "loss": sum(each < 0 for each in leads),
    }
    assert {key: Fraction(answer[key]["fraction"]) * len(leads) for key in counts} == counts
    assert answer["roll"]["verdict"]["text"] == "Win by 4"
    assert rollbook("contest", "d2", "-1+d2", "--only", "odds").splitlines() == [
        *("1d2 against -1+1d2", "  Win: 75.0% (3/4)", "  Tie: 25.0% (1/4)", "  Loss: 0%")
    ]


def test_a_roll_imports_no_rules_and_no_site():
    script = "import sys; from rollbook_site.cli import main; main(['roll', 'd6']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"rollbook.rules.content", "pydantic", "yaml", "importlib.metadata"} & {*loaded.split()} == set()
