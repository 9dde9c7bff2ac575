"""A built-in game's book, made in a project with a pack, and read back with a PDF library."""

import re

import pytest
import yaml
from PIL import Image

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("printed-book")]

CODE = ['#panic("run")', '#read("/book.typ")', "$x^2$ @label <label> // note", "] #import sys"]
NAME = "#eval(1) ] $"


@pytest.fixture(scope="module")
def printed(tmp_path_factory, print_book):
    folder = tmp_path_factory.mktemp("book")
    for name in ("pack/skirmish", "pack/pictures", "pictures"):
        (folder / name).mkdir(parents=True)
    Image.effect_noise((900, 600), 40).save(folder / "pack/pictures/map.png")
    Image.new("RGB", (80, 80), "orange").save(folder / "pictures/logo.png")
    about = {
        "title": "Ember Press",
        "logo": "logo.png",
        "colours": {"accent": "#802000"},
        "credits": "Maps by [the table](https://example.org/maps).",
        "games": ["skirmish"],
    }
    wide = "|".join(["", *["Something"] * 30, "\n"])
    rule = {
        "id": "odd",
        "name": NAME,
        "chapter": "Oddities",
        "summary": "Written 日本 here.",
        "text": "\n\n".join([*CODE, f"{wide}{'|-' * 30}|\n{wide}", "See [[actions/dash|running]]."]),
        "pictures": [{"file": "map.png", "alt": "A map", "caption": "The old quarter."}],
    }
    files = {
        "rollbook.yaml": about,
        "pack/pack.yaml": {"name": "Night Shift"},
        "pack/skirmish/rules.yaml": [rule],
    }
    for name, data in files.items():
        (folder / name).write_text(yaml.safe_dump(data), encoding="utf-8")
    return print_book(
        folder / "out.pdf", "--project", folder, "--content", folder / "pack", "--paper", "Letter"
    )


@pytest.fixture(scope="module")
def skirmish(books):
    return books["skirmish"]


def curly(name):
    return name.replace("'", "’")


def test_the_result_counts_the_pages_and_each_is_letter(printed):
    assert printed.result["game"] == "skirmish"
    assert printed.result["pages"] == len(printed.pdf.pages) > 15
    assert {(page.mediabox.width, page.mediabox.height) for page in printed.pdf.pages} == {(612, 792)}
    assert all(lines[-1] == str(number) for number, lines in printed.lines.items() if number > 1)


def test_every_entry_has_a_bookmark_at_its_heading(printed, skirmish):
    names = {curly(entry.name) for collection, entry in skirmish.entries() if collection != "terms"}
    marked = [(title, number) for title, number in printed.bookmarks if title in names]
    assert {title for title, _ in marked} == names
    assert [each for each in marked if not printed.has_heading(each[1], each[0])] == []


def test_the_contents_give_the_page_of_each_heading(printed):
    lines = [re.fullmatch(r"(?:(?:\d+|\w) )?(.+?)(?: ?\.)+ ?(\d+)", line) for line in printed.lines[3]]
    listed = [(line[1], int(line[2])) for line in lines if line]
    assert len(listed) > 50
    assert [each for each in listed if each not in printed.bookmarks] == []


def test_a_page_reference_leads_to_the_entrys_heading(printed, skirmish):
    names = [
        entry.name for name in ("conditions", "professions") for entry in skirmish.collection(name).values()
    ]
    any_name = "|".join(map(re.escape, names))
    # The names of rulings may end in one of these, as "Hit points and Wounded" does.
    rulings = "|".join(re.escape(curly(ruling.name)) for ruling in skirmish.rulings.values())
    found = []
    for number in printed.lines:
        text = re.sub(rulings, "", printed.page(number))
        for name, page in re.findall(rf"({any_name}) ?\((?:p\. ?(\d+)|above|below)\)", text):
            assert page != str(number)
            found.append((name, int(page or number)))
    assert len(found) > 50
    assert [(name, number) for name, number in found if not printed.has_heading(number, name)] == []
    assert f"See running (p. {printed.page_of('Dash')})" in printed.text


def test_the_index_gives_each_entrys_own_page_and_then_those_that_use_it(printed, skirmish):
    pages = range(printed.page_of("Index"), len(printed.lines))
    index = "\n".join(line for number in pages for line in printed.lines[number])
    uses = 0
    for collection, entry in skirmish.entries():
        name, kind = curly(entry.name), skirmish.game.collections[collection].singular.lower()
        words = re.escape(name).replace(r"\ ", r"\s")
        numbers = re.search(rf"^{words}(?:\s\({kind}\))?,\s(\d+(?:,\s\d+)*)$", index, re.MULTILINE)
        own, *others = map(int, numbers[1].split(","))
        if collection == "terms":
            assert any(line.startswith(name) for line in printed.lines[own]), name
        else:
            assert printed.has_heading(own, name), name
        if collection in ("skills", "professions"):
            assert all(name in printed.page(number) for number in others), name
            uses += len(others)
    assert uses > 10


def test_a_running_head_names_the_chapter(printed):
    assert printed.lines[printed.page_of("How to play") + 1][0] == "SKIRMISH HOW TO PLAY"


def test_what_an_author_types_is_printed_and_never_run(printed):
    for typed in (*CODE, NAME):
        assert typed in re.sub("[“”]", '"', printed.text)
    assert "draw-cover" not in printed.text


def test_it_warns_of_what_will_not_print(printed):
    glyphs, table = printed.result["warnings"]
    assert f"日 (U+65E5), 本 (U+672C), first used in '{NAME}'" in glyphs
    assert f"a table of 30 columns in '{NAME}'" in table


def test_a_projects_book_has_its_title_logo_colour_and_credits_and_not_ours(printed):
    assert "EMBER PRESS" in printed.page(1)
    assert [each.image.size for each in printed.pdf.pages[0].images] == [(80, 80)]
    assert "Maps by the table (example.org/maps)." in printed.page(2)
    assert re.search(rb"0\.50\d* 0\.125\d* 0 scn", printed.pdf.pages[3].get_contents().get_data())
    assert "rollbook" not in (printed.text + str(printed.pdf.metadata)).lower()


def test_a_packs_picture_is_printed_with_its_caption(printed):
    (number,) = (number for number in printed.lines if "The old quarter." in printed.page(number))
    assert [each.image.size for each in printed.pdf.pages[number - 1].images] == [(900, 600)]


def test_homebrew_and_what_is_ours_or_unwritten_are_marked(printed, skirmish):
    assert "With homebrew from Night Shift." in printed.page(1)
    assert f"{NAME} HOMEBREW" in printed.page(printed.page_of(NAME))
    entries = [entry for _, entry in skirmish.entries()]
    lines = [line for page in printed.lines.values() for line in page]
    assert lines.count("Unwritten") == sum(bool(entry.unwritten) for entry in entries) > 0
    # The rulings open with one more such note.
    assert lines.count("Ours, not the book’s") == sum(bool(entry.ours) for entry in entries) + 1
    assert all(curly(ruling.name) in lines for ruling in skirmish.rulings.values())


def test_figures_and_worked_examples_are_kept_and_the_screens_controls_are_not(printed):
    # Ten or more on a d20, with a bonus of 2, is 13 faces of 20.
    assert "+2 65.0%" in printed.text
    assert "Example: A Maul" in printed.text
    for words in (
        "needs scripts",
        "Print this page",
        "On your sheet",
        "Next: ",
        "Referred to by",
        "Also found as",
    ):
        assert words.lower() not in printed.text.lower()


def test_the_last_page_is_a_blank_sheet(printed, skirmish):
    assert printed.page_of("Character sheet") == len(printed.lines)
    assert all(skill.name in printed.page(len(printed.lines)) for skill in skirmish.skills.values())
