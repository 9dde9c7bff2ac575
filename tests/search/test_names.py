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


def entries_by_name(books):
    named = {}
    for game, book in books.items():
        for collection, entry in book.entries():
            for name in (entry.name, *entry.aliases):
                urls = named.setdefault(slug(name).replace("-", ""), (name, set()))[1]
                urls.add(entry_url(game, collection, entry.id))
    return dict(named.values())


def test_every_name_and_alias_comes_first_and_namesakes_all_lead(search_all, books):
    named = entries_by_name(books)
    found = pages_found(search_all, named)
    assert {
        name: found[name][:3] for name, urls in named.items() if set(found[name][: len(urls)]) != urls
    } == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_readers_game_leads_among_namesakes(search_all, books, game):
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
