"""The dice requests that the page sends."""

import json
from fractions import Fraction

import pytest

from rollbook import RollbookError, odds, roll
from rollbook.api import Engine


def ask(op, text, **fields):
    return json.loads(Engine().handle(json.dumps({"op": op, "text": text, **fields})))["value"]


def rows(text, faces):
    return [(row["label"], row["dice"]) for row in ask("roll", text, faces=faces)["rows"]]


def test_a_typed_target_wins_over_dc_everywhere():
    text = "d20+5 vs 15"
    read, chances = ask("read", text, dc=10), ask("odds", text, dc=10)
    rolled = ask("roll", text, dc=10, faces=[7])
    assert (chances["test"]["chance"]["percent"], rolled["verdict"]["text"]) == ("55.0%", "Failure by 3")
    for answer in (read, chances, rolled):
        assert (answer["target"]["label"], answer["target"]["is_typed"]) == ("DC 15", True)
        assert "instead of DC 10" in answer["warnings"][0]["message"]
    in_python = roll(text, dc=10, faces=[7])
    assert (in_python.success, len(in_python.warnings)) == (False, 1)
    assert ask("odds", text, dc=15)["warnings"] == []


@pytest.mark.parametrize(("text", "fields"), [("2d6+1 vs 7, 10", {}), ("2d6+1", {"dc": [10, 7]})])
def test_each_band_is_as_likely_as_it_is_rolled(text, fields):
    faces = [[first, second] for first in range(1, 7) for second in range(1, 7)]
    rolled = [ask("roll", text, faces=each, **fields)["band"]["label"] for each in faces]
    chances = {
        band["label"]: Fraction(band["chance"]["fraction"]) for band in ask("odds", text, **fields)["bands"]
    }
    assert list(chances) == ["6 or less", "7 to 9", "10 or more"]
    assert chances == {label: Fraction(rolled.count(label), 36) for label in chances}


def test_the_bands_of_an_exploding_roll_add_up():
    chances = odds("{d8!,d6!}kh1")
    bands = ask("odds", "{d8!,d6!}kh1 vs 4, 8, 12")["bands"]
    assert sum(Fraction(band["chance"]["fraction"]) for band in bands) == 1
    assert Fraction(bands[-1]["chance"]["fraction"]) == chances.at_least(12)


def test_several_rolls_are_read_as_parts_and_rolled_together():
    text = "2#d20+4 vs 12; d8[axe]"
    read = ask("read", text)
    assert [(part["text"], part["times"]) for part in read["parts"]] == [("1d20+4 vs 12", 2), ("1d8[axe]", 1)]
    results = ask("roll", text, faces="8 7 3")["results"]
    assert [(each["total"], each["verdict"] and each["verdict"]["kind"]) for each in results] == [
        (12, "success"),
        (11, "failure"),
        (3, None),
    ]
    assert ask("odds", "6#4d6dl1")["mean"] == ask("odds", "4d6dl1")["mean"]
    with pytest.raises(RollbookError, match="one at a time"):
        Engine().answer({"op": "odds", "text": text})


@pytest.mark.parametrize("op", ["read", "odds", "roll", "contest.odds", "contest.roll"])
def test_every_answer_carries_the_warnings(op):
    assert [each["rewrites"] for each in ask(op, "d66", against="d6")["warnings"]] == [["d6*10+d6"]]


def test_rows_show_each_sub_roll_and_its_fate():
    dropped = {"counts": False, "marks": ["dropped"]}
    assert rows("d4+max(3,min(d6,d8)-1)", [1, 2, 7]) == [
        ("1d4", [{"face": 1}]),
        ("3, kept", []),
        ("min(1d6,1d8)-1 = 1, dropped", [{"face": 2, **dropped}, {"face": 7, **dropped}]),
    ]
    assert [label for label, _ in rows("max(d4,1)+max(2,d6)", [2, 1])] == [
        *("1d4 = 2, kept", "1, dropped"),
        *("2, kept", "1d6 = 1, dropped"),
    ]


def test_rows_show_compounded_dice_failures_and_rolled_counts():
    assert rows("d6!!", [6, 6, 2]) == [
        ("", [{"face": 14, "marks": ["exploded", "compounded"], "note": "6+6+2"}])
    ]
    assert rows("2d10cs>=7f1", [1, 7])[0][1] == [
        {"face": 1, "marks": ["failure"]},
        {"face": 7, "marks": ["success"]},
    ]
    assert [label for label, _ in rows("(d4)d6", [2, 1, 1])] == ["1d4 (how many dice)", "2d6"]
