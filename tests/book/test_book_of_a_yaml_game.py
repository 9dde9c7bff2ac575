"""The book of a game that is YAML alone."""

import re

import pytest

from rollbook_site import project

pytestmark = pytest.mark.xdist_group("book-of-a-yaml-game")


@pytest.fixture(scope="module")
def printed(tmp_path_factory, print_book):
    out = tmp_path_factory.mktemp("book") / "out.pdf"
    return print_book(out, "--project", project.ROOT / "examples/games/lantern-road")


def test_it_is_a4_and_needs_no_warning(printed):
    assert (printed.result["game"], printed.result["warnings"]) == ("lantern-road", [])
    assert [round(side) for side in printed.pdf.pages[0].mediabox] == [0, 0, 595, 842]


def test_the_odds_of_a_roll_are_printed_once_and_each_move_points_to_them(printed):
    # Of the 36 rolls of 2d6, 6 reach 10, 15 are from 7 to 9, and 15 are lower.
    odds = "+0 16.7% 41.7% 41.7%"
    (first, *others) = (number for number in printed.lines for line in printed.lines[number] if line == odds)
    assert all(number >= printed.page_of("Table reference") for number in others)
    pointers = re.findall(r"ODDS As for [\w ]+ \(p\. ?(\d+)\)", printed.text)
    assert len(pointers) > 3
    assert set(pointers) == {str(first)}


def test_a_random_table_has_its_rolls_and_chances(printed):
    assert "7 Rain sets in. 16.7%" in printed.text


def test_above_and_below_follow_the_order_of_reading(printed):
    seen = []
    for number in printed.lines:
        for at, line in enumerate(printed.lines[number]):
            for name, side in re.findall(
                r"(Grit|Grace|Wits|Heart|Fight|Moth swarm) ?\((above|below)\)", line
            ):
                seen.append(side)
                assert (printed.lines[number].index(name) < at) == (side == "above"), line
    assert set(seen) == {"above", "below"}


def test_nothing_of_an_authors_own_is_marked_and_empty_appendices_are_left_out(printed):
    assert not re.search(
        r"\b(ours|unofficial|retold|retelling|the book|rollbook)\b", printed.text, re.IGNORECASE
    )
    assert not {"Rulings", "Table settings", "Homebrew"} & set(dict(printed.bookmarks))
