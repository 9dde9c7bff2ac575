"""The roller on a page, and the worked examples."""

import pytest

from rollbook import RollbookError
from rollbook.games.qstar.model import Goal, parse_task
from rollbook.games.qstar.views.roller import play_example

CHECK, CONTEST, HELP, STACK, TASK = range(5)


@pytest.fixture
def roll(qengine):
    def ask(faces, check=CHECK, pool=None, op="check.roll", **values):
        values = {key.replace("_", "-"): value for key, value in values.items()}
        request = {"op": op, "game": "qstar", "pool": pool, "check": check, "values": values}
        return qengine.answer({**request, "faces": faces})

    return ask


@pytest.mark.parametrize(
    ("faces", "values", "total", "verdict"),
    [
        ([4], {}, 4, "Success, exactly"),
        ([3], {}, 3, "Failure by 1"),
        ([6, 6, 6, 2], {"dc": 20}, 20, "Success, exactly"),
        ([6, 1], {}, 7, "Success by 3"),
        ([1, 1], {"modifier": 9}, 10, "Critical failure"),
        ([1, 6], {"modifier": 3}, 4, "Success, exactly"),
        ([12, 5], {"die": "12"}, 17, "Success by 13"),
    ],
)
def test_a_check(roll, faces, values, total, verdict):
    result = roll(faces, **values)
    assert (result["total"], result["verdict"]["text"]) == (total, verdict)


def test_extras_and_healing(roll, qstar):
    assert [qstar.number("extras-for", {"total": total}) for total in (-3, 4, 7, 8, 9, 13)] == [
        0,
        0,
        0,
        1,
        1,
        2,
    ]
    assert roll([6, 6, 1], pool="medicine")["outcome"] == "2 Extras, in combat or healing. Heals 3 wounds."
    assert roll([6, 3], dc=12)["outcome"] == ""


def test_the_ladder(qstar):
    assert list(qstar.game.ladder.values()) == [0, 1, 2, 3, 4, 5, 8, 12, 16, 20]
    assert ", ".join(qstar.game.ladder) == (
        "trivial, routine, simple, easy, normal, demanding, challenging, hard, very hard, impossible"
    )


@pytest.mark.parametrize(
    ("faces", "values", "verdict"),
    [
        ([3, 3], {}, "Win on a tie"),
        ([3, 3], {"defending": 1}, "Loss on a tie"),
        ([3, 3, 2, 5], {"reroll_ties": 1}, "Loss by 3"),
        ([2, 1, 1], {"their_modifier": 9}, "Win: they fail critically"),
        ([1, 1, 1, 1], {}, "Critical failure"),
        ([1, 1, 1, 1], {"defending": 1}, "Win: they fail critically"),
    ],
)
def test_a_contest(roll, faces, values, verdict):
    assert roll(faces, CONTEST, **values)["verdict"]["text"] == verdict


@pytest.mark.parametrize(
    ("helpers", "bonus"), [([3, 2], 0), ([4, 2], 2), ([4, 5], 2), ([4, 1, 1], 0), ([1] * 4, -4)]
)
def test_help_counts_once_and_each_blunder_counts(roll, helpers, bonus):
    assert roll([*helpers, 3], HELP, helpers=2)["total"] == 3 + bonus


@pytest.mark.parametrize(
    ("pool", "values", "modifier"),
    [
        (None, {"right_tools": 1}, 1),
        (None, {"bad_conditions": 1}, -1),
        (None, {"unfamiliar_use": 1}, -2),
        (None, {"special_knowledge": 1, "right_tools": 1}, 3),
        (None, {"modifier": 1, "same_origin": 2}, 2),
        (None, {"modifier": -3, "same_origin": -1}, -3),
        (None, {"modifier": 2, "same_origin": -1}, 1),
        ("light-weapons", {"target_in_cover": 1}, -2),
        ("heavy-weapons", {"target_in_cover": 1, "in_heavy_cover": 1}, -4),
        ("melee", {"target_kneeling": 1}, 2),
        ("melee", {"target_prone": 1}, 4),
    ],
)
def test_circumstances_and_stacking(roll, pool, values, modifier):
    assert roll([3], STACK, pool, **values)["total"] == 3 + modifier


def test_cover_has_no_place_in_a_melee_roll(roll):
    with pytest.raises(RollbookError, match="takes no 'target-in-cover'"):
        roll([3], STACK, "melee", target_in_cover=1)


def test_the_preview_gives_exact_chances(roll):
    view = roll(None, op="check.preview", die="8", modifier=1, dc=12)
    assert (view["goal"], view["working"], view["button"]) == ("Difficulty 12", "Hard", "Roll d8+1")
    assert [each["fraction"] for each in view["chances"]] == ["3/32", "3/32", "1/64"]
    task = roll(None, TASK, op="check.preview")
    assert (task["goal"], task["working"]) == ("2t4", "Takes 4.0 Spare Time on average")
    assert [each["fraction"] for each in task["chances"]] == ["1/2", "1/4", "11/16"]


def test_task_notation():
    assert parse_task("t6") == (Goal(1, 6), "")
    assert parse_task(" 2T4 (Commerce)") == (Goal(2, 4), "commerce")
    for text in ("2d4", "0t4", "21t4", "t100", ""):
        with pytest.raises(RollbookError, match="task"):
            parse_task(text)


def test_bad_requests_are_named(roll):
    with pytest.raises(RollbookError, match="no attribute or skill 'dodge'"):
        roll([3], pool="dodge")
    with pytest.raises(RollbookError, match="no check 5"):
        roll([3], 5)
    with pytest.raises(RollbookError, match="Too few faces"):
        roll([6])


def test_the_books_examples_come_out_on_the_page(qstar):
    examples = {each.name: each for rule in qstar.rules.values() for each in rule.examples}
    texts = {name: " ".join(each.text.split()) for name, each in examples.items()}
    assert texts["Halving a die"].endswith(" is 7.")
    assert texts["Counting Extras"] == "A total of 9 earns 1, and a total of 13 earns 2."
    assert (
        texts["Reaching level 3"] == "Level 2 takes 100 XP, and level 3 another 200. That makes 300 in all."
    )
    assert texts["A fit character"].endswith("Pace of 4.")
    assert (
        play_example(qstar, examples["The black market"].roll).outcome == "2 of 2 successes for 2 Spare Time."
    )
