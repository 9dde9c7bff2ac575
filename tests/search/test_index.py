"""What the index holds is on the pages, and little enough to fetch over a poor signal."""

import gzip
import re
from collections import defaultdict
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from rollbook.errors import RollbookError
from rollbook.rules.content import PageWords, SearchWords
from rollbook_site import project
from rollbook_site.site.passages import parts_of
from rollbook_site.site.whole_site import SEARCH_INDEX, Site
from tests.search.searching import index_of

# The blocks that web/page/reveal.ts can mark.
BLOCKS = re.search(r'BLOCKS = "(.+)"', (project.ROOT / "web/page/reveal.ts").read_text(encoding="utf-8"))[1]


def letters(text):
    return re.sub(r"[\W_]", "", text.lower())


@pytest.mark.slow
def test_every_answer_stands_in_one_block_of_its_page_under_an_anchor_that_exists(index, whole_site):
    answers = defaultdict(list)
    for document in index["documents"]:
        url, _, anchor = document["url"].partition("#")
        for section in document.get("sections", ()):
            for passage in (*section.get("lines", ()), *section.get("asides", ()), ""):
                answers[url].append(
                    (section.get("id", anchor), passage if isinstance(passage, str) else passage[1])
                )
    lost = []
    for url, wanted in answers.items():
        page = BeautifulSoup(whole_site.render(whole_site.pages[url]), "html.parser")
        blocks = [letters(block.get_text()) for block in page.select(BLOCKS)]
        anchors = {"", *(element["id"] for element in page.find_all(id=True))}
        lost += [
            (url, anchor, answer)
            for anchor, answer in wanted
            if anchor not in anchors or not any(letters(answer) in block for block in blocks)
        ]
    assert sum(map(len, answers.values())) > 2000
    assert lost == []


def test_every_page_is_indexed(index, whole_site):
    urls = {document["url"].partition("#")[0] for document in index["documents"]}
    written = urls - set(whole_site.pages)
    assert urls >= set(whole_site.pages)
    assert [url for url in written if not (project.ROOT / f"docs/{url.strip('/')}.md").exists()] == []


@pytest.mark.slow
def test_the_index_stays_small(whole_site):
    assert len(gzip.compress(whole_site.files[SEARCH_INDEX].encode())) < 135_000


def test_a_page_is_cut_into_sentences_stats_and_rows():
    top, under = parts_of(
        """<dl class="rb-stats"><div><dt>Cost</dt><dd>1 <a>Karma</a></dd></div></dl>
        <p>Roll the pool &amp; add up all of its dice. It must meet the DC. A tie goes to the defender.</p>
        <ul class="rb-chips"><li><a>Dodge</a></li></ul>
        <h2 id="bands">Bands</h2>
        <table><thead><tr><th>Pool</th><th>Drop</th></tr></thead><tbody><tr><th>1</th><td>2</td></tr></tbody></table>
        <div class="rb-example"><p>Rose<br> rolls.</p></div>"""
    )
    assert top.lines == [
        "Cost: 1 Karma",
        "Roll the pool & add up all of its dice. It must meet the DC.",
        "A tie goes to the defender.",
    ]
    assert (under.id, under.lines, under.asides) == ("bands", [("Pool: 1 · Drop: 2", "1 2")], ["Rose rolls."])


def test_words_for_a_page_that_does_not_exist_are_refused(books):
    book = books["skirmish"]
    game = replace(book.game, search=SearchWords(pages={"proffesions": PageWords()}))
    with pytest.raises(RollbookError, match="'proffesions', and the game has no such page"):
        index_of(Site({"skirmish": replace(book, game=game)}))
