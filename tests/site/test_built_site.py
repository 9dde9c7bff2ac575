"""The built site as files: links, addresses, previews, data and size."""

import gzip
import json
import os
import posixpath
import re
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from rollbook.rules.codec import decode_book, encode_book
from rollbook_site.site.addresses import entry_url
from tests.support.server import SUB_PATH

# One worker parses the pages for all of these tests.
pytestmark = pytest.mark.xdist_group("built-site")

PUBLISHED = Path(__file__).with_name("published-addresses.txt")


@pytest.fixture(scope="module")
def pages(site):
    return {
        path.relative_to(site).as_posix().removesuffix("index.html"): BeautifulSoup(
            path.read_bytes(), "html.parser"
        )
        for path in site.rglob("*.html")
    }


def test_no_link_or_anchor_is_broken_and_no_id_repeats(site, pages):
    ids = {address: [tag["id"] for tag in page.select("[id]")] for address, page in pages.items()}
    broken = [f"{address}: an id repeats" for address, found in ids.items() if len(set(found)) < len(found)]
    for address, page in pages.items():
        for tag in page.select("[href]:not([rel=canonical]), [src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            if link.netloc:
                broken += [f"{address}: loads {link.netloc}"] * (tag.name != "a")
                continue
            whole = posixpath.normpath(posixpath.join(SUB_PATH + address, unquote(link.path))) + "/"
            target = whole.removeprefix(SUB_PATH) if link.path else address
            is_there = target in pages or (site / target.rstrip("/")).is_file()
            if not is_there or (link.fragment and link.fragment not in ids[target]):
                broken.append(f"{address}: {link.geturl()}")
    assert broken == []


def test_no_published_address_disappears(pages):
    """After adding pages or headings, run this with PUBLISH=1 to record them."""

    def anchors(page):
        redirect = page.select_one("meta[http-equiv=refresh]") and page.select_one("link")["href"]
        return redirect, {tag["id"] for tag in page.select("article :is(h2, h3, details)[id]")}

    served = {}
    for address, page in pages.items():
        redirect, found = anchors(page)
        served[address] = (
            anchors(pages[posixpath.normpath(address + redirect) + "/"])[1] if redirect else found
        )
    lines = [line.split() for line in PUBLISHED.read_text().splitlines()]
    gone = [line[0] for line in lines if line[0][1:] not in served]
    gone += [
        f"{line[0]}#{anchor}"
        for line in lines
        for anchor in line[1:]
        if anchor not in served.get(line[0][1:], line)
    ]
    assert gone == []
    # Lists that are worked out from other entries come and go with them, and the manual is rewritten freely.
    derived = {"referred-to-by", "see-also", "our-rulings", "drained-by", "unlocks"}
    today = "".join(
        " ".join([f"/{address}", *sorted(() if address.startswith("manual/") else found - derived)]) + "\n"
        for address, found in sorted(served.items())
    )
    if os.environ.get("PUBLISH"):
        PUBLISHED.write_text(today)
    assert PUBLISHED.read_text() == today, "new addresses: run this test with PUBLISH=1"


def test_no_markup_or_placeholder_reaches_a_reader(pages):
    texts = {
        address: page.article.get_text()
        for address, page in pages.items()
        if page.article and "manual/" not in address
    }
    assert {
        address: found
        for address, text in texts.items()
        if (found := re.findall(r"\[\[|\]\]|[{}]|\*\*|(?i:page xx)", text))
    } == {}


def test_no_link_in_prose_crosses_to_another_game(pages, books):
    for address, page in pages.items():
        game = address.partition("/")[0]
        for link in page.select("article a[data-peek]") if game in books else ():
            assert posixpath.normpath(address + link["href"]).startswith(f"{game}/"), address


def test_a_skill_previews_well_and_links_both_ways(pages):
    page = pages["death-shatter/skills/shadows-embrace/"]
    assert page.select_one("[property='og:title']")["content"] == "Shadow's Embrace · Death:Shatter"
    assert page.select_one("[property='og:description']")["content"].startswith("Gain an extra flash action")
    assert (
        "either Shroud Claw at Mastery 1 or Student of the Moon at Mastery 1"
        in page.select_one(".rb-stats").get_text()
    )
    assert page.select_one("#unlocks + ul a")["href"] == "../death-leap/"
    assert "Nomes De Guerre" in pages["credits/"].get_text()


def test_every_boon_is_in_its_patrons_tree_and_has_a_price(pages, book):
    for skill in book.skills.values():
        if skill.patron:
            assert pages[f"death-shatter/patrons/{skill.patron}/"].select_one(
                f".rb-tree a[href$='/{skill.id}/']"
            )
            assert "Shard" in pages[f"death-shatter/skills/{skill.id}/"].select_one(".rb-price").get_text()


def without_search_words(value):
    if isinstance(value, dict):
        return {key: without_search_words(each) for key, each in value.items() if key != "asks"}
    return [without_search_words(each) for each in value] if isinstance(value, list) else value


def test_the_published_data_is_the_whole_rulebook_but_for_its_search_words(site, books):
    for game, book in books.items():
        data = json.loads((site / f"api/v1/{game}.json").read_text(encoding="utf-8"))
        whole = without_search_words(encode_book(book, partial(entry_url, game)))
        del whole["game"]["search"]
        assert data == whole
        assert decode_book(type(book), encode_book(book, lambda *_: "")) == book
        assert all((site / entry["url"] / "index.html").exists() for entry in data["entries"])


def test_a_skill_in_the_published_data(site):
    entries = json.loads((site / "api/v1/death-shatter.json").read_text(encoding="utf-8"))["entries"]
    skills = {entry["id"]: entry for entry in entries if entry["collection"] == "skills"}
    assert (
        skills["shroud-claw"].items()
        >= {
            "name": "Shroud Claw",
            "aliases": [],
            "url": "death-shatter/skills/shroud-claw/",
            "draft": False,
            "kind": "boon",
            "attribute": "balance",
            "patron": "kali-sudo",
            "speed": ["flash"],
            "cost": {"mettle": 1},
        }.items()
    )
    assert (skills["dodge"]["patron"], skills["dodge"]["cost"]) == (None, {})


def test_the_runtime_is_at_most_5_megabytes_gzipped(site):
    files = [
        *site.glob("assets/pyodide-*/*"),
        *site.glob("assets/rollbook/*.bin"),
        *site.glob("assets/rollbook/engine.*"),
    ]
    assert len(files) >= 4
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 5_000_000


def test_schemas_are_published_and_the_example_pack_is_not(site, pages):
    schema = json.loads((site / "schemas/v1/death-shatter/foes.json").read_text(encoding="utf-8"))
    assert "resolve" in schema["anyOf"][0]["items"]["properties"]
    assert [url for url, page in pages.items() if page.select(".rb-badge--homebrew")] == []
    assert not (site / "death-shatter/foes/bilge-eel").exists()
