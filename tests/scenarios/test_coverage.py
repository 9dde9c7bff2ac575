"""Every special rule says how far the sheet applies it, and scenarios show that an applied one is."""

import json
import subprocess
import sys

import pytest

from tests.support.scenarios import PLACES

# One worker collects the scenarios for all of these tests.
pytestmark = pytest.mark.xdist_group("scenario-coverage")

COLLECTIONS = {
    "death-shatter": ("skills",),
    "qstar": ("races", "traits", "perks", "flaws"),
    "skirmish": ("abilities",),
}


@pytest.fixture(scope="module")
def scenarios(pytestconfig):
    """They are collected in another process, since this run may have selected only a few tests."""
    run = subprocess.run(
        [sys.executable, "-m", "tests.scenarios.collect"],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return {tuple(each) for each in json.loads(run.stdout)}


def special_rules(book, game):
    """Everyone has every knack, so those are left out."""
    return {
        f"{collection}/{key}": entry
        for collection in COLLECTIONS[game]
        for key, entry in book.collection(collection).items()
        if getattr(entry, "kind", None) != "knack"
    }


@pytest.mark.parametrize("game", COLLECTIONS)
def test_every_special_rule_declares_its_automation(books, game):
    rules = special_rules(books[game], game)
    assert {address.partition("/")[0] for address in rules} == set(COLLECTIONS[game])
    assert [address for address, entry in rules.items() if entry.automation is None] == []


@pytest.mark.parametrize("game", COLLECTIONS)
def test_every_applied_rule_has_a_scenario_at_a_sheet_and_at_a_table(books, scenarios, game):
    missing = [
        f"{collection}/{entry.id} at a {place}"
        for collection, entry in books[game].entries()
        for place in PLACES
        if entry.automation == "applied" and (game, f"{collection}/{entry.id}", place) not in scenarios
    ]
    assert not missing, "No scenario plays:\n" + "\n".join(missing)


def test_every_scenario_names_an_entry_that_exists(books, scenarios):
    entries = {
        (game, f"{collection}/{entry.id}")
        for game, book in books.items()
        for collection, entry in book.entries()
    }
    assert scenarios
    assert {(game, address) for game, address, _ in scenarios} - entries == set()
