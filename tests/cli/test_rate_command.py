"""Foes' ratings: how they are measured, where they are kept, and when they stop holding."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rollbook.games import GAME_IDS
from rollbook.rules.views.foe_ratings import rating_label, rating_sentences
from rollbook_site.content.foe_ratings import Matchup, foe_fingerprint, read_ratings
from rollbook_site.content.problems import ContentError
from rollbook_site.content.sources import Source
from rollbook_site.project import CONTENT
from rollbook_site.simulation.ratings import sample_damage, threat_between
from tests.support.yaml_games import load, starter_files, write

RATINGS = Path("content/trial/foe-ratings.yaml")
QUICKLY = ("--fights", 2, "--cores", 1)
OGRE = "- {name: Ogre, summary: Big., values: {health: 30, defense: 7, might: 4}, grants: [sword]}"


@pytest.fixture
def project(rollbook, tmp_path):
    """The starter game, with its bandit rated."""
    write(tmp_path, **starter_files())
    Path("rollbook.yaml").write_text("title: Trial\ngames: [trial]\n")
    (rated,) = json.loads(rollbook("rate", *QUICKLY, "--json"))["games"]
    return rated


def edited(file, old, new):
    text = starter_files()[file]
    assert old in text
    return write(Path(), **{**starter_files(), file: text.replace(old, new)})


@pytest.mark.parametrize(
    ("wins", "expected"),
    [
        # Odds of 1 to 3 and of 3 to 1 put the even point halfway between 0.5 and 2, on a scale of ratios.
        ((25, 75), (1.0, "none")),
        ((10, 50), (2.0, "none")),
        ((50, 90), (0.5, "below")),
        ((0, 49), (2.0, "above")),
    ],
)
def test_a_threat_lies_where_the_party_wins_half(wins, expected):
    harder, easier = Matchup(characters=4, foes=8, wins=wins[0]), Matchup(characters=4, foes=2, wins=wins[1])
    threat, bound = threat_between(harder, easier, 100)
    assert (round(threat, 9), bound) == expected


def test_a_rating_holds_until_its_foe_changes(project, rollbook):
    (bandit,) = project["foes"]
    harder, easier = bandit["matchups"]
    assert harder["wins"] < 1 <= easier["wins"]
    assert "again for 1 foe" in rollbook("rate", "--check")

    reworded = edited("foes", "A robber who", "A thief who")
    assert rating_label(reworded, "bandit") == f"Threat {bandit['threat']:g} ({bandit['rank']})"
    assert "from 2 fights at each size (seed 1)" in rating_sentences(reworded, "bandit")[1]
    assert "under other rules" in rating_label(edited("game", "base-health: 8", "base-health: 9"), "bandit")
    assert rating_label(edited("gear", "damage: d8", "damage: d10"), "bandit") == "Not rated"
    assert rating_label(edited("foes", "health: 6", "health: 7"), "bandit") == "Not rated"
    assert "bandit has not been rated as it now is" in rollbook("rate", "--check", code=2)


def test_a_pack_keeps_the_ratings_of_its_own_foes(project, rollbook):
    before = RATINGS.read_text()
    Path("pack").mkdir()
    Path("pack/foes.yaml").write_text(OGRE)
    (rated,) = json.loads(rollbook("rate", "--content", "pack", *QUICKLY, "--json"))["games"]
    assert (rated["out"], rated["already_rated"]) == (str(Path("pack/foe-ratings.yaml")), ["bandit"])
    assert RATINGS.read_text() == before
    ratings = load(Path("content"), "trial", [Path("pack")]).game.foe_ratings
    assert ratings["ogre"].threat > ratings["bandit"].threat
    assert not any(each.rules_changed for each in ratings.values())

    Path("pack/foes.yaml").write_text("- {replaces: bandit, values: {health: 60}}")
    assert load(Path("content"), "trial", [Path("pack")]).game.foe_ratings == {}


def test_a_forged_or_damaged_file_is_caught(project, rollbook):
    threat = project["foes"][0]["text"]
    RATINGS.write_text(RATINGS.read_text().replace(f"'{threat}'", "'9.9'"))
    assert f"is rated 9.9, and now comes out at {threat}" in rollbook("rate", "--check", code=2)
    assert "Nothing was written" in rollbook("rate", "--dry-run", *QUICKLY)
    RATINGS.write_text(RATINGS.read_text().replace("'9.9'", "much"))
    with pytest.raises(ContentError, match=r"foe-ratings.yaml:3: `threat` is a number.*delete it"):
        load(Path("content"), "trial")


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_built_in_ratings_are_the_simulators(books, game):
    """If this fails after a change to the content or the tactics, run `rollbook rate`."""
    book, name = books[game], f"{game}/foe-ratings.yaml"
    assert book.game.foe_ratings.keys() == book.collection("foes").keys()
    assert not any(each.rules_changed for each in book.game.foe_ratings.values())
    stored = read_ratings(Source(CONTENT / name, name, game, "foe-ratings"))
    for each in stored:
        threat, bound = threat_between(*each.matchups, each.fights)
        assert (each.threat, each.bound) == (f"{threat:.2g}", bound)
    # `rollbook rate --check` replays every fight of every foe, which takes minutes.
    for each in sorted(stored, key=lambda each: float(each.threat))[-2:]:
        assert sample_damage(book, each.foe, each.matchups[1], each.seed) == each.sample_damage


def test_a_listed_weapon_is_part_of_its_foe(book):
    foe = next(each for each in book.foes.values() if each.weapons)
    weapon = book.weapons[foe.weapons[0]]

    def with_weapon(**fields):
        changed = replace(book, weapons={**book.weapons, weapon.id: replace(weapon, **fields)})
        return foe_fingerprint(changed, foe.id)

    assert with_weapon(name="Other", price=1) == foe_fingerprint(book, foe.id) != with_weapon(energy="fire")
