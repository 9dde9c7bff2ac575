"""Changes that reach across a game: who wins a tie, a default that breaks an example, and new words."""

import json
import re

import pytest

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.content.grammar import with_article_for
from rollbook_site.content.loader import load_games
from rollbook_site.editions.compare import compare_game
from rollbook_site.review.contradictions import contradictions
from rollbook_site.review.notes import reminders
from rollbook_site.review.ties import disagreeing_ties
from rollbook_site.site.published_data import published_data
from rollbook_site.site.whole_site import Site
from tests.games.death_shatter.conftest import gm, make, seat  # noqa: F401
from tests.scenarios.death_shatter.steps import damage_dealt, use
from tests.support.manual import blocks

GAME = "death-shatter"
MORE = {
    "game": """
numbers: {credits-per-shard: 750}
ready_made: [{replaces: Slag, build: {name: Clinker}}, {replaces: Wren, build: {name: Lark}}]
collections:
  jobs: {name: Jobs, singular: Job, summary: Work, fields: {pay: {name: Pay, kind: number, unit: coin|coins}}}
""",
    "jobs": "- {name: Dock Run, summary: Carry a crate., pay: 3}",
    "edits": """
- {change: Dodge, to: Evade}
- {in: karma-dice, change: You spend Karma on re-rolls, to: You no longer spend Karma on re-rolls}
""",
    "skills": """
- {replaces: dodge, name: Evade, new_id: evade}
- remove: Persuasion
- {replaces: phoenix-dawn, speed: [focus], checks: [{dc: 8 - cool, success: You shine.}]}
""",
    "rulings": "- {replaces: defender-wins-ties, ruling: The attacker hits on a tie.}",
    "settings": "karma-use: add-a-die",
}


def load(folder, game, /, **files):
    (folder / game).mkdir()
    for name, text in files.items():
        (folder / game / f"{name}.yaml").write_text(text, encoding="utf-8")
    return load_games(project.CONTENT, own=folder)[game]


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """The manual's files that make the attacker win ties, and more."""
    found = (
        re.match(r"# content/death-shatter/(\w+)\.yaml", text)
        for kind, text in blocks("changing-a-game")
        if kind == "text"
    )
    files = {each[1]: each.string.replace("against: dodge", "against: evade") for each in found if each}
    assert set(files) == {"game", "edits"}
    return load(
        tmp_path_factory.mktemp("ties"),
        GAME,
        **{key: files.get(key, "") + text for key, text in MORE.items()},
    )


@pytest.fixture(scope="module")
def warned(changed):
    return contradictions(changed)


@pytest.fixture
def engine(changed):
    return Engine({GAME: changed.book})


def test_a_tied_attack_hits_on_a_sheet_and_at_a_table_by_its_old_id(make, gm, seat):  # noqa: F811
    rose = make(balance=3, lift=2, counter_strike=2)
    done = use(rose, "counter-strike", 4, 4, 5, check="against-a-dodge", their_total=8)
    assert (damage_dealt(done), rose.has("lift", "balance")) == (3, (1, 3))
    seat("Rose")
    seat("Slag")
    done = gm.do("attack", member="Rose", target="Slag", check="against-a-dodge", faces=[4, 4, 5])
    assert "Rose hits Slag" in json.dumps(done) and gm.of("Slag", "resolve") == (12 - 5,)


def test_the_manuals_tie_rule_agrees_with_itself(warned):
    assert not [each for each in warned if each.kind == "disagreeing-ties"]


def test_half_of_a_tie_rule_is_warned_of_with_the_other_half(tmp_path):
    game = load(tmp_path, GAME, edits="- {in: parry, field: wins_ties, change: true, to: false}")
    found = {each.address: each for each in disagreeing_ties(game.layers, game.book)}
    assert set(found) == {"game", "skills/parry", "skills/counter-strike"}
    assert "edits.yaml:1: neither an attack nor Parry wins a tie" in str(found["game"].problem)
    assert "tie: You hit., wins_ties: true}]" in found["game"].fix
    assert (
        "{in: skills/counter-strike, field: wins_ties, change: false, to: true}"
        in found["skills/counter-strike"].fix
    )


def test_sentences_on_an_overruled_subject_are_listed_until_they_are_edited(changed, warned):
    listed = "\n".join(each.problem.cause for each in warned if each.kind == "outdated-sentence")
    for words in (
        "so the defender wins the tie",
        "A tie is a miss",
        "and the defender wins a tie",
        "under `tie`",
    ):
        assert words in listed
    assert "to re-roll that many dice" in listed and "spend a Karma die to re-roll a die" in listed
    assert "You no longer spend" not in listed and "The attack hits." not in listed
    assert ["does not change what a sheet" in each["cause"] for each in reminders(changed)] == [True]


def test_new_words_and_numbers_leave_the_text_sound(changed, books):
    book, data = changed.book, json.dumps(published_data(changed.book))
    assert book.skills["counter-strike"].checks[1].name == "Against an Evade" and not re.search(
        r"\b[Aa] Evade", data
    )
    assert "You can buy 1 Shard, " in data
    assert all(each.book == books[GAME].rulings[key].book for key, each in book.rulings.items() if each.book)
    site = Site({GAME: book})
    assert "apart from the words that a homebrew pack" in site.render(
        site.pages[f"{GAME}/skills/river-step/"]
    )


def test_the_list_of_changes_starts_with_entries_and_ends_with_formulas(changed, books):
    groups = compare_game(published_data(books[GAME]), published_data(changed.book), ("a", "b")).groups
    told = {
        group.heading: [f"{each.name}: {change.text}" for each in group.subjects for change in each.changes]
        for group in groups
    }
    headings, text = list(told), json.dumps(told, ensure_ascii=False)
    assert (
        headings.index("Skills")
        < headings.index("Numbers")
        < headings.index("Rules: new figures in the text")
    )
    assert told["Numbers"] == ["Credits per shard: 500 to 750"] and "Credits left over" in str(
        told[headings[-1]]
    )
    assert re.fullmatch(r"Evade: Takes the place of “Dodge” in \d\d places\.", *told["New names in the text"])
    assert "Evade and Parry" not in text and "coin|coins" not in text and "against a dodge" not in text
    assert text.count("Phoenix Dawn: Roll") == 1 and "Clinker: Shards, Evade" not in text


def test_an_example_that_a_default_breaks_is_left_off_and_blamed_on_it(tmp_path, books):
    game = load(tmp_path, "qstar", game="numbers: {base-health: 15}", settings="\nties: re-roll")
    (left_off,) = (each for each in contradictions(game) if each.kind == "outdated-example")
    assert "settings.yaml:2: the example 'A tie' is left off rules/contests" in str(left_off.problem)
    was, now = (
        [each.name for each in book.rules["contests"].examples] for book in (books["qstar"], game.book)
    )
    assert now == [each for each in was if each != "A tie"] != was


def test_the_rest_of_a_replaced_build_follows_new_ids_and_removals(changed, books):
    was, now = (
        {each.id: each.build["shards"] for each in book.game.ready_made}
        for book in (books[GAME], changed.book)
    )
    assert now["slag"]["evade"] == was["slag"]["dodge"] and "dodge" not in now["slag"]
    assert set(was["wren"]) - set(now["wren"]) == {"persuasion"}


@pytest.mark.parametrize(
    ("before", "word", "mended"),
    [
        ("A ", "hour", "An "),
        ("with an **", "Unicorn", "with a **"),
        ("a [[x|", "Evade", "an [[x|"),
        ("Karma ", "owl", "Karma "),
    ],
)
def test_an_article_suits_the_word_after_it(before, word, mended):
    assert with_article_for(before, word) == mended
