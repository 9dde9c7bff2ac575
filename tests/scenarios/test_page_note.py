"""An entry's page tells players what the sheet does for them, and what it leaves to them."""

import pytest
from bs4 import BeautifulSoup, SoupStrainer

from rollbook.rules.content.prose import plain
from rollbook_site.site.addresses import entry_url

APPLIED = "The sheet and the GM screen apply this rule"
NARRATIVE = "The sheet lists this rule but does not apply its effect."
UNWRITTEN = "The book does not say what this does"
ROLLS_AND_PAYS = "the sheet still makes any roll and takes any cost"


def note_on(site, url):
    """Its text, which is empty if the page has no note."""
    page = (site / url / "index.html").read_bytes()
    note = BeautifulSoup(page, "html.parser", parse_only=SoupStrainer(class_="rb-note rb-note--automation"))
    return " ".join(note.get_text().split())


def test_every_declared_entry_has_its_note(site, books):
    opening = {"applied": APPLIED, "narrative": NARRATIVE, "unwritten": UNWRITTEN}
    declared = [
        (book, collection, entry)
        for book in books.values()
        for collection, entry in book.entries()
        if entry.automation
    ]
    assert declared
    for book, collection, entry in declared:
        note = note_on(site, entry_url(book.game.id, collection, entry.id))
        assert note.startswith(f"On your sheet {opening[entry.automation]}"), entry.id
        assert letters(note).endswith(letters(plain(book, entry.left_to_you))), entry.id


def letters(text):
    """The page curls quotation marks and drops Markdown's."""
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(
    ("skill", "is_said"),
    [("clairvoyance", True), ("ash-cloud-burst", True), ("family-fixer", False), ("regeneration", False)],
)
def test_the_note_promises_a_roll_or_a_cost_only_where_there_is_one(site, skill, is_said):
    note = note_on(site, entry_url("death-shatter", "skills", skill))
    assert note and (ROLLS_AND_PAYS in note) == is_said


def test_an_entry_that_declares_nothing_has_no_note(site):
    assert note_on(site, entry_url("death-shatter", "rules", "resolve")) == ""
