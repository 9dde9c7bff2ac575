"""Builds the URLs of pages and data files, relative to the site's root."""

import posixpath

from rollbook.rules.content import WITHOUT_PAGES


def entry_url(game_id: str, collection: str, entry_id: str) -> str:
    return f"{game_id}/{collection}/{entry_id}/"


def api_url(game_id: str) -> str:
    return f"api/v1/{game_id}.json"


def schema_url(game_id: str, name: str) -> str:
    return f"schemas/v1/{game_id}/{name}.json"


def link_url(game_id: str, address: str) -> str:
    """The page for a link in prose: `skills/dodge`, `rules/weapons#jam`, `skills` or `glossary`."""
    path, _, anchor = address.partition("#")
    collection, _, entry_id = path.partition("/")
    if entry_id and collection in WITHOUT_PAGES:
        path, anchor = collection, entry_id
    return f"{game_id}/{path}/" + (f"#{anchor}" if anchor else "")


def relative(url: str, page_url: str) -> str:
    """`url` as a link from `page_url`. Links are relative so that the site works under any sub-path."""
    cut = min((url.index(mark) for mark in "?#" if mark in url), default=len(url))
    path, rest = url[:cut], url[cut:]
    steps = posixpath.relpath(f"/{path}", f"/{page_url}")
    return steps + ("/" if path.endswith("/") or not path else "") + rest
