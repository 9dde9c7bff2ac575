"""What `rollbook lookup` says about one match."""

from collections.abc import Iterator
from typing import Any

from rollbook.rules.content import Entry
from rollbook.rules.content.foes import ListedFoe
from rollbook.rules.request import Json
from rollbook.rules.words import joined
from rollbook_site.lookup.matching import Match
from rollbook_site.lookup.page_text import page_text
from rollbook_site.site.addresses import link_url
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.search_index import marked_kind
from rollbook_site.site.whole_site import Site


def answer(site: Site, game: GameSite[Any], match: Match) -> Json:
    """`url` is relative to the site's root. `rulings` are the addresses of those that touch an entry."""
    collection, key = match.document.collection, match.document.id
    url = link_url(game.id, f"{collection}/{key}")
    found = {
        "id": key,
        "collection": collection,
        "name": match.document.names[0],
        "match": match.how,
        "url": url,
    }
    blank: Json = {"kind": "", "homebrew": "", "summary": "", "stat_line": [], "text": "", "rulings": []}
    if collection == "rulings":
        ruling = game.book.rulings[key]
        parts = {"The book": " ".join(ruling.book), "The ruling": ruling.ruling, "Why": ruling.why}
        text = "\n\n".join(f"{label}: {game.plain(words)}" for label, words in parts.items() if words)
        kind = "Our ruling" if game.book.game.is_ours(ruling, "ruling") else "Ruling"
        about = {"kind": kind, "homebrew": ruling.homebrew, "summary": game.plain(ruling.ruling)}
        return found | blank | about | {"text": text}
    if collection == "settings":
        setting = game.book.settings[key]
        options = (
            f"- {name}{' (the default)' if name == setting.default else ''}: {game.plain(text)}"
            for name, text in setting.options.items()
        )
        about = {"kind": "Table setting", "summary": game.plain(setting.options[setting.default])}
        return found | blank | about | {"homebrew": setting.homebrew, "text": "\n".join(options)}
    entry, page = game.book.collection(collection)[key], page_text(site.render(site.pages[url]))
    return found | {
        "kind": marked_kind(entry, game.kind(collection, entry)),
        "homebrew": entry.homebrew,
        "summary": match.document.summary,
        "stat_line": [{"label": label, "value": value} for label, value in page.stat_line],
        "text": joined(page.text, *_in_a_fight(game, entry), by="\n\n"),
        "rulings": [f"rulings/{each.id}" for each in game.rulings_on.get(f"{collection}/{key}", ())],
    }


def _in_a_fight(game: GameSite[Any], entry: Entry) -> Iterator[str]:
    """The headings and paragraphs that end a foe's page. An author is told of a missing rating too."""
    if not isinstance(entry, ListedFoe):
        return
    if how := joined(game.tactics_words(entry), game.plain(entry.how_to_play or ""), by="\n\n"):
        yield from ("How it fights", how)
    yield from (game.rating_label(entry.id), game.plain(" ".join(game.rating_sentences(entry.id))))
