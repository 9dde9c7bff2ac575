import json

import pytest
from jsonschema import Draft202012Validator

from rollbook.games import GAME_IDS
from rollbook_site.editions.published_schema import published_schema
from rollbook_site.site.published_data import published_data


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_games_json_fits_the_schema_that_the_site_publishes(site, game):
    schema, data = (json.loads((site / each / f"v1/{game}.json").read_bytes()) for each in ("schemas", "api"))
    Draft202012Validator(schema).validate(data)


def test_a_wrong_one_does_not(books):
    schema, whole = published_schema(books["skirmish"]), published_data(books["skirmish"])
    Draft202012Validator.check_schema(schema)
    fits = Draft202012Validator(schema).is_valid
    throw = next(each for each in whole["entries"] if each["id"] == "throw")
    small = {**whole, "entries": [throw], "rulings": [], "settings": []}
    assert fits(small)
    wrong_entries = [
        {**throw, "name": 3},
        {**throw, "speed": ["slowly"]},
        {**throw, "checks": [{"skill": "sharp"}]},
        {**throw, "colour": "red"},
        {**throw, "collection": "skills"},
        {**throw, "collection": "spells"},
        {key: value for key, value in throw.items() if key != "url"},
    ]
    assert [each for each in wrong_entries if fits({**small, "entries": [each]})] == []
    assert not fits({**small, "format": 2})
    assert not fits({**small, "game": published_data(books["qstar"])["game"]})
