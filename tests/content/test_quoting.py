"""Text that YAML would misread names its line and says how to quote it."""

import json

import pytest

from rollbook_site.cli import main
from rollbook_site.content.problems import ContentError
from rollbook_site.content.yaml_file import read_yaml

SKILL = "- name: Bolt\n  kind: talent\n  attribute: cool\n  speed: [flash]\n  summary: Run.\n"


@pytest.fixture
def read(tmp_path):
    def read_line(line):
        """The line is the second of three."""
        (tmp_path / "a.yaml").write_text(
            f"- name: Zoë 龍\n  {line}\n  summary: It's fine.\n", encoding="utf-8"
        )
        return read_yaml(tmp_path / "a.yaml", "a.yaml")

    return read_line


@pytest.mark.parametrize(
    "text",
    [
        "[[dodge]] is free.",
        "[[dodge]], then [[parry]]",
        "[unfinished",
        "**Bold** words",
        "*Very* hot",
        "*Very hot* day",
        "& then run",
        "{capacity} pounds",
        "> 5 damage",
        "| a | b |",
        "@everyone runs",
        "`2d6` stays text",
        "% of your Resolve",
        "- one thing",
        '"Run," she says.',
        "'Tis the season",
        "Choose one: run or hide.",
        "Choose one:",
    ],
)
def test_text_that_cannot_be_read_shows_the_quotes_that_mend_it(read, text):
    with pytest.raises(ContentError) as refused:
        read(f"text: {text}")
    (problem,) = refused.value.problems
    assert problem.line == 2
    assert "put quotes round text that" in problem.cause
    assert read(f"text: {problem.cause.partition(', as in ')[2]}").data[0]["text"] == text


@pytest.mark.parametrize(
    "text",
    [
        "Open locker #3 and run",
        "Open 龍 locker # 3",
        "#1 fan",
        "We are #blessed",
        "&co runs",
        "!Kung is spoken",
    ],
)
def test_text_that_is_silently_cut_warns_and_shows_the_quotes_that_mend_it(read, text):
    (warning,) = read(f"text: {text}").warnings
    assert warning.line == 2
    mended = read(f"text: {warning.cause.partition(', as in ')[2]}")
    assert (mended.data[0]["text"], mended.warnings) == (text, [])


@pytest.mark.parametrize("text", ["Open the\n    locker #3 and run", "Open locker\n    #3 and run"])
def test_wrapped_text_names_the_line_that_is_cut(read, text):
    assert [warning.line for warning in read(f"text: {text}").warnings] == [3]


@pytest.mark.parametrize(
    "line",
    [
        "text: Run. # Is this too strong?",
        "text: Run.  #todo",
        "text: Run.\n  # 3 more to write",
        "text: Run.\n  #3 is next",
        "text: See [[karma-dice#re-rolling]] and C# notes.",
        'text: "Open locker #3" #4 is next',
        "text: |\n    Open locker #3 and run",
        "dc: 8 #hard",
        "speed: [flash] #1",
        "cost: #1 die\n    cool: 1",
        "text: # to do",
    ],
)
def test_real_comments_and_safe_hashes_pass_in_silence(read, line):
    assert read(line).warnings == []


def test_other_mistakes_are_not_blamed_on_quotes(read):
    with pytest.raises(ContentError) as refused:
        read("text: Run.\n stray: indent")
    assert "quotes" not in str(refused.value)


def test_check_warns_and_passes_unless_it_is_strict(tmp_path, capsys):
    (tmp_path / "skills.yaml").write_text(SKILL + "  text: Open locker #3 and run\n")
    assert main(["check", "--content", str(tmp_path), "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.err == (
        f"Warning: {tmp_path}/skills.yaml:6: YAML takes '#3 and run' for a comment and leaves it out; "
        'to keep it, put quotes round text that holds a #, as in "Open locker #3 and run"\n'
    )
    assert [warning["line"] for warning in json.loads(printed.out)["warnings"]] == [6]
    assert main(["check", "--content", str(tmp_path), "--strict"]) == 2
    assert capsys.readouterr().err.endswith("--strict refuses 1 warning\n")


def test_a_warning_comes_with_the_error_that_it_explains(tmp_path, capsys):
    (tmp_path / "skills.yaml").write_text(SKILL.replace("Run.", "#1 trick"))
    assert main(["check", "--content", str(tmp_path)]) == 2
    warning, error = capsys.readouterr().err.splitlines()
    assert 'as in "#1 trick"' in warning
    assert "'summary' is missing" in error
