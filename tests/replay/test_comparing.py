"""The replay lets wording, new keys and the ids of list items change, and nothing else."""

import json

import pytest

from tests.replay.comparing import differences
from tests.replay.session import Session


def faults(old, new):
    return [each.place for each in differences(old, new) if not (each.is_wording or each.is_a_new_key)]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ({"label": "Hit", "notes": ["A.", "B."]}, {"label": "Strike", "notes": ["A and B."]}, []),
        ({"total": 3}, {"total": 3, "events": []}, []),
        ({"options": [["a", "Axe"]]}, {"options": [["a", "Hatchet"]]}, []),
        ({"options": [["a", "Axe"]]}, {"options": [["b", "Axe"]]}, ["options.*.*"]),
        ({"total": 3}, {"total": 4}, ["total"]),
        ({"value": 1}, {"value": True}, ["value"]),
        ({"label": "Hit"}, {}, ["label"]),
        ({"undo": "Hit"}, {"undo": None}, ["undo"]),
        ({"problems": [{"text": "A"}]}, {"problems": []}, ["problems"]),
        ({"args": {"text": "A"}}, {"args": {"text": "B"}}, ["args.text"]),
        ({"values": {}}, {"values": {"hp": 1}}, ["values.hp"]),
    ],
)
def test_what_counts_as_a_difference(old, new, found):
    assert faults(old, new) == found


class EngineWithIds:
    def handle(self, request):
        options = [["new", "New"], ["weapon-3fa2c1", "Axe"], ["weapon-00beef", "Bow"]]
        form = {"controls": [{"id": "item", "value": "weapon-00beef", "options": options}]}
        view = {"buttons": [{"action": "weapon", "args": {"item": "weapon-00beef"}}]}
        return json.dumps({"value": form if json.loads(request)["op"] == "character.plan" else view})


def test_the_ids_of_list_items_are_compared_by_position():
    session = Session(EngineWithIds(), "game")
    session.saves["main"] = {}
    form, view = (
        session.send({"on": "main", "request": {"op": f"character.{op}"}})["value"] for op in ("plan", "view")
    )
    assert form["controls"] == [
        {"id": "item", "value": "2", "options": [["new", "New"], ["1", "Axe"], ["2", "Bow"]]}
    ]
    assert view["buttons"] == [{"action": "weapon", "args": {"item": "2"}}]
