"""Players' questions lead to the page, and the sentence, that answers them."""

import json
from pathlib import Path

import pytest

from tests.search.searching import misses

QUESTIONS = Path(__file__).with_name("questions")


def questions(name):
    return json.loads((QUESTIONS / f"{name}.json").read_text(encoding="utf-8"))


def test_each_learned_question_has_its_answer_first(search_all):
    missed = misses(search_all, questions("learned"))
    assert {question["typed"]: [hit["url"] for hit in hits[:3]] for question, hits in missed} == {}


def test_95_percent_of_unseen_questions_have_their_answer_first(search_all):
    """Nothing may be tuned to these questions, or they would no longer measure anything."""
    unseen = questions("unseen")
    assert len(misses(search_all, unseen)) <= len(unseen) * 0.05


@pytest.mark.parametrize(
    ("query", "url", "shown"),
    [
        ("shroud claw cost", "skills/shroud-claw/", "Cost: 1 die of Mettle"),
        ("price of shroudclaw", "skills/shroud-claw/", "Cost: 1 die of Mettle"),
        ("dodge cost", "skills/dodge/", "a flash action"),
        ("death leap requirements", "skills/death-leap/", "Requires: Kali-Sudo"),
        ("deth leap prereqs", "skills/death-leap/", "Requires: Kali-Sudo"),
        ("failed intimidation", "skills/intimidation/", "Failure: "),
        ("bad luck 7 dice", "rules/bad-luck/#rolling-with-it", "6 to 9"),
        ("bad luck with 12d6", "rules/bad-luck/#rolling-with-it", "10 or more"),
        ("bad luck with three dice", "rules/bad-luck/#rolling-with-it", "1 to 5"),
        ("can I add a karma die", "rules/karma-dice/#re-rolling", "optional table setting"),
        ("how many actions do I get", "rules/actions/", "2 actions"),
        ("how long does mastery training take", "rules/mastery/#gaining-a-level", "7 − "),
    ],
)
def test_a_name_finds_the_page_and_the_other_words_find_the_sentence(first, query, url, shown):
    hit = first(query)
    assert (hit["url"], hit["opensAtAnswer"]) == (f"death-shatter/{url}", True)
    assert shown in hit["shown"]


@pytest.mark.parametrize("query", ["what happens at 0 hp", "how much damage does a gun do"])
def test_a_question_that_picks_out_no_row_is_not_answered_with_one(first, query):
    assert not first(query)["opensAtAnswer"]


def test_a_sentence_comes_with_its_pages_summary(first):
    assert "when you sleep" in first("when does karma come back")["context"]


def test_a_table_row_is_shown_with_its_columns_and_marked_without_them(first):
    hit = first("bad luck 7 dice")
    assert hit["shown"].startswith("Pool: 6 to 9 · Roll: 2 extra")
    assert hit["answer"].startswith("6 to 9 2 extra")


@pytest.mark.parametrize("query", ["Bad Luck", "bad lu", "bad lukc", "how does bad luck work"])
def test_a_name_alone_opens_the_page_at_its_top(first, whole_site, book, query):
    summary = whole_site.games["death-shatter"].plain(book.rules["bad-luck"].summary)
    hit = first(query)
    assert (hit["url"], hit["shown"], hit["opensAtAnswer"]) == (
        "death-shatter/rules/bad-luck/",
        summary,
        False,
    )


@pytest.mark.parametrize(
    "form", ["{} cost", "how does {} work", "what is the dc for {}", "{} with 3 dice zzqx"]
)
def test_extra_words_never_drop_a_boon(search_all, book, form):
    boons = [skill for skill in book.skills.values() if skill.kind == "boon"]
    found = search_all([(form.format(skill.name.lower()), "death-shatter") for skill in boons])
    firsts = {skill.name: hits[0]["title"] for skill, hits in zip(boons, found, strict=True)}
    assert {name: title for name, title in firsts.items() if name != title} == {}


@pytest.mark.parametrize(
    ("query", "game", "url"),
    [
        ("how far can i move", "death-shatter", "death-shatter/rules/movement/"),
        ("how far can i move", "qstar", "qstar/rules/pace/"),
        ("how far can i move", "skirmish", "skirmish/actions/movement/"),
        ("how far can i move in q*", "skirmish", "qstar/rules/pace/"),
        ("skirmish dodge", "death-shatter", "skirmish/actions/defensive-roll/"),
        ("death shatter", "qstar", "death-shatter/"),
        ("suppressing fire how often", "qstar", "skirmish/abilities/suppressing-fire/"),
        ("gm screen", "qstar", "qstar/gm/"),
        ("character sheet", "skirmish", "skirmish/sheet/"),
        ("character builder", "qstar", "qstar/build/"),
        ("dice roller", "skirmish", "skirmish/roll/"),
        ("play with no internet", "qstar", "offline/"),
        ("who wrote this", "skirmish", "credits/"),
    ],
)
def test_the_readers_game_wins_unless_another_is_named_or_alone_has_the_answer(first, query, game, url):
    assert first(query, game)["url"].split("#")[0] == url


def test_each_ruling_and_setting_is_found_alone_by_its_name(search_all, books):
    wanted = [
        (record.name, game, f"{game}/{page}/#{record.id}")
        for game, book in books.items()
        for page, records in (("rulings", book.rulings), ("settings", book.settings))
        for record in records.values()
    ]
    found = search_all([(name, game) for name, game, _ in wanted])
    # An entry of the same name comes first.
    lost = [
        url
        for (*_, url), hits in zip(wanted, found, strict=True)
        if url not in [hit["url"] for hit in hits[:3]]
    ]
    assert lost == []


def test_a_page_is_listed_once(search_all):
    for hits in search_all([(query, "death-shatter") for query in ("karma", "karma dice qstar", "dam")]):
        pages = [(hit["url"].split("#")[0], hit["title"]) for hit in hits]
        assert len(set(pages)) == len(pages) > 1


def test_odd_queries_are_answered_without_an_error(search_all):
    nothing = ["", "   ", "?!", "zzzzqx", "🎲", "(?<[\\", "x" * 100_000]
    *empty, long = search_all([(query, "no-such-game") for query in (*nothing, "shroud claw " * 5000)])
    assert [query[:20] for query, hits in zip(nothing, empty, strict=True) if hits] == []
    assert long[0]["title"] == "Shroud Claw"
    for name in ("constructor", "__proto__"):
        assert search_all([(f"{name} dodge", name)])[0][0]["title"] == "Dodge"
