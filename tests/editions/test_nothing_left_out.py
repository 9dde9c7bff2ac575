"""Changes every kind of value that a game publishes, and expects each change to be told in words."""

import json
import re
from typing import get_args

import pytest

from rollbook import RollbookError
from rollbook.rules.codec import decode
from rollbook_site import project
from rollbook_site.content.shape import field_types
from rollbook_site.editions.compare import compare_game
from rollbook_site.editions.labels import NOT_RULES
from rollbook_site.editions.wording import bare, default_of, holds, part_types
from rollbook_site.project_games import load_project_games
from rollbook_site.site.published_data import published_data

PROGRAMMERS_MARKS = re.compile(r"[{}\[\]]|\w_\w|\b(None|True|False|null)\b")


def places(hint, value, path=(), kind=()):
    """Each place in a record, with what kind of place it is, and a different value that might go there."""
    hint = bare(hint)
    if isinstance(value, dict) and hasattr(hint, "__dataclass_fields__"):
        for name, part in field_types(hint).items():
            if name in value and name not in NOT_RULES and name != "id":
                yield from places(part, value[name], (*path, name), (*kind, name))
                if path and default_of(hint, name) == ():
                    yield (*kind, name, "emptied"), (*path, name), []
    elif isinstance(value, dict | list):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        for key in keys:
            yield from places(part_types(hint)[1], value[key], (*path, key), kind)
        if value and isinstance(value, list):
            yield (*kind, "shortened"), path, value[:-1]
    elif isinstance(value, bool):
        yield kind, path, not value
    elif isinstance(value, int):
        yield kind, path, value + 1
    elif value and holds(hint) in ("formula", "expression", "predicate"):
        yield kind, path, f"({value}) + 1"
    elif value and (holds(hint) == "prose" or hint is str):
        yield kind, path, f"{value} Again."
    elif value:
        choices = [each for each in get_args(hint) if isinstance(each, str) and each != value]
        yield kind, path, choices[0] if choices else None


def changed(record, path, value):
    copy = whole = json.loads(json.dumps(record))
    for key in path[:-1]:
        copy = copy[key]
    copy[path[-1]] = value
    return whole


def is_valid(model, record):
    try:
        return bool(decode(model, record))
    except RollbookError:
        return False


def editions_with_every_kind_changed(book, old):
    """An edition changes each record once at most, so that a change cannot hide behind another."""
    done, records = (
        set(),
        [(key, at, each) for key in ("entries", "rulings", "settings") for at, each in enumerate(old[key])],
    )
    while True:
        new, expected = {**old, **{key: list(old[key]) for key in ("entries", "rulings", "settings")}}, {}
        for key, at, record in records:
            collection = record.get("collection", key)
            model = type(book.collection(collection)[record["id"]])
            for kind, path, value in places(model, record):
                if (model, kind) not in done and is_valid(model, other := changed(record, path, value)):
                    done.add((model, kind))
                    new[key][at], expected[f"{collection}/{record['id']}"] = other, kind
                    break
        if not expected:
            return
        yield new, expected


@pytest.fixture(params=["skirmish", "rust-and-root"])
def book(request, books):
    example = project.ROOT / "examples/games" / request.param
    return books.get(request.param) or load_project_games(example)[request.param].book


def test_each_kind_of_value_in_an_entry_is_told(book):
    old, kinds = published_data(book), 0
    for new, expected in editions_with_every_kind_changed(book, old):
        subjects = [
            each for group in compare_game(old, new, ("old", "new")).groups for each in group.subjects
        ]
        told = {each.address for each in subjects}
        assert {address: kind for address, kind in expected.items() if address not in told} == {}
        texts = [change.text for each in subjects for change in each.changes]
        assert [text for text in texts if PROGRAMMERS_MARKS.search(text)] == []
        kinds += len(expected)
    assert kinds > (100 if book.game.id == "skirmish" else 30)
