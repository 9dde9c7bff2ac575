from collections import Counter
from random import Random

import pytest

from rollbook import RollbookError, roll, roll_many
from rollbook.dice.source import SystemDice, dice_source, parse_faces
from rollbook.dice.views import roll_view


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6dh1dl1", [2, 2, 5], 2),
        ("4d8kh3kl1", [8, 1, 5, 3], 3),
        ("3+2d20kh1", [4, 17], 20),
        ("2d6kh3", [2, 5], 7),
        ("2d6dl3", [2, 5], 0),
        ("2d6/2", [3, 4], 3),
        ("d6/2+d6/2", [3, 5], 4),
        ("-d6/2", [3], -2),
        ("ceil(d6/2)*2", [3], 4),
        ("d4+100-d6-1", [1, 6], 94),
        ("1d4!", [4, 4, 4, 1], 13),
        ("2d6!kh2", [6, 2, 5], 11),
        ("(2d6kh1)!", [6, 6, 1], 7),
        ("(2d6kl1)ro1", [1, 1, 4], 4),
        ("2d6ro1", [1, 3, 1], 4),
        ("2d6rr1", [1, 3, 1, 5], 8),
        ("1d6ro1!", [1, 6, 1, 2], 8),
        ("2d10!cs>=8", [10, 3, 8], 2),
        ("3d6min2max5", [1, 6, 3], 10),
        ("3dF", [-1, -1, 0], -2),
        ("0d6+1", [], 1),
        ("{d10!,d6!}kh1", [9, 6, 5], 11),
        ("{2d6,d8}kl1", [1, 2, 4], 3),
        ("{d4,d6,d8}dh1dl1", [4, 1, 8], 4),
        ("{d6/2,d6/2}", [3, 5], 4),
        ("max(1,d4-2)", [1], 1),
        ("min(d20,max(d4,d6))", [5, 2, 6], 5),
        ("3d6!!kh1", [6, 5, 6, 6, 1, 3], 15),
        ("d6ro1!!", [6, 1, 4], 10),
        ("2d6!!max8", [6, 2, 5], 10),
        ("2d6!!cs>=8", [6, 6, 1, 2], 1),
        ("2d10xo", [10, 3, 10], 23),
        ("d1xo", [1, 1], 2),
        ("4d10cs>=7f1", [1, 1, 7, 6], -1),
        ("(d4)d6kh2", [3, 1, 5, 6], 11),
        ("(d4-3)d6", [1], 0),
        ("(5/2)d6", [1, 2], 3),
        ("round(d6/4)", [2], 1),
        ("round(d6/4)", [5], 1),
    ],
)
def test_totals_from_real_dice(text, faces, total):
    result = roll(text, faces=faces)
    assert (result.total, result.faces) == (total, faces)


def test_a_roll_keeps_every_die_and_its_fate():
    view = roll_view(roll("3d6ro1!min3dl1[axe] + 2 vs 18 # swing", faces=[1, 6, 2, 4, 5]))
    [group] = view["groups"]
    assert group["label"] == "axe"
    assert [tuple(die.values()) for die in group["dice"]] == [
        (1, 1, False, ["rerolled"]),
        (6, 6, True, ["exploded"]),
        (2, 3, False, ["dropped", "clamped"]),
        (4, 4, True, []),
        (5, 5, True, []),
    ]
    assert view["test"] == {"dc": 18, "success": False, "margin": -1, "label": "DC 18"}
    assert view["text"] == "3d6ro1!min3dl1[axe]+2 vs 18: [(1r), 6!, (2->3), 4, 5] = 17, failure # swing"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("2d6", {"faces": [1]}, "Too few"),
        ("d6!", {"faces": [6]}, "Too few"),
        ("d6", {"faces": [1, 2]}, "Too many"),
        ("d6", {"faces": [7]}, "shows 1 to 6"),
        ("dF", {"faces": [2]}, "shows -1 to 1"),
        ("d6", {"faces": [True]}, "whole number"),
        ("d6", {"faces": [10**5000]}, "whole number"),
        ("d6", {"faces": 3}, "list"),
        ("d6", {"faces": "3²"}, "not a face"),
        ("d6", {"faces": [1], "seed": 1}, "not both"),
        ("d6", {"seed": "1"}, "whole number"),
        ("6/(d2-1)", {"faces": [1]}, "zero"),
        ("d1000000rr>=2", {}, "the limit is"),
        ("(d10000!)d2", {"faces": [10000, 1]}, "the limit is"),
        ("6#4d6dl1", {}, "roll_many"),
        ("d20+4; d8+2", {}, "2 separate rolls"),
        ("d6", {"dc": [1, True]}, "whole number"),
        ("d6", {"dc": list(range(11))}, "the limit is"),
    ],
)
def test_refusals_name_their_cause(text, options, cause):
    with pytest.raises(RollbookError, match=cause):
        roll(text, **options)


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("{d10!,d6!}kh1", [9, 6, 5], "{1d10!,1d6!}kh1: [(9)] [6!, 5] = 11"),
        ("2d6!!kh1", [6, 5, 6, 1], "2d6!!kh1: [6!+6!+1, (5)] = 13"),
        ("3d10cs>=7f1", [1, 7, 4], "3d10cs>=7f1: [1f, 7*, 4] = 0"),
        ("2d6 vs 7, 10", [4, 5], "2d6 vs 7, 10: [4, 5] = 9, band 7 to 9"),
    ],
)
def test_the_one_line_form_shows_what_happened(text, faces, line):
    assert roll_view(roll(text, faces=faces))["text"] == line


def test_several_rolls_share_one_run_of_faces():
    rolls = roll_many("2#d20+4 vs 12; d8+2", faces=[8, 7, 3])
    assert [(each.total, each.success) for each in rolls] == [(12, True), (11, False), (5, None)]
    assert [len(roll_many(text)) for text in ("5#3d6", "repeat(4d6dl1,6)", "d6")] == [5, 6, 1]
    assert len({each.total for each in roll_many("6#d1000000", seed=1)}) == 6


@pytest.mark.parametrize("text", ["101#d6", "d6;" * 11, "2#6000d6", "2#(d6000)d6", "100#100d6!>=2"])
def test_several_rolls_share_the_limits(text):
    with pytest.raises(RollbookError, match="the limit is"):
        roll_many(text)


def test_faces_as_people_type_them():
    assert parse_faces(" 6, 4 ３，2; −1 + - 0.") == [6, 4, 3, 2, -1, 1, -1, 0]


def test_a_seed_repeats_and_system_dice_do_not():
    assert roll("1000d6", seed=0) == roll("1000d6", seed=0) != roll("1000d6", seed=1)
    assert roll("1000d6").faces != roll("1000d6").faces


# Each limit is the chi-squared value that fair dice pass 999 times in 1,000.
@pytest.mark.parametrize(("sides", "limit"), [(2, 10.83), (3, 13.82), (6, 20.52), (20, 43.82), (100, 148.2)])
@pytest.mark.parametrize("by_the_handful", [False, True])
def test_seeded_dice_are_fair(sides, limit, by_the_handful):
    if by_the_handful:
        seen = Counter(SystemDice(Random(sides)).draw_many(sides, 1000 * sides))
    else:
        source = dice_source(seed=sides)
        seen = Counter(source.draw(sides) for _ in range(1000 * sides))
    assert sorted(seen) == list(range(1, sides + 1))
    assert sum((count - 1000) ** 2 / 1000 for count in seen.values()) < limit
