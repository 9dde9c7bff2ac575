"""How `lookup` ranks part of a name, and what it leaves out of a page."""

from rollbook_site.lookup.matching import find_matches
from rollbook_site.lookup.page_text import page_text


def test_words_that_stand_together_in_a_name_come_first(books):
    assert find_matches(books["death-shatter"], "only a name")[0].document.id == "blank-skills"


def test_no_heading_or_colon_is_left_with_nothing_after_it():
    page = """<div data-peek-body><dl>
    <dt>Success</dt><dd> <small>You heal.</small></dd>
    <dt>Failure <small>Otherwise</small></dt><dd></dd></dl></div>
    <section><h2>Odds</h2><table class="rb-chances"><tr><td>5%</td></tr></table></section>
    <section><h2>Notes</h2><p>Two things:</p></section>"""
    assert page_text(page).text == "Success: You heal.\nFailure (Otherwise)\n\nNotes\n\nTwo things:"
