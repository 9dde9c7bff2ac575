import json

import pytest

from rollbook_site.cli import main


def test_roll_shows_the_dice(capsys):
    assert main(["roll", "4d6dl1", "vs", "12", "--faces", "6,4,3,2"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  4d6dl1: 6, 4, 3, 2 (dropped)",
        "Total: 13",
        "DC 12: success by 1",
    ]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("-1d4", "3", -3),
        ("-d4", "3", -3),
        ("-(d4)", "3", -3),
        ("-ceil(d4/2)", "3", -2),
        ("3dF", "-1,0,-1", -2),
    ],
)
def test_a_leading_minus_is_not_an_option(capsys, text, faces, total):
    assert main(["roll", text, "--faces", faces, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == total


def test_a_seed_repeats(capsys):
    main(["roll", "30d20", "--seed", "5", "--json"])
    main(["roll", "30d20", "--seed", "5", "--json"])
    first, second = capsys.readouterr().out.splitlines()
    assert first == second


def test_odds_chart_marks_the_dc(capsys):
    assert main(["odds", "2d6", "--dc", "10"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "DC 10: 16.7% (1/6)" in lines
    assert "   10    8.3%     16.7%  " + "#" * 20 + " <- DC 10" in lines


def test_dc_given_twice_makes_bands(capsys):
    main(["odds", "2d6+1", "--dc", "10", "--dc", "7"])
    lines = capsys.readouterr().out.splitlines()
    assert lines[2:5] == ["6 or less: 27.8% (5/18)", "7 to 9: 44.4% (4/9)", "10 or more: 27.8% (5/18)"]
    assert [line.split()[0] for line in lines if "<- DC" in line] == ["7", "10"]
    main(["roll", "2d6+1", "--dc", "10", "--dc", "7", "--faces", "3,5"])
    assert capsys.readouterr().out.splitlines()[-1] == "Band: 7 to 9"


@pytest.mark.parametrize(
    ("command", "line"),
    [(["odds"], "DC 15: 55.0% (11/20)"), (["roll", "--faces", "7"], "DC 15: failure by 3")],
)
def test_a_typed_target_wins_over_dc(capsys, command, line):
    main([*command, "d20+5 vs 15", "--dc", "10"])
    out, err = capsys.readouterr()
    assert line in out.splitlines()
    assert err == "Warning: The target typed in the roll (DC 15) is used instead of DC 10.\n"


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_warning_goes_to_stderr_or_into_the_json(capsys, command):
    assert main([command, "d4+d10 k1"]) == 0
    assert capsys.readouterr().err.endswith("Try '{d4,d10}kh1'.\n")
    main([command, "d4+d10 k1", "--json"])
    out, err = capsys.readouterr()
    assert (json.loads(out)["warnings"][0]["rewrites"], err) == (["{d4,d10}kh1"], "")


def test_several_rolls(capsys):
    main(["roll", "2#d20+4; d8", "--faces", "1,2,3"])
    assert capsys.readouterr().out.splitlines()[-1] == "Totals: 5, 6, 3"
    main(["roll", "2#d20+4; d8", "--faces", "1,2,3", "--json"])
    assert [each["total"] for each in json.loads(capsys.readouterr().out)["rolls"]] == [5, 6, 3]
    main(["odds", "2#d20+4; d8", "--json"])
    assert [each["maximum"] for each in json.loads(capsys.readouterr().out)["odds"]] == [24, 8]


def test_roll_shows_sub_rolls_and_compounded_dice(capsys):
    main(["roll", "{d8!!,d6}kh1", "--faces", "8,3,6"])
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  1d8!!: 11 (8+3)",
        "  1d6: 6 (dropped)",
        "  1d8!! = 11, kept; 1d6 = 6, dropped",
        "Total: 11",
    ]


def test_a_wide_chart_groups_its_totals(capsys):
    main(["odds", "d600"])
    assert "591 to 600" in capsys.readouterr().out.splitlines()[-1]


def test_odds_as_json(capsys):
    main(["odds", "d4!", "--dc", "13", "--json"])
    view = json.loads(capsys.readouterr().out)
    assert (view["maximum"], view["test"]["chance"]["fraction"]) == (None, "1/64")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "4d6r1"], "Try '4d6ro1' or '4d6rr1'."),
        (["roll", "2d6", "--faces", ""], "Too few faces"),
        (["odds", "500d100kh250"], "the limit is"),
    ],
)
def test_a_refusal_is_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
