"""The text of links, backups and file names, made and read by the page's own functions in a blank page."""

import base64
import json
import random
import re
import subprocess
import textwrap
import unicodedata
import zlib
from urllib.parse import parse_qsl, quote, urlencode

import pytest

from rollbook_site import project
from tests.replay.recordings import FIXTURES

MODULES = ("characters/packing", "characters/sharing", "characters/backups", "characters/file-name")
SHEET = "https://example.org/qstar/sheet/"
RELEASED = [
    link.partition("#c=")[2]
    for name in ("link-format-1.txt", "long-links-format-1.txt")
    for link in (FIXTURES / name).read_text().split()
]


@pytest.fixture(scope="module")
def run(browser):
    """Evaluates an expression in which `web` holds the modules' exports and `given` the argument."""
    entry = "".join(f'export * from "./web/{name}.ts";' for name in (*MODULES, "roll-page/address"))
    command = [
        "node_modules/.bin/esbuild",
        "--bundle",
        "--global-name=web",
        f'--define:import.meta.url="{SHEET}"',
    ]
    bundle = subprocess.run(
        command, input=entry, cwd=project.ROOT, check=True, capture_output=True, encoding="utf-8"
    )
    page = browser.new_page()
    page.add_script_tag(content=bundle.stdout)
    yield lambda expression, given=None: page.evaluate(f"async given => {expression}", given)
    page.close()


def unpacked(packed):
    return zlib.decompress(base64.urlsafe_b64decode(packed + "==")).decode()


def read(run, message):
    return run("(await web.unpackAll(given)).map(each => each.message ?? each)", message)


def wrapped(link, width, between="\n"):
    return between.join(link[at : at + width] for at in range(0, len(link), width))


def messages_with(link):
    return [
        link,
        f"{link}\nThat is my character",
        f"{link}\r\n\r\nSee you on Friday\r\n-- \r\nSam",
        f"Here she is: {link}. Tell me if it works",
        f"{link} {'and so on ' * 20}",
        f"Mine ({link}), and yours?",
        f"<{link}>",
        f"[Rose]({link})",
        f"[{link}]({link})",
        f"**{link}**",
        f"_{link}_",
        f"||{link}||",
        f"```\n{link}\n```",
        f"“{link}”",
        f"{link}--enjoy",
        wrapped(link, 76, "\r\n") + "\r\nSent from my phone",
        wrapped(link, 31, "\n    ") + " thanks",
        textwrap.indent(wrapped(link, 72), "> > ") + "\n\nIs this the one",
        wrapped(link, 40, "\u200b"),
        link.replace("_", r"\_"),
        f"https://example.org/out?url={quote(link, safe='')}&from=mail",
    ]


def test_links_hold_nothing_that_chat_apps_change(run):
    texts = [
        json.dumps({"name": "Zoë 龍", "n": random.Random(n).randbytes(n % 50).hex()}) for n in range(600)
    ]
    packs = run("Promise.all(given.map(web.pack))", texts)
    assert all(re.fullmatch(r"[A-Za-z0-9+/-]*[A-Za-z0-9]", packed) for packed in packs)
    assert not any("--" in packed or "++" in packed for packed in packs)
    assert any("-+" in packed for packed in packs), "no text had a pair of dashes"
    reread = run("Promise.all(given.map(packed => web.unpackAll(`#c=${packed}`)))", packs)
    assert [text.rstrip() for [text] in reread] == texts
    assert [unpacked(packed).rstrip() for packed in packs] == texts
    assert any(unpacked(packed).endswith(" ") for packed in packs), "no text needed another ending"


def test_a_link_opens_however_it_is_quoted(run):
    for packed in (*RELEASED, run("web.pack(given)", unpacked(RELEASED[0]))):
        for message in messages_with(f"{SHEET}#c={packed}"):
            assert read(run, message) == [unpacked(packed)], message


def test_every_link_in_a_message_is_read_or_reported(run):
    first, second, third = (f"{SHEET}#c={packed}" for packed in RELEASED[:3])
    found = read(run, f"[{first[:60]}…]({first})\n{second[:-20]}\n{third}")
    assert [found[0], found[2]] == [unpacked(RELEASED[0]), unpacked(RELEASED[2])]
    assert len(found) == 3
    assert "cut off" in found[1]


def test_a_released_link_opens_without_the_punctuation_at_its_end(run):
    endings = {}
    for number in range(30_000):
        text = json.dumps({"name": chr(32 + number % 95) * (number // 95), "n": number})
        packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
        endings[packed[len(packed.rstrip("_-")) :]] = packed.rstrip("_-"), text
    assert {"_", "-", "__"} <= endings.keys()
    for ending in ("_", "-", "__"):
        packed, text = endings[ending]
        assert read(run, f"{SHEET}#c={packed}") == read(run, f"{SHEET}#c={packed}\nHere") == [text]


def test_a_damaged_link_never_gives_another_save(run):
    packed = RELEASED[0]
    for at in range(5, len(packed) - 1, 37):
        for damaged in (packed[:at], packed[:at] + packed[at + 1 :]):
            [result] = read(run, f"#c={damaged}\nHere it is")
            assert "cut off or damaged" in result


@pytest.mark.parametrize("settings", [{}, {"ties": "re-roll"}, {"endurance": "10", "parry": "half"}])
def test_settings_links(run, settings):
    expected = "~".join(f"{key}.{option}" for key, option in settings.items())
    link = run("web.settingsLink(new URL(given[0]), given[1])", [SHEET, settings])
    assert re.fullmatch(r"[^_~*]+[A-Z]", link)
    messages = messages_with(link)
    assert run("given.map(web.linkedSettings)", messages) == [expected] * len(messages)
    cut = [link[:length] for length in range(link.index("=") + 2, len(link))]
    assert run("given.map(web.linkedSettings)", cut) == [None] * len(cut)

    for released in (f"{SHEET}#s={expected}~", f"{SHEET}#s={expected}"):
        messages = [released, f"Use {released}.", f"({released})", f"{released}\nhave fun", f"{released} ok"]
        assert run("given.map(web.linkedSettings)", messages) == [expected] * len(messages)
    assert run("web.linkedSettings(given)", f"{SHEET}#s=ties.re-roll~par") is None


@pytest.mark.parametrize("dice", [["d6*2", "d8*2"], ["d20 "], ["d20-"], ["d6 # to_hit."]])
def test_a_link_to_a_roll_holds_nothing_that_chat_apps_change(run, dice):
    query = run("web.shareableQuery(given)", urlencode([("dice", text) for text in dice], safe="*"))
    assert re.fullmatch(r"[^_~*]+[A-Za-z0-9]", query)
    assert [text for _, text in parse_qsl(query)] == dice


def test_file_names(run):
    names = {
        "किरण देवी": "किरण-देवी",
        "น้ำผึ้ง": "น้ำผึ้ง",
        unicodedata.normalize("NFD", "Zoë Ångström"): "Zoë-Ångström",
        "../a:b\\c?": "a-b-c",
        "❤️": "character",
        "龍" * 120: "龍" * 66,
        "कि" * 60: "कि" * 33,
        "𠮷" * 120: "𠮷" * 50,
    }
    assert run("given.map(web.fileStem)", list(names)) == list(names.values())


def test_the_writer_splits_a_backup_at_the_readers_limits(run):
    counts = """{
      const texts = Array.from({ length: 10_001 }, (_, id) => JSON.stringify({ rollbook: "character", id }));
      const backups = await Promise.all(web.writeBackups(texts).map(backup => backup.text()));
      return backups.map(backup => web.entriesIn(backup).map(({ document }) => document.id));
    }"""
    assert run(counts) == [list(range(10_000)), [10_000]]
    # Three bytes a character, so a writer that counted characters would make one file.
    sizes = run("web.writeBackups(Array(70).fill(`\"${'龍'.repeat(999_000)}\"`)).map(({ size }) => size)")
    assert [size // 2_997_000 for size in sizes] == [66, 4]
    assert max(sizes) <= run("web.MOST_FILE_BYTES")


@pytest.mark.parametrize("layout", [{"separators": (",", ":")}, {"indent": 2}])
def test_a_damaged_backup_gives_its_whole_saves_and_shows_the_damage(run, layout):
    saves = [
        {
            "rollbook": "character",
            "character": {"notes": '{"rollbook":"table"}]}'},
            "undo": [{"id": n}],
            "n": n,
        }
        for n in range(3)
    ]
    text = json.dumps({"rollbook": "backup", "format": 1, "characters": saves}, **layout)
    ends = [match.end() for match in re.finditer(r'"n": ?\d\s*}', text)]
    documents = "given.map(text => web.entriesIn(text).map(({ document }) => document ?? null))"
    lengths = range(12, len(text))
    for length, found in zip(lengths, run(documents, [text[:n] for n in lengths]), strict=True):
        assert found == [*(save for save, end in zip(saves, ends, strict=True) if end <= length), None]

    stray = text[: ends[0] + 60] + '"' + text[ends[0] + 60 :]
    fenced = f"My backup:\n```json\n{text}\n```"
    comma = text[: ends[2]] + "," + text[ends[2] :]
    assert run(documents, [stray, fenced, comma]) == [[saves[0], None, saves[2]], saves, saves]
