"""The parts of the book that need no whole PDF: trees, columns, text and the command's refusals."""

import pytest

from rollbook_site.book import making
from rollbook_site.book.colours import colours_of
from rollbook_site.book.columns import balance, bands_of, keep_together
from rollbook_site.book.entries import entry_nodes
from rollbook_site.book.html_reader import HtmlReader, parse
from rollbook_site.book.nodes import for_print, node, text_of, walk
from rollbook_site.book.typesetting import typesetter, without_glyphs
from rollbook_site.cli import main
from rollbook_site.site.whole_site import Site


def paragraph(text):
    return node("paragraph", [text], role="")


def band_of(blocks):
    for each in walk(blocks):
        if each["type"] == "link":
            each["has_page"] = True
    keep_together(blocks)
    return bands_of(node("opening", title="Title", number="", anchors=[]), blocks)


@pytest.fixture(scope="module")
def typst(book):
    with typesetter({"paper": "a4", **colours_of(book, None)}, {}) as running:
        yield running


def test_a_tree_joins_each_skill_to_those_that_it_needs(book, typst):
    site = Site({"death-shatter": book})
    blocks = entry_nodes(site, site.pages["death-shatter/skills/tigers-paw/"], level=2)
    tree = next(each for each in blocks if each["type"] == "tree")

    def skill_at(x, y):
        (box,) = (
            box
            for box in tree["body"]
            if box["left"] < x < box["left"] + box["width"]
            and y in (box["top"], box["top"] + tree["box_height"])
        )
        return text_of(box)

    joined = {
        (skill_at(*line["steps"][0]), skill_at(*line["steps"][-1][-2:]), line["is_dashed"])
        for line in tree["lines"]
    }
    assert joined == {
        ("Shroud Claw", "Shadow’s Embrace", True),
        ("Student of the Moon", "Shadow’s Embrace", True),
        ("Shadow’s Embrace", "Death Leap", False),
    }
    marks, at = typst.try_bands(band_of(blocks), 0)["marks"], blocks.index(tree)
    assert marks[at + 1]["y"] - marks[at]["y"] > 100


def test_a_short_chapter_is_shared_evenly_between_the_columns(typst):
    bands = band_of([paragraph(f"Line {number}.") for number in range(20)])
    balance(bands, typst.try_bands)
    sides = [mark["is_right"] for mark in typst.try_bands(bands, 0)["marks"][:-1]]
    assert sides.count(False) in (10, 11)
    assert sides == sorted(sides)


def test_a_glossary_may_end_with_a_terms_own_text(typst):
    term = node("row", ["A word."], name=node("span", ["Zeal"]), note=[])
    bands = band_of([term, paragraph("More about it.") | {"is_indented": True}])
    balance(bands, typst.try_bands)
    assert [mark["is_right"] for mark in typst.try_bands(bands, 0)["marks"]] == [False] * 3


def test_a_title_is_not_left_alone_above_a_block_that_does_not_fit(typst):
    tall = node(
        "definitions", [node("definition", [paragraph("x")], term=["a"]) for _ in range(28)], role="stats"
    )
    bands = [*band_of([paragraph("Line.") for _ in range(50)]), *band_of([tall])]
    balance(bands, typst.try_bands)
    trial = typst.try_bands(bands, 0)
    assert bands[1]["starts_page"]
    assert trial["start"]["page"] == trial["marks"][-1]["page"] == 2


def test_a_table_spans_the_page_only_if_its_words_need_it():
    def table(count):
        html = f"<table><tr>{'<td>Something</td>' * count}</tr></table>"
        return HtmlReader("").blocks(parse(html).children)[0]

    assert [table(count)["is_wide"] for count in (5, 8)] == [False, True]


def test_quotes_curl_the_right_way_across_styles():
    (block,) = HtmlReader("").blocks(parse("""<p>"<b>Go</b>," it's 'said'.</p>""").children)
    assert text_of(block) == "“Go,” it’s ‘said’."
    assert for_print("Bring 'em, it's late") == "Bring ’em, it’s late"
    assert for_print("a\x1b\u202eb") == "ab"


def test_only_characters_that_no_font_has_are_missing():
    assert without_glyphs("aé−×→☐✓Жλ 日😀") == ["日", "😀"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "name a game"),
        (["skirmsh"], "there is no game 'skirmsh'"),
        (["Q*", "--out", "rules.yaml"], "--out rules.pdf"),
        (["Death:Shatter", "--out", "."], "is a folder"),
        (["qstar", "--out", "missing/q.pdf"], "there is no folder missing"),
        (["qstar", "--paper", "a5"], "letter"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["book", *words]) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_an_earlier_book_outlives_a_write_that_fails(tmp_path, monkeypatch, capsys):
    def fill_the_disk(path, data):
        with path.open("wb") as file:
            file.write(data[:2])
        raise OSError(28, "No space left on device")

    monkeypatch.chdir(tmp_path)
    (tmp_path / "skirmish.pdf").write_text("earlier")
    monkeypatch.setattr(making, "make_book", lambda *_: making.Book(b"%PDF new", 1))
    monkeypatch.setattr("pathlib.Path.write_bytes", fill_the_disk)
    assert main(["book", "skirmish"]) == 2
    assert "nothing was changed: No space left" in capsys.readouterr().err
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("skirmish.pdf", "earlier")]
