"""A name comes first, whole, unfinished or misspelled."""

import pytest

from rollbook.games import FLAGSHIP
from rollbook.rules.names import slug
from rollbook_site.site.addresses import entry_url

GAMES = ("death-shatter", "qstar", "skirmish")


def pages_found(search_all, queries, game=FLAGSHIP):
    found = search_all([(query, game) for query in queries])
    return {
        query: [hit["url"].split("#")[0] for hit in hits] for query, hits in zip(queries, found, strict=True)
    }


def spelling(name):
    return slug(name).replace("-", "")


def entries_by_name(books):
    named = {}
    for game, book in books.items():
        for collection, entry in book.entries():
            for name in (entry.name, *entry.aliases):
                urls = named.setdefault(spelling(name), (name, set()))[1]
                urls.add(entry_url(game, collection, entry.id))
    return dict(named.values())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_name_comes_first_from_any_game(search_all, books, game):
    named = entries_by_name(books)
    names = {entry.name for book in books.values() for _, entry in book.entries()}
    found = pages_found(search_all, names, game)
    by_spelling = {spelling(name): urls for name, urls in named.items()}
    # The reader's own "Actions" list or "Character sheet" is a namesake, and may lead.
    own_pages = {f"{game}/{page}/" for page in (*books[game].game.collections, "sheet")}
    firsts = {name: urls[1] if urls[0] in own_pages else urls[0] for name, urls in found.items()}
    assert {name: url for name, url in firsts.items() if url not in by_spelling[spelling(name)]} == {}


def test_another_games_alias_follows_the_readers_own_answer(search_all, books):
    named = entries_by_name(books)
    found = pages_found(search_all, named)
    assert {name: found[name][:3] for name, urls in named.items() if not urls & set(found[name][:2])} == {}
    assert found["first aid"][:2] == ["death-shatter/skills/medicine/", "skirmish/actions/heal/"]


@pytest.mark.parametrize("game", GAMES)
def test_every_name_and_alias_of_the_readers_game_comes_first(search_all, books, game):
    own = entries_by_name({game: books[game]})
    found = pages_found(search_all, own, game)
    assert {
        name: found[name][:3] for name, urls in own.items() if set(found[name][: len(urls)]) != urls
    } == {}


def test_slips_prefixes_and_questions(search_all):
    wanted = {
        "clairvoicance": "skills/clairvoyance",
        "clarvoyence": "skills/clairvoyance",
        "shadows embrace": "skills/shadows-embrace",
        "Shadow’s Embrace": "skills/shadows-embrace",
        "kalisudo": "patrons/kali-sudo",
        "drac": "skills/draconic-rage",
        "endurance": "skills/stamina",
        "dm": "terms/gm",
        "doge": "skills/dodge",
        "dodeg": "skills/dodge",
        "shrowd clow": "skills/shroud-claw",
        "how does bad luck work": "rules/bad-luck",
    }
    found = pages_found(search_all, wanted)
    assert {query: urls[:1] for query, urls in found.items()} == {
        query: [f"death-shatter/{url}/"] for query, url in wanted.items()
    }


def test_two_wrong_letters_find_every_skill_with_a_long_name(search_all, book):
    typed = {
        f"{skill.name[:2]}q{skill.name[3:-2]}z{skill.name[-1]}": key
        for key, skill in book.skills.items()
        if len(skill.name) > 6
    }
    found = pages_found(search_all, typed)
    assert [
        query for query, key in typed.items() if f"death-shatter/skills/{key}/" not in found[query][:2]
    ] == []
