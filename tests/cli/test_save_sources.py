"""Saves that come from standard input or a share link, and where they go once they have changed."""

import base64
import io
import json
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

from rollbook import RollbookError
from rollbook_site.cli.share_links import unpack_link

FIXTURES = Path(__file__).parent.parent / "fixtures"
LINK = "https://example.org/death-shatter/sheet/" + (FIXTURES / "link-format-1.txt").read_text().strip()


def link_to(text):
    return "#c=" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.fixture
def pipe(monkeypatch):
    def piped(text, encoding="utf-8"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding))))

    return piped


def test_a_link_reads_alike_as_an_argument_in_a_file_and_through_a_pipe(rollbook, pipe):
    shown = rollbook("character", "show", LINK)
    Path("message.txt").write_text(f"Here she is: <{LINK}>")
    assert rollbook("character", "show", "message.txt") == shown
    pipe(unpack_link(LINK), "utf-16")
    assert rollbook("character", "show", "-") == shown


def test_the_releases_links_open_for_characters_and_tables(rollbook):
    for link in (FIXTURES / "long-links-format-1.txt").read_text().split()[2:]:
        shown = json.loads(rollbook("table" if "/gm/" in link else "character", "show", link, "--json"))
        assert shown["game"] == link.partition("/")[0]


@pytest.mark.parametrize(
    "message",
    [
        f"Try {LINK} and tell me what you think",
        "\n".join(f"> {line}" for line in textwrap.wrap(LINK, 60)),
        f"[{LINK[:70]}]({LINK})",
        quote(LINK, safe=""),
        LINK.replace("_", "\\_").replace("A", "\u200bA"),
        LINK.replace("_", "/").replace("-", "+").replace("death+", "death-"),
    ],
    ids=["in a sentence", "wrapped and quoted", "Markdown", "escaped", "invisible marks", "other alphabet"],
)
def test_a_link_is_found_as_apps_pass_it_on(message):
    assert unpack_link(message) == unpack_link(LINK)


def test_an_ending_that_a_chat_app_dropped_is_put_back():
    text = next(text for size in range(999) if link_to(text := str(size**9)).endswith(("-", "_")))
    assert unpack_link(link_to(text).rstrip("-_")) == text


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (LINK[:-20], "cut off or damaged"),
        (link_to(" " * 1_000_001), "limit of 1,000,000 characters"),
        (link_to(" " * 5_000_000), "limit of 1,000,000 characters"),
        (f"{LINK}, {link_to('{}')}", "links to 2 saves"),
        (", ".join(link_to(str(each)) for each in range(61)), "limit of 60 links"),
    ],
    ids=range(5),
)
def test_a_bad_link_is_refused(message, cause):
    with pytest.raises(RollbookError, match=cause):
        unpack_link(message)


def test_nothing_is_fetched_and_a_pipe_has_a_limit(rollbook, pipe):
    assert "fetches nothing" in rollbook("character", "show", "https://example.org/slag.json", code=2)
    pipe(" " * 4_000_001)
    assert "over the limit of 4,000,000 bytes" in rollbook("character", "show", "-", code=2)
    pipe("")
    assert "nothing to read" in rollbook("table", "show", "-", code=2)


def test_a_changed_save_flows_down_a_pipe_and_the_words_stay_out_of_it(rollbook, pipe):
    pipe(rollbook("character", "new", "--ready-made", "Slag", "--game", "death-shatter"))
    pipe(rollbook("character", "do", "-", "damage", 5))
    assert "Resolve 18 → 13." in rollbook.err
    done = json.loads(rollbook("character", "do", "-", "heal", 1, "--json"))
    assert (done["values"]["resolve"], done["save"]["revision"]) == (14, 2)
    assert list(Path().iterdir()) == []


def test_out_keeps_the_change_and_overwrites_nothing_else(rollbook, pipe):
    Path("message.txt").write_text(LINK)
    assert "Saved in mine.json." in rollbook(
        "character", "do", "message.txt", "earn", 5, "--out", "mine.json"
    )
    kept = Path("mine.json").read_text()
    assert "already exists" in rollbook("character", "do", LINK, "earn", 9, "--out", "mine.json", code=2)
    assert (Path("mine.json").read_text(), Path("message.txt").read_text()) == (kept, LINK)
    pipe(kept)
    rollbook("character", "do", "-", "undo", "--out", "mine.json")
    assert json.loads(Path("mine.json").read_text())["redo"]


def test_at_a_terminal_a_link_needs_somewhere_to_go(rollbook, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "Add --out FILE" in rollbook("character", "do", LINK, "earn", 5, code=2)
