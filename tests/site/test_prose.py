"""Prose as HTML, and pages from changed content."""

from dataclasses import replace
from itertools import combinations

import pytest
from bs4 import BeautifulSoup

from rollbook.dice import parse
from rollbook_site.site.mentions import Mentions
from rollbook_site.site.tree_layout import NODE_HEIGHT, Edge, draw
from rollbook_site.site.whole_site import Site
from rollbook_site.site.writer import Writer


@pytest.fixture
def write(book):
    writer = Writer(book, Mentions(book), "death-shatter/skills/dodge/")
    return lambda text: BeautifulSoup(writer.block(text), "html.parser")


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Roll Stealth, then Stealth again.", ["Stealth"]),
        ("A cool head will search at speed and lift the lid.", []),
        ("Search the room. Cool off. Then roll Speed.", ["Speed"]),
        ("Karma helps, and so does Dodge.", ["Karma"]),
        ("Use Shadow’s\nEmbrace in Death:Shatter.", ["Shadow’s Embrace"]),
        ("Probability Logic is not Stealthy.", ["Probability Logic"]),
        ("[[skills/stealth|Hide]] with Stealth.", ["Hide"]),
    ],
)
def test_terms_link_at_first_mention_only(write, text, linked):
    assert [link.get_text() for link in write(text).select("a")] == linked


def test_dice_become_buttons(write):
    page = write("Take 4d6, 1d6+2 or d100, but not Xd6, 0d6 or `2d6`.")
    assert [button["data-roll"] for button in page.select("button")] == ["4d6", "1d6+2", "d100"]


@pytest.mark.parametrize(
    "roll",
    [
        *("2d6 × 10", "1d6 – 1", "2d6 + 1d4", "1d6!", "1d6/2", "1d6 + 1,000", "2D6", "4d6kh3", "d%", "4dF"),
        *("2d6 x 10", "(2d6 + 1) × 10", "10 + 1d6", "{d8!, d6!}kh1", "max(1, d4 − 2)", "(d4)d6", "6d10!!kh3"),
    ],
)
@pytest.mark.parametrize(
    "sentence", ["Take {} damage.", "It costs ({}), or {{less}}", "**{}** per turn", "{}"]
)
def test_a_button_takes_the_whole_roll(write, roll, sentence):
    [button] = write(sentence.format(roll)).select("button")
    assert button.get_text() == roll
    assert parse(button["data-roll"]) == parse(roll.replace("1,000", "1000").replace(" x ", "*"))


@pytest.mark.parametrize(
    "text",
    [
        *("door d1", "Go to room D4.", "Xd6 + 2", "X d6", "two d6", "**X**d6", "(Mastery)d6", "d66", "1d6²"),
        *("1d6 per level", "2d6 fire damage for each die", "1d6/level", "1d6 + 2 per level", "1d6 + 10%"),
        *(
            "1d6 + Muscle",
            "1d6 + [[skills/stealth]]",
            "Muscle + 1d6",
            "Muscle+1d6",
            "Xd6 + 1d4",
            "**1d6** + 2",
        ),
        *(
            "1d6 damage + Muscle",
            "1d6 plus your Speed",
            "2d6 × X",
            "2d6 x level",
            "(1d6 + Muscle) × 2",
            "−1d6",
        ),
        *("half of 4d6", "4d6, drop the lowest", "d20 with advantage", "max(1d6, Muscle)", "1d6 + 1.5"),
        *("d4–d12", "1d8/1d10", "4d6r1", "2d6 − Armor", "1d6 times your level"),
    ],
)
def test_part_of_a_roll_is_text(write, text):
    assert not write(text).select("button")


def test_punctuation_does_not_hide_a_roll(write):
    page = write("Add +1d4 & roll 2d6—or 3d6, 1d8 times a day; take 1d6/turn <now>.")
    assert [button["data-roll"] for button in page.select("button")] == ["1d4", "2d6", "3d6", "1d8", "1d6"]
    assert page.get_text() == "Add +1d4 & roll 2d6—or 3d6, 1d8 times a day; take 1d6/turn <now>."


def test_content_cannot_put_scripts_or_images_in_a_page(write):
    page = write("<script>x()</script> <img src=x onerror=x()> [a](javascript:x()) ![b](c.png)")
    assert not page.select("script, img, [href^=javascript]")


@pytest.mark.slow
def test_a_renamed_entry_keeps_its_old_address(book):
    skills = {**book.skills, "dodge": replace(book.skills["dodge"], former_ids=("evade",), name="<Dodge>")}
    site = Site({"death-shatter": replace(book, skills=skills)})
    assert 'content="0; url=../dodge/"' in site.files["death-shatter/skills/evade/index.html"]
    assert "<Dodge>" not in site.render(site.pages["death-shatter/skills/dodge/"])


def test_a_tree_keeps_nodes_apart_and_requirements_above():
    nodes = list("abcdefghij")
    edges = [
        Edge(source, target) for source, target in ("ab", "ac", "ad", "ae", "af", "bg", "ag", "hg", "gi")
    ]
    drawings = draw(nodes, edges)
    tops = {box.id: box.top for drawing in drawings for box in drawing.boxes}
    assert sorted(tops) == nodes
    assert all(tops[edge.source] + NODE_HEIGHT < tops[edge.target] for edge in edges)
    for drawing in drawings:
        for left, right in combinations(drawing.boxes, 2):
            assert left.top != right.top or left.left + left.width <= right.left + 0.02
