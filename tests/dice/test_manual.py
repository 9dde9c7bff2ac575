"""The manual's dice page, run as it stands."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from rollbook import RollbookError, roll
from rollbook.dice import limits, parse
from rollbook_site.cli import main

PAGE = (Path(__file__).parents[2] / "docs/manual/dice.md").read_text(encoding="utf-8")


def table(first_heading):
    lines = PAGE[PAGE.index(f"| {first_heading} |") :].split("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def code(cell):
    return re.findall("`(.+?)`", cell)


@pytest.mark.parametrize("row", table("Roll"), ids=lambda row: row[0])
def test_notation(row):
    text, faces, total, _, spellings = row
    assert roll(code(text)[0], faces=faces).total == int(total)
    assert len({parse(each).notation for each in code(text + spellings)}) == 1


@pytest.mark.parametrize("row", table("Refused"), ids=lambda row: row[0])
def test_refusals(row):
    with pytest.raises(RollbookError) as caught:
        parse(code(row[0])[0])
    assert list(caught.value.suggestions) == code(row[1])


@pytest.mark.parametrize("row", table("Doubtful"), ids=lambda row: row[0])
def test_warnings(row):
    [warning] = parse(code(row[0])[0]).warnings
    assert list(warning.rewrites) == code(row[2])


def test_limits():
    stated = [int(value.replace(",", "")) for _, value in table("Limit")]
    assert stated == [value for name, value in vars(limits).items() if name.startswith("MAX_")]


@pytest.mark.parametrize("command", re.findall("^rollbook (.+)", PAGE, re.MULTILINE))
def test_commands(command):
    assert main(shlex.split(command)) == 0


def test_python():
    examples = doctest.DocTestParser().get_doctest(PAGE, {}, "dice.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
